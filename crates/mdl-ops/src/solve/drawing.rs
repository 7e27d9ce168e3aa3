//! A route as plain text, on a figure, and in an MDL text.

use std::sync::Arc;

use mdl_core::{Cell, Color, Maze};
use mdl_ide::Document;
use mdl_ide::route::{self, NewRoute, Replaces, RouteEdits};
use mdl_render::{Figure, FigureParts, palette};
use mdl_syntax::OutputMode;

use super::{SearchColors, Solved};
use crate::open::Original;
use crate::{ExportFormat, OpenedMaze};

/// The colours that the user chose.
#[derive(Clone, Copy, Debug, Default)]
pub struct RouteColors {
    /// Without one, the route gets a colour that the maze does not use.
    pub route: Option<Color>,
    /// Without one, what was explored gets a tint of the route's.
    pub explored: Option<Color>,
    /// Without these, the endpoints are not marked.
    pub start: Option<Color>,
    pub end: Option<Color>,
}

pub struct MazeWithRoute {
    pub maze: OpenedMaze,
    /// The line of an earlier route in the MDL text that this one replaces, counted from 0.
    pub replaced_line: Option<u32>,
}

impl Solved {
    /// `#` is a wall, `X` the route, `S` the start, `E` a goal, and `.` what was explored.
    pub fn plain_text(&self, maze: &Maze) -> Vec<u8> {
        let mut symbol_of_terrain = [b'#'; 256];
        for (id, terrain) in maze.terrains() {
            if terrain.cost().is_some() {
                symbol_of_terrain[id.index()] = b' ';
            }
        }
        let line_length = maze.cols() as usize + 1;
        let mut text = Vec::with_capacity(line_length * maze.rows() as usize);
        for row in 0..maze.rows() {
            text.extend(maze.row(row).iter().map(|id| symbol_of_terrain[id.index()]));
            text.push(b'\n');
        }

        let mut mark = |cells: &[Cell], symbol: u8| {
            for cell in cells {
                text[cell.row as usize * line_length + cell.col as usize] = symbol;
            }
        };
        mark(&self.explored, b'.');
        mark(self.route_cells(), b'X');
        mark(&self.goals, b'E');
        mark(&[self.start], b'S');
        text
    }

    /// The edits that put the route, and what was explored, into an MDL text.
    pub fn edits(&self, document: &Document, colors: &RouteColors) -> RouteEdits {
        let is_plain_request = self.is_best_route && colors.route.is_none();
        let new = NewRoute {
            cells: self.route_cells(),
            explored: &self.explored_once(),
            color: colors.route,
            explored_color: colors.explored,
            replaces: if is_plain_request {
                Replaces::AnEarlierRoute
            } else {
                Replaces::TheSameRoute
            },
        };
        route::edits(document, &new)
    }

    /// The maze with the route on it, ready to be exported in this format.
    pub fn add_to(
        &self,
        mut maze: OpenedMaze,
        colors: &RouteColors,
        format: ExportFormat,
    ) -> MazeWithRoute {
        if format.is_picture()
            && let Some(original) = maze.original.take()
            && let Some(figure) = self.drawn_on_original(original, colors, format)
        {
            maze.figure = figure;
            return MazeWithRoute {
                maze,
                replaced_line: None,
            };
        }
        self.draw_on(&mut maze.figure, colors);
        let mut replaced_line = None;
        // Only MDL is written from the text, so for any other format it need not be edited.
        if let Some(document) = maze.document.take()
            && format.extension() == ExportFormat::MDL.extension()
        {
            let change = self.edits(&document, colors);
            replaced_line = change.replaced_line;
            maze.document = Some(Arc::new(document.with_edits(&change.edits)));
        }
        MazeWithRoute {
            maze,
            replaced_line,
        }
    }

    /// Makes the search's start and goals the figure's endpoints.
    pub fn set_endpoints(&self, figure: &mut Figure) {
        figure.maze_mut().set_entrance(Some(self.start));
        figure.maze_mut().set_exits(self.goals.clone());
    }

    fn drawn_on_original(
        &self,
        mut original: Original,
        colors: &RouteColors,
        format: ExportFormat,
    ) -> Option<Figure> {
        let explored_color = colors.explored.unwrap_or(SearchColors::DEFAULT.explored);
        original.tint(&self.explored_once(), explored_color);
        if let Some(color) = colors.start {
            original.tint(&[self.start], color);
        }
        if let Some(color) = colors.end {
            original.tint(&self.goals, color);
        }
        original.draw_line(
            self.route_cells(),
            colors.route.unwrap_or(SearchColors::DEFAULT.route),
        );
        if format == ExportFormat::Drawing(OutputMode::Png) {
            original.into_figure_of_few_colors()
        } else {
            original.into_figure()
        }
    }

    fn draw_on(&self, figure: &mut Figure, colors: &RouteColors) {
        // A photograph may have any colour, so it gets the bright ones of an animation.
        let is_photograph = figure.look().backdrop.is_some();
        let route_color = match colors.route {
            Some(color) => color,
            None if is_photograph => SearchColors::DEFAULT.route,
            None => palette::unused_color(figure),
        };
        let explored_color = match colors.explored {
            Some(color) => color,
            None if is_photograph => SearchColors::DEFAULT.explored,
            None => palette::pale(route_color),
        };

        self.set_endpoints(figure);
        figure.add_shade(&self.explored_once(), explored_color);
        if let Some(color) = colors.start {
            figure.add_shade(&[self.start], color);
        }
        if let Some(color) = colors.end {
            figure.add_shade(&self.goals, color);
        }
        figure.add_trail(self.route_cells(), route_color);
    }

    /// A walker passes a cell several times, and a shade names it once.
    fn explored_once(&self) -> Vec<Cell> {
        let mut cells = self.explored.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
