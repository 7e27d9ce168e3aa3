//! The formatter's result as small edits.

use std::ops::RangeInclusive;

use mdl_syntax::{Edit, Source, format};

use crate::edits::{edits_to, line_edit};

pub fn format_document(source: &Source) -> Vec<Edit> {
    edits_to(source, &format::format(source))
}

/// Formats each of these lines, and moves none of them.
pub fn format_lines(source: &Source, lines: RangeInclusive<u32>) -> Vec<Edit> {
    let label_width = format::row_label_width(source);
    let mut edits = Vec::new();
    for (number, line) in source.numbered_in(lines) {
        let mut formatted = String::new();
        format::write_line(&mut formatted, line, label_width);
        if let Some(edit) = line_edit(number, line, &formatted) {
            edits.push(edit);
        }
    }
    edits
}
