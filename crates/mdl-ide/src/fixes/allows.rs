//! Fixes that add a comment to silence a diagnostic, or remove one that does nothing.

use mdl_syntax::allows::{FOR_FILE, FOR_LINE};
use mdl_syntax::code::Code;
use mdl_syntax::text::is_space;
use mdl_syntax::{Diagnostic, Edit, Position, Span};

use super::fix::{Fix, Site};
use crate::Document;
use crate::edits::{delete, insert_lines};

/// They need no trial.
pub fn silence(document: &Document, diagnostic: &Diagnostic) -> Vec<Fix> {
    let name = diagnostic.code();
    if !Code::from_name(name).is_some_and(Code::can_be_allowed_in_text) {
        return Vec::new();
    }
    let fix = |word: &str, line: u32, scope: &str| {
        let comment = format!("// mdl: {word}({name})");
        let edit = insert_lines(document.source(), line, [comment]);
        Fix::new(format!("Allow `{name}` {scope}"), [edit])
    };
    vec![
        fix(FOR_LINE, diagnostic.location().line, "on this line"),
        fix(FOR_FILE, 0, "in this file"),
    ]
}

/// Removes the code from its list, or the list if it has no other. The user's own words stay.
pub fn remove(Site { line, at, .. }: Site) -> Option<Fix> {
    let before = line.text[..at.start as usize].trim_end_matches(is_space);
    let after = line.text[at.end as usize..].trim_start_matches(is_space);
    let start_of = |rest: &str| line.text.len() - rest.trim_start_matches(is_space).len();
    let span = if let Some(rest) = after.strip_prefix(',') {
        Span::new(at.start as usize, start_of(rest))
    } else if let Some(kept) = before.strip_suffix(',') {
        Span::new(kept.len(), at.end as usize)
    } else {
        let (marked, _) = before.rsplit_once("mdl:")?;
        let (_, reason) = after.split_once(')')?;
        if reason.trim_matches(is_space).is_empty() {
            let marked = marked.trim_end_matches(is_space);
            let kept = marked.strip_suffix("//").or(marked.strip_suffix('#'))?;
            Span::new(kept.trim_end_matches(is_space).len(), line.text.len())
        } else {
            Span::new(marked.len(), start_of(reason))
        }
    };
    let edit = if span.start == 0 && !line.ending.is_empty() {
        delete(Position::new(at.line, 0), Position::new(at.line + 1, 0))
    } else {
        Edit::replace(span.on(at.line), "")
    };
    Some(Fix::new("Remove it", [edit]))
}
