//! The formatter's result as small edits.

use std::ops::RangeInclusive;

use mdl_syntax::{Edit, Source, format};

use crate::edits::{edits_to, line_edit};

pub fn format_document(source: &Source) -> Vec<Edit> {
    edits_to(source, &format::format(source))
}

/// Tidies each of these lines where it stands.
pub fn format_lines(source: &Source, lines: RangeInclusive<u32>) -> Vec<Edit> {
    let label_width = format::row_label_width(source);
    let tidy = |(number, line)| {
        let mut text = String::new();
        format::write_line(&mut text, line, label_width);
        line_edit(number, line, &text)
    };
    source.numbered_in(lines).filter_map(tidy).collect()
}
