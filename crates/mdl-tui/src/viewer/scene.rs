//! A maze as tiles: its terrain, what its file draws on it, and its endpoints.

use std::collections::HashMap;

use mdl_core::{Cell, Color, Maze};
use mdl_ops::solve::SearchColors;
use mdl_ops::{OpenedMaze, Scale};
use mdl_render::{Figure, FigureParts, Look};

use crate::tile::Tile;

const CLOSED_ROOM: Tile = Tile::filled(Color::rgb(0x2e, 0xc2, 0x7e), ['▒'; 2]);
const ACTOR: Tile = Tile::labelled(Color::rgb(0xf6, 0xd3, 0x2d), ['@', ' ']);

pub struct Scene {
    pub(super) opened: OpenedMaze,
    /// Shades, trails, the current position and the characters.
    decorations: HashMap<Cell, Tile>,
    endpoints: HashMap<Cell, Tile>,
    floor: Tile,
    wall: Tile,
}

impl Scene {
    pub fn new(opened: OpenedMaze, colors: &SearchColors) -> Self {
        let mut floor = Tile::FLOOR;
        let mut wall = Tile::WALL;
        // If the file chooses either colour, both are its own, since they go with each other.
        let look = opened.figure.look();
        let usual = Look::default();
        if look.path_color != usual.path_color || look.wall_color != usual.wall_color {
            floor.color = look.path_color;
            wall.color = look.wall_color;
        }
        Self {
            decorations: decoration_tiles(&opened.figure),
            endpoints: endpoint_tiles(opened.figure.maze(), colors),
            opened,
            floor,
            wall,
        }
    }

    pub(super) fn maze(&self) -> &Maze {
        self.opened.figure.maze()
    }

    /// Endpoints cover the playback, which covers all else.
    pub(super) fn tile(
        &self,
        cell: Cell,
        terrain: Tile,
        wall_color: Option<Color>,
        playback: Option<Tile>,
    ) -> Tile {
        if let Some(&endpoint) = self.endpoints.get(&cell) {
            return endpoint;
        }
        if let Some(playback) = playback {
            return playback;
        }
        if let Some(&decoration) = self.decorations.get(&cell) {
            return decoration;
        }
        match terrain {
            Tile::WALL if self.is_in_closed_rooms(cell) => CLOSED_ROOM,
            Tile::WALL => self.wall.with_color(wall_color.unwrap_or(self.wall.color)),
            Tile::FLOOR => self.floor,
            _ => terrain,
        }
    }

    /// Closed rooms, and the walls between them, spell A-Maze-ing's "42".
    fn is_in_closed_rooms(&self, cell: Cell) -> bool {
        if self.opened.scale() != Scale::Rooms {
            return false;
        }
        let maze = self.maze();
        for row in nearest_room_lines(cell.row) {
            for col in nearest_room_lines(cell.col) {
                let room = Cell::new(row, col);
                if !maze.contains(room) || maze.is_open(room) {
                    return false;
                }
            }
        }
        true
    }

    /// The whole maze without colour, one line for each row.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        (0..self.maze().rows()).map(|row| self.line(row))
    }

    fn line(&self, row: u32) -> String {
        let mut line = String::new();
        for col in 0..self.maze().cols() {
            let cell = Cell::new(row, col);
            let terrain = Tile::of_terrain(self.maze(), cell);
            line.extend(self.tile(cell, terrain, None, None).text);
        }
        line
    }
}

/// Rooms lie on odd rows and columns, so an even one lies between two lines of rooms.
fn nearest_room_lines(line: u32) -> [u32; 2] {
    if line % 2 == 1 {
        [line, line]
    } else {
        // Before line 0, this wraps to a line outside the maze.
        [line.wrapping_sub(1), line + 1]
    }
}

/// Each kind covers those before it.
fn decoration_tiles(figure: &Figure) -> HashMap<Cell, Tile> {
    let maze = figure.maze();
    let mut tiles = HashMap::new();
    for shade in figure.shades() {
        for &cell in shade.cells.iter() {
            if maze.is_open(cell) {
                tiles.insert(cell, Tile::filled(shade.color, ['.', ' ']));
            }
        }
    }
    for trail in figure.trails() {
        for cell in trail.cells(maze) {
            tiles.insert(cell, Tile::filled(trail.color, ['~'; 2]));
        }
    }
    if let Some(cell) = figure.position() {
        let color = figure.look().position_color;
        tiles.insert(cell, Tile::labelled(color, ['*', ' ']));
    }
    for actor in maze.actors() {
        tiles.insert(actor.cell, ACTOR);
    }
    tiles
}

fn endpoint_tiles(maze: &Maze, colors: &SearchColors) -> HashMap<Cell, Tile> {
    let mut tiles = HashMap::new();
    for &exit in maze.exits() {
        tiles.insert(exit, Tile::labelled(colors.end, ['E', ' ']));
    }
    if let Some(entrance) = maze.entrance() {
        tiles.insert(entrance, Tile::labelled(colors.start, ['S', ' ']));
    }
    tiles
}
