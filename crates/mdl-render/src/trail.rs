//! A line that is drawn over the maze.

use std::iter;

use mdl_core::{Cell, Color, Direction, Maze};
use mdl_syntax::style::Style;

/// A line drawn over the maze. It stays inside the grid, and may cross a wrapping edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub color: Color,
    pub style: Style,
    /// For a picture in a sequence: only this many steps are drawn, with a marker at the head.
    pub shown_steps: Option<u64>,
    start: Cell,
    stretches: Vec<Stretch>,
}

/// A straight part of a trail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub direction: Direction,
    /// Never 0.
    pub steps: u32,
}

impl Trail {
    pub const DEFAULT_COLOR: Color = Color::rgb(192, 192, 192);

    /// A trail of one cell.
    pub fn new(color: Color, start: Cell) -> Self {
        Self {
            color,
            style: Style::default(),
            shown_steps: None,
            start,
            stretches: Vec::new(),
        }
    }

    pub fn extend(&mut self, direction: Direction, steps: u32) {
        if steps == 0 {
            return;
        }
        if let Some(last) = self.stretches.last_mut()
            && last.direction == direction
        {
            last.steps = last.steps.saturating_add(steps);
        } else {
            self.stretches.push(Stretch { direction, steps });
        }
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn step_count(&self) -> u64 {
        self.stretches
            .iter()
            .map(|stretch| u64::from(stretch.steps))
            .sum()
    }

    pub(crate) fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The direction of each step.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.stretches
            .iter()
            .flat_map(|stretch| iter::repeat_n(stretch.direction, stretch.steps as usize))
    }

    /// Its cells in order, both ends included.
    pub fn cells<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
        let mut directions = self.directions();
        iter::successors(Some(self.start), move |&cell| {
            let direction = directions.next()?;
            maze.offset(cell, direction, 1)
        })
    }
}
