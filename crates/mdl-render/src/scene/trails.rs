//! Draws all trails of a figure, each in its lanes and its style.

use mdl_syntax::style::Stroke;

use super::lane_line::{self, LaneSizes};
use super::{lanes, plain_line};
use crate::figure::Figure;
use crate::layout::Layout;
use crate::shape::{Group, PAPER};
use crate::stroke::dot;
use crate::trail::Trail;

/// The diameter of a trail's head is the larger of these, in widths of its line and in cells.
const HEAD_IN_WIDTHS: f64 = 2.2;
const HEAD_IN_CELLS: f64 = 0.38;
/// The diameter of the ring of paper around a head, in heads.
const HALO: f64 = 1.25;

pub struct DrawnTrails {
    pub lines: Vec<Group>,
    pub heads: Vec<Group>,
    /// Whether all are plain lines. The answer is the same in every window.
    pub are_plain: bool,
}

pub fn draw(figure: &Figure, layout: &Layout) -> DrawnTrails {
    let maze = &figure.maze;
    let all_lanes = lanes::assign(&figure.trails, maze);
    let lane_counts = all_lanes.iter().flatten().map(|lane| lane.count);
    let most_lanes = lane_counts.max().unwrap_or(1);
    let walkable = lanes::walkable(&figure.trails);

    let mut drawn = DrawnTrails {
        lines: Vec::new(),
        heads: Vec::new(),
        are_plain: true,
    };
    for (index, trail) in figure.trails.iter().enumerate() {
        let lanes = &all_lanes[index];
        let is_alone = lanes.is_empty();
        if (is_alone && has_plain_style(trail)) || !walkable[index] {
            drawn.lines.push(plain_line::draw(trail, maze, layout));
            continue;
        }
        drawn.are_plain = false;

        let sizes = LaneSizes::new(layout, if is_alone { 1 } else { most_lanes });
        let traced = lane_line::trace(trail, lanes, sizes, maze, layout);
        let shown = traced.shown_length.unwrap_or(f64::INFINITY);
        let shapes = traced
            .line
            .shapes(&trail.style, sizes.width, shown, layout.size());
        drawn.lines.push(Group::Shapes(trail.color, shapes));

        if let Some(head) = traced.head {
            let diameter = f64::max(
                HEAD_IN_WIDTHS * sizes.width,
                HEAD_IN_CELLS * f64::from(layout.unit),
            );
            drawn.heads.extend([
                Group::Shapes(PAPER, vec![dot(head, HALO * diameter)]),
                Group::Shapes(trail.color, vec![dot(head, diameter)]),
            ]);
        }
    }
    drawn
}

fn has_plain_style(trail: &Trail) -> bool {
    trail.style.stroke == Stroke::Solid && !trail.style.arrows && trail.shown_steps.is_none()
}
