//! Checks the statements that draw over the maze and open nothing:
//!
//! - `v: p(4,3,7,COLOR);`
//! - `vc: COLOR, c(5,1) > c(6,1);`
//! - `vs: COLOR, c(1,1), c(4,2);`

use mdl_core::{Cell, Color};
use mdl_render::{Shade, Trail};
use mdl_syntax::code::Code;
use mdl_syntax::style::Style;
use mdl_syntax::tree::{self, Chain, Item, Number, Paint};
use mdl_syntax::{Draft, Span};

use super::chains::WrittenCell;
use super::checker::Checker;
use super::settings::{needs_1_1, report_invalid};

#[derive(Default)]
pub(super) struct Drawings {
    pub trails: Vec<Trail>,
    pub shades: Vec<Shade>,
}

/// A statement's colour and style, with defaults for what is left out or invalid.
struct Pen {
    color: Color,
    style: Style,
}

impl Checker<'_> {
    /// Runs once the cells are final: a trail may be written above the path that opens its cells.
    pub(super) fn trails_and_shades(&mut self) -> Drawings {
        let mut drawings = Drawings::default();
        for &number in &self.outline.trails {
            match &self.line(number).item {
                Item::Trail(written) => {
                    if let Some(trail) = self.trail_on_path(number, written) {
                        drawings.trails.push(trail);
                    }
                }
                Item::Chain(written) if written.is_shade => {
                    if let Some(shade) = self.shade(number, written) {
                        drawings.shades.push(shade);
                    }
                }
                Item::Chain(written) => {
                    if let Some(trail) = self.trail_of_cells(number, written) {
                        drawings.trails.push(trail);
                    }
                }
                _ => {}
            }
        }
        drawings
    }

    /// `v`
    fn trail_on_path(&mut self, number: u32, written: &tree::Trail) -> Option<Trail> {
        let pen = self.trail_pen(number, written.paint.as_ref());
        let at = written.span.on(number);
        // Until all three numbers are there, it is not known which is which.
        let from = written.from?;
        let to = written.to?;
        let place = self.earlier_path(number, written.path?)?;
        let start = self.check_indices(number, place, from, to)?;
        if !self.take_steps(to.value.abs_diff(from.value), at) {
            return None;
        }

        let mut trail = Trail::new(pen.color, start);
        trail.style = pen.style;
        let walker = self.walker()?;
        let path = self.paths.at(place);
        for (direction, steps) in walker.runs(path, from.value as u32, to.value as u32) {
            trail.extend(direction, steps);
        }

        // Only a row can close what a path has opened.
        if !self.outline.rows.is_empty() {
            let wall = trail
                .cells(walker.maze)
                .find(|&cell| !walker.maze.is_open(cell));
            if let Some(cell) = wall {
                self.report_trail_on_wall(WrittenCell { cell, at });
            }
        }
        Some(trail)
    }

    /// The first cell of a `v` trail, if both indices are cells of the path and in order.
    fn check_indices(&mut self, number: u32, place: u32, from: Number, to: Number) -> Option<Cell> {
        let length = self.paths.at(place).length;
        let starts_past_end =
            length.is_some_and(|length| from.value > 0 && from.value as u64 > length);
        if starts_past_end || from.value < 0 {
            // This reports the first index. The second is likely part of the same mistake.
            self.cell_of(place, number, from);
            return None;
        }
        if (0..from.value).contains(&to.value) {
            let at = from.span.to(to.span).on(number);
            self.report.add(Code::IndexOutOfRange, at, || {
                describe_backwards(from.value, to.value, length)
            });
            return None;
        }
        self.cell_of(place, number, to)?;
        self.cell_of(place, number, from)
    }

    /// `vc`
    fn trail_of_cells(&mut self, number: u32, written: &Chain) -> Option<Trail> {
        let pen = self.trail_pen(number, written.paint.as_ref());
        let steps = written.cells.len().saturating_sub(1);
        if !self.take_steps(steps as u64, self.line(number).code.on(number)) {
            return None;
        }
        let mut trail = self.follow_chain(number, &written.cells, pen.color)?;
        trail.style = pen.style;
        Some(trail)
    }

    /// `vs`
    fn shade(&mut self, number: u32, written: &Chain) -> Option<Shade> {
        let pen = self.pen(number, written.paint.as_ref());
        let line = self.line(number);
        let start = line.code.start as usize;
        let keyword_at = Span::new(start, start + "vs".len()).on(number);
        needs_1_1(&self.settings, keyword_at, "`vs`", &mut self.report);

        let mut cells = Vec::with_capacity(written.cells.len());
        let mut first_wall = None;
        for &coordinate in &written.cells {
            let at = coordinate.span.on(number);
            let Some(cell) = self.cell_inside(coordinate, line, at, "the cell") else {
                continue;
            };
            if first_wall.is_none() && !self.maze.as_ref()?.is_open(cell) {
                first_wall = Some(WrittenCell { cell, at });
            }
            cells.push(cell);
        }
        if self.cells_known
            && let Some(wall) = first_wall
        {
            self.report.add(Code::VisitedWall, wall.at, || {
                Draft::new(format!("the wall at {} cannot be shaded", wall.cell))
            });
        }
        if cells.is_empty() {
            return None;
        }
        Some(Shade {
            color: pen.color,
            label: pen.style.label,
            cells,
        })
    }

    fn pen(&mut self, number: u32, paint: Option<&Paint>) -> Pen {
        let Some(paint) = paint else {
            return Pen {
                color: Trail::DEFAULT_COLOR,
                style: Style::default(),
            };
        };
        for invalid in paint.faults() {
            report_invalid(invalid, number, self.line(number), &mut self.report);
        }
        Pen {
            color: paint.color.clone().unwrap_or(Trail::DEFAULT_COLOR),
            style: paint.style.clone().unwrap_or_default(),
        }
    }

    /// The same for a trail, whose style words came with version 1.1.
    fn trail_pen(&mut self, number: u32, paint: Option<&Paint>) -> Pen {
        if let Some(paint) = paint
            && let Some(word) = paint.words.first()
            && paint.style.is_ok()
            && self.line(number).is_whole()
        {
            let what = "a trail's style or label";
            needs_1_1(&self.settings, word.span.on(number), what, &mut self.report);
        }
        self.pen(number, paint)
    }
}

fn describe_backwards(from: i64, to: i64, length: Option<u64>) -> Draft {
    let title = format!("the trail runs backwards, from cell {from} to cell {to}");
    let label = match length {
        Some(length) => format!("the lower index comes first, both from 0 to {length}"),
        None => "the lower index comes first".to_owned(),
    };
    Draft::new(title).label(label)
}
