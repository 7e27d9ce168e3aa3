//! Fixes for the closers of a line: its last `)`, `]` and `;`.

use mdl_syntax::{Edit, Position};

use super::fix::{Fix, Site};
use crate::closers::closed_line;
use crate::edits::{insert, line_edit};

/// For a line that is read whole despite its error, so that the fix changes nothing in the maze.
pub fn end_whole_line(Site { line, at, .. }: Site) -> Option<Fix> {
    let error = line.error.as_ref()?;
    if let Some(closer) = error.missing_closer {
        let edit = insert(Position::new(at.line, line.code.end), closer);
        return Some(Fix::new(format!("Add the missing `{closer}`"), [edit]));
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
        let edit = line_edit(at.line, line, &closed)?;
        return Some(Fix::new("Close the line", [edit]));
    }
    let is_doubled = line.slice(at.into()) == ")" && line.text[..at.start as usize].ends_with(')');
    if !is_doubled {
        return None;
    }
    Some(Fix::new("Remove the extra `)`", [Edit::replace(at, "")]))
}
