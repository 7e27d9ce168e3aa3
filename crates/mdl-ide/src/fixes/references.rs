//! Fixes for a fork or a `v` trail that names no path above it.

use std::collections::HashSet;

use mdl_core::Cell;
use mdl_syntax::tree::{Item, Number};
use mdl_syntax::{Edit, Line, Position};

use super::fix::{Fix, Site};
use crate::edits::{delete, insert_lines};
use crate::statements::{PathReference, first_comment_above};

/// How many of the paths above are offered.
const MOST_PATHS: usize = 3;

/// Moves the line below the path it names, or names another, or does without one.
pub fn resolve(site: Site) -> Vec<Fix> {
    let Some(PathReference {
        path,
        last_index: Some(last_index),
        ..
    }) = PathReference::of(site.line)
    else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    if let Some(fix) = move_below(site, path.value) {
        fixes.push(fix);
    }
    let other_paths = use_path_above(site, path, last_index.value);
    if other_paths.is_empty()
        && let Some(fix) = do_without(site)
    {
        fixes.push(fix);
    }
    fixes.extend(other_paths);
    fixes
}

/// Offers the nearest paths above, first those that are long enough to have `last_index`.
fn use_path_above(Site { document, at, .. }: Site, named: Number, last_index: i64) -> Vec<Fix> {
    let nearest_first = document.paths().all().iter().rev();
    let mut above: Vec<_> = nearest_first.filter(|path| path.line < at.line).collect();
    above.sort_by_key(|path| i64::from(path.steps) < last_index);
    above.truncate(MOST_PATHS);

    let mut fixes = Vec::new();
    for path in above {
        let edit = Edit::replace(named.span.on(at.line), path.number.to_string());
        fixes.push(Fix::new(format!("Use path {}", path.number), [edit]));
    }
    fixes
}

/// Removes a trail, or gives a fork a start that needs no other path.
fn do_without(Site { document, line, at }: Site) -> Option<Fix> {
    let Item::Path(path) = &line.item else {
        let edit = Edit::replace(line.code.on(at.line), "");
        return Some(Fix::new("Remove the trail", [edit]));
    };
    let fork = path.start?.span().on(at.line);
    let has_entrance = document
        .maze()
        .is_some_and(|maze| maze.entrance().is_some());
    if has_entrance {
        let edit = Edit::replace(fork, "e");
        return Some(Fix::new("Start at the entrance", [edit]));
    }
    let corner = Cell::new(0, 0);
    let edit = Edit::replace(fork, corner.to_string());
    Some(Fix::new(format!("Start at `{corner}`"), [edit]))
}

/// What builds on the line goes with it, and each line takes the comments above it.
fn move_below(Site { document, at, .. }: Site, path_number: i64) -> Option<Fix> {
    let source = document.source();
    let definition = document.paths().get(path_number)?.line;
    let mut moved_paths = HashSet::new();
    let mut moved_lines = Vec::new();
    let mut edits = Vec::new();
    for (number, line) in source.numbered_in(at.line..=definition) {
        if number != at.line && !builds_on(line, &moved_paths) {
            continue;
        }
        // The paths fork from each other in a circle, which no order can fix.
        if number == definition {
            return None;
        }
        if let Item::Path(path) = &line.item {
            moved_paths.insert(path.number.value);
        }
        let first = first_comment_above(source, number);
        for (_, moved) in source.numbered_in(first..=number) {
            moved_lines.push(moved.text.to_string());
        }
        edits.push(delete(
            Position::new(first, 0),
            Position::new(number + 1, 0),
        ));
    }
    edits.push(insert_lines(source, definition + 1, moved_lines));
    Some(Fix::new(
        format!("Move this line below path {path_number}"),
        edits,
    ))
}

/// Whether the line takes cells from one of these paths.
fn builds_on(line: &Line, paths: &HashSet<i64>) -> bool {
    let Some(reference) = PathReference::of(line) else {
        return false;
    };
    reference.last_index.is_some() && paths.contains(&reference.path.value)
}
