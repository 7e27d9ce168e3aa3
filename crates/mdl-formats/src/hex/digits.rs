//! The rows of hex digits, and the doors that they open.

use std::cell::OnceCell;

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::{Draft, Location};

use super::lines::{is_gap, position};
use crate::line_slice::{LineSlice, LineSlices};
use crate::reporter::Reporter;
use crate::rooms::{self, CLOSED, SIDES, Side};

/// The digits, and where each is in the text.
pub struct Digits<'a> {
    rows: Vec<Row<'a>>,
    cols: usize,
    /// Each room's digit, in reading order.
    walls: Vec<u8>,
}

struct Row<'a> {
    line: LineSlice<'a>,
    /// Where each digit starts. They are kept once one is asked for, as a row may have a million
    /// diagnostics.
    offsets: OnceCell<Box<[u32]>>,
}

impl Row<'_> {
    fn offset(&self, col: usize) -> usize {
        let offsets = self.offsets.get_or_init(|| {
            self.line
                .symbols(is_gap)
                .map(|(offset, _)| offset as u32)
                .collect()
        });
        offsets[col] as usize
    }
}

impl<'a> Digits<'a> {
    /// Each of the lines must have `cols` symbols.
    pub fn read(lines: impl LineSlices<'a>, cols: usize, reporter: &mut Reporter) -> Option<Self> {
        let mut rows = Vec::new();
        let mut walls = Vec::new();
        for line in lines {
            for (offset, symbol) in line.symbols(is_gap) {
                let Some(digit) = symbol.to_digit(16) else {
                    reporter.unknown_cell(line.character(offset), "a hex digit");
                    break;
                };
                walls.push(digit as u8);
            }
            rows.push(Row {
                line,
                offsets: OnceCell::new(),
            });
        }
        reporter.stop_if_failed()?;
        Some(Self { rows, cols, walls })
    }

    /// The room's digit. `None` outside the maze.
    #[inline]
    fn get(&self, room: Cell) -> Option<u8> {
        let row = room.row as usize / 2;
        let col = room.col as usize / 2;
        if row < self.rows.len() && col < self.cols {
            Some(self.walls[row * self.cols + col])
        } else {
            None
        }
    }

    /// Where the room's digit is in the text.
    pub fn locate(&self, room: Cell) -> Location {
        let row = &self.rows[room.row as usize / 2];
        let col = room.col as usize / 2;
        let has_gaps = row.line.text.len() != self.cols;
        let offset = if has_gaps { row.offset(col) } else { col };
        row.line.character(offset).at()
    }

    /// Opens each door that the rooms on both its sides agree on, and those rooms.
    pub fn open_doors(&self, maze: &mut Maze, reporter: &mut Reporter) {
        for room in rooms::all(maze) {
            let walls = self.get(room).unwrap_or(CLOSED);
            for side in &SIDES {
                if walls & side.bit != 0 {
                    continue;
                }
                if let Some(neighbour_walls) = self.get(side.neighbour(room))
                    && neighbour_walls & side.opposite().bit != 0
                {
                    self.report_mismatch(room, side, reporter);
                } else {
                    maze.set(room, TerrainId::PATH);
                    maze.set(side.of(room), TerrainId::PATH);
                }
            }
        }
    }

    fn report_mismatch(&self, room: Cell, side: &Side, reporter: &mut Reporter) {
        reporter.warn(Code::WallMismatch, self.locate(room), || {
            let own = format!("room {} has no {} wall", position(room), side.name);
            let other = format!("its neighbour has a wall to the {}", side.opposite().name);
            Draft::new("two rooms disagree about the wall between them")
                .label(own)
                .related(self.locate(side.neighbour(room)), other)
        });
    }
}
