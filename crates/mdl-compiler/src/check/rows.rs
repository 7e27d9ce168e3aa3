//! `r4: wpwwp;`

use mdl_core::TerrainId;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::{list, plural, quote};
use mdl_syntax::tree::{Item, Row};
use mdl_syntax::{Draft, Location, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Given};

/// What each row letter stands for.
pub(super) struct Letters([Option<TerrainId>; 128]);

impl Default for Letters {
    fn default() -> Self {
        let mut letters = Self([None; 128]);
        letters.declare('w', || Some(TerrainId::WALL));
        letters.declare('p', || Some(TerrainId::PATH));
        letters
    }
}

impl Letters {
    /// Declares a letter unless it is known. Without a maze to give it an id it is still no unknown letter.
    pub fn declare(&mut self, letter: char, id: impl FnOnce() -> Option<TerrainId>) {
        if let Some(slot @ None) = self.0.get_mut(letter as usize) {
            *slot = id().or(Some(TerrainId::PATH));
        }
    }

    fn get(&self, letter: u8) -> Option<TerrainId> {
        *self.0.get(usize::from(letter))?
    }
}

#[derive(Default)]
pub(super) struct RowsSeen {
    /// The line of each row number.
    lines: FxHashMap<i64, u32>,
    any_outside: bool,
}

impl Checker<'_> {
    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.outline.rows.iter().filter_map(|&number| {
            if let Item::Row(row) = &self.line(number).item {
                Some(row)
            } else {
                None
            }
        })
    }

    /// Reports a size that the rows fit exactly once it is swapped.
    pub(super) fn is_transposed(&mut self, rows: i64, cols: i64) -> bool {
        let fits = rows != cols
            && self
                .rows()
                .all(|row| i64::from(row.cells.count) == rows && row.number.value < cols)
            && self
                .rows()
                .map(|row| row.number.value)
                .collect::<FxHashSet<_>>()
                .len() as i64
                == cols;
        if fits {
            let at = self
                .settings
                .last(Key::Size)
                .map(Given::value_location)
                .unwrap_or_default();
            self.report.add(Code::TransposedSize, at, || {
                Draft::new("rows and columns are swapped")
                    .label(format!(
                        "the file has {} of {}",
                        plural(cols, "row"),
                        plural(rows, "cell")
                    ))
                    .help(format!("the rows come first: write `[size:{cols},{rows}]`"))
            });
        }
        fits
    }

    pub(super) fn row(&mut self, number: u32, row: &Row, letters: &Letters, seen: &mut RowsSeen) {
        let line = self.line(number);
        let index = row.number.value;
        let letters_known = row.cells.plain || self.check_letters(number, row, letters);
        let Some(maze) = &mut self.maze else { return };
        let size = self.settings.location(Key::Size);
        if index >= i64::from(maze.rows()) {
            seen.any_outside = true;
            return self
                .report
                .add(Code::OutOfBounds, row.number.span.on(number), || {
                    Draft::new(format!(
                        "row {} is outside the maze",
                        quote(line.slice(row.number.span))
                    ))
                    .label(format!("rows are 0 to {}", maze.rows() - 1))
                    .related(size, format!("the maze has {}", plural(maze.rows(), "row")))
                });
        }

        let cells = maze.row_mut(index as u32).iter_mut();
        if row.cells.plain {
            for (cell, letter) in cells.zip(line.slice(row.cells.span).bytes()) {
                *cell = if letter == b'p' {
                    TerrainId::PATH
                } else {
                    TerrainId::WALL
                };
            }
        } else {
            for (cell, (letter, _)) in cells.zip(row.cells.letters(&line.text)) {
                *cell = letters.get(letter).unwrap_or(*cell);
            }
        }

        let cols = maze.cols();
        if let Some(earlier) = seen.lines.insert(index, number).filter(|_| line.is_whole()) {
            let (at, earlier) = (self.label(number), self.label(earlier));
            self.report.add(Code::DuplicateRow, at, || {
                Draft::new(format!("row {index} is given twice"))
                    .label("this one wins")
                    .related(earlier, "this one is overwritten")
            });
        }
        if letters_known && line.is_whole() && row.cells.count != cols {
            let (code, span, verdict) = match row.cells.letters(&line.text).nth(cols as usize) {
                Some((_, first)) => (Code::LongRow, first.to(row.cells.span), "long"),
                None if row.cells.count == 0 => (Code::ShortRow, line.code, "short"),
                None => (Code::ShortRow, row.cells.span, "short"),
            };
            self.report.add(code, span.on(number), || {
                Draft::new(format!("row {index} is too {verdict}"))
                    .label(format!(
                        "it has {}, not {cols}",
                        plural(row.cells.count, "cell")
                    ))
                    .related(size, format!("the maze has {}", plural(cols, "column")))
            });
        }
    }

    /// Reports each unknown letter of a row once, and says whether there was none.
    fn check_letters(&mut self, number: u32, row: &Row, letters: &Letters) -> bool {
        let line = self.line(number);
        let mut unknown = Vec::new();
        for (letter, span) in row.cells.letters(&line.text) {
            if letters.get(letter).is_none() && !unknown.iter().any(|&(known, _)| known == letter) {
                unknown.push((letter, span));
            }
        }
        if line.is_whole() && !unknown.is_empty() && !self.settings.is_broken(Key::Terrain) {
            for &(_, span) in &unknown {
                self.report.add(Code::UnknownCell, span.on(number), || {
                    let known = (b'a'..=b'z')
                        .rev()
                        .filter(|&letter| letters.get(letter).is_some());
                    Draft::new(format!(
                        "unknown cell {} in row {}",
                        quote(line.slice(span)),
                        row.number.value
                    ))
                    .label(format!(
                        "a cell is {}",
                        list(known.map(|letter| format!("`{}`", letter as char)), "or")
                    ))
                });
            }
        }
        unknown.is_empty()
    }

    pub(super) fn rows_as_a_whole(&mut self, seen: &RowsSeen) {
        let Some(&first_row) = self.outline.rows.first() else {
            return;
        };
        if let Some(first_path) = self.outline.first_path {
            let (first, second) = (
                self.label(first_row.min(first_path)),
                self.label(first_row.max(first_path)),
            );
            return self.report.add(Code::MixedMethods, second, || {
                Draft::new("this file has both rows and paths")
                    .label("a row overwrites the paths above it")
                    .related(
                        first,
                        if first_row < first_path {
                            "the first row"
                        } else {
                            "the first path"
                        },
                    )
            });
        }
        let Some(maze) = &self.maze else { return };
        let missing = maze.rows() as usize - seen.lines.len();
        if missing > 0 && !seen.any_outside && !self.outline.broken.any() {
            let at = self.settings.location(Key::Size).unwrap_or_default();
            self.report.add(Code::MissingRow, at, || {
                let rows = (0..maze.rows()).filter(|&row| !seen.lines.contains_key(&row.into()));
                let named: Vec<String> = rows.take(8).map(|row| row.to_string()).collect();
                let more =
                    (missing > named.len()).then(|| format!("{} more", missing - named.len()));
                let (noun, verb) = if missing == 1 {
                    ("row", "is")
                } else {
                    ("rows", "are")
                };
                Draft::new(format!(
                    "{noun} {} {verb} left out",
                    list(named.into_iter().chain(more), "and")
                ))
                .label(format!(
                    "the file gives {} of {}; the rest is wall",
                    seen.lines.len(),
                    plural(maze.rows(), "row")
                ))
            });
        }
    }

    /// The `r4` or `p3` that starts a line.
    pub(super) fn label(&self, number: u32) -> Location {
        let line = self.line(number);
        match line.item {
            Item::Row(Row { number: label, .. }) => Span {
                start: line.code.start,
                ..label.span
            },
            Item::Path(path) => Span {
                start: line.code.start,
                ..path.number.span
            },
            _ => line.code,
        }
        .on(number)
    }
}
