//! The line that a trail follows through its lanes, in pixels.

use mdl_core::{Cell, Direction, Maze};
use rustc_hash::FxHashSet;

use super::lanes::{self, Lane};
use super::stroke::{Path, Point};
use crate::figure::Trail;
use crate::layout::Axis;
use crate::layout::Layout;

/// The sizes that all lanes of a figure share, in pixels.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub width: f64,
    /// From one lane to the next.
    pitch: f64,
    unit: f64,
}

impl Gauge {
    pub fn new(layout: &Layout, most_lanes: u8) -> Self {
        // In widths: an arrow just clears the next lane.
        const PITCH: f64 = 1.8;
        let (unit, usual) = (
            f64::from(layout.unit),
            f64::from(super::trail::width(layout)),
        );
        if most_lanes <= 1 {
            return Self {
                width: usual,
                pitch: 0.0,
                unit,
            };
        }
        let (room, gaps) = (0.8 * unit, f64::from(most_lanes - 1));
        let width = (unit / 6.0).min(room / (PITCH * gaps + 1.0));
        if width < 2.0 {
            return Self {
                width,
                pitch: PITCH * width,
                unit,
            };
        }
        // Whole pixels keep the edges sharp.
        let width = width.floor();
        Self {
            width,
            pitch: (PITCH * width).ceil().min(((room - width) / gaps).floor()),
            unit,
        }
    }

    /// How far right of the centre line a lane lies, in cells.
    fn offset(self, lane: Lane, direction: Direction) -> f64 {
        let pixels = (f64::from(lane.index) - f64::from(lane.count - 1) / 2.0) * self.pitch;
        let (down, right) = direction.delta();
        let sharp = self.width >= 2.0 && !direction.is_diagonal();
        // Up or left in the picture, where the centre line has room to spare, whichever way the trail runs.
        let rounded = if right > down {
            pixels.floor()
        } else {
            pixels.ceil()
        };
        (if sharp { rounded } else { pixels }) / self.unit
    }
}

pub struct Route {
    pub path: Path,
    /// For a step of a sequence: how much of the path is shown.
    pub shown: Option<f64>,
    /// Where that part ends, unless on a wall.
    pub head: Option<Point>,
}

pub fn route(trail: &Trail, lanes: &[Lane], gauge: Gauge, maze: &Maze, layout: &Layout) -> Route {
    let mut route = Route {
        path: Path::default(),
        shown: None,
        head: None,
    };
    let mut directions = lanes::directions(trail);
    let mut arrival: Option<(Cell, Leg)> = None;
    // Going the same way again would fill the gaps between dashes, so the pen skips those cells.
    let (mut drawn, mut skipped_to) = (FxHashSet::default(), None);
    for (index, cell) in trail.cells(maze).enumerate() {
        let lane = lanes.get(index).copied().unwrap_or(Lane::ALONE);
        let leaving = directions
            .next()
            .map(|direction| Leg::new(direction, lane, gauge));
        let arriving = arrival.map(|(_, leg)| leg);
        let joined = arrival.is_some_and(|(from, leg)| leg.joins(from, maze));
        arrival = leaving.map(|leg| (cell, leg));
        let place = |point| place(point, cell, gauge, layout);
        let [before, middle, after] = bend(arriving, leaving, gauge).map(place);
        let way = [arriving, leaving].map(|leg| leg.map(|leg| leg.direction));
        let is_new = maze.is_open(cell) && drawn.insert((cell, way));
        let path = &mut route.path;
        match std::mem::replace(&mut skipped_to, (!is_new).then_some(after)) {
            None if joined => path.line_to(before),
            Some(point) if joined && is_new => path.move_to(point),
            _ if is_new => path.move_to(arriving.map_or(before, |leg| place(leg.border(-1.0)))),
            _ => {}
        }
        if is_new {
            path.line_to(before);
            path.line_to(middle);
        }
        if route.shown.is_none()
            && trail
                .shown_steps
                .is_some_and(|shown| shown == index as u64 || leaving.is_none())
        {
            // Just short of any later piece, which would start at the same distance.
            route.shown = Some(path.length() - 1e-3);
            route.head = maze.is_open(cell).then_some(middle);
        }
        if is_new {
            path.line_to(after);
            if let Some(leg) = leaving.filter(|leg| !leg.joins(cell, maze)) {
                path.line_to(place(leg.border(1.0)));
            }
        }
    }
    route
}

/// A step in its lane. Its points are in cells, from the centre of the cell at either end.
#[derive(Clone, Copy)]
struct Leg {
    direction: Direction,
    /// Of length 1.
    ahead: Point,
    offset: f64,
    lanes: u8,
}

impl Leg {
    fn new(direction: Direction, lane: Lane, gauge: Gauge) -> Self {
        let (down, right) = direction.delta();
        let scale = if direction.is_diagonal() {
            std::f64::consts::FRAC_1_SQRT_2
        } else {
            1.0
        };
        let ahead = [f64::from(right) * scale, f64::from(down) * scale];
        Self {
            direction,
            ahead,
            offset: gauge.offset(lane, direction),
            lanes: lane.count,
        }
    }

    fn at(self, along: f64) -> Point {
        let [x, y] = self.ahead;
        [x * along - y * self.offset, y * along + x * self.offset]
    }

    /// Where it leaves the cell (`side` 1) or enters it (-1).
    fn border(self, side: f64) -> Point {
        self.at(side
            * if self.direction.is_diagonal() {
                0.6 - self.offset.abs()
            } else {
                0.5
            })
    }

    /// Whether the line runs on unbroken, by no wall and no wrapping edge.
    fn joins(self, from: Cell, maze: &Maze) -> bool {
        let (down, right) = self.direction.delta();
        let to = Cell::new(
            from.row.wrapping_add_signed(down),
            from.col.wrapping_add_signed(right),
        );
        maze.contains(to) && maze.is_open(from) && maze.is_open(to)
    }
}

/// How the line passes through a cell. A head stands on the middle point.
fn bend(arriving: Option<Leg>, leaving: Option<Leg>, gauge: Gauge) -> [Point; 3] {
    let (Some(from), Some(to)) = (arriving, leaving) else {
        return [arriving.or(leaving).map_or([0.0; 2], |leg| leg.at(0.0)); 3];
    };
    if from.direction == to.direction {
        // A change of lane is made on the side that has more room.
        match from.lanes.cmp(&to.lanes) {
            _ if from.offset == to.offset => [from.at(0.0); 3],
            std::cmp::Ordering::Greater => [from.at(0.08), from.at(0.08), to.at(0.48)],
            std::cmp::Ordering::Less => [from.at(-0.48), to.at(-0.08), to.at(-0.08)],
            std::cmp::Ordering::Equal => [
                from.at(-0.25),
                halfway(from.at(0.0), to.at(0.0)),
                to.at(0.25),
            ],
        }
    } else if from.direction == to.direction.opposite() {
        // A wider turn reaches further, around those inside it.
        let reach = ((from.offset + to.offset).abs() - gauge.pitch / gauge.unit).max(0.0) / 2.0;
        [
            from.at(reach),
            halfway(from.at(reach), to.at(-reach)),
            to.at(-reach),
        ]
    } else {
        let ([x0, y0], [x1, y1]) = (from.ahead, to.ahead);
        let (cosine, sine) = (x0 * x1 + y0 * y1, x0 * y1 - y0 * x1);
        [from.at((from.offset * cosine - to.offset) / sine); 3]
    }
}

fn halfway(from: Point, to: Point) -> Point {
    [0, 1].map(|axis| f64::midpoint(from[axis], to[axis]))
}

/// The pixel for a point of a cell. The line's width stays inside the cell, however narrow that is.
fn place(point: Point, cell: Cell, gauge: Gauge, layout: &Layout) -> Point {
    let along = |axis: &Axis, index: u32, part: f64| {
        let (span, whole_width) = (axis.span(index), gauge.width.ceil());
        let centre = f64::from(axis.centred(index, whole_width as i32).start) + whole_width / 2.0;
        let radius = (gauge.width / 2.0).min(span.len() as f64 / 2.0);
        let shift = (part * span.len() as f64 * 64.0).round() / 64.0;
        (centre + shift)
            .max(f64::from(span.start) + radius)
            .min(f64::from(span.end) - radius)
    };
    [
        along(&layout.cols, cell.col, point[0]),
        along(&layout.rows, cell.row, point[1]),
    ]
}
