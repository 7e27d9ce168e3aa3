//! Draws a solid trail that shares no link, as shapes on the centre line of its cells.
//!
//! It works a straight stretch at a time, so its cost follows the picture and not the steps.

use std::ops::Range;

use mdl_core::{Cell, Direction, Maze};

use crate::axis::Axis;
use crate::geometry::Rect;
use crate::layout::Layout;
use crate::shape::{Group, Line, Shape};
use crate::trail::{Stretch, Trail};

/// How far a segment of line reaches in its first or last cell.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// Half its width past the centre, which makes a square corner.
    Square,
    /// To the centre, where the round end of a diagonal makes the corner.
    Centre,
    /// To the cell's edge, as the trail goes on into a wall or off the maze.
    Edge,
}

/// A straight segment of line.
#[derive(Clone, Copy)]
struct Segment {
    from: Cell,
    direction: Direction,
    steps: u32,
    first_reach: Reach,
    last_reach: Reach,
}

impl Segment {
    /// The cell after this many steps, without wrapping.
    fn cell(self, steps: u32) -> Cell {
        let (down, right) = self.direction.delta();
        Cell::new(
            self.from.row.wrapping_add_signed(down * steps as i32),
            self.from.col.wrapping_add_signed(right * steps as i32),
        )
    }

    /// The numbers of steps after which it is in these rows and columns, if it went on for ever.
    fn steps_within(self, rows: Range<u32>, cols: Range<u32>) -> Range<u32> {
        let (down, right) = self.direction.delta();
        let by_row = steps_into(rows, self.from.row, down);
        let by_col = steps_into(cols, self.from.col, right);
        by_row.start.max(by_col.start)..by_row.end.min(by_col.end)
    }
}

/// A fifth of a cell, rounded up.
pub fn width(layout: &Layout) -> i32 {
    (layout.unit + 4) / 5
}

pub fn draw(trail: &Trail, maze: &Maze, layout: &Layout) -> Group {
    let stretches = trail.stretches();
    let mut pen = Pen {
        maze,
        layout,
        width: width(layout),
        shapes: Vec::new(),
    };
    let mut from = trail.start();
    if stretches.is_empty() && layout.is_near(from) {
        // A trail of one cell is a square.
        pen.draw_visible(Segment {
            from,
            direction: Direction::Right,
            steps: 0,
            first_reach: Reach::Square,
            last_reach: Reach::Square,
        });
    }

    let mut steps_left = trail.shown_steps.unwrap_or(u64::MAX);
    let mut previous = None;
    for (index, stretch) in stretches.iter().enumerate() {
        let steps = u64::from(stretch.steps).min(steps_left);
        steps_left -= steps;
        let end = pen.draw_wrapping(Segment {
            from,
            direction: stretch.direction,
            steps: steps as u32,
            first_reach: reach_towards(previous),
            last_reach: reach_towards(stretches.get(index + 1)),
        });
        match end {
            Some(end) if steps_left > 0 => from = end,
            _ => break,
        }
        previous = Some(stretch);
    }
    Group::Shapes(trail.color, pen.shapes)
}

/// How a stretch ends where it meets this one.
fn reach_towards(neighbour: Option<&Stretch>) -> Reach {
    match neighbour {
        Some(stretch) if stretch.direction.is_diagonal() => Reach::Centre,
        _ => Reach::Square,
    }
}

struct Pen<'a> {
    maze: &'a Maze,
    layout: &'a Layout,
    width: i32,
    shapes: Vec<Shape>,
}

impl Pen<'_> {
    /// Draws a segment that may cross wrapping edges, and returns its last cell.
    fn draw_wrapping(&mut self, mut segment: Segment) -> Option<Cell> {
        let rows = self.maze.rows();
        let cols = self.maze.cols();
        let (down, _) = segment.direction.delta();
        let lap = if down == 0 { cols } else { rows };
        if !segment.direction.is_diagonal() && segment.steps > lap {
            // Further laps would only draw over the first.
            segment.steps = lap + segment.steps % lap;
        }
        loop {
            let steps_to_leave = segment.steps_within(0..rows, 0..cols).end;
            if segment.steps < steps_to_leave {
                self.draw_visible(segment);
                return self
                    .maze
                    .offset(segment.from, segment.direction, segment.steps);
            }
            // Draw up to the edge, and go on from the other side.
            self.draw_visible(Segment {
                steps: steps_to_leave.checked_sub(1)?,
                last_reach: Reach::Edge,
                ..segment
            });
            segment.from = self
                .maze
                .offset(segment.from, segment.direction, steps_to_leave)?;
            segment.steps -= steps_to_leave;
            segment.first_reach = Reach::Edge;
        }
    }

    /// Draws what is in view, and not on a wall, of a segment that stays inside the maze.
    fn draw_visible(&mut self, segment: Segment) {
        let maze = self.maze;
        let is_open = |step: u32| maze.is_open(segment.cell(step));
        let in_view =
            segment.steps_within(self.layout.rows.near_cells(), self.layout.cols.near_cells());
        let end = in_view.end.min(segment.steps + 1);

        let mut next = in_view.start;
        while let Some(first) = (next..end).find(|&step| is_open(step)) {
            next = (first + 1..end).find(|&step| !is_open(step)).unwrap_or(end);
            let last = next - 1;
            let open_part = Segment {
                from: segment.cell(first),
                direction: segment.direction,
                steps: last - first,
                first_reach: if first == 0 {
                    segment.first_reach
                } else {
                    Reach::Edge
                },
                last_reach: if last == segment.steps {
                    segment.last_reach
                } else {
                    Reach::Edge
                },
            };
            if segment.direction.is_diagonal() {
                self.draw_diagonal(open_part);
            } else {
                self.draw_rectangle(open_part);
            }
        }
    }

    /// Draws one line for each step, as the centres of thin cells are not quite in a row.
    fn draw_diagonal(&mut self, segment: Segment) {
        let direction = segment.direction;
        let mut points = vec![self.point(segment.from, direction.opposite(), segment.first_reach)];
        for step in 0..=segment.steps {
            points.push(self.point(segment.cell(step), direction, Reach::Centre));
        }
        points.push(self.point(segment.cell(segment.steps), direction, segment.last_reach));
        points.dedup();

        let width = self.width as f32;
        for &[from, to] in points.array_windows() {
            self.shapes.push(Shape::Line(Line { from, to, width }));
        }
    }

    /// Where a diagonal that heads in this direction ends in a cell. Its round end stays inside.
    fn point(&self, cell: Cell, direction: Direction, reach: Reach) -> [f32; 2] {
        let radius = self.width as f32 / 2.0;
        let along = |axis: &Axis, index, delta| match reach {
            Reach::Edge if delta > 0 => axis.span(index).end as f32 - radius,
            Reach::Edge => axis.span(index).start as f32 + radius,
            Reach::Centre | Reach::Square => axis.centred(index, self.width).start as f32 + radius,
        };
        let (down, right) = direction.delta();
        [
            along(&self.layout.cols, cell.col, right),
            along(&self.layout.rows, cell.row, down),
        ]
    }

    /// Draws an upright or level segment.
    fn draw_rectangle(&mut self, segment: Segment) {
        let (down, right) = segment.direction.delta();
        let first = segment.from;
        let last = segment.cell(segment.steps);
        let covered = |axis: &Axis, first_index: u32, last_index: u32, delta: i32| {
            if delta == 0 {
                return axis.centred(first_index, self.width);
            }
            let in_first = self.pixels_in_end_cell(axis, first_index, segment.first_reach);
            let in_last = self.pixels_in_end_cell(axis, last_index, segment.last_reach);
            if delta > 0 {
                in_first.start..in_last.end
            } else {
                in_last.start..in_first.end
            }
        };
        let x = covered(&self.layout.cols, first.col, last.col, right);
        let y = covered(&self.layout.rows, first.row, last.row, down);
        self.shapes.push(Shape::Rect(Rect::new(x, y)));
    }

    /// How far a segment that ends in this cell reaches along its axis, from either side.
    fn pixels_in_end_cell(&self, axis: &Axis, index: u32, reach: Reach) -> Range<i32> {
        let square = axis.centred(index, self.width);
        match reach {
            Reach::Square => square,
            Reach::Centre => square.start + self.width / 2..square.end - self.width / 2,
            Reach::Edge => axis.span(index),
        }
    }
}

/// The numbers of steps of `delta` (-1, 0 or 1) that lead from `start` into `range`.
fn steps_into(range: Range<u32>, start: u32, delta: i32) -> Range<u32> {
    if delta > 0 {
        range.start.saturating_sub(start)..range.end.saturating_sub(start)
    } else if delta < 0 {
        let after_start = start.saturating_add(1);
        after_start.saturating_sub(range.end)..after_start.saturating_sub(range.start)
    } else if range.contains(&start) {
        0..u32::MAX
    } else {
        0..0
    }
}
