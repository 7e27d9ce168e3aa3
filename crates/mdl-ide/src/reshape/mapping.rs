//! Where each cell goes in a change, and what becomes of each step.

use std::collections::HashSet;

use mdl_core::{Cell, Direction, Maze};
use mdl_syntax::Edit;
use mdl_syntax::tree::Coordinate;

use super::change::Change;

pub struct Mapping<'a> {
    pub old: &'a Maze,
    pub new: &'a Maze,
    /// `None` for a stroke of walls.
    change: Option<Change>,
    walled: HashSet<Cell>,
}

impl<'a> Mapping<'a> {
    pub fn of_change(old: &'a Maze, new: &'a Maze, change: Change) -> Self {
        let mut walled = HashSet::new();
        if let Change::Wall(cell) = change
            && old.is_open(cell)
        {
            walled.insert(cell);
        }
        Self {
            old,
            new,
            change: Some(change),
            walled,
        }
    }

    /// These cells go, and the others stay where they are.
    pub fn of_walls(maze: &'a Maze, cells: &[Cell]) -> Self {
        Self {
            old: maze,
            new: maze,
            change: None,
            walled: cells.iter().copied().collect(),
        }
    }

    /// `None` if the cell is deleted or becomes a wall.
    pub fn cell(&self, cell: Cell) -> Option<Cell> {
        if self.walled.contains(&cell) || !self.old.contains(cell) {
            return None;
        }
        let Cell { row, col } = cell;
        let from_bottom = self.old.rows() - 1 - row;
        let from_right = self.old.cols() - 1 - col;
        let (row, col) = match self.change {
            Some(Change::MirrorHorizontally) => (row, from_right),
            Some(Change::MirrorVertically) => (from_bottom, col),
            Some(Change::Rotate90) => (col, from_bottom),
            Some(Change::Rotate180) => (from_bottom, from_right),
            Some(Change::Rotate270) => (from_right, row),
            Some(Change::InsertRow(at)) if row >= at => (row + 1, col),
            Some(Change::InsertCol(at)) if col >= at => (row, col + 1),
            Some(Change::DeleteRow(at)) if row == at => return None,
            Some(Change::DeleteCol(at)) if col == at => return None,
            Some(Change::DeleteRow(at)) if row > at => (row - 1, col),
            Some(Change::DeleteCol(at)) if col > at => (row, col - 1),
            _ => (row, col),
        };
        let cell = Cell::new(row, col);
        self.new.contains(cell).then_some(cell)
    }

    /// For a coordinate on this line. `None` if its cell stays where it is, or goes.
    pub fn coordinate_edit(&self, line: u32, coordinate: Coordinate) -> Option<Edit> {
        let old = coordinate.cell()?;
        let new = self.cell(old)?;
        (new != old).then(|| Edit::replace(coordinate.span.on(line), new.to_string()))
    }

    /// For the four moves of a path.
    pub fn direction(&self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let turned_right = match direction {
            Up => Right,
            Right => Down,
            Down => Left,
            _ => Up,
        };
        match (self.change, direction) {
            (Some(Change::MirrorHorizontally), Left | Right)
            | (Some(Change::MirrorVertically), Up | Down)
            | (Some(Change::Rotate180), _) => direction.opposite(),
            (Some(Change::Rotate90), _) => turned_right,
            (Some(Change::Rotate270), _) => turned_right.opposite(),
            _ => direction,
        }
    }

    /// If the step crosses a line that is inserted: the way that it takes onto that line.
    pub fn way_onto_new_line(&self, from: Cell, direction: Direction) -> Option<Direction> {
        let (down, right) = direction.delta();
        let (at, length, position, delta, forwards) = match self.change? {
            Change::InsertRow(at) => (at, self.old.rows(), from.row, down, Direction::Down),
            Change::InsertCol(at) => (at, self.old.cols(), from.col, right, Direction::Right),
            _ => return None,
        };
        // Across an edge that wraps, before the first line and after the last are the same place.
        match delta {
            1 if (position + 1) % length == at % length => Some(forwards),
            -1 if position == at % length => Some(forwards.opposite()),
            _ => None,
        }
    }

    /// Whether a path is too short to get to the line that is inserted or deleted. Most are, and
    /// their moves need not be read.
    pub fn is_out_of_reach(&self, start: Cell, steps: u32) -> bool {
        let wrap = self.old.wrap();
        let distance = match self.change {
            Some(Change::InsertRow(at) | Change::DeleteRow(at)) if !wrap.vertical() => {
                start.row.abs_diff(at)
            }
            Some(Change::InsertCol(at) | Change::DeleteCol(at)) if !wrap.horizontal() => {
                start.col.abs_diff(at)
            }
            _ => 0,
        };
        distance > steps
    }

    /// Whether every step stays one step, as in a mirroring or a rotation.
    pub fn is_rigid(&self) -> bool {
        self.change
            .is_some_and(|change| Change::OF_WHOLE_MAZE.contains(&change))
    }

    /// Whether the cells on both sides of those that go come together.
    pub fn closes_up(&self) -> bool {
        matches!(
            self.change,
            Some(Change::DeleteRow(_) | Change::DeleteCol(_))
        )
    }
}
