//! The quick fixes that put a fork or a trail back on the cells that it had in the saved text.

use std::collections::HashSet;

use mdl_syntax::Edit;
use mdl_syntax::tree::Item;

use super::baseline::Baseline;
use super::moved::{Moved, moved};
use crate::Document;
use crate::compiler::{Origin, PathInfo, Walker};
use crate::edits::edits_to;
use crate::fixes::Fix;
use crate::origin::visits;
use crate::spelling::trail_as_chain;
use crate::statements::{Anchor, PathReference};
use crate::target::cells_along;

/// Each round checks the whole text. One is enough, unless several paths in a row were retyped.
const MOST_ROUNDS: usize = 16;

/// For the fork or the trail on this line, if it has moved: keep it, and keep all that have.
pub fn fixes(document: &Document, baseline: &Baseline, line: u32) -> Vec<Fix> {
    let all = moved(document, baseline);
    let Some(own) = all.iter().find(|moved| moved.line == line) else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    if let Some(edits) = keep(document, own) {
        let title = format!("Keep it at {}", own.was);
        fixes.push(Fix { title, edits });
    }
    if all.len() > 1 {
        fixes.push(Fix {
            title: "Keep all forks and trails where they were".into(),
            edits: keep_all(document, baseline, all),
        });
    }
    fixes
}

fn keep_all(document: &Document, baseline: &Baseline, mut pending: Vec<Moved>) -> Vec<Edit> {
    let mut kept = document.clone();
    for _ in 0..MOST_ROUNDS {
        let edits = keep_topmost(&kept, &pending);
        if edits.is_empty() {
            break;
        }
        kept = kept.with_edits(&edits);
        pending = moved(&kept, baseline);
    }
    edits_to(document.source(), &kept.source().to_string())
}

/// What hangs on a moved fork waits for the next round, as it mostly comes back with that fork.
fn keep_topmost(document: &Document, moved: &[Moved]) -> Vec<Edit> {
    let paths = document.paths();
    let moved_lines: HashSet<u32> = moved.iter().map(|moved| moved.line).collect();
    let mut will_move = HashSet::new();
    for path in paths.all() {
        let parent = match path.origin {
            Origin::Fork(place) => Some(paths.all()[place as usize].number),
            _ => None,
        };
        if moved_lines.contains(&path.line) || parent.is_some_and(|it| will_move.contains(&it)) {
            will_move.insert(path.number);
        }
    }

    let mut edits = Vec::new();
    for moved in moved {
        if let Some(reference) = document
            .source()
            .line(moved.line)
            .and_then(PathReference::of)
            && !will_move.contains(&reference.path.value)
        {
            edits.extend(keep(document, moved).unwrap_or_default());
        }
    }
    edits
}

/// New indexes if the path still passes there, and else the cells themselves.
fn keep(document: &Document, moved: &Moved) -> Option<Vec<Edit>> {
    let saved = &moved.saved;
    let line = document.source().line(moved.line)?;
    let reference = PathReference::of(line)?;
    if let Some(anchor) = same_cells(reference.anchor()?, document.walker()?, saved.walker()?) {
        return Some(reference.edits_to(moved.line, anchor));
    }
    let text = match line.item {
        Item::Trail(_) => trail_as_chain(saved, moved.saved_line)?,
        _ => moved.was.to_string(),
    };
    Some(vec![Edit::replace(reference.span.on(moved.line), text)])
}

/// Where the path now runs over the cells that it had at these indexes.
fn same_cells(old: Anchor, now: Walker, then: Walker) -> Option<Anchor> {
    let path: &PathInfo = now.paths.get(old.path)?;
    let saved = then.paths.get(old.path)?;
    let start = then.cell(saved, old.first.into())?;
    visits(now, path, start).find_map(|visit| {
        let first = visit.index;
        let last = first.checked_add(old.last - old.first)?;
        let old_cells = cells_along(then, saved, old.first, old.last);
        let is_same = last <= path.steps && cells_along(now, path, first, last).eq(old_cells);
        is_same.then_some(Anchor { first, last, ..old })
    })
}
