//! The smallest change of text that changes given cells.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use mdl_core::{Cell, Maze};
use mdl_syntax::tree::Cells;
use mdl_syntax::{Edit, Position, Source};

use crate::Document;
use crate::compiler::write;
use crate::edits::{append_rows_or_paths, insert, insert_lines};
use crate::statements::{self, WrittenRow};

pub const WALL_LETTER: char = 'w';
pub const PATH_LETTER: char = 'p';

/// Whether the file has rows and no paths, so that a letter decides each cell.
pub fn is_made_of_rows(document: &Document) -> bool {
    document.source().has_rows() && !document.has_paths()
}

/// Opens cells: by their letters in a file of rows, and else by a path for each stretch of them.
pub fn open(document: &Document, cells: &[Cell]) -> Option<Vec<Edit>> {
    let maze = document.maze()?;
    if is_made_of_rows(document) {
        return set_letters(document, cells, PATH_LETTER);
    }
    let mut lines = Vec::new();
    let mut number = document.paths().next_number();
    for stretch in cells.chunk_by(|&from, &to| share_a_side(maze, from, to)) {
        let start = stretch[0].to_string();
        lines.push(write::path(maze, number, &start, stretch));
        number = number.saturating_add(1);
    }
    Some(vec![append_rows_or_paths(document.source(), lines)])
}

fn share_a_side(maze: &Maze, from: Cell, to: Cell) -> bool {
    maze.direction(from, to)
        .is_some_and(|direction| !direction.is_diagonal())
}

/// Gives cells a letter in the last statement of their row, which is lengthened or added if needed.
pub fn set_letters(document: &Document, cells: &[Cell], letter: char) -> Option<Vec<Edit>> {
    let source = document.source();
    let maze = document.maze()?;

    let mut cols_by_row: BTreeMap<u32, BTreeSet<u32>> = BTreeMap::new();
    for cell in cells {
        cols_by_row.entry(cell.row).or_default().insert(cell.col);
    }
    let mut last_statements = HashMap::new();
    for written in statements::rows(source) {
        last_statements.insert(written.row.number.value, written);
    }

    let mut edits = Vec::new();
    for (row, cols) in cols_by_row {
        let change = RowChange {
            maze,
            row,
            cols,
            letter,
        };
        match last_statements.get(&i64::from(row)) {
            Some(&written) => edits.extend(change.edit_statement(written)),
            None => edits.push(change.add_statement(source)),
        }
    }
    Some(edits)
}

/// Gives a short row the letters that leave its other cells as they are.
pub fn pad_row(maze: &Maze, written: WrittenRow) -> Option<Edit> {
    let row = u32::try_from(written.row.number.value).ok()?;
    let Cells { count, span, .. } = written.row.cells;
    if count >= maze.cols() {
        return None;
    }
    let padding = write::letters(maze, row, count..maze.cols());
    Some(insert(Position::new(written.line, span.end), padding))
}

fn letter_at(maze: &Maze, cell: Cell) -> char {
    write::letter(maze, maze.get(cell))
}

/// The cells of one row that get a new letter.
struct RowChange<'a> {
    maze: &'a Maze,
    row: u32,
    cols: BTreeSet<u32>,
    letter: char,
}

impl RowChange<'_> {
    fn edit_statement(&self, written: WrittenRow) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (col, span) in (0..).zip(written.letter_spans()) {
            if self.cols.contains(&col) {
                edits.push(Edit::replace(span.on(written.line), self.letter));
            }
        }

        // A short row grows up to the last cell that changes.
        let letters = written.row.cells;
        if let Some(&last) = self.cols.last()
            && last >= letters.count
        {
            let end = Position::new(written.line, letters.span.end);
            edits.push(insert(end, self.new_letters(letters.count..last + 1)));
        }
        edits
    }

    /// The new statement goes above the first one for a later row.
    fn add_statement(&self, source: &Source) -> Edit {
        let label = write::row_label(self.maze, self.row);
        let letters = self.new_letters(0..self.maze.cols());
        let statement = format!("{label}{letters};");
        let row = i64::from(self.row);
        match statements::rows(source).find(|written| written.row.number.value > row) {
            Some(later) => insert_lines(source, later.line, [statement]),
            None => append_rows_or_paths(source, [statement]),
        }
    }

    fn new_letters(&self, cols: Range<u32>) -> String {
        let mut letters = String::new();
        for col in cols {
            if self.cols.contains(&col) {
                letters.push(self.letter);
            } else {
                letters.push(letter_at(self.maze, Cell::new(self.row, col)));
            }
        }
        letters
    }
}
