//! Follows one path through a change, which may stretch it, shorten it or break it in pieces.

use std::iter::repeat_n;
use std::ops::Range;

use mdl_core::{Cell, Direction};

use super::mapping::Mapping;
use crate::compiler::{PathInfo, Walker};
use crate::moves::Runs;

/// What is left of a path.
#[derive(Default)]
pub struct Remains {
    pub pieces: Vec<Piece>,
    /// In the order of the old indexes.
    kept: Vec<Kept>,
}

pub struct Piece {
    pub start: Cell,
    pub runs: Runs,
    pub steps: u32,
    end: Cell,
}

/// Cells that follow each other both in the old path and in a piece.
struct Kept {
    old: Range<u32>,
    first: Place,
}

/// A cell of a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub piece: usize,
    pub index: u32,
}

/// A cell of the old path that stays.
struct Arrival {
    index: u32,
    cell: Cell,
    /// The move from the cell before, if that stays too and the move still leads here.
    step: Option<(Direction, u32)>,
}

impl Remains {
    /// `None` if the path keeps each of its steps, and so each of its indexes.
    pub fn of(walker: Walker, path: &PathInfo, mapping: &Mapping) -> Option<Self> {
        if mapping.is_rigid() || is_untouched(walker, path, mapping) {
            return None;
        }
        let mut remains = Self::default();
        for arrival in arrivals(walker, path, mapping).flatten() {
            remains.add(&arrival, mapping);
        }
        Some(remains)
    }

    /// Where the cell with this old index is now.
    pub fn place(&self, index: u32) -> Option<Place> {
        let kept = self.kept.get(self.kept_before(index))?;
        let offset = index.checked_sub(kept.old.start)?;
        Some(Place {
            index: kept.first.index + offset,
            ..kept.first
        })
    }

    /// The first and the last old index that are left of these.
    pub fn left_of(&self, first: u32, last: u32) -> Option<(u32, u32)> {
        let later = &self.kept[self.kept_before(first)..];
        let within = &later[..later.partition_point(|kept| kept.old.start <= last)];
        let first = first.max(within.first()?.old.start);
        Some((first, last.min(within.last()?.old.end - 1)))
    }

    /// Drops the first piece if it is nothing but the old start.
    pub fn drop_bare_start(&mut self) {
        if self.place(0).is_none() || self.pieces[0].steps > 0 {
            return;
        }
        self.pieces.remove(0);
        self.kept.retain(|kept| kept.first.piece > 0);
        for kept in &mut self.kept {
            kept.first.piece -= 1;
        }
    }

    /// How many of the kept stretches end before this old index.
    fn kept_before(&self, index: u32) -> usize {
        self.kept.partition_point(|kept| kept.old.end <= index)
    }

    fn add(&mut self, arrival: &Arrival, mapping: &Mapping) {
        let &Arrival { index, cell, step } = arrival;
        let step = step.or_else(|| step_across_gap(self.pieces.last()?.end, cell, mapping));
        let mut new_index = 0;
        if let (Some(piece), Some((direction, steps))) = (self.pieces.last_mut(), step) {
            piece.runs.push(direction, steps);
            piece.steps += steps;
            piece.end = cell;
            new_index = piece.steps;
        } else {
            self.pieces.push(Piece {
                start: cell,
                runs: Runs::default(),
                steps: 0,
                end: cell,
            });
        }

        match (self.kept.last_mut(), arrival.step) {
            (Some(kept), Some((_, 1))) => kept.old.end += 1,
            _ => self.kept.push(Kept {
                old: index..index + 1,
                first: Place {
                    piece: self.pieces.len() - 1,
                    index: new_index,
                },
            }),
        }
    }
}

/// The move between two cells that a deleted line has brought together.
fn step_across_gap(from: Cell, to: Cell, mapping: &Mapping) -> Option<(Direction, u32)> {
    if !mapping.closes_up() {
        return None;
    }
    if from == to {
        // The path went into the line and back, so it takes no step, in any direction.
        return Some((Direction::Down, 0));
    }
    let direction = mapping.new.direction(from, to)?;
    (!direction.is_diagonal()).then_some((direction, 1))
}

fn is_untouched(walker: Walker, path: &PathInfo, mapping: &Mapping) -> bool {
    let (start, _) = path.ends.unwrap_or_default();
    if mapping.is_out_of_reach(start, path.steps) {
        return true;
    }
    arrivals(walker, path, mapping).all(|arrival| {
        arrival
            .is_some_and(|Arrival { index, step, .. }| index == 0 || matches!(step, Some((_, 1))))
    })
}

/// One for each cell of the old path, and `None` for a cell that goes.
fn arrivals<'a>(
    walker: Walker<'a>,
    path: &PathInfo,
    mapping: &'a Mapping,
) -> impl Iterator<Item = Option<Arrival>> + use<'a> {
    let (mut old, _) = path.ends.unwrap_or_default();
    let mut previous = mapping.cell(old);
    let start = previous.map(|cell| Arrival {
        index: 0,
        cell,
        step: None,
    });
    let runs = walker.runs(path, 0, path.steps);
    let directions = runs.flat_map(|(direction, steps)| repeat_n(direction, steps as usize));
    let rest = directions.zip(1..).map(move |(direction, index)| {
        let is_stretched = mapping.way_onto_new_line(old, direction).is_some();
        let steps = if is_stretched { 2 } else { 1 };
        let expected = previous.and_then(|from| mapping.new.offset(from, direction, steps));
        old = mapping.old.offset(old, direction, 1)?;
        previous = mapping.cell(old);
        Some(Arrival {
            index,
            cell: previous?,
            step: (expected == previous).then_some((direction, steps)),
        })
    });
    std::iter::once(start).chain(rest)
}
