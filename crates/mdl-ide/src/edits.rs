//! Small edits, so that cursors, marks and folds stay where they are.

use mdl_syntax::code::Code;
use mdl_syntax::settings::{Key, Version};
use mdl_syntax::{Edit, Line, Position, Source, Span, text};

use crate::Document;

/// New lines above line `number`, or below the last if there is none such.
pub(crate) fn insert_lines(
    source: &Source,
    number: u32,
    lines: impl IntoIterator<Item = String>,
) -> Edit {
    let (ending, is_past_end) = (source.line_ending(), source.line(number).is_none());
    let text = lines
        .into_iter()
        .map(|line| {
            if is_past_end {
                [ending, &line].concat()
            } else {
                line + ending
            }
        })
        .collect();
    let at = source.clamp(Position::new(number, 0));
    Edit {
        start: at,
        end: at,
        text,
    }
}

/// New lines below the last setting or statement.
pub(crate) fn append_statements(source: &Source, lines: impl IntoIterator<Item = String>) -> Edit {
    let last = source.numbered().rfind(|(_, line)| !line.code.is_empty());
    insert_lines(source, last.map_or(0, |(number, _)| number + 1), lines)
}

/// New rows or paths: below the last of those, as a later row would undo them, and so above the trails that follow.
pub(crate) fn append_rows_or_paths(
    source: &Source,
    lines: impl IntoIterator<Item = String>,
) -> Edit {
    match source.numbered().rfind(|(_, line)| line.item.lays_cells()) {
        Some((last, _)) => insert_lines(source, last + 1, lines),
        None => append_settings(source, lines),
    }
}

/// New lines below the last setting that stands above the statements.
pub(crate) fn append_settings(source: &Source, lines: impl IntoIterator<Item = String>) -> Edit {
    let head = source
        .numbered()
        .take_while(|(_, line)| !line.item.is_statement());
    let last = head.filter(|(_, line)| !line.code.is_empty()).last();
    insert_lines(source, last.map_or(0, |(number, _)| number + 1), lines)
}

/// Makes a file of version 1.0 one of 1.1.
pub(crate) fn raise_version(document: &Document) -> Option<Edit> {
    let settings = &document.analysis().settings;
    settings
        .location(Key::Version)
        .filter(|_| settings.version() == Some(Version::V1_0))
        .map(|at| Edit::replace(at, "1.1"))
}

/// The edits, and one that raises the version if they need that.
pub(crate) fn with_needed_version(document: &Document, mut edits: Vec<Edit>) -> Vec<Edit> {
    let count = |document: &Document| document.analysis().findings.count(Code::NeedsVersion);
    if count(&document.with_edits(&edits)) > count(document) {
        edits.extend(raise_version(document));
    }
    edits
}

/// Edits that turn the source into `wanted`: one for each changed line if their number stays, else one for all.
pub fn edits_to(source: &Source, wanted: &str) -> Vec<Edit> {
    let old = source.lines();
    let new: Vec<(&str, &str)> = text::lines(wanted).collect();
    if old.len() == new.len()
        && old
            .iter()
            .zip(&new)
            .all(|(line, (_, ending))| line.ending == *ending)
    {
        return source
            .numbered()
            .zip(&new)
            .filter_map(|((number, line), (text, _))| line_edit(number, line, text))
            .collect();
    }
    let same = |(line, (text, ending)): &(&std::sync::Arc<Line>, &(&str, &str))| {
        *line.text == **text && line.ending == *ending
    };
    let head = old.iter().zip(&new).take_while(same).count();
    let tail = old[head..]
        .iter()
        .rev()
        .zip(new[head..].iter().rev())
        .take_while(same)
        .count();
    let end = if tail == 0 {
        source.end()
    } else {
        Position::new((old.len() - tail) as u32, 0)
    };
    let text = new[head..new.len() - tail]
        .iter()
        .flat_map(|&(text, ending)| [text, ending])
        .collect();
    vec![Edit {
        start: Position::new(head as u32, 0),
        end,
        text,
    }]
}

/// The smallest edit that gives a line this text.
pub(crate) fn line_edit(number: u32, line: &Line, wanted: &str) -> Option<Edit> {
    fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
        a.zip(b)
            .take_while(|(a, b)| a == b)
            .map(|(a, _)| a.len_utf8())
            .sum()
    }
    if *line.text == *wanted {
        return None;
    }
    let head = shared(line.text.chars(), wanted.chars());
    let tail = shared(
        line.text[head..].chars().rev(),
        wanted[head..].chars().rev(),
    );
    Some(Edit::replace(
        Span::new(head, line.text.len() - tail).on(number),
        &wanted[head..wanted.len() - tail],
    ))
}
