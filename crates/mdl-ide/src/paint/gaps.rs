//! Closes the gap in the border that an entrance or an exit leaves behind when it moves.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mdl_compiler::internal::{Leg, write};
use mdl_core::internal::all_cells;
use mdl_core::{Cell, Direction, Maze};
use mdl_syntax::tree::{Item, Number, Start};
use mdl_syntax::{Edit, Severity};

use super::remove_line;
use crate::{Document, cells};

/// Whether the cell is a lone opening in the border. One end of a tunnel that wraps is none.
pub fn is_gap(maze: &Maze, cell: Cell) -> bool {
    let is_in_border = |cell: Cell| {
        cell.row == 0 || cell.col == 0 || cell.row == maze.rows() - 1 || cell.col == maze.cols() - 1
    };
    let ways = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];
    let mut neighbours = ways.into_iter().filter_map(|way| maze.offset(cell, way, 1));
    is_in_border(cell)
        && !neighbours.any(|neighbour| is_in_border(neighbour) && maze.is_open(neighbour))
}

/// The document with walls in the gaps: a row's letter changes, and a path that starts or ends in one gets shorter.
pub fn closed(document: &Document, gaps: &[Cell]) -> Option<Document> {
    let maze = document.maze()?;
    let has_row = |cell: Cell| {
        let mut lines = document.source().lines().iter();
        lines.any(
            |line| matches!(line.item, Item::Row(row) if row.number.value == i64::from(cell.row)),
        )
    };
    let in_rows: Vec<Cell> = gaps
        .iter()
        .copied()
        .filter(|&gap| maze.is_open(gap) && has_row(gap))
        .collect();
    let mut edits = cells::set_letters(document, &in_rows, 'w')?;
    edits.extend(shorten_paths(document, gaps)?);
    Some(document.with_edits(&edits))
}

/// Whether `closed` is `open` with walls in the gaps and no other change, nor a new problem such as a trail on a wall.
pub fn is_harmless(open: &Document, closed: &Document, gaps: &[Cell]) -> bool {
    let (Some(before), Some(after)) = (open.maze(), closed.maze()) else {
        return false;
    };
    let is_as_meant = |cell: Cell| {
        if gaps.contains(&cell) {
            !after.is_open(cell)
        } else {
            after.get(cell) == before.get(cell)
        }
    };
    let problems = |document: &Document| {
        document
            .analysis()
            .findings
            .diagnostics
            .iter()
            .filter(|found| found.severity() != Severity::Hint)
            .count()
    };
    !closed.analysis().findings.has_faults()
        && problems(closed) <= problems(open)
        && all_cells(before).all(is_as_meant)
}

/// For a path's number, the indexes of the cells that it keeps.
type Kept = HashMap<i64, RangeInclusive<i64>>;

fn shorten_paths(document: &Document, gaps: &[Cell]) -> Option<Vec<Edit>> {
    let (source, walker) = (document.source(), document.walker()?);
    let mut edits = Vec::new();
    let mut kept = Kept::new();
    let mut new_starts = Vec::new();
    for path in walker.paths.all() {
        let (first, last) = path.ends?;
        let (starts_in_gap, ends_in_gap) = (gaps.contains(&first), gaps.contains(&last));
        if !starts_in_gap && !ends_in_gap {
            continue;
        }
        let line = source.line(path.line)?;
        let Item::Path(written) = line.item else {
            return None;
        };
        if starts_in_gap {
            new_starts.push(path.line);
        }
        if path.steps == 0 {
            edits.push(remove_line(path.line, line));
            continue;
        }
        let mut legs = walker.legs(path).filter(|leg| leg.steps > 0);
        if starts_in_gap {
            edits.push(Edit::replace(
                written.start?.span().on(path.line),
                walker.cell(path, 1)?.to_string(),
            ));
            edits.push(one_step_less(legs.next()?, path.line));
        }
        if ends_in_gap {
            edits.push(one_step_less(legs.last()?, path.line));
        }
        kept.insert(
            path.number,
            i64::from(starts_in_gap)..=i64::from(path.steps) - i64::from(ends_in_gap),
        );
    }

    // Forks and trails count a path's cells from its start.
    for (number, line) in source
        .numbered()
        .filter(|(number, _)| !new_starts.contains(number))
    {
        match &line.item {
            Item::Path(path) => {
                if let Some(Start::Fork { path, index, .. }) = path.start {
                    edits.extend(recount(&kept, path, index, number));
                }
            }
            Item::Trail(trail) => {
                for index in [trail.from, trail.to].into_iter().flatten() {
                    edits.extend(recount(&kept, trail.path?, index, number));
                }
            }
            _ => {}
        }
    }
    Some(edits)
}

fn one_step_less(leg: Leg, line: u32) -> Edit {
    Edit::replace(
        leg.written.span.on(line),
        write::run(leg.written.direction, u64::from(leg.steps) - 1),
    )
}

/// Makes an index name the same cell of a shortened path, or the nearest that is left.
fn recount(kept: &Kept, path: Number, index: Number, line: u32) -> Option<Edit> {
    let kept = kept.get(&path.value)?;
    let new = index.value.min(*kept.end()).max(*kept.start()) - kept.start();
    if new == index.value {
        return None;
    }
    Some(Edit::replace(index.span.on(line), new.to_string()))
}
