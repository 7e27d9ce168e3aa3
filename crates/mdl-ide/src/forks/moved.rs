//! Finds the forks and `v` trails that have moved since the text was saved, though their own lines
//! are the same.

use std::collections::HashMap;
use std::sync::Arc;

use mdl_core::Cell;
use mdl_render::FigureParts;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::text::is_space;
use mdl_syntax::tree::Item;
use mdl_syntax::{Diagnostic, Draft, Line};

use super::baseline::Baseline;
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
    /// The text of the baseline that has its line.
    pub(super) saved: Arc<Document>,
    pub(super) saved_line: u32,
}

/// In the order of their lines.
pub fn moved(document: &Document, baseline: &Baseline) -> Vec<Moved> {
    let is_saved = std::ptr::eq(document, &*baseline.texts()[0]);
    let now = match document.walker() {
        Some(now) if !is_saved && document.has_paths() => now,
        _ => return Vec::new(),
    };
    let forks = now.paths.all().iter();
    let mut moved: Vec<Moved> = forks
        .filter_map(|path| moved_fork(path, now, baseline))
        .collect();
    moved.extend(moved_trails(now, baseline));
    moved.sort_by_key(|moved| moved.line);
    moved
}

/// A `fork-moved` for each that has a cell. The others have an error, or follow from one.
pub fn reports(document: &Document, baseline: &Baseline) -> Vec<(Moved, Diagnostic)> {
    let report = Report::new(document.options().levels.clone());
    if !report.wants(Code::ForkMoved) {
        return Vec::new();
    }
    let all = moved(document, baseline);
    if all.is_empty() {
        return Vec::new();
    }
    let mut report = report.heeding(document.source());
    let mut by_line = HashMap::new();
    for moved in all {
        if let Some(now) = moved.now
            && let Some(line) = document.source().line(moved.line)
            && let Some(reference) = PathReference::of(line)
        {
            let at = reference.span.on(moved.line);
            report.add(Code::ForkMoved, at, || {
                Draft::new(describe(line, now, moved.was))
            });
            by_line.insert(moved.line, moved);
        }
    }
    let reported = report.finish().diagnostics.into_iter();
    reported
        .filter_map(|found| Some((by_line.remove(&found.location().line)?, found)))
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

/// Spaces and comments are no edit of a statement.
fn code(line: &Line) -> String {
    line.slice(line.code).replace(is_space, "")
}

fn start_of(path: &PathInfo) -> Option<Cell> {
    path.ends.map(|(start, _)| start)
}

fn moved_fork(path: &PathInfo, now: Walker, baseline: &Baseline) -> Option<Moved> {
    // A fork whose path has gone has no start.
    if !matches!(path.origin, Origin::Fork(_)) && path.ends.is_some() {
        return None;
    }
    // Most forks end here, without a look at their text.
    let started_here =
        |saved: &Arc<Document>| saved.paths().get(path.number).and_then(start_of) == start_of(path);
    if baseline.texts().iter().all(started_here) {
        return None;
    }
    PathReference::of(now.source.line(path.line)?)?;
    for saved in baseline.texts() {
        if let Some(then) = saved.walker()
            && let Some(old) = then.paths.get(path.number)
            && let Some(was) = start_of(old)
            && is_same_line(path, old, now, then)
        {
            return (start_of(path) != Some(was)).then(|| Moved {
                line: path.line,
                was,
                now: start_of(path),
                saved: Arc::clone(saved),
                saved_line: old.line,
            });
        }
    }
    None
}

fn is_same_line(path: &PathInfo, saved: &PathInfo, now: Walker, then: Walker) -> bool {
    now.source.line(path.line).map(code) == then.source.line(saved.line).map(code)
}

fn moved_trails(now: Walker, baseline: &Baseline) -> Vec<Moved> {
    let is_trail = |(_, line): &(u32, &Line)| matches!(line.item, Item::Trail(_));
    let mut saved_trails = HashMap::new();
    for saved in baseline.texts() {
        // This spares most large files a look at each line.
        if saved
            .figure()
            .is_ok_and(|figure| !figure.trails().is_empty())
        {
            for (number, line) in saved.source().numbered().filter(is_trail) {
                saved_trails.entry(code(line)).or_insert((saved, number));
            }
        }
    }
    if saved_trails.is_empty() {
        return Vec::new();
    }

    let mut moved = Vec::new();
    for (number, line) in now.source.numbered().filter(is_trail) {
        if let Some(&(saved, saved_line)) = saved_trails.get(&code(line))
            && let Some(then) = saved.walker()
            && let Some(anchor) = PathReference::of(line).and_then(PathReference::anchor)
            && let Some((was, now)) = first_cells_if_moved(anchor, now, then)
        {
            moved.push(Moved {
                line: number,
                was,
                now,
                saved: Arc::clone(saved),
                saved_line,
            });
        }
    }
    moved
}

/// Where the trail started and where it starts, unless it is on the same cells.
fn first_cells_if_moved(anchor: Anchor, now: Walker, then: Walker) -> Option<(Cell, Option<Cell>)> {
    let Anchor { first, last, .. } = anchor;
    let saved = then.paths.get(anchor.path)?;
    then.cell(saved, last.into())?;
    let was = then.cell(saved, first.into())?;
    let path = match now.paths.get(anchor.path) {
        Some(path) if now.cell(path, last.into()).is_some() => path,
        _ => return Some((was, None)),
    };
    let is_same_path = start_of(path) == start_of(saved) && is_same_line(path, saved, now, then);
    if is_same_path || cells_along(now, path, first, last).eq(cells_along(then, saved, first, last))
    {
        return None;
    }
    // A reversed path has the same cells the other way round.
    let way_back = (first..=last)
        .rev()
        .map_while(|index| now.cell(path, index.into()));
    if way_back.eq(cells_along(then, saved, first, last)) {
        return None;
    }
    Some((was, now.cell(path, first.into())))
}
