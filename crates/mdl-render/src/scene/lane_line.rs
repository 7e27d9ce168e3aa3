//! The line that a trail follows through its lanes, in pixels.

use std::cmp::Ordering;
use std::f64::consts::FRAC_1_SQRT_2;

use mdl_core::{Cell, Direction, Maze};
use rustc_hash::FxHashSet;

use super::plain_line;
use super::road::Lane;
use crate::axis::Axis;
use crate::layout::Layout;
use crate::stroke::{Point, Polyline};
use crate::trail::Trail;

/// From one lane to the next, in widths of the line. An arrow just clears the next lane.
const PITCH: f64 = 1.8;
/// The part of a cell that all its lanes together may take.
const ROOM_FOR_LANES: f64 = 0.8;
/// A cell is at least this many times as wide as a line in a lane.
const WIDTHS_PER_CELL: f64 = 6.0;
/// A line of at least this many pixels is put on whole pixels, which keeps its edges sharp.
const THINNEST_SHARP_LINE: f64 = 2.0;
/// Points are rounded to this many parts of a pixel, so that they are exact in every window.
const PIXEL_PARTS: f64 = 64.0;
/// A cut line stops this many pixels short, or a later piece that starts there would show.
const JUST_SHORT: f64 = 1e-3;

// In cells from the centre of a cell.
/// Where a change of lane starts and ends, if it is made on one side of the centre.
const LANE_CHANGE_NEAR: f64 = 0.08;
const LANE_CHANGE_FAR: f64 = 0.48;
/// The same, if it is made across the centre.
const LANE_CHANGE_EVEN: f64 = 0.25;
/// Where a line that breaks off ends.
const BORDER: f64 = 0.5;
const DIAGONAL_BORDER: f64 = 0.6;

/// The sizes that all lanes of a figure share, in pixels.
#[derive(Clone, Copy)]
pub struct LaneSizes {
    /// Of a line.
    pub width: f64,
    /// From one lane to the next.
    pitch: f64,
    unit: f64,
}

impl LaneSizes {
    pub fn new(layout: &Layout, most_lanes: u8) -> Self {
        let unit = f64::from(layout.unit);
        if most_lanes <= 1 {
            let width = f64::from(plain_line::width(layout));
            return Self {
                width,
                pitch: 0.0,
                unit,
            };
        }
        let room = ROOM_FOR_LANES * unit;
        let gaps = f64::from(most_lanes - 1);
        let mut width = (unit / WIDTHS_PER_CELL).min(room / (PITCH * gaps + 1.0));
        let mut pitch = PITCH * width;
        if width >= THINNEST_SHARP_LINE {
            width = width.floor();
            let widest_pitch = ((room - width) / gaps).floor();
            pitch = (PITCH * width).ceil().min(widest_pitch);
        }
        Self { width, pitch, unit }
    }

    /// How far right of the centre line a lane lies, in cells.
    fn offset(self, lane: Lane, direction: Direction) -> f64 {
        let middle_lane = f64::from(lane.count - 1) / 2.0;
        let mut pixels = (f64::from(lane.index) - middle_lane) * self.pitch;
        if self.width >= THINNEST_SHARP_LINE && !direction.is_diagonal() {
            // Whichever way the trail goes, round up or left in the picture, where the centre line
            // has room to spare.
            pixels = match direction {
                Direction::Right | Direction::Up => pixels.floor(),
                _ => pixels.ceil(),
            };
        }
        pixels / self.unit
    }
}

#[derive(Default)]
pub struct TracedLine {
    pub line: Polyline,
    /// For a picture in a sequence: how much of the line is shown.
    pub shown_length: Option<f64>,
    /// Where that part ends, unless it ends on a wall.
    pub head: Option<Point>,
}

pub fn trace(
    trail: &Trail,
    lanes: &[Lane],
    sizes: LaneSizes,
    maze: &Maze,
    layout: &Layout,
) -> TracedLine {
    let mut traced = TracedLine::default();
    let mut directions = trail.directions();
    let mut arriving: Option<Leg> = None;
    // Going the same way again would fill the gaps between dashes, so the pen skips those cells.
    let mut drawn = FxHashSet::default();
    // Where the line left the last cell, if the pen skipped that cell.
    let mut skipped_to: Option<Point> = None;

    for (index, cell) in trail.cells(maze).enumerate() {
        let lane = lanes.get(index).copied().unwrap_or(Lane::ALONE);
        let leaving = directions
            .next()
            .map(|direction| Leg::new(cell, direction, lane, sizes));
        let to_pixels = |point| to_pixels(point, cell, sizes, layout);
        let [before, middle, after] = bend(arriving, leaving, sizes).map(to_pixels);
        let way = [arriving, leaving].map(|leg| leg.map(|leg| leg.direction));
        let is_new = maze.is_open(cell) && drawn.insert((cell, way));
        let is_joined = arriving.is_some_and(|leg| leg.is_unbroken(maze));

        // Come into the cell, up to its middle.
        let line = &mut traced.line;
        if is_joined && skipped_to.is_none() {
            line.line_to(before);
        } else if is_new {
            let start = match (arriving, skipped_to) {
                (None, _) => before,
                (Some(_), Some(point)) if is_joined => point,
                (Some(leg), _) => to_pixels(leg.at(-leg.border())),
            };
            line.move_to(start);
        }
        if is_new {
            line.line_to(before);
            line.line_to(middle);
        }

        // A picture in a sequence may stop here.
        if traced.shown_length.is_none()
            && let Some(shown_steps) = trail.shown_steps
            && (shown_steps == index as u64 || leaving.is_none())
        {
            traced.shown_length = Some(line.length() - JUST_SHORT);
            if maze.is_open(cell) {
                traced.head = Some(middle);
            }
        }

        // Leave the cell.
        if is_new {
            line.line_to(after);
            if let Some(leg) = leaving
                && !leg.is_unbroken(maze)
            {
                line.line_to(to_pixels(leg.at(leg.border())));
            }
            skipped_to = None;
        } else {
            skipped_to = Some(after);
        }
        arriving = leaving;
    }
    traced
}

/// A step in its lane. Its points are in cells, from the centre of the cell at either end.
#[derive(Clone, Copy)]
struct Leg {
    from: Cell,
    direction: Direction,
    /// The direction as a vector of length 1.
    ahead: Point,
    /// How far right of the centre line it lies.
    offset: f64,
    lane_count: u8,
}

impl Leg {
    fn new(from: Cell, direction: Direction, lane: Lane, sizes: LaneSizes) -> Self {
        let (down, right) = direction.delta();
        let scale = if direction.is_diagonal() {
            FRAC_1_SQRT_2
        } else {
            1.0
        };
        Self {
            from,
            direction,
            ahead: [f64::from(right) * scale, f64::from(down) * scale],
            offset: sizes.offset(lane, direction),
            lane_count: lane.count,
        }
    }

    /// The point in its lane that is this far past the centre of a cell.
    fn at(self, along: f64) -> Point {
        let [x, y] = self.ahead;
        [x * along - y * self.offset, y * along + x * self.offset]
    }

    /// How far from the centre it enters or leaves a cell.
    fn border(self) -> f64 {
        if self.direction.is_diagonal() {
            DIAGONAL_BORDER - self.offset.abs()
        } else {
            BORDER
        }
    }

    /// Whether it touches no wall and crosses no wrapping edge.
    fn is_unbroken(self, maze: &Maze) -> bool {
        let (down, right) = self.direction.delta();
        let to = Cell::new(
            self.from.row.wrapping_add_signed(down),
            self.from.col.wrapping_add_signed(right),
        );
        maze.contains(to) && maze.is_open(self.from) && maze.is_open(to)
    }
}

/// The three points by which a line passes through a cell. A head stands on the middle one.
fn bend(arriving: Option<Leg>, leaving: Option<Leg>, sizes: LaneSizes) -> [Point; 3] {
    match (arriving, leaving) {
        (None, None) => [[0.0, 0.0]; 3],
        (Some(leg), None) | (None, Some(leg)) => [leg.at(0.0); 3],
        (Some(from), Some(to)) => {
            if from.direction == to.direction {
                straight_on(from, to)
            } else if from.direction == to.direction.opposite() {
                turn_back(from, to, sizes)
            } else {
                [corner(from, to); 3]
            }
        }
    }
}

fn straight_on(from: Leg, to: Leg) -> [Point; 3] {
    if from.offset == to.offset {
        return [from.at(0.0); 3];
    }
    // The lane is changed on the side that has fewer lanes, and so more room.
    match from.lane_count.cmp(&to.lane_count) {
        Ordering::Greater => [
            from.at(LANE_CHANGE_NEAR),
            from.at(LANE_CHANGE_NEAR),
            to.at(LANE_CHANGE_FAR),
        ],
        Ordering::Less => [
            from.at(-LANE_CHANGE_FAR),
            to.at(-LANE_CHANGE_NEAR),
            to.at(-LANE_CHANGE_NEAR),
        ],
        Ordering::Equal => [
            from.at(-LANE_CHANGE_EVEN),
            halfway(from.at(0.0), to.at(0.0)),
            to.at(LANE_CHANGE_EVEN),
        ],
    }
}

fn turn_back(from: Leg, to: Leg, sizes: LaneSizes) -> [Point; 3] {
    // A wider turn reaches further, around those inside it.
    let turn_width = (from.offset + to.offset).abs();
    let reach = (turn_width - sizes.pitch / sizes.unit).max(0.0) / 2.0;
    let start = from.at(reach);
    let end = to.at(-reach);
    [start, halfway(start, end), end]
}

/// Where the two lanes cross.
fn corner(from: Leg, to: Leg) -> Point {
    let [from_x, from_y] = from.ahead;
    let [to_x, to_y] = to.ahead;
    let cosine = from_x * to_x + from_y * to_y;
    let sine = from_x * to_y - from_y * to_x;
    from.at((from.offset * cosine - to.offset) / sine)
}

fn halfway([from_x, from_y]: Point, [to_x, to_y]: Point) -> Point {
    [from_x.midpoint(to_x), from_y.midpoint(to_y)]
}

/// The pixel for a point of a cell. The line's width stays inside the cell, however narrow it is.
fn to_pixels([x, y]: Point, cell: Cell, sizes: LaneSizes, layout: &Layout) -> Point {
    [
        to_pixel(x, &layout.cols, cell.col, sizes.width),
        to_pixel(y, &layout.rows, cell.row, sizes.width),
    ]
}

fn to_pixel(from_centre: f64, axis: &Axis, index: u32, line_width: f64) -> f64 {
    let span = axis.span(index);
    let cell_size = span.len() as f64;
    let whole_width = line_width.ceil();
    let centre = f64::from(axis.centred(index, whole_width as i32).start) + whole_width / 2.0;
    let shift = (from_centre * cell_size * PIXEL_PARTS).round() / PIXEL_PARTS;
    let radius = line_width.min(cell_size) / 2.0;
    (centre + shift)
        .max(f64::from(span.start) + radius)
        .min(f64::from(span.end) - radius)
}
