//! Rows of symbols, a byte each, that remember where in the text they came from.

use std::cmp::Reverse;
use std::ops::Range;

use super::finding::{Place, Refusal, check_size};

/// A text with more kinds of symbol is no maze.
const MOST_SYMBOLS: usize = 64;

#[derive(Default)]
pub struct Grid {
    tallies: Vec<Tally>,
    /// Indexes into `tallies`.
    ids: Vec<u8>,
    rows: Vec<Row>,
    cols: usize,
    /// The text's column of the first symbol, where each symbol is one character of the text.
    pub indent: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Tally {
    pub symbol: char,
    pub count: usize,
}

struct Row {
    ids: Range<usize>,
    line: usize,
}

impl Grid {
    pub fn push_row(
        &mut self,
        line: usize,
        symbols: impl Iterator<Item = char>,
    ) -> Result<(), Refusal> {
        let start = self.ids.len();
        for symbol in symbols {
            let id = match self.tallies.iter().position(|tally| tally.symbol == symbol) {
                Some(id) => id,
                None if self.tallies.len() == MOST_SYMBOLS => return Err(Refusal::NotArt),
                None => {
                    self.tallies.push(Tally { symbol, count: 0 });
                    self.tallies.len() - 1
                }
            };
            self.tallies[id].count += 1;
            self.ids.push(id as u8);
        }
        self.cols = self.cols.max(self.ids.len() - start);
        self.rows.push(Row {
            ids: start..self.ids.len(),
            line,
        });
        // The rows' ends may have been stripped, but not most of the drawing.
        if self.rows() * self.cols > 8 * self.ids.len() + 4096 {
            return Err(Refusal::NotArt);
        }
        check_size(self.rows(), self.cols)
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The length of the longest row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn row_length(&self, row: usize) -> usize {
        self.rows[row].ids.len()
    }

    /// A space, beyond the end of a row or of the grid.
    pub fn at(&self, row: usize, col: usize) -> char {
        match self.rows.get(row) {
            Some(row) if col < row.ids.len() => {
                self.tallies[usize::from(self.ids[row.ids.start + col])].symbol
            }
            _ => ' ',
        }
    }

    /// A row, filled up with spaces.
    pub fn row(&self, row: usize) -> impl Iterator<Item = char> {
        (0..self.cols).map(move |col| self.at(row, col))
    }

    /// Every symbol in reading order, with the rows filled up.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        (0..self.rows()).flat_map(|row| self.row(row))
    }

    /// The commonest first.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = self.tallies.clone();
        tallies.sort_by_key(|tally| Reverse(tally.count));
        tallies
    }

    pub fn count(&self, is_wanted: impl Fn(char) -> bool) -> usize {
        let wanted = self.tallies.iter().filter(|tally| is_wanted(tally.symbol));
        wanted.map(|tally| tally.count).sum()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.tallies.iter().any(|tally| tally.symbol == symbol)
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |row| row.line)
    }

    pub fn place(&self, row: usize, col: usize) -> Place {
        Place {
            line: self.line(row),
            column: self.indent.map(|indent| indent + col),
        }
    }

    /// Where the symbol first occurs.
    pub fn place_of(&self, symbol: char) -> Place {
        let index = self
            .symbols()
            .position(|other| other == symbol)
            .unwrap_or(0);
        let cols = self.cols.max(1);
        self.place(index / cols, index % cols)
    }
}
