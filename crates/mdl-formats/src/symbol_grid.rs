//! Reads a grid that has one symbol for each cell, below a header that states its size.

use mdl_core::{Maze, TerrainId};
use mdl_syntax::code::Code;

use crate::line_slice::{LineSlice, LineSlices};
use crate::reporter::Reporter;
use crate::scale::Scale;
use crate::size::Size;

/// A reader calls the methods in the order in which they stand here.
pub struct SymbolGrid<'a, IsGap> {
    pub size: Size,
    /// Whether a character only stands between cells.
    pub is_gap: IsGap,
    /// The symbols of cells, in words that follow "a cell is".
    pub known: &'a str,
}

impl<IsGap: Fn(char) -> bool + Copy> SymbolGrid<'_, IsGap> {
    /// Refuses a `#` that was meant as a cell. As a comment, it would only show as a short or a
    /// missing row. `lines` are the grid's, with their comments.
    pub fn check_hashes<'a>(
        &self,
        lines: impl LineSlices<'a>,
        reporter: &mut Reporter,
    ) -> Option<()> {
        let has_cells = |line: &LineSlice| !line.uncommented().trim().text.is_empty();
        let lacks_rows = (lines.clone().filter(has_cells).count() as i64) < self.size.rows;
        for line in lines {
            let comment_mark = line.character(line.uncommented().text.len());
            let is_meant_as_cell = comment_mark.text == "#"
                && self.width_of(line) as i64 == self.size.cols
                && (lacks_rows || has_cells(&line));
            if is_meant_as_cell {
                return reporter.fail(Code::UnknownCell, comment_mark.at(), || {
                    let known = self.known;
                    format!("`#` starts a comment, so it cannot be a cell: a cell is {known}")
                });
            }
        }
        Some(())
    }

    /// A maze of walls, if the rows have the stated size.
    pub fn new_maze<'a>(&self, rows: impl LineSlices<'a>, reporter: &mut Reporter) -> Option<Maze> {
        self.size.check_limit(Scale::Cells, reporter)?;
        self.size
            .check_rows(rows, |row| self.width_of(row), reporter)?;
        self.size.new_maze(Scale::Cells, reporter)
    }

    /// Sets each cell to what `legend` makes of its symbol.
    pub fn fill<'a>(
        &self,
        maze: &mut Maze,
        rows: impl LineSlices<'a>,
        legend: impl Fn(char) -> Option<TerrainId>,
        reporter: &mut Reporter,
    ) -> Option<()> {
        // Nearly every symbol is ASCII, and an array is faster than the legend.
        let ascii_legend: [_; 128] = std::array::from_fn(|code| legend(char::from(code as u8)));
        for (row_number, row) in (0..).zip(rows) {
            let cells = maze.row_mut(row_number);
            for (cell, (offset, symbol)) in cells.iter_mut().zip(row.symbols(self.is_gap)) {
                let terrain = match ascii_legend.get(symbol as usize) {
                    Some(&terrain) => terrain,
                    None => legend(symbol),
                };
                let Some(terrain) = terrain else {
                    reporter.unknown_cell(row.character(offset), self.known);
                    break;
                };
                *cell = terrain;
            }
        }
        reporter.stop_if_failed()
    }

    fn width_of(&self, row: LineSlice) -> usize {
        row.text
            .chars()
            .filter(|&symbol| !(self.is_gap)(symbol))
            .count()
    }
}
