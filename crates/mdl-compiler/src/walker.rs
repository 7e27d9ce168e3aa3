//! Follows a path over the grid: which cell each index and each move stands for.

use mdl_core::{Cell, Direction, Maze};
use mdl_syntax::moves::{self, Move};
use mdl_syntax::steps::Steps;
use mdl_syntax::tree::Item;
use mdl_syntax::{Source, Span};

use crate::path_map::{Checkpoint, PathInfo, PathMap};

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
        let steps_to_edge = match written.direction {
            Direction::Up | Direction::Down if maze.wrap().vertical() => u32::MAX,
            Direction::Left | Direction::Right if maze.wrap().horizontal() => u32::MAX,
            Direction::Up => from.row,
            Direction::Down => maze.rows() - 1 - from.row,
            Direction::Left => from.col,
            _ => maze.cols() - 1 - from.col,
        };
        let steps = written.count.min(steps_to_edge.into()) as u32;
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

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            offset: self.written.span.start,
            index: self.index,
            cell: self.from,
        }
    }
}

/// The moves of a path, in the text of its line.
#[derive(Default)]
struct WrittenMoves<'a> {
    text: &'a str,
    span: Span,
    steps: Option<Steps>,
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
        let WrittenMoves { text, mut span, .. } = self.written_moves(path).unwrap_or_default();
        // The cell and the index before the next move. There is no cell once the path has left the
        // grid.
        let mut from = path.ends.map(|(start, _)| start);
        let mut from_index = 0;
        if let Some(checkpoint) = self.paths.checkpoint_before(path, index) {
            span.start = checkpoint.offset;
            from = Some(checkpoint.cell);
            from_index = checkpoint.index;
        }
        let legs = moves::moves(text, span).map_while(move |written| {
            let leg = Leg::new(self.maze, written, from?, from_index);
            from = if leg.leaves_grid() {
                None
            } else {
                Some(leg.to)
            };
            from_index = leg.last_index();
            Some(leg)
        });
        legs.skip_while(move |leg| leg.last_index() < index)
    }

    /// Cell `index` of the path, if the path gets that far inside the grid.
    #[inline]
    pub fn cell(self, path: &PathInfo, index: i64) -> Option<Cell> {
        let (start, end) = path.ends?;
        let index = u32::try_from(index).ok()?;
        if index > path.steps {
            return None;
        }
        if index == 0 {
            return Some(start);
        }
        if index == path.steps {
            return Some(end);
        }
        // A short path answers from its bits. If that cell is outside the grid, the path has
        // wrapped and its moves must be read.
        if let Some(steps) = self.written_moves(path)?.steps {
            let cell = steps.cell_after(start, index);
            if self.maze.contains(cell) {
                return Some(cell);
            }
        }
        let leg = self.legs_from(path, index).next()?;
        self.maze
            .offset(leg.from, leg.written.direction, index - leg.index)
    }

    #[inline]
    fn written_moves(self, path: &PathInfo) -> Option<WrittenMoves<'a>> {
        let line = self.source.line(path.line)?;
        let Item::Path(written) = &line.item else {
            return None;
        };
        Some(WrittenMoves {
            text: &line.text,
            span: written.moves,
            steps: written.steps,
        })
    }

    /// The straight stretches from cell `from` to cell `to`.
    pub fn runs(
        self,
        path: &PathInfo,
        from: u32,
        to: u32,
    ) -> impl Iterator<Item = (Direction, u32)> + use<'a> {
        let path = path.clone();
        let mut index = from;
        let mut legs = self.legs_from(&path, from.saturating_add(1));
        std::iter::from_fn(move || {
            if index >= to {
                return None;
            }
            let mut leg = legs.next()?;
            if leg.steps == 0 {
                // Moves of no steps escape the step limit, so a stretch of them is jumped and not
                // read.
                legs = self.legs_from(&path, index + 1);
                leg = legs.next()?;
            }
            let end = leg.last_index().min(to);
            let steps = end - index;
            index = end;
            Some((leg.written.direction, steps))
        })
    }
}
