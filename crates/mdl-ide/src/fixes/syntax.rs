//! Fixes for the closers of a line.

use mdl_syntax::{Edit, Span};

use super::{Fix, Site};
use crate::closers::closed_line;
use crate::edits::line_edit;

/// For a line that is read whole all the same, so that the fix changes nothing in the maze.
pub fn end_whole_line(Site { line, at, .. }: Site) -> Option<Fix> {
    let error = line.error.as_ref()?;
    if let Some(closer) = error.missing_closer {
        let end = Span {
            start: line.code.end,
            end: line.code.end,
        };
        return Some(Fix::new(
            format!("Add the missing `{closer}`"),
            [Edit::replace(end.on(at.line), closer)],
        ));
    }
    if !error.has_extra_closers {
        return None;
    }
    let edit = line_edit(at.line, line, &closed_line(line)?)?;
    let removed = line.text[edit.start.offset as usize..edit.end.offset as usize].trim();
    let title = if edit.text.is_empty() {
        format!("Remove the extra `{removed}`")
    } else {
        "Remove the extra closers".into()
    };
    Some(Fix::new(title, [edit]))
}

/// For a line whose reading stopped at a closer, or for lack of one.
pub fn mend_broken_line(Site { line, at, .. }: Site) -> Option<Fix> {
    if line.is_whole() {
        return None;
    }
    if let Some(closed) = closed_line(line) {
        return Some(Fix::new(
            "Close the line",
            line_edit(at.line, line, &closed),
        ));
    }
    let is_doubled = line.slice(at.into()) == ")" && line.text[..at.start as usize].ends_with(')');
    if !is_doubled {
        return None;
    }
    Some(Fix::new("Remove the extra `)`", [Edit::replace(at, "")]))
}
