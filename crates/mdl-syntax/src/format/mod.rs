//! The formatter. It never changes the maze, loses no comment, and leaves a line that does not
//! parse as it is.

mod order;
mod printer;

pub use self::order::in_order;
use self::order::is_empty;
pub use self::printer::{COUNTED_RUN, write_line};
use crate::Source;
use crate::report::{Findings, Levels, Report};
use crate::tree::Item;

/// What keeps lines from being formatted.
pub fn syntax_errors(source: &Source) -> Findings {
    let mut report = Report::new(Levels::default());
    for (number, line) in source.numbered() {
        report.syntax(number, line);
    }
    report.finish()
}

/// The whole text, formatted.
pub fn format(source: &Source) -> String {
    let ending = source.line_ending();
    let label_width = row_label_width(source);
    let mut out = String::new();
    let mut after_gap = false;
    for line in in_order(source) {
        if is_empty(line) {
            after_gap = !out.is_empty();
            continue;
        }
        if after_gap {
            out.push_str(ending);
            after_gap = false;
        }
        write_line(&mut out, line, label_width);
        out.push_str(ending);
    }
    out
}

/// The width of the widest `r12`, after which all row data lines up. A label that is wider than any
/// maze needs does not count.
pub fn row_label_width(source: &Source) -> usize {
    const WIDEST_USEFUL: usize = 10;
    let mut widest = 0;
    for line in source.lines() {
        if let Item::Row(row) = &line.item {
            let width = "r".len() + row.number.span.range().len();
            if width <= WIDEST_USEFUL {
                widest = widest.max(width);
            }
        }
    }
    widest
}
