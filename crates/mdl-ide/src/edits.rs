//! Small edits, so that cursors, marks and folds stay where they are.

use mdl_syntax::code::Code;
use mdl_syntax::settings::{Key, Version};
use mdl_syntax::{Edit, Line, Position, Source, Span, text};

use crate::Document;

pub(crate) fn insert(at: Position, text: impl Into<String>) -> Edit {
    Edit {
        start: at,
        end: at,
        text: text.into(),
    }
}

pub(crate) fn delete(start: Position, end: Position) -> Edit {
    Edit {
        start,
        end,
        text: String::new(),
    }
}

/// Removes a line, but keeps its comment.
pub(crate) fn remove_line(number: u32, line: &Line) -> Edit {
    let end = if let Some(comment) = line.comment() {
        Position::new(number, comment.start)
    } else if line.ending.is_empty() {
        Position::new(number, line.text.len() as u32)
    } else {
        Position::new(number + 1, 0)
    };
    delete(Position::new(number, 0), end)
}

/// New lines above line `number`, or below the last line if the text is shorter than that.
pub(crate) fn insert_lines(
    source: &Source,
    number: u32,
    lines: impl IntoIterator<Item = String>,
) -> Edit {
    let ending = source.line_ending();
    let is_past_end = source.line(number).is_none();
    let mut text = String::new();
    for line in lines {
        if is_past_end {
            text.push_str(ending);
            text.push_str(&line);
        } else {
            text.push_str(&line);
            text.push_str(ending);
        }
    }
    insert(source.clamp(Position::new(number, 0)), text)
}

/// New lines below the last setting or statement.
pub(crate) fn append_statements(source: &Source, lines: impl IntoIterator<Item = String>) -> Edit {
    match source.numbered().rfind(|(_, line)| !line.code.is_empty()) {
        Some((last, _)) => insert_lines(source, last + 1, lines),
        None => insert_lines(source, 0, lines),
    }
}

/// New lines below the last row or path, since a later row would undo them.
///
/// That leaves them above the trails that follow.
pub(crate) fn append_rows_or_paths(
    source: &Source,
    lines: impl IntoIterator<Item = String>,
) -> Edit {
    match source.numbered().rfind(|(_, line)| line.item.lays_cells()) {
        Some((last, _)) => insert_lines(source, last + 1, lines),
        None => append_settings(source, lines),
    }
}

/// New lines below the last setting that is above the statements.
pub(crate) fn append_settings(source: &Source, lines: impl IntoIterator<Item = String>) -> Edit {
    let mut below_settings = 0;
    for (number, line) in source.numbered() {
        if line.item.is_statement() {
            break;
        }
        if !line.code.is_empty() {
            below_settings = number + 1;
        }
    }
    insert_lines(source, below_settings, lines)
}

/// Changes version 1.0 to 1.1. `None` for a file of any other version.
pub(crate) fn raise_version(document: &Document) -> Option<Edit> {
    let settings = document.settings();
    if settings.version() != Some(Version::V1_0) {
        return None;
    }
    Some(Edit::replace(settings.location(Key::Version)?, "1.1"))
}

/// The edits, and one that raises the version if they need that.
pub(crate) fn with_needed_version(document: &Document, mut edits: Vec<Edit>) -> Vec<Edit> {
    let edited = document.with_edits(&edits);
    if edited.count(Code::NeedsVersion) > document.count(Code::NeedsVersion)
        && let Some(edit) = raise_version(document)
    {
        edits.push(edit);
    }
    edits
}

/// A line of the text that [`edits_to`] aims at.
struct WantedLine<'a> {
    text: &'a str,
    ending: &'a str,
}

impl WantedLine<'_> {
    fn equals(&self, line: &Line) -> bool {
        *self.text == *line.text && self.ending == line.ending
    }
}

/// Edits that turn the source into `wanted`.
///
/// Each changed line gets its own edit, unless lines come or go or their endings change.
pub fn edits_to(source: &Source, wanted: &str) -> Vec<Edit> {
    let old = source.lines();
    let new: Vec<WantedLine> = text::lines(wanted)
        .map(|(text, ending)| WantedLine { text, ending })
        .collect();
    let keeps_line_breaks = old.len() == new.len()
        && old
            .iter()
            .zip(&new)
            .all(|(old, new)| old.ending == new.ending);
    if !keeps_line_breaks {
        return vec![block_edit(source, &new)];
    }

    let mut edits = Vec::new();
    for ((number, line), wanted) in source.numbered().zip(&new) {
        if let Some(edit) = line_edit(number, line, wanted.text) {
            edits.push(edit);
        }
    }
    edits
}

/// One edit, from the first line that differs to the last.
fn block_edit(source: &Source, new: &[WantedLine]) -> Edit {
    let old = source.lines();
    let from_top = old.iter().zip(new);
    let same_above = from_top.take_while(|(old, new)| new.equals(old)).count();
    let from_bottom = old[same_above..]
        .iter()
        .rev()
        .zip(new[same_above..].iter().rev());
    let same_below = from_bottom.take_while(|(old, new)| new.equals(old)).count();

    let mut text = String::new();
    for line in &new[same_above..new.len() - same_below] {
        text.push_str(line.text);
        text.push_str(line.ending);
    }
    let start = Position::new(same_above as u32, 0);
    let end = if same_below == 0 {
        source.end()
    } else {
        Position::new((old.len() - same_below) as u32, 0)
    };
    Edit { start, end, text }
}

/// The smallest edit that gives a line this text. `None` if it has that text already.
pub(crate) fn line_edit(number: u32, line: &Line, wanted: &str) -> Option<Edit> {
    let old = &*line.text;
    if old == wanted {
        return None;
    }
    let prefix = shared_bytes(old.chars(), wanted.chars());
    let suffix = shared_bytes(old[prefix..].chars().rev(), wanted[prefix..].chars().rev());
    let replaced = Span::new(prefix, old.len() - suffix);
    Some(Edit::replace(
        replaced.on(number),
        &wanted[prefix..wanted.len() - suffix],
    ))
}

/// The length in bytes of the characters that both start with.
fn shared_bytes(left: impl Iterator<Item = char>, right: impl Iterator<Item = char>) -> usize {
    let mut bytes = 0;
    for (left, right) in left.zip(right) {
        if left != right {
            break;
        }
        bytes += left.len_utf8();
    }
    bytes
}
