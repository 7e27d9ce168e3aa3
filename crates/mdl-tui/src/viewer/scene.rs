//! A figure as tiles: its terrain, what the file draws on it, and its endpoints.

use std::collections::HashMap;

use mdl_compiler::Figure;
use mdl_core::{Cell, Color, Maze};
use mdl_formats::internal::Scale;
use mdl_render::{FigureParts, Look};

use crate::board::Tile;
use mdl_ops::solve::SearchColors;

const SOLID_ROOM: Tile = Tile::filled(Color::rgb(0x2e, 0xc2, 0x7e), ['▒'; 2]);
const ACTOR: Color = Color::rgb(0xf6, 0xd3, 0x2d);

pub struct Scene {
    pub(super) figure: Figure,
    pub(super) scale: Scale,
    drawn: HashMap<Cell, Tile>,
    endpoints: HashMap<Cell, Tile>,
    /// Floor and wall, if the file chooses either. They come as a pair, since each was chosen to go with the other.
    own_colors: Option<(Color, Color)>,
}

impl Scene {
    pub fn new(figure: Figure, scale: Scale, colors: &SearchColors) -> Self {
        let maze = figure.maze();
        let look = figure.look();
        let mut drawn = HashMap::new();
        for shade in figure.shades() {
            let open = shade.cells.iter().filter(|&&cell| maze.is_open(cell));
            drawn.extend(open.map(|&cell| (cell, Tile::filled(shade.color, ['.', ' ']))));
        }
        for trail in figure.trails() {
            drawn.extend(
                trail
                    .cells(maze)
                    .map(|cell| (cell, Tile::filled(trail.color, ['~'; 2]))),
            );
        }
        drawn.extend(
            figure
                .position()
                .map(|cell| (cell, Tile::labelled(look.position_color, ['*', ' ']))),
        );
        drawn.extend(
            maze.actors()
                .iter()
                .map(|actor| (actor.cell, Tile::labelled(ACTOR, ['@', ' ']))),
        );
        let exits = maze
            .exits()
            .iter()
            .map(|&cell| (cell, Tile::labelled(colors.end, ['E', ' '])));
        let entrance = maze
            .entrance()
            .map(|cell| (cell, Tile::labelled(colors.start, ['S', ' '])));
        let endpoints = exits.chain(entrance).collect();
        let pair = |look: &Look| (look.path_color, look.wall_color);
        let own_colors = Some(pair(look)).filter(|&own| own != pair(&Look::default()));
        Self {
            figure,
            scale,
            drawn,
            endpoints,
            own_colors,
        }
    }

    pub(super) fn maze(&self) -> &Maze {
        self.figure.maze()
    }

    /// Endpoints cover the `search`, which covers all else.
    pub(super) fn tile(
        &self,
        cell: Cell,
        terrain: Tile,
        wall: Option<Color>,
        search: Option<Tile>,
    ) -> Tile {
        let mark = self
            .endpoints
            .get(&cell)
            .copied()
            .or(search)
            .or_else(|| self.drawn.get(&cell).copied());
        let recolored = |color: Option<Color>| Tile {
            color: color.unwrap_or(terrain.color),
            ..terrain
        };
        mark.unwrap_or_else(|| match terrain {
            Tile::WALL if self.is_in_solid_rooms(cell) => SOLID_ROOM,
            Tile::WALL => recolored(wall.or(self.own_colors.map(|(_, wall)| wall))),
            Tile::FLOOR => recolored(self.own_colors.map(|(floor, _)| floor)),
            _ => terrain,
        })
    }

    /// Closed rooms, and the walls between them, spell A-Maze-ing's "42".
    fn is_in_solid_rooms(&self, Cell { row, col }: Cell) -> bool {
        let beside = |line: u32| {
            if line % 2 == 1 {
                [line; 2]
            } else {
                [line.wrapping_sub(1), line + 1]
            }
        };
        let is_solid = |room| self.maze().contains(room) && !self.maze().is_open(room);
        self.scale == Scale::Rooms
            && beside(row).into_iter().all(|row| {
                beside(col)
                    .into_iter()
                    .all(|col| is_solid(Cell::new(row, col)))
            })
    }

    /// The whole maze without colour, a line a row.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let text = |cell| {
            self.tile(cell, Tile::of(self.maze(), cell), None, None)
                .text
        };
        (0..self.maze().rows()).map(move |row| {
            (0..self.maze().cols())
                .flat_map(|col| text(Cell::new(row, col)))
                .collect()
        })
    }
}
