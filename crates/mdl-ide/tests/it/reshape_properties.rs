//! Each change to a text equals the same change to a plain model of its cells.

use std::sync::Arc;

use mdl_core::internal::Random;
use mdl_core::{Cell, Maze};
use mdl_ide::Document;
use mdl_ide::reshape::{Change, reshape};
use mdl_render::FigureParts;

use crate::document;
use crate::random_file::random_file;

fn cases() -> u64 {
    std::env::var("PROPTEST_CASES").map_or(1500, |cases| cases.parse().unwrap())
}

/// A cell's letter, and a tag for each thing on it.
#[derive(Clone, Debug, PartialEq)]
struct Square {
    letter: char,
    markers: Vec<&'static str>,
    is_shaded: bool,
    /// The cell that it was, if the change has not made it.
    origin: Option<Cell>,
}

const NEW_WALL: Square = Square {
    letter: 'w',
    markers: Vec::new(),
    is_shaded: false,
    origin: None,
};

#[derive(Clone, Debug)]
struct Model {
    rows: Vec<Vec<Square>>,
    /// Whether the top meets the bottom, and the left the right.
    wraps: [bool; 2],
}

impl Square {
    fn is_open(&self) -> bool {
        matches!(self.letter, 'p' | 'g')
    }

    fn between(&self, other: &Self) -> Self {
        let letter = if self.letter == other.letter {
            self.letter
        } else if self.is_open() && other.is_open() {
            'p'
        } else {
            'w'
        };
        Self { letter, ..NEW_WALL }
    }
}

impl Model {
    fn of(document: &Document) -> Self {
        let figure = document.figure().unwrap();
        let maze = figure.maze();
        let square = |cell: Cell| {
            let terrain = maze.terrain(maze.get(cell));
            let plain = if maze.is_open(cell) { 'p' } else { 'w' };
            let markers = [
                ("entrance", maze.entrance() == Some(cell)),
                ("exit", maze.exits().contains(&cell)),
                (
                    "actor",
                    maze.actors().iter().any(|actor| actor.cell == cell),
                ),
            ];
            Square {
                letter: terrain.symbol().unwrap_or(plain),
                markers: markers.iter().filter(|it| it.1).map(|it| it.0).collect(),
                is_shaded: figure
                    .shades()
                    .iter()
                    .any(|shade| shade.cells.contains(&cell)),
                origin: Some(cell),
            }
        };
        let row = |row| {
            (0..maze.cols())
                .map(|col| square(Cell::new(row, col)))
                .collect()
        };
        Self {
            rows: (0..maze.rows()).map(row).collect(),
            wraps: [maze.wrap().vertical(), maze.wrap().horizontal()],
        }
    }

    fn transposed(&self) -> Self {
        let column = |col: usize| self.rows.iter().map(|row| row[col].clone()).collect();
        Self {
            rows: (0..self.rows[0].len()).map(column).collect(),
            wraps: [self.wraps[1], self.wraps[0]],
        }
    }

    fn changed(mut self, change: Change) -> Self {
        let across = |model: Self, change| model.transposed().changed(change).transposed();
        match change {
            Change::MirrorVertically => self.rows.reverse(),
            Change::MirrorHorizontally => return across(self, Change::MirrorVertically),
            Change::Rotate90 => return self.changed(Change::MirrorVertically).transposed(),
            Change::Rotate180 => return self.changed(Change::Rotate90).changed(Change::Rotate90),
            Change::Rotate270 => return self.changed(Change::Rotate180).changed(Change::Rotate90),
            Change::InsertCol(col) => return across(self, Change::InsertRow(col)),
            Change::DeleteCol(col) => return across(self, Change::DeleteRow(col)),
            Change::DeleteRow(row) => _ = self.rows.remove(row as usize),
            Change::InsertRow(row) => {
                let (row, count) = (row as usize, self.rows.len());
                let mut new = vec![NEW_WALL; self.rows[0].len()];
                if self.wraps[0] || (1..count).contains(&row) {
                    let sides = self.rows[(row + count - 1) % count]
                        .iter()
                        .zip(&self.rows[row % count]);
                    new = sides.map(|(above, below)| above.between(below)).collect();
                }
                self.rows.insert(row, new);
            }
            Change::Resize { rows, cols } => {
                self.rows.resize(rows as usize, Vec::new());
                for row in &mut self.rows {
                    row.resize(cols as usize, NEW_WALL);
                }
            }
            Change::Open(cell) | Change::Wall(cell) => {
                let square = &mut self.rows[cell.row as usize][cell.col as usize];
                match (change, square.is_open()) {
                    (Change::Open(_), false) => square.letter = 'p',
                    (Change::Wall(_), true) => *square = NEW_WALL,
                    _ => {}
                }
            }
        }
        self
    }

    fn squares(&self) -> impl Iterator<Item = &Square> {
        self.rows.iter().flatten()
    }

    fn marker_count(&self) -> usize {
        self.squares().map(|square| square.markers.len()).sum()
    }

    /// All but where the cells came from.
    fn looks(&self) -> impl PartialEq + std::fmt::Debug {
        let look = |square: &Square| (square.letter, square.markers.clone(), square.is_shaded);
        let rows: Vec<Vec<_>> = self
            .rows
            .iter()
            .map(|row| row.iter().map(look).collect())
            .collect();
        (rows, self.wraps)
    }

    fn has(&self, old: Cell) -> bool {
        self.squares().any(|square| square.origin == Some(old))
    }
}

fn trails(document: &Document) -> Vec<Vec<Cell>> {
    let figure = document.figure().unwrap();
    let all = figure.trails().iter();
    all.map(|trail| trail.cells(figure.maze()).collect())
        .collect()
}

fn random_change(random: &mut Random, maze: &Maze) -> Change {
    let kind = random.below(13);
    let mut below = |count: u32| random.below(count as usize) as u32;
    let (rows, cols) = (maze.rows(), maze.cols());
    match kind {
        0..5 => Change::OF_WHOLE_MAZE[kind],
        5 => Change::InsertRow(below(rows + 1)),
        6 => Change::InsertCol(below(cols + 1)),
        7 => Change::DeleteRow(below(rows)),
        8 => Change::DeleteCol(below(cols)),
        9 => Change::Resize {
            rows: rows - 1 + below(4),
            cols: cols - 1 + below(4),
        },
        10 => Change::Open(Cell::new(below(rows), below(cols))),
        _ => Change::Wall(Cell::new(below(rows), below(cols))),
    }
}

/// Whether the change takes a cell of a trail, or one that a trail passes, or the edge it crosses.
fn may_cut_a_trail(before: &Document, expected: &Model, change: Change) -> bool {
    let is_gone = |cell| !expected.has(cell);
    let cuts_step = |&[from, to]: &[Cell; 2]| {
        let wraps = from.row.abs_diff(to.row) > 1 || from.col.abs_diff(to.col) > 1;
        let is_narrow = before
            .maze()
            .is_some_and(|maze| maze.rows().min(maze.cols()) == 2);
        is_gone(Cell::new(from.row, to.col))
            || is_gone(Cell::new(to.row, from.col))
            || ((wraps || is_narrow) && matches!(change, Change::Resize { .. }))
    };
    trails(before).iter().any(|cells| {
        cells.iter().any(|&cell| is_gone(cell)) || cells.array_windows().any(cuts_step)
    })
}

fn count_statements(text: &str, letter: char) -> usize {
    text.lines().filter(|line| line.starts_with(letter)).count()
}

#[test]
fn each_change_to_a_text_equals_that_change_to_its_cells() {
    let mut refusals = 0;
    for seed in 0..cases() {
        let mut random = Random::new(seed);
        let old = random_file(&mut random);
        let before = Arc::new(document(&old));
        let change = random_change(&mut random, before.maze().unwrap());
        let model = Model::of(&before);
        let expected = model.clone().changed(change);
        let drops_marker = expected.marker_count() < model.marker_count();
        let case = format!("seed {seed}, {change:?} on\n{old}");

        let after = match reshape(&before, &[change]) {
            Ok(after) => after,
            Err(cause) => {
                let cuts =
                    cause.contains("cut the trail") && may_cut_a_trail(&before, &expected, change);
                assert!(
                    cuts || (cause.contains("would drop") && drops_marker),
                    "{cause}: {case}"
                );
                refusals += 1;
                continue;
            }
        };
        let new = after.source().to_string();
        let case = format!("{case}\ngave\n{new}");
        assert!(!drops_marker, "{case}");
        assert_eq!(
            Model::of(&document(&new)).looks(),
            expected.looks(),
            "{case}"
        );

        // A trail has its old cells in their order, as far as they are left, and new ones between.
        assert_eq!(trails(&after).len(), trails(&before).len(), "{case}");
        for (mut was, now) in trails(&before).into_iter().zip(trails(&after)) {
            let origin = |cell: &Cell| expected.rows[cell.row as usize][cell.col as usize].origin;
            let mut now: Vec<Cell> = now.iter().filter_map(origin).collect();
            was.retain(|&cell| expected.has(cell));
            was.dedup();
            now.dedup();
            assert_eq!(now, was, "{case}");
        }

        for comment in old.lines().filter_map(|line| line.split_once("// ")) {
            assert_eq!(new.matches(comment.1).count(), 1, "{case}");
        }
        if count_statements(&old, 'r') == 0 {
            assert_eq!(count_statements(&new, 'r'), 0, "{case}");
        } else if count_statements(&old, 'p') == 0 && count_statements(&new, 'r') > 0 {
            assert_eq!(count_statements(&new, 'p'), 0, "{case}");
        }
    }
    assert!(3 * refusals < cases(), "{refusals} were refused");
}

#[test]
fn four_quarter_turns_or_two_mirrorings_give_the_maze_back() {
    let round_trips = [
        &[Change::Rotate90; 4][..],
        &[Change::Rotate270; 4],
        &[Change::Rotate180; 2],
        &[Change::MirrorHorizontally; 2],
        &[Change::MirrorVertically; 2],
    ];
    for seed in 0..cases() / 5 {
        let old = random_file(&mut Random::new(seed));
        let before = Arc::new(document(&old));
        for changes in round_trips {
            let case = format!("seed {seed}, {:?} on\n{old}", changes[0]);
            let after = reshape(&before, changes).unwrap_or_else(|cause| panic!("{cause}: {case}"));
            assert_eq!(after.maze(), before.maze(), "{case}");
            assert_eq!(trails(&after), trails(&before), "{case}");
            if count_statements(&old, 'r') == 0 {
                assert_eq!(after.source().to_string(), old, "{case}");
            }
        }
    }
}
