//! Follows the cells of a `vc` trail, each of which must be a neighbour of the one before.

use mdl_core::{Cell, Color, Direction, Maze};
use mdl_render::Trail;
use mdl_syntax::code::Code;
use mdl_syntax::tree::Coordinate;
use mdl_syntax::{Draft, Location};

use super::checker::{Checker, cell_in};

/// A cell, and the text that names it.
#[derive(Clone, Copy)]
pub(super) struct WrittenCell {
    pub cell: Cell,
    pub at: Location,
}

impl Checker<'_> {
    /// The trail up to the chain's first fault. The cells after that are still checked.
    pub(super) fn follow_chain(
        &mut self,
        number: u32,
        coordinates: &[Coordinate],
        color: Color,
    ) -> Option<Trail> {
        let line = self.line(number);
        let mut trail: Option<Trail> = None;
        let mut first_wall = None;
        let mut is_unbroken = true;
        let mut was_outside = false;
        // `None` where the step to the next cell is not to be checked.
        let mut previous: Option<Cell> = None;

        for (index, &coordinate) in coordinates.iter().enumerate() {
            let maze = self.maze.as_ref()?;
            let at = coordinate.span.on(number);

            // A stretch outside the grid is one mistake, which is reported at its first cell.
            let Some(cell) = cell_in(maze, coordinate) else {
                if !was_outside {
                    self.cell_inside(coordinate, line, at, "the cell");
                }
                was_outside = true;
                is_unbroken = false;
                previous = None;
                continue;
            };
            was_outside = false;
            if first_wall.is_none() && !maze.is_open(cell) {
                first_wall = Some(WrittenCell { cell, at });
            }

            // The first cell starts the trail, and each neighbour extends it.
            let Some(from) = previous else {
                if trail.is_none() {
                    trail = Some(Trail::new(color, cell));
                }
                previous = Some(cell);
                continue;
            };
            previous = Some(cell);
            if let Some(direction) = self.allowed_step(maze, from, cell) {
                if is_unbroken && let Some(trail) = &mut trail {
                    trail.extend(direction, 1);
                }
                continue;
            }

            // The chain breaks here.
            is_unbroken = false;
            let before = coordinates[index - 1];
            let from = WrittenCell {
                cell: from,
                at: before.span.on(number),
            };
            self.report_broken_chain(from, WrittenCell { cell, at });
            // A mistyped cell breaks the chain on both its sides, which is one mistake.
            if let Some(&after) = coordinates.get(index + 1)
                && steps_between(before, after) <= 2
            {
                previous = None;
            }
        }

        if is_unbroken && let Some(wall) = first_wall {
            self.report_trail_on_wall(wall);
        }
        trail
    }

    /// The direction from one cell to the other, if a trail may take that step.
    #[inline]
    fn allowed_step(&self, maze: &Maze, from: Cell, to: Cell) -> Option<Direction> {
        let direction = maze.direction(from, to)?;
        if direction.is_diagonal() && self.cells_known && cuts_corner(maze, from, to) {
            return None;
        }
        Some(direction)
    }

    fn report_broken_chain(&mut self, from: WrittenCell, to: WrittenCell) {
        let Some(maze) = &self.maze else { return };
        self.report.add(Code::BrokenChain, to.at, || {
            let title = format!("the trail cannot step from {} to {}", from.cell, to.cell);
            Draft::new(title)
                .label(describe_break(maze, from.cell, to.cell))
                .related(from.at, "the cell before")
        });
    }

    pub(super) fn report_trail_on_wall(&mut self, wall: WrittenCell) {
        if self.cells_known {
            self.report.add(Code::VisitedWall, wall.at, || {
                Draft::new(format!("the trail lies on the wall at {}", wall.cell))
                    .label("a trail opens nothing")
            });
        }
    }
}

/// Whether a diagonal step between two open cells passes a wall.
fn cuts_corner(maze: &Maze, from: Cell, to: Cell) -> bool {
    let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
    let passes_wall = corners.iter().any(|&corner| !maze.is_open(corner));
    passes_wall && maze.is_open(from) && maze.is_open(to)
}

fn steps_between(from: Coordinate, to: Coordinate) -> u64 {
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    rows.saturating_add(cols)
}

fn describe_break(maze: &Maze, from: Cell, to: Cell) -> String {
    if from == to {
        return "it is the same cell again".to_owned();
    }
    if maze.direction(from, to).is_some() {
        return "the diagonal step cuts a wall's corner".to_owned();
    }
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    if rows == 1 && cols == 1 {
        return "a diagonal step needs `[moves:8]`".to_owned();
    }
    format!("they are {} steps apart", rows + cols)
}
