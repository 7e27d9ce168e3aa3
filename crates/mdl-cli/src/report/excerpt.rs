//! One line of source with a label under it.

use std::ops::Range;

use ariadne::{Config, IndexType, Label, Report, ReportKind};

use crate::terminal::escape;

/// A line of at most this many bytes is shown whole.
const WIDTH: usize = 100;
/// The bytes shown on either side of the span in a longer one, and at either end of a long span.
const CONTEXT: usize = 24;

/// The part of a line around a span, safe to print.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    pub fn new(line: &str, span: Range<usize>) -> Self {
        let start = line.floor_char_boundary(span.start);
        let end = line.ceil_char_boundary(span.end).max(start);
        let context = if line.len() <= WIDTH { WIDTH } else { CONTEXT };
        let before = shorten(&line[..start], 0, context);
        let mut marked = shorten(&line[start..end], context, context);
        let after = shorten(&line[end..], context, 0);
        if marked.is_empty() && after.is_empty() {
            marked.push(' ');
        }
        let width = marked
            .len()
            .max(after.ceil_char_boundary(usize::from(marked.is_empty())));
        Self {
            span: before.len()..before.len() + width,
            text: before + &marked + &after,
        }
    }

    /// The line, then the rows that point into it, without a margin.
    ///
    /// Ariadne is given this line alone, as it would index a whole file for each report. Its margin therefore has
    /// the wrong line number, and is cut off.
    pub fn draw(&self, label: Option<&str>) -> Vec<String> {
        let mut drawn = Vec::new();
        let written = Report::build(ReportKind::Error, self.span.clone())
            .with_config(
                Config::new()
                    .with_color(false)
                    .with_index_type(IndexType::Byte),
            )
            .with_label(
                Label::new(self.span.clone()).with_message(escape(label.unwrap_or_default())),
            )
            .finish()
            .write(ariadne::Source::from(self.text.as_str()), &mut drawn);
        debug_assert!(written.is_ok(), "writing to memory cannot fail");
        let drawn = String::from_utf8_lossy(&drawn);
        let rows = drawn.lines().filter_map(|row| row.split_once('│')).skip(1);
        let mut rows: Vec<String> = rows.map(|(_, row)| row.trim_end().into()).collect();
        // Ariadne underlines only what has a label.
        if label.is_none() && rows.len() > 1 {
            rows.truncate(2);
            rows[1] = rows[1].replace('┬', "─");
        }
        rows
    }
}

/// The text with all but about `head` bytes at its start and `tail` at its end left out, and escaped.
fn shorten(text: &str, head: usize, tail: usize) -> String {
    if text.len() <= head + tail + 1 {
        return escape(text);
    }
    let (head, tail) = (
        text.floor_char_boundary(head),
        text.ceil_char_boundary(text.len() - tail),
    );
    format!("{}…{}", escape(&text[..head]), escape(&text[tail..]))
}
