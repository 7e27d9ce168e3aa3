//! A difference as a figure.

use mdl_core::internal::all_cells;
use mdl_core::{Color, Maze, MazeError, TerrainId};
use mdl_render::palette::TRAIL_COLORS;
use mdl_render::{Figure, FigureParts, Shade};

use super::difference::Difference;

/// These stay apart for readers with any common colour blindness.
const OPENED: Color = TRAIL_COLORS[5];
const CLOSED: Color = TRAIL_COLORS[4];
const TERRAIN: Color = TRAIL_COLORS[6];
const ROUTE: Color = TRAIL_COLORS[0];

/// A large maze gets smaller cells, to be about this many pixels across.
const USUAL_SIDE: u32 = 1200;
const LARGEST_UNIT: u32 = 25;

impl Difference<'_> {
    /// The new maze with its route and the changed cells in colour, and a legend.
    pub fn figure(&self) -> Result<Figure, MazeError> {
        let (rows, cols) = self.size();
        let mut maze = Maze::new(rows, cols)?;
        // Only an open cell can be shaded.
        for cell in all_cells(&maze) {
            if self.new.maze.is_open(cell) || self.at(cell).is_some() {
                maze.set(cell, TerrainId::PATH);
            }
        }
        maze.set_entrance(self.new.maze.entrance());
        maze.set_exits(self.new.maze.exits().to_vec());
        maze.set_moves(self.new.maze.moves());
        if self.new.size() == (rows, cols) {
            maze.set_wrap(self.new.maze.wrap());
        }

        let mut figure = Figure::new(maze);
        figure.set_unit((USUAL_SIDE / rows.max(cols)).min(LARGEST_UNIT));
        let look = figure.look_mut();
        look.show_grid = false;
        look.show_endpoints = true;
        look.thin = self.old.is_thin && self.new.is_thin;
        let lists = [
            ("opened", OPENED, &self.opened),
            ("closed", CLOSED, &self.closed),
            ("other terrain", TERRAIN, &self.changed),
        ];
        for (label, color, cells) in lists {
            if !cells.is_empty() {
                figure.shades_mut().push(Shade {
                    color,
                    label: Some(label.into()),
                    cells: cells.clone(),
                });
            }
        }
        if let Some(route) = &self.new.route {
            figure.add_trail(route.cells(), ROUTE);
            if let Some(trail) = figure.trails_mut().first_mut() {
                trail.style.label = Some("route now".into());
            }
        }
        Ok(figure)
    }
}
