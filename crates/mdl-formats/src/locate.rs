//! Finds a cell's place in a text that is not MDL, to show a broken rule there.
//!
//! The readers keep no source map. But most formats draw their maze as a block of lines, which its
//! size and its walls give away.

use std::collections::HashMap;

use mdl_core::{Cell, Maze};
use mdl_syntax::text::lines;
use mdl_syntax::{Location, Span};

use crate::format::Format;

/// How far down the block may start, below a title or a header.
const MOST_LINES_ABOVE: usize = 100;

/// The block of lines that draws a maze.
pub struct CellPlaces<'a> {
    first_line: usize,
    lines: Vec<&'a str>,
    layout: Layout,
}

#[derive(Clone, Copy)]
enum Layout {
    /// A character for each cell.
    Characters,
    /// A number or a word for each cell.
    Fields,
    /// A line for each row, in which rooms may be wider than walls.
    Lines,
    /// A character for each room.
    Rooms,
}

impl<'a> CellPlaces<'a> {
    /// `None` if no block of the text is this maze.
    pub fn find(text: &'a str, format: Format, maze: &Maze) -> Option<Self> {
        let rows = maze.rows() as usize;
        let (layouts, height) = match format {
            Format::Hex => (&[Layout::Rooms][..], rows / 2),
            _ => (
                &[Layout::Characters, Layout::Fields, Layout::Lines][..],
                rows,
            ),
        };
        let top = lines(text).take(MOST_LINES_ABOVE + height);
        let top: Vec<&str> = top.map(|(line, _)| line).collect();
        for &layout in layouts {
            let mut blocks = top.windows(height.max(1));
            if let Some(first_line) = blocks.position(|block| layout.fits(block, maze)) {
                let lines = top[first_line..][..height].to_vec();
                return Some(Self {
                    first_line,
                    lines,
                    layout,
                });
            }
        }
        None
    }

    /// The cell's symbol, or else its line.
    pub fn location(&self, cell: Cell) -> Option<Location> {
        let (row, col) = match self.layout {
            Layout::Rooms => (
                cell.row.saturating_sub(1) / 2,
                cell.col.saturating_sub(1) / 2,
            ),
            _ => (cell.row, cell.col),
        };
        let line = self.lines.get(row as usize)?;
        let span = self.layout.symbols(line).get(col as usize).copied();
        let whole_line = Span::new(0, line.len());
        Some(span.unwrap_or(whole_line).on(self.first_line as u32 + row))
    }
}

impl Layout {
    fn symbols(self, line: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        match self {
            Self::Characters | Self::Rooms => {
                for (start, symbol) in line.char_indices() {
                    spans.push(Span::new(start, start + symbol.len_utf8()));
                }
            }
            Self::Fields => {
                let mut start = 0;
                for field in line.split([' ', '\t', ',', ';', '[', ']', '{', '}']) {
                    if !field.is_empty() {
                        spans.push(Span::new(start, start + field.len()));
                    }
                    start += field.len() + 1;
                }
            }
            Self::Lines => {}
        }
        spans
    }

    fn fits(self, block: &[&str], maze: &Maze) -> bool {
        match self {
            Self::Rooms => block.iter().all(|line| {
                let digits = line.trim_end().as_bytes();
                digits.len() as u32 == maze.cols() / 2 && digits.iter().all(u8::is_ascii_hexdigit)
            }),
            Self::Lines => {
                let mut lines_of_posts = block.iter().step_by(2);
                lines_of_posts.all(|line| line.trim_start().starts_with(['+', 'o']))
            }
            Self::Characters | Self::Fields => self.has_same_walls(block, maze),
        }
    }

    /// Whether each cell has a symbol, and no symbol stands for both a wall and an open cell.
    fn has_same_walls(self, block: &[&str], maze: &Maze) -> bool {
        let mut is_open = HashMap::new();
        (0..).zip(block).all(|(row, line)| {
            let symbols = self.symbols(line.trim_end());
            let mut cells = (0..maze.cols()).map(|col| Cell::new(row, col));
            !symbols.is_empty()
                && symbols.len() <= maze.cols() as usize
                && cells.all(|cell| {
                    // Spaces at the end may have been stripped.
                    let span = symbols.get(cell.col as usize);
                    let symbol = span.map_or(" ", |span| &line[span.range()]);
                    *is_open.entry(symbol).or_insert(maze.is_open(cell)) == maze.is_open(cell)
                })
        })
    }
}
