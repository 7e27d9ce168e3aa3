//! What stands under the cursor, and which cells it means.

use mdl_compiler::internal::{Leg, PathInfo, Walker};
use mdl_core::Cell;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{self, Chain, Coordinate, Item, Start};
use mdl_syntax::{Line, Position, Span};

use crate::Document;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target<'a> {
    /// A setting, and the cell under the cursor or else its first.
    Setting(Key, Option<Cell>),
    Path(&'a PathInfo),
    Start(&'a PathInfo, Start),
    Move(&'a PathInfo, Leg),
    /// A `v` trail, with the path it is on and its first and last index.
    Trail(&'a PathInfo, u32, u32),
    Chain(&'a Chain),
    Row(u32),
    /// A row's letter or a chain's coordinate.
    Cell(Cell),
}

/// The smallest meaningful thing at the position, and its text.
pub(crate) fn target_at(document: &Document, position: Position) -> Option<(Target<'_>, Span)> {
    let line = document.source().line(position.line)?;
    let offset = position.offset;
    if line
        .comment()
        .is_some_and(|comment| offset >= comment.start)
    {
        return None;
    }
    let inside = |coordinate: &Coordinate| {
        coordinate
            .cell()
            .filter(|&cell| document.maze().is_some_and(|maze| maze.contains(cell)))
    };
    match &line.item {
        Item::Blank | Item::Unknown => None,
        Item::Setting(setting) => {
            let cells = setting.cells();
            let cell = cells
                .iter()
                .find(|cell| cell.span.touches(offset))
                .or(cells.first())
                .and_then(inside);
            Some((Target::Setting(setting.key?, cell), line.code))
        }
        Item::Path(written) => Some(in_path(
            document,
            line,
            document.analysis().paths.on_line(position.line)?,
            written,
            offset,
        )),
        Item::Trail(trail) => {
            let path = document
                .analysis()
                .paths
                .get(trail.path?.value)
                .filter(|path| path.line < position.line)?;
            let (from, to) = (
                trail.from?.value.try_into().ok()?,
                trail.to?.value.try_into().ok()?,
            );
            (from <= to && to <= path.steps).then_some((Target::Trail(path, from, to), line.code))
        }
        Item::Chain(chain) => {
            let next = chain
                .cells
                .get(chain.cells.partition_point(|cell| cell.span.end < offset));
            match next.filter(|cell| cell.span.touches(offset)) {
                Some(cell) => Some((Target::Cell(inside(cell)?), cell.span)),
                None => Some((Target::Chain(chain), line.code)),
            }
        }
        Item::Row(row) => {
            let maze = document.maze()?;
            let index = u32::try_from(row.number.value)
                .ok()
                .filter(|&index| index < maze.rows())?;
            let mut letters = (0..maze.cols()).zip(row.cells.letters(&line.text));
            Some(match letters.find(|(_, (_, span))| span.start == offset) {
                Some((col, (_, span))) => (Target::Cell(Cell::new(index, col)), span),
                None => (Target::Row(index), line.code),
            })
        }
    }
}

/// The cells that the text at the position stands for.
pub fn cells_at(document: &Document, position: Position) -> impl Iterator<Item = Cell> {
    target_at(document, position)
        .zip(document.walker())
        .into_iter()
        .flat_map(|((target, _), walker)| target.cells(walker))
}

fn in_path<'a>(
    document: &Document,
    line: &Line,
    path: &'a PathInfo,
    written: &tree::Path,
    offset: u32,
) -> (Target<'a>, Span) {
    let covers = |span: Span| span.range().contains(&(offset as usize));
    if let Some(start) = written.start.filter(|start| covers(start.span())) {
        return (Target::Start(path, start), start.span());
    }
    let mut legs = document
        .walker()
        .filter(|_| covers(written.moves))
        .into_iter()
        .flat_map(|walker| walker.legs(path));
    match legs.find(|leg| covers(leg.written.span)) {
        Some(leg) => (Target::Move(path, leg), leg.written.span),
        None => (Target::Path(path), line.code),
    }
}

impl<'a> Target<'a> {
    /// The cells it stands for, in order.
    pub fn cells(self, walker: Walker<'a>) -> Box<dyn Iterator<Item = Cell> + 'a> {
        let maze = walker.maze;
        match self {
            Self::Setting(_, cell) => Box::new(cell.into_iter()),
            Self::Cell(cell) => Box::new([cell].into_iter()),
            Self::Start(path, _) => Box::new(walker.cell(path, 0).into_iter()),
            Self::Path(path) => along(walker, path, 0, path.steps),
            Self::Trail(path, from, to) => along(walker, path, from, to),
            Self::Move(path, leg) => Box::new(
                along(walker, path, leg.index, leg.last_index()).skip(usize::from(leg.steps > 0)),
            ),
            Self::Chain(chain) => Box::new(
                chain
                    .cells
                    .iter()
                    .filter_map(|cell| cell.cell())
                    .filter(|&cell| maze.contains(cell)),
            ),
            Self::Row(row) => Box::new((0..maze.cols()).map(move |col| Cell::new(row, col))),
        }
    }
}

fn along<'a>(
    walker: Walker<'a>,
    path: &PathInfo,
    from: u32,
    to: u32,
) -> Box<dyn Iterator<Item = Cell> + 'a> {
    let mut steps = walker
        .runs(path, from, to)
        .flat_map(|(way, steps)| std::iter::repeat_n(way, steps as usize));
    Box::new(std::iter::successors(
        walker.cell(path, from.into()),
        move |&cell| walker.maze.offset(cell, steps.next()?, 1),
    ))
}
