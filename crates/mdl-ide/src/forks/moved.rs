//! Finds the forks and `v` trails that have moved since the text was saved, though their own lines
//! are the same.

use std::collections::HashMap;

use mdl_core::Cell;
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::tree::Item;
use mdl_syntax::{Diagnostic, Draft, Line};

use crate::Document;
use crate::compiler::{Origin, PathInfo, Walker};
use crate::statements::{Anchor, PathReference};
use crate::target::cells_along;

pub struct Moved {
    pub line: u32,
    /// Its first cell in the saved text.
    pub was: Cell,
    /// `None` while it has no cell, as when its index is out of range.
    pub now: Option<Cell>,
    pub(super) saved_line: u32,
}

/// In the order of their lines.
pub fn moved(document: &Document, saved: &Document) -> Vec<Moved> {
    if std::ptr::eq(document, saved) || !document.has_paths() {
        return Vec::new();
    }
    let (Some(now), Some(then)) = (document.walker(), saved.walker()) else {
        return Vec::new();
    };
    let forks = now.paths.all().iter();
    let mut moved: Vec<Moved> = forks
        .filter_map(|path| moved_fork(path, now, then))
        .collect();
    // This spares most large files a look at each line.
    if saved
        .figure()
        .is_ok_and(|figure| !figure.trails().is_empty())
    {
        moved.extend(moved_trails(now, then));
        moved.sort_by_key(|moved| moved.line);
    }
    moved
}

/// A `fork-moved` for each that has a cell. The others have an error, or follow from one.
pub fn reports(document: &Document, saved: &Document) -> Vec<(Moved, Diagnostic)> {
    let mut report = Report::new(document.options().levels.clone());
    if !report.wants(Code::ForkMoved) {
        return Vec::new();
    }
    let mut reported = Vec::new();
    for moved in moved(document, saved) {
        if let Some(now) = moved.now
            && let Some(line) = document.source().line(moved.line)
            && let Some(reference) = PathReference::of(line)
        {
            let at = reference.span.on(moved.line);
            report.add(Code::ForkMoved, at, || {
                Draft::new(describe(line, now, moved.was))
            });
            reported.push(moved);
        }
    }
    reported
        .into_iter()
        .zip(report.finish().diagnostics)
        .collect()
}

fn describe(line: &Line, now: Cell, was: Cell) -> String {
    match line.item {
        Item::Path(path) => {
            let number = path.number.value;
            format!("p{number} now starts at {now}; it started at {was}")
        }
        _ if now == was => format!("the trail from {was} now runs over other cells"),
        _ => format!("the trail now starts at {now}; it started at {was}"),
    }
}

fn code(line: &Line) -> &str {
    line.slice(line.code)
}

fn start_of(path: &PathInfo) -> Option<Cell> {
    path.ends.map(|(start, _)| start)
}

fn moved_fork(path: &PathInfo, now: Walker, then: Walker) -> Option<Moved> {
    if !matches!(path.origin, Origin::Fork(_)) {
        return None;
    }
    let saved = then.paths.get(path.number)?;
    let was = start_of(saved)?;
    if start_of(path) == Some(was) || !is_same_line(path, saved, now, then) {
        return None;
    }
    Some(Moved {
        line: path.line,
        was,
        now: start_of(path),
        saved_line: saved.line,
    })
}

fn is_same_line(path: &PathInfo, saved: &PathInfo, now: Walker, then: Walker) -> bool {
    now.source.line(path.line).map(code) == then.source.line(saved.line).map(code)
}

fn moved_trails(now: Walker, then: Walker) -> Vec<Moved> {
    let is_trail = |(_, line): &(u32, &Line)| matches!(line.item, Item::Trail(_));
    let saved_trails = then.source.numbered().filter(is_trail);
    let saved_lines: HashMap<&str, u32> = saved_trails
        .map(|(number, line)| (code(line), number))
        .collect();

    let mut moved = Vec::new();
    for (number, line) in now.source.numbered().filter(is_trail) {
        if let Some(&saved_line) = saved_lines.get(code(line))
            && let Some(anchor) = PathReference::of(line).and_then(PathReference::anchor)
            && let Some((was, now)) = first_cells_if_moved(anchor, now, then)
        {
            moved.push(Moved {
                line: number,
                was,
                now,
                saved_line,
            });
        }
    }
    moved
}

/// Where the trail started and where it starts, unless it is on the same cells.
fn first_cells_if_moved(anchor: Anchor, now: Walker, then: Walker) -> Option<(Cell, Option<Cell>)> {
    let Anchor { first, last, .. } = anchor;
    let path = now.paths.get(anchor.path)?;
    let saved = then.paths.get(anchor.path)?;
    then.cell(saved, last.into())?;
    let was = then.cell(saved, first.into())?;
    if now.cell(path, last.into()).is_none() {
        return Some((was, None));
    }
    let is_same_path = start_of(path) == start_of(saved) && is_same_line(path, saved, now, then);
    if is_same_path || cells_along(now, path, first, last).eq(cells_along(then, saved, first, last))
    {
        return None;
    }
    Some((was, now.cell(path, first.into())))
}
