//! The source map of paths: which cell each index and each move stands for.

use std::ops::Range;

use mdl_core::{Cell, Direction, Maze};
use mdl_syntax::moves::{self, Move};
use mdl_syntax::tree::{Item, Path};
use mdl_syntax::{Source, Span};
use rustc_hash::FxHashMap;

/// Every path of a file, in file order.
#[derive(Clone, Debug, Default)]
pub struct PathMap {
    paths: Vec<PathInfo>,
    by_number: Places,
    /// Every so many moves of each long path, so that a lookup neither expands a path nor reads all of it.
    checkpoints: Vec<Checkpoint>,
}

/// The place of each path number. Paths are mostly numbered from 1 up, and a list finds those without hashing.
#[derive(Clone, Debug, Default)]
struct Places {
    low: Vec<u32>,
    high: FxHashMap<i64, u32>,
}

impl Places {
    const NONE: u32 = u32::MAX;

    #[inline]
    fn get(&self, number: i64) -> Option<u32> {
        let low = usize::try_from(number)
            .ok()
            .and_then(|number| self.low.get(number));
        low.or_else(|| self.high.get(&number))
            .copied()
            .filter(|&place| place != Self::NONE)
    }

    #[inline]
    fn get_or_insert(&mut self, number: i64, place: u32) -> u32 {
        let low = usize::try_from(number)
            .ok()
            .and_then(|number| self.low.get_mut(number));
        let slot = low.unwrap_or_else(|| self.high.entry(number).or_insert(Self::NONE));
        *slot = place.min(*slot);
        *slot
    }
}

#[derive(Clone, Debug)]
pub struct PathInfo {
    pub number: i64,
    pub line: u32,
    pub origin: Origin,
    /// Its first cell and its last one inside the grid. `None` where the start is not known.
    pub ends: Option<(Cell, Cell)>,
    /// The steps it takes inside the grid.
    pub steps: u32,
    /// The steps as written. `None` where the line broke off.
    pub length: Option<u64>,
    pub(crate) checkpoints: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Entrance,
    Exit,
    /// A coordinate, or a start that is not known.
    Cell,
    /// The place of the parent in [`PathMap::all`].
    Fork(u32),
}

#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    offset: u32,
    index: u32,
    cell: Cell,
}

/// A move laid on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub written: Move,
    /// The cell before its first step, and that cell's index in the path.
    pub from: Cell,
    pub index: u32,
    /// The steps that stay inside the grid, and the cell after them.
    pub steps: u32,
    pub to: Cell,
}

impl Leg {
    #[inline]
    pub fn new(maze: &Maze, written: Move, from: Cell, index: u32) -> Self {
        let room = match written.direction {
            Direction::Up | Direction::Down if maze.wrap().vertical() => u32::MAX,
            Direction::Left | Direction::Right if maze.wrap().horizontal() => u32::MAX,
            Direction::Up => from.row,
            Direction::Down => maze.rows() - 1 - from.row,
            Direction::Left => from.col,
            _ => maze.cols() - 1 - from.col,
        };
        let steps = written.count.min(room.into()) as u32;
        Self {
            written,
            from,
            index,
            steps,
            to: maze.offset(from, written.direction, steps).unwrap_or(from),
        }
    }

    pub fn leaves_grid(&self) -> bool {
        u64::from(self.steps) < self.written.count
    }

    /// The index of `to`.
    pub fn last_index(&self) -> u32 {
        self.index.saturating_add(self.steps)
    }
}

impl PathMap {
    pub(crate) const MOVES_PER_CHECKPOINT: usize = 32;

    pub(crate) fn with_capacity(paths: usize) -> Self {
        let by_number = Places {
            low: vec![Places::NONE; 2 * paths],
            high: FxHashMap::default(),
        };
        Self {
            paths: Vec::with_capacity(paths),
            by_number,
            checkpoints: Vec::new(),
        }
    }

    pub fn all(&self) -> &[PathInfo] {
        &self.paths
    }

    /// The first path with this number.
    pub fn get(&self, number: i64) -> Option<&PathInfo> {
        self.place(number).map(|place| &self.paths[place as usize])
    }

    pub fn on_line(&self, line: u32) -> Option<&PathInfo> {
        self.paths
            .binary_search_by_key(&line, |path| path.line)
            .ok()
            .map(|place| &self.paths[place])
    }

    /// The number after the highest in use.
    pub fn next_number(&self) -> i64 {
        let after_highest = self
            .paths
            .iter()
            .map(|path| path.number)
            .max()
            .unwrap_or(0)
            .saturating_add(1);
        [after_highest]
            .into_iter()
            .chain(1..)
            .find(|&number| self.place(number).is_none())
            .unwrap_or(1)
    }

    #[inline]
    pub(crate) fn place(&self, number: i64) -> Option<u32> {
        self.by_number.get(number)
    }

    /// Adds a path, and returns the earlier one with its number, if there is one.
    #[inline]
    pub(crate) fn push(&mut self, path: PathInfo) -> Option<&PathInfo> {
        let place = self.paths.len() as u32;
        let first = self.by_number.get_or_insert(path.number, place);
        self.paths.push(path);
        (first != place).then(|| &self.paths[first as usize])
    }

    pub(crate) fn checkpoint_count(&self) -> u32 {
        self.checkpoints.len() as u32
    }

    pub(crate) fn push_checkpoint(&mut self, leg: &Leg) {
        self.checkpoints.push(Checkpoint {
            offset: leg.written.span.start,
            index: leg.index,
            cell: leg.from,
        });
    }
}

/// Follows paths through the text and the maze that their map was made from.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub source: &'a Source,
    pub maze: &'a Maze,
    pub paths: &'a PathMap,
}

impl<'a> Walker<'a> {
    /// The path's moves, up to the one that leaves the grid.
    pub fn legs(self, path: &PathInfo) -> impl Iterator<Item = Leg> + use<'a> {
        self.legs_from(path, 0)
    }

    /// The moves from the one that steps onto cell `index`.
    pub fn legs_from(self, path: &PathInfo, index: u32) -> impl Iterator<Item = Leg> + use<'a> {
        let (text, span) = self
            .written(path)
            .map(|(text, written)| (text, written.moves))
            .unwrap_or_default();
        let checkpoints =
            &self.paths.checkpoints[path.checkpoints.start as usize..path.checkpoints.end as usize];
        let nearest = checkpoints
            [..checkpoints.partition_point(|checkpoint| checkpoint.index < index)]
            .last();
        let mut state = nearest
            .map(|at| (at.cell, at.index))
            .or(path.ends.map(|(start, _)| (start, 0)));
        let span = Span {
            start: nearest.map_or(span.start, |at| at.offset),
            ..span
        };
        let legs = moves::moves(text, span).map_while(move |written| {
            let (cell, index) = state?;
            let leg = Leg::new(self.maze, written, cell, index);
            state = (!leg.leaves_grid()).then_some((leg.to, leg.last_index()));
            Some(leg)
        });
        legs.skip_while(move |leg| leg.last_index() < index)
    }

    /// Cell `index` of the path, if the path gets that far inside the grid.
    #[inline]
    pub fn cell(self, path: &PathInfo, index: i64) -> Option<Cell> {
        let (start, end) = path.ends?;
        match u32::try_from(index)
            .ok()
            .filter(|&index| index <= path.steps)?
        {
            0 => Some(start),
            index if index == path.steps => Some(end),
            index
                if let Some(steps) = self.written(path)?.1.steps
                    && let cell = steps.cell_after(start, index)
                    // Outside the grid, the path has wrapped.
                    && self.maze.contains(cell) =>
            {
                Some(cell)
            }
            index => {
                let leg = self.legs_from(path, index).next()?;
                self.maze
                    .offset(leg.from, leg.written.direction, index - leg.index)
            }
        }
    }

    #[inline]
    fn written(self, path: &PathInfo) -> Option<(&'a str, &'a Path)> {
        let line = self.source.line(path.line)?;
        if let Item::Path(written) = &line.item {
            Some((&line.text, written))
        } else {
            None
        }
    }

    /// The straight runs from cell `from` to cell `to`.
    pub fn runs(
        self,
        path: &PathInfo,
        from: u32,
        to: u32,
    ) -> impl Iterator<Item = (Direction, u32)> + use<'a> {
        let (path, mut index) = (path.clone(), from);
        let mut legs = self.legs_from(&path, from.saturating_add(1));
        std::iter::from_fn(move || {
            let mut leg = legs.next().filter(|_| index < to)?;
            if leg.steps == 0 {
                // Moves of no steps escape the step limit, so a stretch of them is jumped and not read.
                legs = self.legs_from(&path, index + 1);
                leg = legs.next()?;
            }
            let start = std::mem::replace(&mut index, leg.last_index().min(to));
            Some((leg.written.direction, index - start))
        })
    }
}
