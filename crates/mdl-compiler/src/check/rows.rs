//! Applies and checks rows: `r4: wpwwp;`

use mdl_core::{Maze, TerrainId};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::text::{list, plural, quote};
use mdl_syntax::tree::Row;
use mdl_syntax::{Draft, Line};
use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::letters::Letters;

/// The rows so far.
#[derive(Default)]
pub(super) struct RowsSeen {
    /// The line of each row number.
    lines: FxHashMap<i64, u32>,
    any_outside: bool,
}

impl Checker<'_> {
    pub(super) fn apply_row(
        &mut self,
        number: u32,
        row: &Row,
        letters: &Letters,
        seen: &mut RowsSeen,
    ) {
        let line = self.line(number);
        let letters_known = row.cells.plain || self.check_letters(number, row, letters);
        let Some(maze) = &mut self.maze else { return };
        let rows = maze.rows();
        let cols = maze.cols();
        if row.number.value >= i64::from(rows) {
            seen.any_outside = true;
            self.report_row_outside(number, row, rows);
            return;
        }
        write_row(maze, line, row, letters);

        let earlier = seen.lines.insert(row.number.value, number);
        if !line.is_whole() {
            return;
        }
        if let Some(earlier) = earlier {
            self.report_duplicate_row(number, row, earlier);
        }
        if letters_known && row.cells.count != cols {
            self.report_row_length(number, row, cols);
        }
    }

    /// Reports each unknown letter of a row once, and says whether all are known.
    fn check_letters(&mut self, number: u32, row: &Row, letters: &Letters) -> bool {
        let line = self.line(number);
        // A faulty `terrain` line may have been meant to declare the letter.
        let should_report = line.is_whole() && !self.settings.is_broken(Key::Terrain);
        let mut unknown = Vec::new();
        for (letter, span) in row.cells.letters(&line.text) {
            if letters.knows(letter) || unknown.contains(&letter) {
                continue;
            }
            unknown.push(letter);
            if should_report {
                self.report.add(Code::UnknownCell, span.on(number), || {
                    describe_unknown_letter(line.slice(span), row, letters)
                });
            }
        }
        unknown.is_empty()
    }

    fn report_row_outside(&mut self, number: u32, row: &Row, rows: u32) {
        let written = self.line(number).slice(row.number.span);
        let size_at = self.settings.location(Key::Size);
        let at = row.number.span.on(number);
        self.report.add(Code::OutOfBounds, at, || {
            Draft::new(format!("row {} is outside the maze", quote(written)))
                .label(format!("rows are 0 to {}", rows - 1))
                .related(size_at, format!("the maze has {}", plural(rows, "row")))
        });
    }

    fn report_duplicate_row(&mut self, number: u32, row: &Row, earlier: u32) {
        let at = self.label(number);
        let earlier_at = self.label(earlier);
        self.report.add(Code::DuplicateRow, at, || {
            Draft::new(format!("row {} is given twice", row.number.value))
                .label("this one wins")
                .related(earlier_at, "this one is overwritten")
        });
    }

    fn report_row_length(&mut self, number: u32, row: &Row, cols: u32) {
        let line = self.line(number);
        let size_at = self.settings.location(Key::Size);
        let describe = |fault: &str| {
            let cells = plural(row.cells.count, "cell");
            Draft::new(format!("row {} is too {fault}", row.number.value))
                .label(format!("it has {cells}, not {cols}"))
                .related(size_at, format!("the maze has {}", plural(cols, "column")))
        };
        if let Some((_, first_extra)) = row.cells.letters(&line.text).nth(cols as usize) {
            let at = first_extra.to(row.cells.span).on(number);
            self.report.add(Code::LongRow, at, || describe("long"));
        } else {
            let span = if row.cells.count == 0 {
                line.code
            } else {
                row.cells.span
            };
            self.report
                .add(Code::ShortRow, span.on(number), || describe("short"));
        }
    }

    /// A file of only rows should give all of them.
    pub(super) fn check_missing_rows(&mut self, seen: &RowsSeen) {
        let has_only_rows = !self.outline.rows.is_empty() && self.outline.first_path.is_none();
        // A broken line, or a row with a wrong number, may be the one that seems to be missing.
        let is_in_doubt = seen.any_outside || self.outline.broken.any();
        if has_only_rows
            && !is_in_doubt
            && let Some(maze) = &self.maze
            && seen.lines.len() < maze.rows() as usize
        {
            let at = self.settings.location(Key::Size).unwrap_or_default();
            self.report.add(Code::MissingRow, at, || {
                describe_missing_rows(maze.rows(), seen)
            });
        }
    }
}

/// Cells past the end of the row, and those of unknown letters, stay as they were.
fn write_row(maze: &mut Maze, line: &Line, row: &Row, letters: &Letters) {
    let cells = maze.row_mut(row.number.value as u32).iter_mut();
    // Nearly every row is plain, and this loop is simple enough for the compiler to vectorize.
    if row.cells.plain {
        for (cell, letter) in cells.zip(line.slice(row.cells.span).bytes()) {
            *cell = if letter == b'p' {
                TerrainId::PATH
            } else {
                TerrainId::WALL
            };
        }
        return;
    }
    for (cell, (letter, _)) in cells.zip(row.cells.letters(&line.text)) {
        if let Some(terrain) = letters.get(letter) {
            *cell = terrain;
        }
    }
}

fn describe_unknown_letter(written: &str, row: &Row, letters: &Letters) -> Draft {
    // Backwards, so that the usual pair reads "`w` or `p`".
    let known = (b'a'..=b'z').rev().filter(|&letter| letters.knows(letter));
    let known = list(known.map(|letter| format!("`{}`", letter as char)), "or");
    let written = quote(written);
    Draft::new(format!(
        "unknown cell {written} in row {}",
        row.number.value
    ))
    .label(format!("a cell is {known}"))
}

fn describe_missing_rows(rows: u32, seen: &RowsSeen) -> Draft {
    const MOST_NAMED: usize = 8;
    let given = seen.lines.len();
    let missing_count = rows as usize - given;
    let missing = (0..rows).filter(|&row| !seen.lines.contains_key(&row.into()));
    let mut names: Vec<String> = missing
        .take(MOST_NAMED)
        .map(|row| row.to_string())
        .collect();
    if missing_count > MOST_NAMED {
        names.push(format!("{} more", missing_count - MOST_NAMED));
    }
    let names = list(names, "and");
    let title = if missing_count == 1 {
        format!("row {names} is left out")
    } else {
        format!("rows {names} are left out")
    };
    let all = plural(rows, "row");
    Draft::new(title).label(format!("the file gives {given} of {all}; the rest is wall"))
}
