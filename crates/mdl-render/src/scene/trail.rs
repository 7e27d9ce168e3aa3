//! A plain trail that is alone, as shapes on the centre line.

use std::ops::Range;

use mdl_core::{Cell, Direction, Maze};

use super::{Group, Shape, is_near};
use crate::figure::Trail;
use crate::layout::Axis;
use crate::layout::Layout;
use crate::layout::Rect;

/// How far a stretch of line reaches in its first or last cell.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// Half its width past the centre, which makes a square corner.
    Square,
    /// To the centre, where the round end of a diagonal makes the corner.
    Centre,
    /// To the cell's edge, as the trail goes on into a wall or off the maze.
    Edge,
}

pub fn width(layout: &Layout) -> i32 {
    (layout.unit + 4) / 5
}

pub fn line(trail: &Trail, maze: &Maze, layout: &Layout) -> Group {
    let runs = trail.runs();
    let mut pen = Pen {
        maze,
        layout,
        width: width(layout),
        shapes: Vec::new(),
    };
    let mut from = trail.start();
    if runs.is_empty() && is_near(layout, from) {
        pen.straight(from, Direction::Right, 0, [End::Square; 2]);
    }
    let corner = |neighbour: usize| match runs.get(neighbour) {
        Some((direction, _)) if direction.is_diagonal() => End::Centre,
        _ => End::Square,
    };
    let mut left = trail.shown_steps.unwrap_or(u64::MAX);
    for (index, &(direction, steps)) in runs.iter().enumerate() {
        let steps = u64::from(steps).min(left) as u32;
        left -= u64::from(steps);
        match pen.run(
            from,
            direction,
            steps,
            [corner(index.wrapping_sub(1)), corner(index + 1)],
        ) {
            Some(end) if left > 0 => from = end,
            _ => break,
        }
    }
    Group::Shapes(trail.color, pen.shapes)
}

struct Pen<'a> {
    maze: &'a Maze,
    layout: &'a Layout,
    width: i32,
    shapes: Vec<Shape>,
}

impl Pen<'_> {
    /// Draws a run, in pieces where it wraps, and returns its last cell.
    fn run(
        &mut self,
        mut from: Cell,
        direction: Direction,
        mut steps: u32,
        mut ends: [End; 2],
    ) -> Option<Cell> {
        let (down, right) = direction.delta();
        let (rows, cols) = (self.maze.rows(), self.maze.cols());
        let lap = if down == 0 { cols } else { rows };
        if !direction.is_diagonal() && steps > lap {
            // Further laps would only draw over the first.
            steps = lap + steps % lap;
        }
        loop {
            let room = steps_within(from.row, down, 0..rows)
                .end
                .min(steps_within(from.col, right, 0..cols).end);
            if steps < room {
                self.straight(from, direction, steps, ends);
                return self.maze.offset(from, direction, steps);
            }
            self.straight(from, direction, room.checked_sub(1)?, [ends[0], End::Edge]);
            from = self.maze.offset(from, direction, room)?;
            steps -= room;
            ends[0] = End::Edge;
        }
    }

    /// Draws what is in view, and not on a wall, of a stretch that stays inside the maze.
    fn straight(&mut self, from: Cell, direction: Direction, steps: u32, ends: [End; 2]) {
        let (down, right) = direction.delta();
        let by_row = steps_within(from.row, down, self.layout.rows.near_cells());
        let by_col = steps_within(from.col, right, self.layout.cols.near_cells());
        let end = by_row.end.min(by_col.end).min(steps + 1);
        let cell = |step: u32| {
            Cell::new(
                from.row.wrapping_add_signed(down * step as i32),
                from.col.wrapping_add_signed(right * step as i32),
            )
        };
        let mut next = by_row.start.max(by_col.start);
        while let Some(first) = (next..end).find(|&step| self.maze.is_open(cell(step))) {
            next = (first + 1..end)
                .find(|&step| !self.maze.is_open(cell(step)))
                .unwrap_or(end);
            let head = if first == 0 { ends[0] } else { End::Edge };
            let tail = if next > steps { ends[1] } else { End::Edge };
            if direction.is_diagonal() {
                // One line a step, as the centres of thin cells are not quite in a row.
                let centre = |step| self.point(cell(step), direction, End::Centre);
                let points: Vec<_> =
                    std::iter::once(self.point(cell(first), direction.opposite(), head))
                        .chain((first..next).map(centre))
                        .chain([self.point(cell(next - 1), direction, tail)])
                        .collect();
                let lines = points.windows(2).filter(|pair| pair[0] != pair[1]);
                self.shapes.extend(lines.map(|pair| Shape::Line {
                    from: pair[0],
                    to: pair[1],
                    width: self.width as f32,
                }));
            } else {
                let (first, last) = (cell(first), cell(next - 1));
                let x = self.reach(
                    &self.layout.cols,
                    right,
                    (first.col, head),
                    (last.col, tail),
                );
                let y = self.reach(&self.layout.rows, down, (first.row, head), (last.row, tail));
                self.shapes.push(Shape::Rect(Rect::new(x, y)));
            }
        }
    }

    /// The pixels that an upright or level stretch covers on one axis.
    fn reach(&self, axis: &Axis, delta: i32, first: (u32, End), last: (u32, End)) -> Range<i32> {
        let within = |(index, end)| {
            let line = axis.centred(index, self.width);
            match end {
                End::Edge if delta != 0 => axis.span(index),
                End::Centre if delta != 0 => line.start + self.width / 2..line.end - self.width / 2,
                _ => line,
            }
        };
        let (low, high) = if delta < 0 {
            (last, first)
        } else {
            (first, last)
        };
        within(low).start..within(high).end
    }

    /// Where a diagonal that heads in this direction ends in a cell. Its round end stays inside.
    fn point(&self, cell: Cell, direction: Direction, end: End) -> [f32; 2] {
        let radius = self.width as f32 / 2.0;
        let along = |axis: &Axis, index, delta| match end {
            End::Edge if delta > 0 => axis.span(index).end as f32 - radius,
            End::Edge => axis.span(index).start as f32 + radius,
            _ => axis.centred(index, self.width).start as f32 + radius,
        };
        let (down, right) = direction.delta();
        [
            along(&self.layout.cols, cell.col, right),
            along(&self.layout.rows, cell.row, down),
        ]
    }
}

/// The numbers of steps of `delta` that lead from `start` into `range`.
fn steps_within(start: u32, delta: i32, range: Range<u32>) -> Range<u32> {
    match delta {
        0 if range.contains(&start) => 0..u32::MAX,
        0 => 0..0,
        1.. => range.start.saturating_sub(start)..range.end.saturating_sub(start),
        _ => {
            start.saturating_add(1).saturating_sub(range.end)
                ..start.saturating_add(1).saturating_sub(range.start)
        }
    }
}
