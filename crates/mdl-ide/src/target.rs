//! What is under the cursor, and which cells it means.

use std::iter;

use mdl_core::Cell;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Chain, Coordinate, Item, Path, Row, Setting, Start, Trail};
use mdl_syntax::{Line, Position, Span};

use crate::Document;
use crate::compiler::{Leg, PathInfo, Walker};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target<'a> {
    /// A setting, and the cell under the cursor or else its first.
    Setting {
        key: Key,
        cell: Option<Cell>,
    },
    Path(&'a PathInfo),
    Start {
        path: &'a PathInfo,
        start: Start,
    },
    Move {
        path: &'a PathInfo,
        leg: Leg,
    },
    /// A `v` trail, with the path it is on and its first and last index.
    Trail {
        path: &'a PathInfo,
        from: u32,
        to: u32,
    },
    Chain(&'a Chain),
    Row(u32),
    /// A row's letter or a chain's coordinate.
    Cell(Cell),
}

/// A target, and its text in the line.
pub(crate) struct Found<'a> {
    pub target: Target<'a>,
    pub span: Span,
}

type Cells<'a> = Box<dyn Iterator<Item = Cell> + 'a>;

/// The cells that the text at the position stands for.
pub fn cells_at(document: &Document, position: Position) -> impl Iterator<Item = Cell> {
    if let Some(found) = target_at(document, position)
        && let Some(walker) = document.walker()
    {
        return found.target.cells(walker);
    }
    Box::new(iter::empty())
}

/// The smallest meaningful thing at the position.
pub(crate) fn target_at(document: &Document, position: Position) -> Option<Found<'_>> {
    let line = document.source().line(position.line)?;
    if let Some(comment) = line.comment()
        && position.offset >= comment.start
    {
        return None;
    }
    let cursor = Cursor {
        document,
        line,
        position,
    };
    match &line.item {
        Item::Blank | Item::Unknown => None,
        Item::Setting(setting) => cursor.in_setting(setting),
        Item::Path(path) => cursor.in_path(path),
        Item::Trail(trail) => cursor.in_trail(trail),
        Item::Chain(chain) => cursor.in_chain(chain),
        Item::Row(row) => cursor.in_row(row),
    }
}

struct Cursor<'a> {
    document: &'a Document,
    line: &'a Line,
    position: Position,
}

impl<'a> Cursor<'a> {
    fn in_setting(&self, setting: &Setting) -> Option<Found<'a>> {
        let key = setting.key?;
        let coordinates = setting.cells();
        let touched = coordinates
            .iter()
            .find(|cell| cell.span.touches(self.position.offset));
        let coordinate = touched.or(coordinates.first());
        let cell = coordinate.and_then(|coordinate| self.cell_in_maze(coordinate));
        Some(self.whole_line(Target::Setting { key, cell }))
    }

    fn in_path(&self, written: &Path) -> Option<Found<'a>> {
        let path = self.document.paths().on_line(self.position.line)?;
        if let Some(start) = written.start
            && self.is_inside(start.span())
        {
            return Some(Found {
                target: Target::Start { path, start },
                span: start.span(),
            });
        }
        if self.is_inside(written.moves)
            && let Some(walker) = self.document.walker()
            && let Some(leg) = walker
                .legs(path)
                .find(|leg| self.is_inside(leg.written.span))
        {
            return Some(Found {
                target: Target::Move { path, leg },
                span: leg.written.span,
            });
        }
        Some(self.whole_line(Target::Path(path)))
    }

    fn in_trail(&self, trail: &Trail) -> Option<Found<'a>> {
        let path = self.document.paths().get(trail.path?.value)?;
        let from = u32::try_from(trail.from?.value).ok()?;
        let to = u32::try_from(trail.to?.value).ok()?;
        let is_valid = path.line < self.position.line && from <= to && to <= path.steps;
        if !is_valid {
            return None;
        }
        Some(self.whole_line(Target::Trail { path, from, to }))
    }

    fn in_chain(&self, chain: &'a Chain) -> Option<Found<'a>> {
        let offset = self.position.offset;
        let cells_before = chain.cells.partition_point(|cell| cell.span.end < offset);
        if let Some(coordinate) = chain.cells.get(cells_before)
            && coordinate.span.touches(offset)
        {
            let cell = self.cell_in_maze(coordinate)?;
            return Some(Found {
                target: Target::Cell(cell),
                span: coordinate.span,
            });
        }
        Some(self.whole_line(Target::Chain(chain)))
    }

    fn in_row(&self, written: &Row) -> Option<Found<'a>> {
        let maze = self.document.maze()?;
        let row = u32::try_from(written.number.value).ok()?;
        if row >= maze.rows() {
            return None;
        }
        let letters = written.cells.letters(&self.line.text);
        for (col, (_, span)) in (0..maze.cols()).zip(letters) {
            if span.start == self.position.offset {
                return Some(Found {
                    target: Target::Cell(Cell::new(row, col)),
                    span,
                });
            }
        }
        Some(self.whole_line(Target::Row(row)))
    }

    fn whole_line(&self, target: Target<'a>) -> Found<'a> {
        Found {
            target,
            span: self.line.code,
        }
    }

    /// Unlike [`Span::touches`], this leaves out the end, where the next move starts.
    fn is_inside(&self, span: Span) -> bool {
        (span.start..span.end).contains(&self.position.offset)
    }

    fn cell_in_maze(&self, coordinate: &Coordinate) -> Option<Cell> {
        let maze = self.document.maze()?;
        coordinate.cell().filter(|&cell| maze.contains(cell))
    }
}

impl<'a> Target<'a> {
    /// The cells it stands for, in order.
    pub fn cells(self, walker: Walker<'a>) -> Cells<'a> {
        let maze = walker.maze;
        match self {
            Self::Setting { cell, .. } => Box::new(cell.into_iter()),
            Self::Cell(cell) => Box::new(iter::once(cell)),
            Self::Start { path, .. } => Box::new(walker.cell(path, 0).into_iter()),
            Self::Path(path) => cells_along(walker, path, 0, path.steps),
            Self::Trail { path, from, to } => cells_along(walker, path, from, to),
            Self::Move { path, leg } => {
                // A move stands for the cells that it steps onto, or else for the one it stays on.
                let mut cells = cells_along(walker, path, leg.index, leg.last_index());
                if leg.steps > 0 {
                    cells.next();
                }
                cells
            }
            Self::Chain(chain) => {
                let cells = chain
                    .cells
                    .iter()
                    .filter_map(|coordinate| coordinate.cell());
                Box::new(cells.filter(|&cell| maze.contains(cell)))
            }
            Self::Row(row) => Box::new((0..maze.cols()).map(move |col| Cell::new(row, col))),
        }
    }
}

/// The cells of a path from index `from` to index `to`, both included.
pub(crate) fn cells_along<'a>(
    walker: Walker<'a>,
    path: &PathInfo,
    from: u32,
    to: u32,
) -> Cells<'a> {
    let mut directions = walker
        .runs(path, from, to)
        .flat_map(|(direction, steps)| iter::repeat_n(direction, steps as usize));
    let first = walker.cell(path, from.into());
    Box::new(iter::successors(first, move |&cell| {
        walker.maze.offset(cell, directions.next()?, 1)
    }))
}
