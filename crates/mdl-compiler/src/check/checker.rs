//! The state of one check, and the helpers that all of its parts share.
//!
//! Each sibling module adds the methods for its part of the language. In all of them, `number` is
//! the number of a line, counted from 0.

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::Key;
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Coordinate, Item};
use mdl_syntax::{Draft, FileKind, Line, Location, Source};

use super::outline::Outline;
use crate::path_map::PathMap;
use crate::settings::Settings;
use crate::walker::Walker;

/// The most steps that a file's paths and trails may take inside the grid.
pub(super) const MAX_STEPS: u64 = 1 << 28;

pub(super) struct Checker<'a> {
    pub source: &'a Source,
    pub kind: FileKind,
    pub outline: &'a Outline<'a>,
    pub settings: Settings,
    pub report: Report,
    /// `None` without a usable `size`.
    pub maze: Option<Maze>,
    /// The paths so far.
    pub paths: PathMap,
    /// The steps so far, which count towards [`MAX_STEPS`].
    pub steps: u64,
    /// Whether every cell is what its author meant, so that a wall is really a wall.
    pub cells_known: bool,
}

impl<'a> Checker<'a> {
    pub fn new(
        source: &'a Source,
        kind: FileKind,
        outline: &'a Outline<'a>,
        settings: Settings,
        report: Report,
    ) -> Self {
        Self {
            source,
            kind,
            outline,
            settings,
            report,
            maze: None,
            paths: PathMap::with_capacity(outline.path_count),
            steps: 0,
            cells_known: true,
        }
    }

    pub fn line(&self, number: u32) -> &'a Line {
        &self.source.lines()[number as usize]
    }

    /// Where the `r4` or `p3` that starts a line is.
    pub fn label(&self, number: u32) -> Location {
        let line = self.line(number);
        let last = match &line.item {
            Item::Row(row) => row.number.span,
            Item::Path(path) => path.number.span,
            _ => line.code,
        };
        line.code.to(last).on(number)
    }

    pub fn walker(&self) -> Option<Walker<'_>> {
        Some(Walker {
            source: self.source,
            maze: self.maze.as_ref()?,
            paths: &self.paths,
        })
    }

    /// The coordinate as a cell of the grid. If it is outside, an error at `at` calls it `what`.
    #[inline]
    pub fn cell_inside(
        &mut self,
        coordinate: Coordinate,
        line: &Line,
        at: Location,
        what: &str,
    ) -> Option<Cell> {
        let maze = self.maze.as_ref()?;
        let cell = cell_in(maze, coordinate);
        if cell.is_none() {
            self.report.add(Code::OutOfBounds, at, || {
                let written = quote(line.slice(coordinate.span));
                let rows = maze.rows();
                let cols = maze.cols();
                let size_at = self.settings.location(Key::Size);
                Draft::new(format!("{what} {written} is outside the maze"))
                    .label(format!(
                        "rows are 0 to {} and columns 0 to {}",
                        rows - 1,
                        cols - 1
                    ))
                    .related(size_at, format!("the size is {rows} by {cols}"))
                    .help(suggest_swap(maze, coordinate))
            });
        }
        cell
    }

    /// Counts steps towards the limit, and says whether they are within it.
    #[inline]
    pub fn take_steps(&mut self, steps: u64, at: Location) -> bool {
        let before = self.steps;
        self.steps = before.saturating_add(steps);
        if before <= MAX_STEPS && self.steps > MAX_STEPS {
            self.report.add(Code::TooLarge, at, || {
                Draft::new("the paths and trails are too long")
                    .label(format!("here they pass the limit of {MAX_STEPS} steps"))
            });
        }
        self.steps <= MAX_STEPS
    }
}

/// The coordinate as a cell, if it is inside the maze.
#[inline]
pub(super) fn cell_in(maze: &Maze, coordinate: Coordinate) -> Option<Cell> {
    coordinate.cell().filter(|&cell| maze.contains(cell))
}

fn suggest_swap(maze: &Maze, coordinate: Coordinate) -> Option<String> {
    let swapped = Coordinate {
        row: coordinate.col,
        col: coordinate.row,
        ..coordinate
    };
    let cell = cell_in(maze, swapped)?;
    Some(format!("the row comes first: did you mean `{cell}`?"))
}
