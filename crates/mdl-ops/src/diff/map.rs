//! A difference as a small map of text.

use std::ops::Range;

use mdl_core::Cell;

use super::difference::{CellChange, Difference};

/// With the row numbers and a space after each cell, it fits a terminal of 80 columns.
const MOST_ROWS: u32 = 25;
const MOST_COLS: u32 = 35;
/// How many cells are shown before the first change.
const CONTEXT: u32 = 4;

impl Difference<'_> {
    /// The new maze with the changed cells marked, and a key. Of a large maze, it shows the part
    /// around the first change. There are no lines if no cell has changed.
    pub fn map(&self) -> Vec<String> {
        let Some(first) = self.first_changed_cell() else {
            return Vec::new();
        };
        let (all_rows, all_cols) = self.size();
        let rows = window(first.row.saturating_sub(CONTEXT), MOST_ROWS, all_rows);
        let cols = window(first.col.saturating_sub(MOST_COLS / 2), MOST_COLS, all_cols);
        let label_width = (rows.end - 1).to_string().len();

        let mut lines = Vec::new();
        for row in rows.clone() {
            let mut line = format!("{row:>label_width$} ");
            for col in cols.clone() {
                line.extend([' ', self.symbol(Cell::new(row, col))]);
            }
            lines.push(line.trim_end().to_owned());
        }

        let mut key = "+ opened, - closed".to_owned();
        if !self.changed.is_empty() {
            key += ", ~ other terrain";
        }
        if (rows.end - rows.start, cols.end - cols.start) != (all_rows, all_cols) {
            let last = cols.end - 1;
            key += &format!("; columns {} to {last}, at the first change", cols.start);
        }
        lines.push(key);
        lines
    }

    fn symbol(&self, cell: Cell) -> char {
        let maze = self.new.maze;
        match self.at(cell) {
            Some(CellChange::Opened) => '+',
            Some(CellChange::Closed) => '-',
            Some(CellChange::Terrain) => '~',
            None if maze.entrance() == Some(cell) => 'S',
            None if maze.exits().contains(&cell) => 'E',
            None if maze.contains(cell) && !maze.is_open(cell) => '#',
            None => ' ',
        }
    }
}

/// At most `length` of `all` lines, from as near to `start` as fills it.
fn window(start: u32, length: u32, all: u32) -> Range<u32> {
    let start = start.min(all.saturating_sub(length));
    start..all.min(start + length)
}
