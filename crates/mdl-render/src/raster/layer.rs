//! Sweeps down over groups of shapes, looking only at those that the scanline touches.

use std::cmp::Reverse;
use std::ops::Range;

use super::glyph::{self, Stamps};
use super::label::Letter;
use super::smooth::{self, Coverage};
use super::tile::Tiles;
use super::{Inks, Scanline, disc};
use crate::font;
use crate::scene::{Group, Shape};

pub struct Layer<'a> {
    groups: &'a [Group],
    inks: &'a Inks,
    /// The topmost is last.
    waiting: Vec<Item>,
    /// In the order they are drawn.
    active: Vec<Item>,
    stamps: Stamps,
    tiles: Tiles,
    /// The characters of all labels.
    letters: Vec<Letter>,
    /// Present if edges are soft.
    coverage: Option<Coverage>,
    pub line: Scanline,
    /// The next `y` at which this layer's own part of the scanline may differ.
    pub changes_at: i32,
}

/// One member of a group, and the scanlines it touches. A picture's height fits in 16 bits.
#[derive(Clone, Copy)]
struct Item {
    group: u32,
    index: u32,
    top: u16,
    bottom: u16,
}

impl<'a> Layer<'a> {
    pub fn new(groups: &'a [Group], inks: &'a Inks, smooth: bool, line: Scanline) -> Self {
        let (mut waiting, mut stamps, mut letters) = (Vec::new(), Stamps::default(), Vec::new());
        for (group, members) in (0..).zip(groups) {
            let item = |(index, rows): (u32, Range<i32>)| {
                let [top, bottom] =
                    [rows.start, rows.end].map(|y| y.clamp(0, u16::MAX.into()) as u16);
                Item {
                    group,
                    index,
                    top,
                    bottom,
                }
            };
            match members {
                Group::Shapes(_, shapes) => {
                    waiting.extend((0..).zip(shapes.iter().map(rows_of)).map(item))
                }
                Group::Images(_, rects) => {
                    waiting.extend((0..).zip(rects.iter().map(|r| r.top..r.bottom)).map(item))
                }
                Group::Text(_, glyphs) => {
                    waiting.extend((0..).zip(glyphs.iter().map(|g| stamps.rows(g))).map(item))
                }
                Group::Label {
                    text,
                    x,
                    baseline,
                    size,
                    ..
                } => {
                    for letter in font::place(text, *x, *baseline, *size)
                        .into_iter()
                        .map(Letter::new)
                    {
                        waiting.push(item((letters.len() as u32, letter.rows())));
                        letters.push(letter);
                    }
                }
            }
        }
        waiting.sort_unstable_by_key(|item| Reverse(item.top));
        let coverage = smooth.then(Coverage::default);
        Self {
            groups,
            inks,
            waiting,
            active: Vec::new(),
            stamps,
            tiles: Tiles::default(),
            letters,
            coverage,
            line,
            changes_at: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// Paints over a copy of `below`. `y` never goes back.
    pub fn paint(&mut self, y: i32, below: &Scanline) {
        while let Some(item) = self.waiting.pop_if(|item| i32::from(item.top) <= y) {
            self.active.push(item);
        }
        self.active.retain(|item| i32::from(item.bottom) > y);
        // The members of a group look alike, so their own order does not show.
        self.active.sort_by_key(|item| item.group);
        self.changes_at = self.waiting.last().map_or(i32::MAX, |item| item.top.into());
        self.line.copy_from(below);
        for items in self.active.chunk_by(|a, b| a.group == b.group) {
            let group = items[0].group;
            match &self.groups[group as usize] {
                Group::Shapes(color, shapes) => {
                    let ink = self.inks.of(*color);
                    for item in items {
                        let shape = &shapes[item.index as usize];
                        match &mut self.coverage {
                            Some(coverage) if !matches!(shape, Shape::Rect(_)) => {
                                coverage.add(shape, y, &self.line);
                                self.changes_at = y + 1;
                            }
                            _ => {
                                let (pixels, until) = span_of(shape, y);
                                self.line.fill(pixels, ink);
                                self.changes_at = self.changes_at.min(until);
                            }
                        }
                    }
                    if let Some(coverage) = &mut self.coverage {
                        coverage.paint(*color, &mut self.line);
                    }
                }
                Group::Label { color, .. } => {
                    for item in items {
                        self.letters[item.index as usize].paint(*color, y, &mut self.line);
                    }
                    self.changes_at = y + 1;
                }
                Group::Images(sprite, rects) => {
                    for item in items {
                        let until = self.tiles.paint(
                            group,
                            sprite,
                            rects[item.index as usize],
                            y,
                            &mut self.line,
                        );
                        self.changes_at = self.changes_at.min(until);
                    }
                }
                Group::Text(color, glyphs) => {
                    let shades = glyph::shades(*color).map(|shade| self.inks.of(shade));
                    for item in items {
                        self.stamps
                            .paint(&glyphs[item.index as usize], &shades, y, &mut self.line);
                    }
                    self.changes_at = y + 1;
                }
            }
        }
    }
}

fn rows_of(shape: &Shape) -> Range<i32> {
    match *shape {
        Shape::Rect(rect) => rect.top..rect.bottom,
        Shape::Disc(square) => square.top..square.bottom + 1,
        Shape::Polygon([a, b, c, d]) => line_extent(
            a[1].min(b[1]).min(c[1]).min(d[1]),
            a[1].max(b[1]).max(c[1]).max(d[1]),
            0.0,
        ),
        Shape::Line { from, to, width } => line_extent(from[1], to[1], width),
    }
}

/// The pixels that a shape covers on a scanline, and the next `y` at which they may differ.
fn span_of(shape: &Shape, y: i32) -> (Range<i32>, i32) {
    match *shape {
        Shape::Rect(rect) => (rect.left..rect.right, rect.bottom),
        Shape::Polygon(_) => {
            let span = smooth::span(shape, y as f32 + 0.5);
            (
                span.map_or(0..0, |(left, right)| {
                    left.round() as i32..right.round() as i32
                }),
                y + 1,
            )
        }
        Shape::Disc(square) => (disc::span(square, y), y + 1),
        Shape::Line { from, to, width } => (line_span(from, to, width, y), y + 1),
    }
}

fn line_extent(from: f32, to: f32, width: f32) -> Range<i32> {
    (from.min(to) - width / 2.0).floor() as i32..(from.max(to) + width / 2.0).ceil() as i32
}

/// The pixels whose centres lie within half the width of the line.
fn line_span(from: [f32; 2], to: [f32; 2], width: f32, y: i32) -> Range<i32> {
    let (dx, dy, radius) = (
        f64::from(to[0] - from[0]),
        f64::from(to[1] - from[1]),
        f64::from(width) / 2.0,
    );
    let covers = |&x: &i32| {
        let (x, y) = (
            f64::from(x) + 0.5 - f64::from(from[0]),
            f64::from(y) + 0.5 - f64::from(from[1]),
        );
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f64::EPSILON)).clamp(0.0, 1.0);
        let (x, y) = (x - along * dx, y - along * dy);
        x * x + y * y <= radius * radius
    };
    let mut pixels = line_extent(from[0], to[0], width);
    pixels.find(covers).map_or(0..0, |first| {
        first..pixels.rfind(covers).unwrap_or(first) + 1
    })
}
