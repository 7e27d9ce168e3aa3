//! Fixes for a fork or a `v` trail that names no path above it.

use std::collections::HashSet;

use mdl_compiler::internal::PathInfo;
use mdl_core::Cell;
use mdl_syntax::tree::{Item, Number, Start};
use mdl_syntax::{Edit, Line, Position, Source};

use super::{Fix, Site};
use crate::edits::insert_lines;

/// How many of the paths above are offered.
const MOST_PATHS: usize = 3;

struct Reference {
    path: Number,
    /// The highest index that it asks of that path.
    index: i64,
}

fn reference(line: &Line) -> Option<Reference> {
    match &line.item {
        Item::Path(path) => match path.start? {
            Start::Fork { path, index, .. } => Some(Reference {
                path,
                index: index.value,
            }),
            _ => None,
        },
        Item::Trail(trail) => Some(Reference {
            path: trail.path?,
            index: trail.to?.value,
        }),
        _ => None,
    }
}

/// Moves the line below the path it names, or names another, or does without one.
pub fn resolve(site: Site) -> Vec<Fix> {
    let Some(reference) = reference(site.line) else {
        return Vec::new();
    };
    let mut fixes = Vec::from_iter(move_below(site, reference.path.value));
    let others = use_path_above(site, &reference);
    if others.is_empty() {
        fixes.extend(do_without(site));
    }
    fixes.extend(others);
    fixes
}

/// The nearest paths above, with those that are long enough first.
fn use_path_above(Site { document, at, .. }: Site, reference: &Reference) -> Vec<Fix> {
    let paths = document.analysis().paths.all();
    let mut above: Vec<&PathInfo> = paths
        .iter()
        .rev()
        .filter(|path| path.line < at.line)
        .collect();
    above.sort_by_key(|path| i64::from(path.steps) < reference.index);
    let rename = |path: &PathInfo| {
        let edit = Edit::replace(reference.path.span.on(at.line), path.number.to_string());
        Fix::new(format!("Use path {}", path.number), [edit])
    };
    above.into_iter().take(MOST_PATHS).map(rename).collect()
}

fn do_without(Site { document, line, at }: Site) -> Option<Fix> {
    let Item::Path(path) = &line.item else {
        return Some(Fix::new(
            "Remove the trail",
            [Edit::replace(line.code.on(at.line), "")],
        ));
    };
    let fork = path.start?.span().on(at.line);
    if document
        .maze()
        .is_some_and(|maze| maze.entrance().is_some())
    {
        return Some(Fix::new(
            "Start at the entrance",
            [Edit::replace(fork, "e")],
        ));
    }
    let corner = Cell::new(0, 0);
    Some(Fix::new(
        format!("Start at `{corner}`"),
        [Edit::replace(fork, corner.to_string())],
    ))
}

/// What builds on the line goes with it, and each line takes the comments above it.
fn move_below(Site { document, at, .. }: Site, number: i64) -> Option<Fix> {
    let source = document.source();
    let definition = document.analysis().paths.get(number)?.line;
    let mut moved_paths = HashSet::new();
    let mut moved_lines = Vec::new();
    let mut edits = Vec::new();
    for (place, line) in source.numbered_in(at.line..=definition) {
        let builds_on_moved =
            reference(line).is_some_and(|reference| moved_paths.contains(&reference.path.value));
        if place != at.line && !builds_on_moved {
            continue;
        }
        // The paths fork from each other in a circle, which no order mends.
        if place == definition {
            return None;
        }
        if let Item::Path(path) = &line.item {
            moved_paths.insert(path.number.value);
        }
        let first = first_comment_above(source, place);
        moved_lines.extend(
            source
                .numbered_in(first..=place)
                .map(|(_, line)| line.text.to_string()),
        );
        edits.push(Edit {
            start: Position::new(first, 0),
            end: Position::new(place + 1, 0),
            text: String::new(),
        });
    }
    edits.push(insert_lines(source, definition + 1, moved_lines));
    Some(Fix::new(
        format!("Move this line below path {number}"),
        edits,
    ))
}

/// The first of the comment lines right above this line, or else the line itself.
fn first_comment_above(source: &Source, number: u32) -> u32 {
    let above = source.lines()[..number as usize].iter().rev();
    let comments = above.take_while(|line| line.code.is_empty() && line.comment().is_some());
    number - comments.count() as u32
}
