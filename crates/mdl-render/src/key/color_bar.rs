//! The key below a heat map: a caption, a bar of its colours with distances under it, and a swatch
//! for the cells that are cut off.

use std::ops::Range;

use mdl_core::Color;

use super::legend::SWATCH_EDGE;
use crate::axis::{Axis, round_strides};
use crate::font;
use crate::geometry::Rect;
use crate::heat::HeatKey;
use crate::shape::{Group, INK, Label, Shape};

const CUT_OFF: &str = "cut off";
/// The type grows with the maze's width, within [`TYPE_SIZES`].
const EMS_ACROSS: f32 = 36.0;
/// In pixels.
const TYPE_SIZES: Range<f32> = 12.0..48.0;

// In ems across.
/// The narrowest holds the longest caption, and makes a narrow picture wider.
const WIDTHS: Range<f32> = 17.0..26.0;
const SIDE_PADDING: f32 = 0.5;
const SWATCH_WIDTH: f32 = 3.5;
const TICK_WIDTH: f32 = 0.06;
/// The least space between two numbers, and before the swatch.
const GAP: f32 = 1.0;

// In ems from the maze down.
const CAPTION_BASELINE: f32 = 1.6;
const BAR: Range<f32> = 2.1..3.1;
const TICK_END: f32 = 3.4;
const NUMBER_BASELINE: f32 = 4.4;
const HEIGHT: f32 = 5.0;

pub struct ColorBar<'a> {
    key: &'a HeatKey,
    em: f32,
    /// The pixels of the whole key.
    across: Range<i32>,
}

impl<'a> ColorBar<'a> {
    pub fn new(key: &'a HeatKey, cols: Axis) -> Self {
        let maze = cols.extent();
        let em = (maze.len() as f32 / EMS_ACROSS)
            .clamp(TYPE_SIZES.start, TYPE_SIZES.end)
            .round();
        let left = maze.start.max((SIDE_PADDING * em) as i32);
        let width = (maze.len() as f32).clamp(WIDTHS.start * em, WIDTHS.end * em) as i32;
        Self {
            key,
            em,
            across: left..left + width,
        }
    }

    pub fn height(&self) -> i64 {
        self.pixels(HEIGHT).into()
    }

    /// How wide the picture must be to hold it.
    pub fn picture_width(&self) -> i64 {
        (self.across.end + self.pixels(SIDE_PADDING)).into()
    }

    /// Draws it from `top` down.
    pub fn groups(&self, top: i32) -> Vec<Group> {
        let y = |ems: f32| top + self.pixels(ems);
        let down = y(BAR.start)..y(BAR.end);
        let left = self.across.start as f32;
        let mut groups = vec![self.label(self.key.caption, left, y(CAPTION_BASELINE))];

        let bar = self.bar();
        groups.extend(bands(
            &self.key.colors,
            Rect::new(bar.clone(), down.clone()),
        ));
        for number in self.numbers() {
            let x = self.middle_of(number) as i32;
            let tick = Rect::new(x..x + self.pixels(TICK_WIDTH), down.end..y(TICK_END));
            groups.push(Group::Shapes(SWATCH_EDGE, vec![Shape::Rect(tick)]));
            let left = self.span_of(number).start;
            groups.push(self.label(&number.to_string(), left, y(NUMBER_BASELINE)));
        }

        if let Some(color) = self.key.cut_off {
            let swatch = Rect::new(bar.end + self.pixels(GAP)..self.across.end, down);
            let spare_width = swatch.width() as f32 - font::text_width(CUT_OFF, self.em);
            let left = swatch.left as f32 + spare_width / 2.0;
            groups.extend(bands(&[color], swatch));
            groups.push(self.label(CUT_OFF, left, y(NUMBER_BASELINE)));
        }
        groups
    }

    fn pixels(&self, ems: f32) -> i32 {
        (ems * self.em).round() as i32
    }

    fn label(&self, text: &str, x: f32, baseline: i32) -> Group {
        Group::Label(Label {
            color: INK,
            text: text.into(),
            x,
            baseline: baseline as f32,
            em: self.em,
        })
    }

    /// The pixels across the bar.
    fn bar(&self) -> Range<i32> {
        let for_swatch = if self.key.cut_off.is_some() {
            self.pixels(GAP + SWATCH_WIDTH)
        } else {
            0
        };
        self.across.start..self.across.end - for_swatch
    }

    /// The `x` of a distance's tick. Each distance has an equal share of the bar.
    fn middle_of(&self, number: u32) -> f32 {
        let inside = self.bar().start + 1..self.bar().end - 1;
        let share = (number as f32 + 0.5) / (self.key.farthest as f32 + 1.0);
        inside.start as f32 + share * inside.len() as f32
    }

    /// Where a number's text lies: under its tick, but not past an end of the bar.
    fn span_of(&self, number: u32) -> Range<f32> {
        let bar = self.bar();
        let width = font::text_width(&number.to_string(), self.em);
        let left = (self.middle_of(number) - width / 2.0)
            .min(bar.end as f32 - width)
            .max(bar.start as f32);
        left..left + width
    }

    /// 0, the farthest, and between them every 1st, 2nd, 5th, 10th and so on, as room allows.
    fn numbers(&self) -> Vec<u32> {
        let farthest = self.key.farthest;
        let gap = GAP * self.em;
        let last = self.span_of(farthest);
        let needed = last.end - last.start + 2.0 * gap;
        let stride = round_strides()
            .find(|&stride| self.middle_of(stride) - self.middle_of(0) >= needed)
            .unwrap_or(u32::MAX);
        let mut numbers: Vec<u32> = (0..farthest).step_by(stride as usize).collect();
        numbers.retain(|&number| self.span_of(number).end + gap <= last.start);
        numbers.push(farthest);
        numbers
    }
}

/// The colours side by side in a frame.
fn bands(colors: &[Color], frame: Rect) -> Vec<Group> {
    let inside = frame.inset(1);
    let count = colors.len() as i32;
    let mut groups = vec![Group::Shapes(SWATCH_EDGE, vec![Shape::Rect(frame)])];
    for (index, &color) in (0..).zip(colors) {
        // Each runs on under the later ones, so that no seam shows when the picture is scaled.
        let band = Rect {
            left: inside.left + inside.width() * index / count,
            ..inside
        };
        groups.push(Group::Shapes(color, vec![Shape::Rect(band)]));
    }
    groups
}
