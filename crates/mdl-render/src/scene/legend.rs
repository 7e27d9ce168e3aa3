//! The key to labelled trails and shades, below the maze.

use std::ops::Range;

use mdl_core::Color;
use mdl_syntax::style::Style;
use rustc_hash::FxHashMap;

use super::stroke::Path;
use super::{Group, Shape};
use crate::Figure;
use crate::font;
use crate::layout::Axis;
use crate::layout::Rect;

pub const INK: Color = Color::BLACK;
pub const SWATCH_EDGE: Color = Color::rgb(96, 96, 96);
/// Type of 6 points in a figure 5 cm wide, and of 10 points at 8.5 cm.
const EMS_ACROSS: f32 = 23.5;
/// In pixels. The smallest gives way only in a picture too narrow for a sample and a word.
const SIZES: Range<f32> = 11.0..400.0;
/// In characters. A longer label is cut, as it would dwarf the maze.
const LONGEST_LABEL: usize = 1000;
/// In ems.
const LINE: f32 = 1.35;
const PADDING: f32 = 0.4;
const SAMPLE: f32 = 2.4;
const SWATCH: f32 = 0.9;
const AFTER_SAMPLE: f32 = 0.4;
const BETWEEN: f32 = 1.0;

pub struct Legend<'a> {
    rows: Vec<Vec<Entry<'a>>>,
    em: f32,
    across: Range<f32>,
}

struct Entry<'a> {
    color: Color,
    /// `None` for a shade.
    style: Option<&'a Style>,
    lines: Vec<String>,
    width: f32,
}

impl<'a> Legend<'a> {
    /// It is as wide as the maze at most. `None` if nothing has a label.
    pub(crate) fn new(figure: &'a Figure, cols: Axis) -> Option<Self> {
        let across = cols.extent();
        let room = across.len() as f32;
        let em = (cols.length() as f32 / EMS_ACROSS)
            .clamp(SIZES.start, SIZES.end)
            .min(room / 7.0);
        let trails = figure
            .trails
            .iter()
            .map(|trail| (trail.color, Some(&trail.style), &trail.style.label));
        let shades = figure
            .shades
            .iter()
            .map(|shade| (shade.color, None, &shade.label));
        let (mut seen, mut rows) = (FxHashMap::<_, Vec<_>>::default(), Vec::<Vec<Entry>>::new());
        for (color, style, label) in trails.chain(shades) {
            let Some(label) = label.as_ref().filter(|label| !label.trim().is_empty()) else {
                continue;
            };
            let styles = seen.entry((color, label)).or_default();
            if styles.contains(&style) {
                continue;
            }
            styles.push(style);
            let indent = indent(style) * em;
            let lines = wrap(label, em, room - indent);
            let width = indent
                + lines
                    .iter()
                    .map(|line| font::text_width(line, em))
                    .fold(0.0, f32::max);
            let entry = Entry {
                color,
                style,
                lines,
                width,
            };
            match rows
                .last_mut()
                .filter(|row| row_width(row, em) + BETWEEN * em + width <= room)
            {
                Some(row) => row.push(entry),
                None => rows.push(vec![entry]),
            }
        }
        (!rows.is_empty()).then_some(Self {
            rows,
            em,
            across: across.start as f32..across.end as f32,
        })
    }

    pub fn height(&self) -> i64 {
        let lines: usize = self.rows.iter().map(|row| line_count(row)).sum();
        ((lines as f32 * LINE + 2.0 * PADDING) * self.em).ceil() as i64
    }

    pub fn groups(&self, top: i32, picture: (u32, u32)) -> Vec<Group> {
        let (em, mut groups) = (self.em, Vec::new());
        let widest = self
            .rows
            .iter()
            .map(|row| row_width(row, em))
            .fold(0.0, f32::max);
        let mut top = top as f32 + PADDING * em;
        for row in &self.rows {
            let mut left = (self.across.start + self.across.end - widest) / 2.0;
            for entry in row {
                groups.extend(entry.sample(left, top + 0.68 * em, em, picture));
                groups.extend(
                    entry
                        .lines
                        .iter()
                        .enumerate()
                        .map(|(number, line)| Group::Label {
                            color: INK,
                            text: line.clone(),
                            x: left + indent(entry.style) * em,
                            baseline: (top + (number as f32 * LINE + 1.0) * em).round(),
                            size: em,
                        }),
                );
                left += entry.width + BETWEEN * em;
            }
            top += line_count(row) as f32 * LINE * em;
        }
        groups
    }
}

impl Entry<'_> {
    fn sample(&self, left: f32, middle: f32, em: f32, picture: (u32, u32)) -> Vec<Group> {
        let Some(style) = self.style else {
            let (left, top, side) = (
                left.ceil() as i32,
                (middle - SWATCH * em / 2.0).round() as i32,
                (SWATCH * em) as i32,
            );
            let square = |inset: i32| {
                vec![Shape::Rect(Rect::new(
                    left + inset..left + side - inset,
                    top + inset..top + side - inset,
                ))]
            };
            let edge = (side / 16).max(1).min(side / 2);
            return vec![
                Group::Shapes(SWATCH_EDGE, square(0)),
                Group::Shapes(self.color, square(edge)),
            ];
        };
        // Just long enough for three dashes.
        let width = f64::from(SAMPLE * em) / 11.1;
        let (left, middle) = (f64::from(left) + width / 2.0, f64::from(middle));
        let mut path = Path::default();
        path.move_to([left, middle]);
        path.line_to([left + 10.1 * width, middle]);
        vec![Group::Shapes(
            self.color,
            path.shapes(style, width, f64::INFINITY, picture),
        )]
    }
}

/// From an entry's left to its text, in ems.
fn indent(style: Option<&Style>) -> f32 {
    AFTER_SAMPLE + if style.is_some() { SAMPLE } else { SWATCH }
}

fn row_width(row: &[Entry], em: f32) -> f32 {
    row.iter()
        .map(|entry| entry.width + BETWEEN * em)
        .sum::<f32>()
        - BETWEEN * em
}

fn line_count(row: &[Entry]) -> usize {
    row.iter().map(|entry| entry.lines.len()).max().unwrap_or(0)
}

/// Breaks between words, and inside one that is too long for a line.
fn wrap(text: &str, em: f32, room: f32) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let characters = text.trim().chars();
    let ellipsis = characters.clone().nth(LONGEST_LABEL).map(|_| '…');
    for character in characters.take(LONGEST_LABEL).chain(ellipsis) {
        line.push(if character.is_control() {
            ' '
        } else {
            character
        });
        while line.chars().nth(1).is_some() && font::text_width(&line, em) > room {
            let last = line.char_indices().next_back().map_or(0, |(at, _)| at);
            let rest = line.split_off(line.rfind(' ').filter(|&at| at > 0).unwrap_or(last));
            lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
        }
    }
    lines.push(line);
    lines
}
