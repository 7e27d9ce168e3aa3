//! Reads a position such as `3,4`, and checks it against the maze.

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;

use crate::line_slice::{LineSlice, Pair};
use crate::reporter::Reporter;
use crate::scale::Scale;

/// Which of a position's numbers comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axes {
    XY,
    RowCol,
}

impl Axes {
    /// What the first and the second number are called.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::XY => ["x", "y"],
            Self::RowCol => ["row", "column"],
        }
    }

    fn pattern(self) -> &'static str {
        match self {
            Self::XY => "x,y",
            Self::RowCol => "row,col",
        }
    }
}

/// How a format writes its positions.
#[derive(Clone, Copy)]
pub struct Notation {
    pub scale: Scale,
    pub axes: Axes,
}

impl Notation {
    /// The open cell that `given` names. `name` is what messages call it, such as "start".
    pub fn open_cell(
        self,
        maze: &Maze,
        name: &str,
        given: LineSlice,
        reporter: &mut Reporter,
    ) -> Option<Cell> {
        let cell = self.cell(maze, name, given, reporter)?;
        if maze.is_open(cell) {
            return Some(cell);
        }
        let Pair { first, second } = given.pair()?;
        let [first_axis, second_axis] = self.axes.names();
        let place = match self.scale {
            Scale::Rooms => "in a room that is closed on all sides",
            Scale::Cells => "on a wall",
        };
        reporter.fail(Code::InvalidValue, given.at(), || {
            format!("the {name} at {first_axis} {first}, {second_axis} {second} is {place}")
        })
    }

    /// The cell of the maze that `given` names, open or not.
    pub fn cell(
        self,
        maze: &Maze,
        name: &str,
        given: LineSlice,
        reporter: &mut Reporter,
    ) -> Option<Cell> {
        let Some(pair) = given.pair() else {
            return reporter.expected(&format!("the {name} as `{}`", self.axes.pattern()), given);
        };
        if let Some(cell) = self.cell_inside(maze, pair) {
            return Some(cell);
        }
        let Pair { first, second } = pair;
        if self.cell_inside(maze, pair.swapped()).is_some() {
            let [first_axis, second_axis] = self.axes.names();
            return reporter.fail(Code::SwappedAxes, given.at(), || {
                format!(
                    "the {name} {first},{second} fits only with {first_axis} and {second_axis} \
                     swapped: {}",
                    self.ranges(maze)
                )
            });
        }
        reporter.fail(Code::OutOfBounds, given.at(), || {
            let ranges = self.ranges(maze);
            format!("the {name} {first},{second} is outside the maze: {ranges}")
        })
    }

    /// The cell that the numbers name, which may be past the end of the maze.
    pub fn to_cell(self, pair: Pair) -> Option<Cell> {
        let first = u32::try_from(pair.first).ok()?;
        let second = u32::try_from(pair.second).ok()?;
        match self.axes {
            Axes::XY => self.scale.to_cell(second, first),
            Axes::RowCol => self.scale.to_cell(first, second),
        }
    }

    fn cell_inside(self, maze: &Maze, pair: Pair) -> Option<Cell> {
        self.to_cell(pair).filter(|&cell| maze.contains(cell))
    }

    /// The values that each number may have, in words.
    fn ranges(self, maze: &Maze) -> String {
        let (rows, cols) = self.scale.size(maze);
        let [first_axis, second_axis] = self.axes.names();
        let [first_max, second_max] = match self.axes {
            Axes::XY => [cols - 1, rows - 1],
            Axes::RowCol => [rows - 1, cols - 1],
        };
        format!("{first_axis} runs from 0 to {first_max} and {second_axis} from 0 to {second_max}")
    }
}
