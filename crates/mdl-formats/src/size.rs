//! A grid's size, checked against its rows and against the limit.

use mdl_core::Maze;
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::plural;

use crate::line_slice::{LineSlice, LineSlices};
use crate::reporter::Reporter;
use crate::scale::Scale;

/// Rows and columns as a file states or shows them, and where.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: i64,
    pub cols: i64,
    pub at: Location,
}

impl Size {
    /// The size that the rows show. Most of them decide the width, so that the odd one is reported.
    pub fn measure<'a>(
        rows: impl LineSlices<'a>,
        width_of: impl Fn(LineSlice) -> usize,
        reporter: &mut Reporter,
    ) -> Option<Self> {
        let Some(first) = rows.clone().next() else {
            return reporter.expected("the rows of a maze", LineSlice::default());
        };
        // The Boyer-Moore majority vote, which takes one pass and no memory.
        let mut leading_width = width_of(first);
        let mut lead = 0;
        let mut row_count = 0;
        let mut are_all_alike = true;
        for row in rows.clone() {
            row_count += 1;
            let width = width_of(row);
            if width == leading_width {
                lead += 1;
                continue;
            }
            are_all_alike = false;
            if lead == 0 {
                leading_width = width;
                lead = 1;
            } else {
                lead -= 1;
            }
        }
        let size = Self {
            rows: row_count,
            cols: leading_width as i64,
            at: first.at(),
        };
        if !are_all_alike {
            size.check_widths(rows, width_of, "the others have", reporter);
        }
        reporter.stop_if_failed()?;
        Some(size)
    }

    /// A maze of walls, if the size is within the limit.
    pub fn new_maze(self, scale: Scale, reporter: &mut Reporter) -> Option<Maze> {
        self.check_limit(scale, reporter)?;
        Maze::new(scale.cells(self.rows) as u32, scale.cells(self.cols) as u32).ok()
    }

    pub fn check_limit(self, scale: Scale, reporter: &mut Reporter) -> Option<()> {
        if self.rows < 1 || self.cols < 1 {
            return reporter.fail(Code::InvalidValue, self.at, || {
                "a maze needs at least one row and one column".into()
            });
        }
        let rows = scale.cells(self.rows);
        let cols = scale.cells(self.cols);
        let limit = Maze::MAX_CELLS;
        if rows.saturating_mul(cols) as u64 > limit {
            return reporter.fail(Code::TooLarge, self.at, || {
                format!("{rows} x {cols} cells are more than the limit of {limit}")
            });
        }
        Some(())
    }

    /// Makes sure that the rows have this size, which the file stated.
    pub fn check_rows<'a>(
        self,
        mut rows: impl LineSlices<'a>,
        width_of: impl Fn(LineSlice) -> usize,
        reporter: &mut Reporter,
    ) -> Option<()> {
        let height = self.rows;
        let width = self.cols;
        let mut row_count = 0;
        let mut last_row = self.at;
        for row in rows.clone() {
            row_count += 1;
            last_row = row.at();
        }

        let is_swapped = height != width
            && row_count == width
            && rows.clone().all(|row| width_of(row) as i64 == height);
        if is_swapped {
            return reporter.fail(Code::SwappedAxes, self.at, || {
                format!("width and height are swapped: the grid is {height} wide and {width} high")
            });
        }

        self.check_widths(rows.clone(), width_of, "the width is", reporter);
        let mismatch = || {
            format!(
                "the grid has {}, but the height is {height}",
                plural(row_count, "row")
            )
        };
        if row_count < height {
            reporter.error(Code::MissingRow, last_row, || {
                format!("a row is missing: {}", mismatch())
            });
        } else if row_count > height
            && let Some(extra_row) = rows.nth(height as usize)
        {
            reporter.error(Code::OutOfBounds, extra_row.at(), mismatch);
        }
        reporter.stop_if_failed()
    }

    /// Reports each row of another width. `rule` are the words before the right one.
    fn check_widths<'a>(
        self,
        rows: impl LineSlices<'a>,
        width_of: impl Fn(LineSlice) -> usize,
        rule: &str,
        reporter: &mut Reporter,
    ) {
        for row in rows {
            let width = width_of(row) as i64;
            if width == self.cols {
                continue;
            }
            let is_short = width < self.cols;
            let code = if is_short {
                Code::ShortRow
            } else {
                Code::LongRow
            };
            reporter.error(code, row.last_character().at(), || {
                let fault = if is_short { "short" } else { "long" };
                let cells = plural(width, "cell");
                format!(
                    "this row is too {fault}: it has {cells}, but {rule} {}",
                    self.cols
                )
            });
        }
    }
}
