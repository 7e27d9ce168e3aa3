//! Finds where the Java compiler counts a path's cells from another cell than its manual says.
//!
//! It stores one mutable start for each path. Walking a `c(..)` or `p(..)` path moves that start to
//! the path's end, and so does drawing a `v` trail, to the trail's end. Paths from `e` or `x` share
//! their start with the setting.

use mdl_core::Cell;
use mdl_syntax::Location;
use mdl_syntax::tree::{Item, Path, Trail};

use crate::path_map::Origin;
use crate::walker::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// It would not start this path at the cell.
    Start(Location, Cell),
    /// It would draw the `v` trail on this line from the wrong place.
    Trail(u32),
}

/// In file order. Each start is judged as if those before it had been rewritten as coordinates.
pub fn misreadings(walker: Walker<'_>) -> impl Iterator<Item = Misreading> + '_ {
    let mut starts = StoredStarts::new(walker);
    walker
        .source
        .numbered()
        .filter_map(move |(number, line)| match &line.item {
            Item::Path(path) => starts.walk_path(number, path),
            Item::Trail(trail) => starts.draw_trail(number, trail),
            _ => None,
        })
}

/// How far a stored start has moved from where it belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Drift {
    rows: i64,
    cols: i64,
}

impl Drift {
    const NONE: Self = Self { rows: 0, cols: 0 };

    fn add_move(&mut self, from: Cell, to: Cell) {
        self.rows += i64::from(to.row) - i64::from(from.row);
        self.cols += i64::from(to.col) - i64::from(from.col);
    }
}

/// A model of the starts that the Java compiler stores.
struct StoredStarts<'a> {
    walker: Walker<'a>,
    /// One for each stored start.
    drifts: Vec<Drift>,
    /// For each path so far, the index of its start in `drifts`.
    start_of_path: Vec<usize>,
}

impl<'a> StoredStarts<'a> {
    const ENTRANCE: usize = 0;
    const EXIT: usize = 1;

    fn new(walker: Walker<'a>) -> Self {
        Self {
            walker,
            drifts: vec![Drift::NONE; 2],
            start_of_path: Vec::new(),
        }
    }

    fn walk_path(&mut self, number: u32, written: &Path) -> Option<Misreading> {
        let path = self.walker.paths.all().get(self.start_of_path.len())?;
        let counted_from = match path.origin {
            Origin::Entrance => Some(Self::ENTRANCE),
            Origin::Exit => Some(Self::EXIT),
            Origin::Fork(parent) => Some(self.start_of_path[parent as usize]),
            Origin::Cell => None,
        };
        let is_misread = counted_from.is_some_and(|start| self.drifts[start] != Drift::NONE);

        let own_start = match path.origin {
            Origin::Entrance if !is_misread => Self::ENTRANCE,
            Origin::Exit if !is_misread => Self::EXIT,
            _ => {
                let mut drift = Drift::NONE;
                if let Some((start, end)) = path.ends {
                    drift.add_move(start, end);
                }
                self.drifts.push(drift);
                self.drifts.len() - 1
            }
        };
        self.start_of_path.push(own_start);

        if !is_misread {
            return None;
        }
        let (start, _) = path.ends?;
        Some(Misreading::Start(written.start?.span().on(number), start))
    }

    fn draw_trail(&mut self, number: u32, trail: &Trail) -> Option<Misreading> {
        let place = self.walker.paths.place(trail.path?.value)?;
        let stored = *self.start_of_path.get(place as usize)?;
        let path = self.walker.paths.at(place);
        let (start, _) = path.ends?;
        let end = self.walker.cell(path, trail.to?.value)?;

        let drift = &mut self.drifts[stored];
        let is_misread = *drift != Drift::NONE;
        drift.add_move(start, end);
        if !is_misread {
            return None;
        }
        Some(Misreading::Trail(number))
    }
}
