//! The maze that rules are checked on, and the way from its cells to its text.

use std::borrow::Cow;
use std::cell::OnceCell;

use mdl_core::internal::Region;
use mdl_core::{Cell, Maze};
use mdl_formats::Format;
use mdl_formats::internal::{CellPlaces, Scale, implied_endpoints};
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::Key;
use mdl_syntax::{Draft, Location};

use crate::Document;
use crate::origin::origin;

/// For each rule. An open hall has a loop at each of its cells, and finding a cell's text reads
/// every path.
pub const MOST_PLACES: usize = 10;

#[derive(Clone, Copy)]
pub enum Text<'a> {
    Mdl(&'a Document),
    /// It is empty for a picture.
    Other(Format, &'a str),
}

pub struct Subject<'a> {
    pub maze: &'a Maze,
    /// The maze as it is solved.
    pub walkable: Cow<'a, Maze>,
    pub scale: Scale,
    pub entrance: Option<Cell>,
    pub exits: Vec<Cell>,
    text: Text<'a>,
    region: OnceCell<Region>,
}

impl<'a> Subject<'a> {
    pub fn new(maze: &'a Maze, text: Text<'a>) -> Self {
        let scale = match text {
            Text::Mdl(_) => Scale::Cells,
            Text::Other(format, _) => Scale::of(format),
        };
        let (entrance, exits) = match implied_endpoints(maze) {
            Some((entrance, exit)) => (Some(entrance), vec![exit]),
            None => (maze.entrance(), maze.exits().to_vec()),
        };
        Self {
            maze,
            walkable: scale.walkable(maze),
            scale,
            entrance,
            exits,
            text,
            region: OnceCell::new(),
        }
    }

    pub fn document(&self) -> Option<&'a Document> {
        match self.text {
            Text::Mdl(document) => Some(document),
            Text::Other(..) => None,
        }
    }

    /// In cells or in rooms, as its file counts.
    pub fn size(&self) -> (u32, u32) {
        self.scale.size(self.maze)
    }

    pub fn endpoints(&self) -> impl Iterator<Item = Cell> {
        self.entrance.into_iter().chain(self.exits.iter().copied())
    }

    /// The part with the entrance, or else the largest.
    pub fn region(&self) -> &Region {
        if let Some(document) = self.document()
            && let Some(reached) = &document.analysis().reached
        {
            return reached;
        }
        self.region
            .get_or_init(|| Region::main_part(&self.walkable, self.entrance))
    }

    /// `c(3,5)`, or the nearest room.
    pub fn name(&self, cell: Cell) -> String {
        if self.scale == Scale::Cells {
            return cell.to_string();
        }
        let (row, col) = (cell.row.saturating_sub(1), cell.col.saturating_sub(1));
        format!("room {},{}", row / 2, col / 2)
    }

    /// The value of the first of these settings that the text has, or else the text's start.
    pub fn setting(&self, keys: &[Key]) -> Location {
        let location = |&key| self.document()?.settings().location(key);
        keys.iter().find_map(location).unwrap_or_default()
    }

    /// Reports each cell at the text that made it.
    pub fn report_cells(
        &self,
        code: Code,
        cells: impl Iterator<Item = Cell>,
        report: &mut Report,
        draft: impl Fn(&str) -> Draft,
    ) {
        let places = OnceCell::new();
        for cell in cells.take(MOST_PLACES) {
            let at = match self.text {
                Text::Mdl(document) => origin(document, cell),
                Text::Other(format, text) => {
                    let places = places.get_or_init(|| CellPlaces::find(text, format, self.maze));
                    places.as_ref().and_then(|places| places.location(cell))
                }
            };
            report.add(code, at.unwrap_or_default(), || {
                draft(&self.name(cell)).cell(cell)
            });
        }
    }
}
