//! Writes a solver's route into the text, in place of the one that it wrote before.
//!
//! The Java compiler rejects comments, so no comment marks such a route. It is known by its look:
//! a `vc` line with no style, label or comment, in a colour that is kept for the best route, from
//! the entrance or to an exit.

use mdl_core::{Cell, Color};
use mdl_render::{Figure, palette};
use mdl_syntax::tree::{Chain, Item};
use mdl_syntax::{Edit, Line, Position, Source};

use crate::Document;
use crate::compiler::write;
use crate::edits::{append_statements, with_needed_version};

/// The second serves where the maze uses the first for something else.
const BEST_ROUTE_COLORS: [Color; 2] = [palette::TRAIL_COLORS[0], palette::TRAIL_COLORS[4]];

pub struct NewRoute<'a> {
    /// Empty if the search found none.
    pub cells: &'a [Cell],
    /// The cells to shade.
    pub explored: &'a [Cell],
    /// Without one, the route keeps the colour of the one it replaces, or takes one that is unused.
    pub color: Option<Color>,
    pub explored_color: Option<Color>,
    pub replaces: Replaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaces {
    /// It is the maze's best route, so an earlier one is out of date.
    AnEarlierRoute,
    /// It is one of several, such as that of one algorithm. Only a repeat of it gives way.
    TheSameRoute,
}

/// A `vc` or `vs` line that looks as this module writes them.
#[derive(Clone, Copy)]
struct PlainChain<'a> {
    line: u32,
    chain: &'a Chain,
    color: Color,
}

#[derive(Debug, Default)]
pub struct RouteEdits {
    pub edits: Vec<Edit>,
    /// The line of the earlier route, counted from 0, if the new one takes its place.
    pub replaced_line: Option<u32>,
}

pub fn edits(document: &Document, new: &NewRoute) -> RouteEdits {
    let Some(figure) = &document.analysis().figure else {
        return RouteEdits::default();
    };
    let source = document.source();
    let old = route_to_replace(document, new);
    let color = if let Some(color) = new.color {
        color
    } else if let Some(old) = old {
        old.color
    } else {
        free_color(figure, new.replaces)
    };

    let mut lines = Vec::new();
    if !new.explored.is_empty() {
        let tint = new.explored_color.unwrap_or(palette::pale(color));
        lines.push(write::shade(
            &write::color(tint),
            new.explored.iter().copied(),
        ));
    }
    if !new.cells.is_empty() {
        lines.push(write::chain(
            &write::color(color),
            new.cells.iter().copied(),
        ));
    }

    // A search without a route leaves only its shade, and that once.
    if new.cells.is_empty() {
        lines.retain(|shade| !has_line(source, shade));
    }

    let edit = match old {
        Some(old) => Edit {
            start: Position::new(first_line_of(source, old, new), 0),
            end: source.clamp(Position::new(old.line, u32::MAX)),
            text: lines.join(source.line_ending()),
        },
        None => append_statements(source, lines),
    };
    RouteEdits {
        edits: with_needed_version(document, vec![edit]),
        replaced_line: old.map(|old| old.line),
    }
}

fn has_line(source: &Source, text: &str) -> bool {
    source.lines().iter().any(|line| *line.text == *text)
}

fn free_color(figure: &Figure, replaces: Replaces) -> Color {
    let mut free = palette::unused_colors(figure);
    let is_for_best = |color: &Color| BEST_ROUTE_COLORS.contains(color);
    let color = match replaces {
        Replaces::AnEarlierRoute => free.take(palette::TRAIL_COLORS.len()).find(is_for_best),
        Replaces::TheSameRoute => free.find(|color| !is_for_best(color)),
    };
    color.unwrap_or_else(|| palette::unused_color(figure))
}

fn route_to_replace<'a>(document: &'a Document, new: &NewRoute) -> Option<PlainChain<'a>> {
    let start = *new.cells.first()?;
    let goal = *new.cells.last()?;
    let mut earlier = None;
    for (number, line) in document.source().numbered() {
        let Some(route) = PlainChain::of(number, line) else {
            continue;
        };
        let color = route.color;
        let is_picked_color = palette::TRAIL_COLORS.contains(&color) || new.color == Some(color);
        if route.chain.is_shade || !is_picked_color {
            continue;
        }
        if route.cells().eq(new.cells.iter().copied()) {
            return Some(route);
        }
        // One end may have moved since.
        let shares_an_end =
            route.cells().next() == Some(start) || route.cells().next_back() == Some(goal);
        if shares_an_end && BEST_ROUTE_COLORS.contains(&color) {
            earlier = Some(route);
        }
    }
    match new.replaces {
        Replaces::AnEarlierRoute => earlier,
        Replaces::TheSameRoute => None,
    }
}

/// The line of the route's shade, which is just above it in a tint of its colour, or else its own.
fn first_line_of(source: &Source, route: PlainChain, new: &NewRoute) -> u32 {
    if let Some(number) = route.line.checked_sub(1)
        && let Some(line) = source.line(number)
        && let Some(above) = PlainChain::of(number, line)
        && above.chain.is_shade
        && (above.color == palette::pale(route.color) || Some(above.color) == new.explored_color)
    {
        return above.line;
    }
    route.line
}

impl<'a> PlainChain<'a> {
    /// `None` unless the colour is written as `rgb(...)` and nothing else was added.
    fn of(number: u32, line: &'a Line) -> Option<Self> {
        let Item::Chain(chain) = &line.item else {
            return None;
        };
        let paint = chain.paint.as_ref()?;
        let color = *paint.color.as_ref().ok()?;
        let is_plain = line.error.is_none()
            && line.comment().is_none()
            && paint.words.is_empty()
            && line.slice(paint.atom.span) == write::color(color);
        if !is_plain {
            return None;
        }
        Some(Self {
            line: number,
            chain,
            color,
        })
    }

    fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.chain
            .cells
            .iter()
            .filter_map(|coordinate| coordinate.cell())
    }
}
