//! Sweeps down over groups of shapes, looking only at those that the scanline touches.

use std::cmp::Reverse;
use std::ops::Range;

use mdl_core::Color;

use super::glyph::{self, Stamps};
use super::label::Letter;
use super::scanline::{Inks, Scanline};
use super::sharp;
use super::smooth::Coverage;
use super::tile::Tiles;
use crate::font;
use crate::scene::Edges;
use crate::shape::{Group, Shape};

pub struct Layer<'a> {
    groups: &'a [Group],
    /// What the scanline has not reached yet. The topmost is last.
    waiting: Vec<Item>,
    /// What the scanline touches, in the order it is drawn.
    active: Vec<Item>,
    painter: Painter<'a>,
    pub line: Scanline,
    /// The next `y` at which this layer's own part of the scanline may differ.
    pub changes_at: i32,
}

/// One member of a group, and the scanlines it touches. A picture's height fits in 16 bits.
#[derive(Clone, Copy)]
struct Item {
    group: u32,
    /// Its place in its group or, for a character of a label, in [`Painter::letters`].
    index: u32,
    top: u16,
    bottom: u16,
}

impl Item {
    fn new(group: usize, index: usize, rows: Range<i32>) -> Self {
        let clamp = |y: i32| y.clamp(0, u16::MAX.into()) as u16;
        Self {
            group: group as u32,
            index: index as u32,
            top: clamp(rows.start),
            bottom: clamp(rows.end),
        }
    }
}

impl<'a> Layer<'a> {
    pub fn new(groups: &'a [Group], inks: &'a Inks, edges: Edges, line: Scanline) -> Self {
        let mut painter = Painter {
            inks,
            edges,
            coverage: Coverage::default(),
            stamps: Stamps::default(),
            tiles: Tiles::default(),
            letters: Vec::new(),
        };
        let mut waiting = Vec::new();
        for (number, group) in groups.iter().enumerate() {
            painter.list_items(number, group, &mut waiting);
        }
        waiting.sort_unstable_by_key(|item| Reverse(item.top));
        Self {
            groups,
            waiting,
            active: Vec::new(),
            painter,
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

        self.changes_at = match self.waiting.last() {
            Some(item) => item.top.into(),
            None => i32::MAX,
        };
        self.line.copy_from(below);
        for items in self.active.chunk_by(|item, next| item.group == next.group) {
            let group = &self.groups[items[0].group as usize];
            let changes_at = self.painter.paint(group, items, y, &mut self.line);
            self.changes_at = self.changes_at.min(changes_at);
        }
    }
}

/// Paints each kind of group, and keeps what can be used again on later scanlines.
struct Painter<'a> {
    inks: &'a Inks,
    edges: Edges,
    coverage: Coverage,
    stamps: Stamps,
    tiles: Tiles,
    /// The characters of all labels.
    letters: Vec<Letter>,
}

impl Painter<'_> {
    /// Adds an item for each member of the group with this number.
    fn list_items(&mut self, number: usize, group: &Group, items: &mut Vec<Item>) {
        match group {
            Group::Shapes(_, shapes) => {
                items.reserve(shapes.len());
                for (index, shape) in shapes.iter().enumerate() {
                    items.push(Item::new(number, index, sharp::rows(shape)));
                }
            }
            Group::Images(_, rects) => {
                items.reserve(rects.len());
                for (index, rect) in rects.iter().enumerate() {
                    items.push(Item::new(number, index, rect.top..rect.bottom));
                }
            }
            Group::Text(_, glyphs) => {
                items.reserve(glyphs.len());
                for (index, glyph) in glyphs.iter().enumerate() {
                    items.push(Item::new(number, index, self.stamps.rows(glyph)));
                }
            }
            Group::Label(label) => {
                for glyph in font::place(&label.text, label.x, label.baseline, label.em) {
                    let letter = Letter::new(glyph);
                    items.push(Item::new(number, self.letters.len(), letter.rows()));
                    self.letters.push(letter);
                }
            }
        }
    }

    /// Paints these members of a group, and returns the next `y` at which they may differ.
    fn paint(&mut self, group: &Group, items: &[Item], y: i32, line: &mut Scanline) -> i32 {
        match group {
            Group::Shapes(color, shapes) => self.paint_shapes(*color, shapes, items, y, line),
            Group::Images(sprite, rects) => {
                let mut changes_at = i32::MAX;
                for item in items {
                    let rect = rects[item.index as usize];
                    let next_row_at = self.tiles.paint(item.group, sprite, rect, y, line);
                    changes_at = changes_at.min(next_row_at);
                }
                changes_at
            }
            Group::Text(color, glyphs) => {
                let inks = glyph::shades(*color).map(|shade| self.inks.of(shade));
                for item in items {
                    self.stamps
                        .paint(&glyphs[item.index as usize], &inks, y, line);
                }
                y + 1
            }
            Group::Label(label) => {
                for item in items {
                    self.letters[item.index as usize].paint(label.color, y, line);
                }
                y + 1
            }
        }
    }

    fn paint_shapes(
        &mut self,
        color: Color,
        shapes: &[Shape],
        items: &[Item],
        y: i32,
        line: &mut Scanline,
    ) -> i32 {
        let ink = self.inks.of(color);
        let mut changes_at = i32::MAX;
        for item in items {
            let shape = &shapes[item.index as usize];
            // A rectangle lies on whole pixels, and is the same on all its scanlines.
            if let Shape::Rect(rect) = shape {
                line.fill(rect.left..rect.right, ink);
                changes_at = changes_at.min(rect.bottom);
                continue;
            }
            match self.edges {
                Edges::Sharp => line.fill(sharp::pixels(shape, y), ink),
                Edges::Soft => self.coverage.add(shape, y, line),
            }
            changes_at = y + 1;
        }
        if self.edges == Edges::Soft {
            self.coverage.paint(color, line);
        }
        changes_at
    }
}
