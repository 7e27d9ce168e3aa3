//! What a config asks for, and the maze that it gives, with a "42" of closed rooms in it.

use mdl_core::internal::CustomGenerator;
use mdl_core::{Carving, Cell, Generator};

/// The "42". Each `#` is a closed room.
const DIGITS: [&str; 5] = ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"];
const DIGITS_HEIGHT: u32 = DIGITS.len() as u32;
const DIGITS_WIDTH: u32 = DIGITS[0].len() as u32;

/// The digits need a passage all round them, or they would cut rooms off.
const MIN_WIDTH: u32 = DIGITS_WIDTH + 2;
const MIN_HEIGHT: u32 = DIGITS_HEIGHT + 2;

/// Of a maze that is not perfect.
const MIN_LOOPS: usize = 2;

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
    pub fn generator(&self) -> CustomGenerator {
        let generator = Generator::new(in_cells(self.height), in_cells(self.width))
            .with_algorithm(self.carving)
            .with_loops(self.loops)
            .with_entrance(cell_of(self.entry))
            .with_exits(&[cell_of(self.exit)]);
        let closed: Vec<Cell> = match self.digits_corner() {
            Some(corner) => digits(corner).map(cell_of).collect(),
            None => Vec::new(),
        };
        CustomGenerator {
            closed_rooms: closed,
            min_loops: MIN_LOOPS,
            counts_rooms: true,
            ..CustomGenerator::new(generator)
        }
    }

    /// What to tell the user if the "42" is not in the middle.
    pub fn remark(&self) -> Option<String> {
        let Some(centred) = self.centred_corner() else {
            return Some(format!(
                "the \"42\" is left out: it needs a maze {MIN_WIDTH} rooms wide \
                 and {MIN_HEIGHT} high"
            ));
        };
        let remark = match self.digits_corner() {
            Some(corner) if corner == centred => return None,
            Some(_) => "the \"42\" is moved: in the middle it would cover the entry or the exit",
            None => "the \"42\" is left out: it would cover the entry or the exit",
        };
        Some(remark.into())
    }

    /// The digits' top left room if they are in the middle. `None` if the maze is too small.
    fn centred_corner(&self) -> Option<Cell> {
        if self.width < MIN_WIDTH || self.height < MIN_HEIGHT {
            return None;
        }
        let row = (self.height - DIGITS_HEIGHT) / 2;
        let col = (self.width - DIGITS_WIDTH) / 2;
        Some(Cell::new(row, col))
    }

    /// The digits' top left room: the one nearest the middle with which they cover no endpoint.
    pub(super) fn digits_corner(&self) -> Option<Cell> {
        let centred = self.centred_corner()?;
        // The digits move by their width at most, and keep off the edges.
        let near = |middle: u32, end: u32| {
            let start = middle.saturating_sub(DIGITS_WIDTH).max(1);
            start..end.min(middle + DIGITS_WIDTH + 1)
        };
        let mut corners = Vec::new();
        for row in near(centred.row, self.height - DIGITS_HEIGHT) {
            for col in near(centred.col, self.width - DIGITS_WIDTH) {
                let corner = Cell::new(row, col);
                if digits(corner).all(|room| room != self.entry && room != self.exit) {
                    corners.push(corner);
                }
            }
        }
        let distance =
            |corner: &Cell| corner.row.abs_diff(centred.row) + corner.col.abs_diff(centred.col);
        corners.into_iter().min_by_key(distance)
    }
}

/// A length or a position in rooms, as one in cells.
fn in_cells(rooms: u32) -> u32 {
    rooms.saturating_mul(2).saturating_add(1)
}

fn cell_of(room: Cell) -> Cell {
    Cell::new(in_cells(room.row), in_cells(room.col))
}

/// The rooms that the digits close, if this is their top left one.
pub(super) fn digits(corner: Cell) -> impl Iterator<Item = Cell> {
    (corner.row..).zip(DIGITS).flat_map(move |(row, line)| {
        (corner.col..)
            .zip(line.bytes())
            .filter(|&(_, mark)| mark == b'#')
            .map(move |(col, _)| Cell::new(row, col))
    })
}
