//! The configs of 42's A-Maze-ing, and the mazes that they ask for.

mod entries;
mod read;
#[cfg(test)]
mod tests;

use mdl_core::internal::generate_around;
use mdl_core::{Carving, Cell, GenerateError, Generator, Maze};

pub use self::read::{is_config, is_within_limit, read};

const DIGITS: [&str; 5] = ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"];
const DIGITS_HEIGHT: u32 = DIGITS.len() as u32;
const DIGITS_WIDTH: u32 = DIGITS[0].len() as u32;

/// Sizes and positions count rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub width: u32,
    pub height: u32,
    pub entry: Cell,
    pub exit: Cell,
    pub output_file: String,
    /// The percentage of dead ends to open.
    pub loops: u32,
    pub seed: Option<u64>,
    pub carving: Carving,
}

impl Config {
    pub fn generate(&self, seed: u64) -> Result<Maze, GenerateError> {
        let line = |room: u32| room.saturating_mul(2).saturating_add(1);
        let cell = |room: Cell| Cell::new(line(room.row), line(room.col));
        let generator = Generator::new(line(self.height), line(self.width))
            .with_algorithm(self.carving)
            .with_seed(seed)
            .with_loops(self.loops)
            .with_entrance(cell(self.entry))
            .with_exits(&[cell(self.exit)]);
        generate_around(
            &generator,
            &self
                .digits_corner()
                .into_iter()
                .flat_map(digits)
                .map(cell)
                .collect::<Vec<_>>(),
        )
    }

    /// What to tell the user if the "42" is not in the middle.
    pub fn remark(&self) -> Option<String> {
        let (width, height) = (DIGITS_WIDTH + 2, DIGITS_HEIGHT + 2);
        match self.digits_corner() {
            None if self.middle().is_none() => Some(format!(
                "the \"42\" is left out: it needs a maze {width} rooms wide and {height} high"
            )),
            None => Some("the \"42\" is left out: it would cover the entry or the exit".into()),
            corner if corner == self.middle() => None,
            Some(_) => Some(
                "the \"42\" is moved: in the middle it would cover the entry or the exit".into(),
            ),
        }
    }

    /// The digits need a passage all round them, or they would cut rooms off.
    fn middle(&self) -> Option<Cell> {
        let start =
            |length: u32, needed| Some(length.checked_sub(needed)? / 2).filter(|&start| start > 0);
        Some(Cell::new(
            start(self.height, DIGITS_HEIGHT)?,
            start(self.width, DIGITS_WIDTH)?,
        ))
    }

    /// The place nearest the middle where the digits cover no endpoint.
    fn digits_corner(&self) -> Option<Cell> {
        let middle = self.middle()?;
        let near = |at: u32, end: u32| {
            at.saturating_sub(DIGITS_WIDTH).max(1)..end.min(at + DIGITS_WIDTH + 1)
        };
        near(middle.row, self.height - DIGITS_HEIGHT)
            .flat_map(|row| {
                near(middle.col, self.width - DIGITS_WIDTH).map(move |col| Cell::new(row, col))
            })
            .filter(|&corner| digits(corner).all(|room| room != self.entry && room != self.exit))
            .min_by_key(|corner| corner.row.abs_diff(middle.row) + corner.col.abs_diff(middle.col))
    }
}

fn digits(corner: Cell) -> impl Iterator<Item = Cell> {
    (corner.row..).zip(DIGITS).flat_map(move |(row, line)| {
        (corner.col..)
            .zip(line.bytes())
            .filter(|&(_, mark)| mark == b'#')
            .map(move |(col, _)| Cell::new(row, col))
    })
}
