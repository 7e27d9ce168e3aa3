//! The formatter's result as small edits, so that cursors, marks and folds stay where they are.

use mdl_syntax::{Edit, Line, Position, Source, Span, format, text};

pub fn format_document(source: &Source) -> Vec<Edit> {
    edits_to(source, &format::format(source))
}

/// Edits that turn the source into `wanted`: one for each changed line if their number stays, else one for all.
pub(crate) fn edits_to(source: &Source, wanted: &str) -> Vec<Edit> {
    let old = source.lines();
    let new: Vec<(&str, &str)> = text::lines(wanted).collect();
    if old.len() == new.len() && old.iter().zip(&new).all(|(line, (_, ending))| line.ending == *ending) {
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
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
    let end = if tail == 0 { source.end() } else { Position::new((old.len() - tail) as u32, 0) };
    let text = new[head..new.len() - tail].iter().flat_map(|&(text, ending)| [text, ending]).collect();
    vec![Edit { start: Position::new(head as u32, 0), end, text }]
}

/// The smallest edit that gives a line this text.
pub(crate) fn line_edit(number: u32, line: &Line, wanted: &str) -> Option<Edit> {
    fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    if *line.text == *wanted {
        return None;
    }
    let head = shared(line.text.chars(), wanted.chars());
    let tail = shared(line.text[head..].chars().rev(), wanted[head..].chars().rev());
    Some(Edit::replace(Span::new(head, line.text.len() - tail).on(number), &wanted[head..wanted.len() - tail]))
}
