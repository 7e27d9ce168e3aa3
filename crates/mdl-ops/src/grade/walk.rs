//! Walks an answer through the maze, up to its first fault.

use mdl_core::internal::step_cost;
use mdl_core::{Cell, Direction, Maze, Moves};
use mdl_formats::internal::answer::Stride;

use super::record::Fault;
use crate::Scale;

/// In a maze that wraps, a short text could ask for billions of steps.
const MOST_STEPS: usize = 1 << 27;

pub struct Walk<'a> {
    maze: &'a Maze,
    scale: Scale,
    /// From the start on, with the doors between rooms.
    pub cells: Vec<Cell>,
    pub cost: f64,
    pub fault: Option<Fault>,
    pub fault_mark: Option<Cell>,
}

impl<'a> Walk<'a> {
    pub fn new(maze: &'a Maze, scale: Scale, start: Cell) -> Self {
        Self {
            maze,
            scale,
            cells: vec![start],
            cost: 0.0,
            fault: None,
            fault_mark: None,
        }
    }

    pub fn head(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn steps(&self) -> usize {
        (self.cells.len() - 1) / self.scale.divisor() as usize
    }

    /// As the maze's file counts.
    pub fn place_of(&self, cell: Cell) -> (i64, i64) {
        let divisor = self.scale.divisor();
        ((cell.row / divisor).into(), (cell.col / divisor).into())
    }

    pub fn along(mut self, strides: &[Stride]) -> Self {
        for stride in strides {
            for _ in 0..stride.steps {
                if !self.take(stride.direction, self.scale) {
                    return self;
                }
            }
        }
        self
    }

    /// `counted_in` is the scale of the places. They may leave the start out.
    pub fn through(mut self, places: &[(i64, i64)], counted_in: Scale) -> Self {
        for (index, &(row, col)) in places.iter().enumerate() {
            let cell = self.cell_at(row, col, counted_in);
            if index == 0 && cell == Some(self.head()) {
                continue;
            }
            let direction = cell.and_then(|cell| self.direction_to(cell, counted_in));
            // A first cell that is no move away was hardly meant as a step.
            let is_move = |direction| self.maze.moves().directions().contains(&direction);
            if let Some(direction) = direction
                && (index > 0 || is_move(direction))
            {
                if self.take(direction, counted_in) {
                    continue;
                }
                break;
            }

            let (from_row, from_col) = self.place_of(self.head());
            let reason = match cell {
                _ if index == 0 => {
                    format!("it does not start at the entrance, {from_row},{from_col}")
                }
                None => "it leaves the maze".into(),
                Some(cell) if cell == self.head() => "it names the same cell again".into(),
                Some(_) => format!("it jumps there from {from_row},{from_col}"),
            };
            let place = cell.map_or((row, col), |cell| self.place_of(cell));
            self.fail(place, cell, reason);
            break;
        }
        self
    }

    fn cell_at(&self, row: i64, col: i64, scale: Scale) -> Option<Cell> {
        let cell = scale.to_cell(row.try_into().ok()?, col.try_into().ok()?)?;
        self.maze.contains(cell).then_some(cell)
    }

    fn direction_to(&self, cell: Cell, scale: Scale) -> Option<Direction> {
        let from = self.head();
        if scale == Scale::Cells
            && let Some(direction) = self.maze.direction(from, cell)
        {
            return Some(direction);
        }
        let mut directions = Moves::Eight.directions().iter().copied();
        directions.find(|&direction| {
            from != cell && self.maze.offset(from, direction, scale.divisor()) == Some(cell)
        })
    }

    /// Takes one step of this scale, and returns whether it could.
    fn take(&mut self, direction: Direction, scale: Scale) -> bool {
        let from = self.head();
        for _ in 0..scale.divisor() {
            let here = self.head();
            match self.maze.step(here, direction) {
                Some(next) if self.cells.len() <= MOST_STEPS => {
                    self.cost += step_cost(self.maze, here, next, direction);
                    self.cells.push(next);
                }
                _ => {
                    self.fail_step(from, direction);
                    return false;
                }
            }
        }
        true
    }

    fn fail_step(&mut self, from: Cell, direction: Direction) {
        let blocked = self.maze.offset(self.head(), direction, 1);
        let goal = self.maze.offset(from, direction, self.scale.divisor());
        let reason = match blocked {
            _ if self.cells.len() > MOST_STEPS => {
                format!("it passes the limit of {MOST_STEPS} steps")
            }
            _ if direction.is_diagonal() && self.maze.moves() == Moves::Four => {
                "it is diagonal, and this maze has no such moves".into()
            }
            None => "it leaves the maze".into(),
            Some(cell) if self.maze.is_open(cell) => "it cuts a wall's corner".into(),
            Some(_) => "it runs into a wall".into(),
        };
        let (row, col) = self.place_of(from);
        let (down, right) = direction.delta();
        let beyond_edge = (row + i64::from(down), col + i64::from(right));
        self.fail(
            goal.map_or(beyond_edge, |cell| self.place_of(cell)),
            blocked,
            reason,
        );
    }

    /// `mark` is `None` outside the maze.
    fn fail(&mut self, place: (i64, i64), mark: Option<Cell>, reason: String) {
        self.fault_mark = Some(mark.unwrap_or(self.head()));
        self.fault = Some(Fault {
            step: Some(self.steps() + 1),
            cell: Some(place),
            reason,
        });
    }
}
