//! The key to labelled trails and shades, below the maze.

use std::ops::Range;

use mdl_core::Color;
use mdl_syntax::style::Style;
use rustc_hash::FxHashMap;

use crate::axis::Axis;
use crate::figure::Figure;
use crate::font;
use crate::geometry::{Rect, Size};
use crate::shape::{Group, INK, Label, Shape};
use crate::stroke::Polyline;

pub const SWATCH_EDGE: Color = Color::rgb(96, 96, 96);
/// Gives type of 6 points in a figure 5 cm wide, and of 10 points at 8.5 cm.
const EMS_ACROSS: f32 = 23.5;
/// The size of the type in pixels, unless the maze is too narrow for [`FEWEST_EMS_ACROSS`].
const TYPE_SIZES: Range<f32> = 11.0..400.0;
/// Room for a sample and a word.
const FEWEST_EMS_ACROSS: f32 = 7.0;
/// In characters. A longer label is cut, as it would dwarf the maze.
const LONGEST_LABEL: usize = 1000;
/// A trail's sample is this many times as long as it is wide: just enough for three dashes.
const SAMPLE_PROPORTION: f64 = 11.1;

// In ems.
const LINE_HEIGHT: f32 = 1.35;
const PADDING: f32 = 0.4;
const SAMPLE_LENGTH: f32 = 2.4;
const SWATCH_SIDE: f32 = 0.9;
/// From the top of a line down to the middle of its sample.
const SAMPLE_MIDDLE: f32 = 0.68;
const AFTER_SAMPLE: f32 = 0.4;
const BETWEEN_ENTRIES: f32 = 1.0;

pub struct Legend<'a> {
    rows: Vec<Vec<Entry<'a>>>,
    em: f32,
    /// The `x` of the middle of the maze.
    centre: f32,
}

/// A trail or a shade that has a label.
struct Labelled<'a> {
    color: Color,
    sample: Sample<'a>,
    label: &'a str,
}

/// What stands before a label.
#[derive(Clone, Copy, PartialEq)]
enum Sample<'a> {
    /// A piece of a trail.
    Line(&'a Style),
    /// A square of a shade.
    Swatch,
}

/// A sample and its label, broken into lines.
struct Entry<'a> {
    color: Color,
    sample: Sample<'a>,
    lines: Vec<String>,
    width: f32,
}

impl<'a> Legend<'a> {
    /// It is at most as wide as the maze. `None` if nothing has a label.
    pub fn new(figure: &'a Figure, cols: Axis) -> Option<Self> {
        let maze = cols.extent();
        let room = maze.len() as f32;
        let em = (cols.length() as f32 / EMS_ACROSS)
            .clamp(TYPE_SIZES.start, TYPE_SIZES.end)
            .min(room / FEWEST_EMS_ACROSS);

        let mut rows: Vec<Vec<Entry>> = Vec::new();
        for item in labelled_items(figure) {
            let entry = Entry::new(item, em, room);
            if let Some(row) = rows.last_mut()
                && row_width(row, em) + BETWEEN_ENTRIES * em + entry.width <= room
            {
                row.push(entry);
            } else {
                rows.push(vec![entry]);
            }
        }
        if rows.is_empty() {
            return None;
        }
        let centre = (maze.start as f32 + maze.end as f32) / 2.0;
        Some(Self { rows, em, centre })
    }

    pub fn height(&self) -> i64 {
        let lines: usize = self.rows.iter().map(|row| line_count(row)).sum();
        ((lines as f32 * LINE_HEIGHT + 2.0 * PADDING) * self.em).ceil() as i64
    }

    /// Draws it from `top` down. The rows line up on the left, and the widest is centred.
    pub fn groups(&self, top: i32, picture: Size) -> Vec<Group> {
        let em = self.em;
        let row_widths = self.rows.iter().map(|row| row_width(row, em));
        let widest = row_widths.fold(0.0, f32::max);

        let mut groups = Vec::new();
        let mut top = top as f32 + PADDING * em;
        for row in &self.rows {
            let mut left = self.centre - widest / 2.0;
            for entry in row {
                groups.extend(entry.groups(left, top, em, picture));
                left += entry.width + BETWEEN_ENTRIES * em;
            }
            top += line_count(row) as f32 * LINE_HEIGHT * em;
        }
        groups
    }
}

/// The trails and then the shades that have a label, without repeats.
fn labelled_items(figure: &Figure) -> Vec<Labelled<'_>> {
    let mut items = Vec::new();
    for trail in &figure.trails {
        if let Some(label) = &trail.style.label {
            items.push(Labelled {
                color: trail.color,
                sample: Sample::Line(&trail.style),
                label,
            });
        }
    }
    for shade in &figure.shades {
        if let Some(label) = &shade.label {
            items.push(Labelled {
                color: shade.color,
                sample: Sample::Swatch,
                label,
            });
        }
    }
    items.retain(|item| !item.label.trim().is_empty());

    let mut seen: FxHashMap<_, Vec<Sample>> = FxHashMap::default();
    items.retain(|item| {
        let samples = seen.entry((item.color, item.label)).or_default();
        if samples.contains(&item.sample) {
            return false;
        }
        samples.push(item.sample);
        true
    });
    items
}

impl Sample<'_> {
    /// From an entry's left to its text, in ems.
    fn indent(self) -> f32 {
        match self {
            Self::Line(_) => SAMPLE_LENGTH + AFTER_SAMPLE,
            Self::Swatch => SWATCH_SIDE + AFTER_SAMPLE,
        }
    }
}

impl<'a> Entry<'a> {
    fn new(item: Labelled<'a>, em: f32, room: f32) -> Self {
        let indent = item.sample.indent() * em;
        let lines = wrap(item.label, em, room - indent);
        let line_widths = lines.iter().map(|line| font::text_width(line, em));
        let width = indent + line_widths.fold(0.0, f32::max);
        Self {
            color: item.color,
            sample: item.sample,
            lines,
            width,
        }
    }

    fn groups(&self, left: f32, top: f32, em: f32, picture: Size) -> Vec<Group> {
        let middle = top + SAMPLE_MIDDLE * em;
        let mut groups = match self.sample {
            Sample::Swatch => swatch(self.color, left, middle, em),
            Sample::Line(style) => {
                let shapes = line_sample(style, left, middle, em, picture);
                vec![Group::Shapes(self.color, shapes)]
            }
        };
        for (number, line) in self.lines.iter().enumerate() {
            groups.push(Group::Label(Label {
                color: INK,
                text: line.clone(),
                x: left + self.sample.indent() * em,
                baseline: (top + (number as f32 * LINE_HEIGHT + 1.0) * em).round(),
                em,
            }));
        }
        groups
    }
}

fn swatch(color: Color, left: f32, middle: f32, em: f32) -> Vec<Group> {
    let side = (SWATCH_SIDE * em) as i32;
    let top = (middle - SWATCH_SIDE * em / 2.0).round() as i32;
    let square = Rect::square(left.ceil() as i32, top, side);
    let edge_width = (side / 16).max(1).min(side / 2);
    vec![
        Group::Shapes(SWATCH_EDGE, vec![Shape::Rect(square)]),
        Group::Shapes(color, vec![Shape::Rect(square.inset(edge_width))]),
    ]
}

fn line_sample(style: &Style, left: f32, middle: f32, em: f32, picture: Size) -> Vec<Shape> {
    let width = f64::from(SAMPLE_LENGTH * em) / SAMPLE_PROPORTION;
    // Each round end takes half a width.
    let start = f64::from(left) + width / 2.0;
    let end = start + (SAMPLE_PROPORTION - 1.0) * width;
    let mut line = Polyline::default();
    line.move_to([start, f64::from(middle)]);
    line.line_to([end, f64::from(middle)]);
    line.shapes(style, width, f64::INFINITY, picture)
}

fn row_width(row: &[Entry], em: f32) -> f32 {
    let gap = BETWEEN_ENTRIES * em;
    let with_gaps: f32 = row.iter().map(|entry| entry.width + gap).sum();
    with_gaps - gap
}

fn line_count(row: &[Entry]) -> usize {
    row.iter().map(|entry| entry.lines.len()).max().unwrap_or(0)
}

/// Breaks a label between words, and inside a word that is too long for a line.
fn wrap(label: &str, em: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for character in shorten(label.trim()).chars() {
        line.push(if character.is_control() {
            ' '
        } else {
            character
        });
        while font::text_width(&line, em) > room
            && let Some(offset) = last_break(&line)
        {
            let rest = line.split_off(offset);
            lines.push(line);
            line = rest.trim_start().to_owned();
        }
    }
    lines.push(line);
    lines
}

fn shorten(label: &str) -> String {
    match label.char_indices().nth(LONGEST_LABEL) {
        Some((offset, _)) => format!("{}…", &label[..offset]),
        None => label.to_owned(),
    }
}

/// The offset of the last space, or else of the last character, but never the start of the line.
fn last_break(line: &str) -> Option<usize> {
    if let Some(space) = line.rfind(' ')
        && space > 0
    {
        return Some(space);
    }
    let (last, _) = line.char_indices().next_back()?;
    if last > 0 { Some(last) } else { None }
}
