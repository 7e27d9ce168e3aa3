//! How one cell of a maze looks in the terminal.

use mdl_core::{Cell, Color, Maze};

const FLOOR_COLOR: Color = Color::rgb(0x1c, 0x1c, 0x24);
const WALL_COLOR: Color = Color::rgb(0xc6, 0xca, 0xd6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub color: Color,
    /// What stands for the colour in a terminal that shows none.
    pub text: [char; 2],
    /// Whether the text is also written on the colour.
    pub is_labelled: bool,
}

impl Tile {
    pub const FLOOR: Self = Self::filled(FLOOR_COLOR, [' '; 2]);
    pub const WALL: Self = Self::filled(WALL_COLOR, ['█'; 2]);

    pub const fn filled(color: Color, text: [char; 2]) -> Self {
        Self {
            color,
            text,
            is_labelled: false,
        }
    }

    pub const fn labelled(color: Color, text: [char; 2]) -> Self {
        Self {
            color,
            text,
            is_labelled: true,
        }
    }

    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The cell's terrain, with nothing on it.
    pub fn of_terrain(maze: &Maze, cell: Cell) -> Self {
        let terrain = maze.terrain(maze.get(cell));
        let is_open = terrain.cost().is_some();
        match terrain.color() {
            Some(color) if is_open => Self::FLOOR.with_color(color),
            Some(color) => Self::filled(color, ['▓'; 2]),
            None if is_open => Self::FLOOR,
            None => Self::WALL,
        }
    }

    /// Whether its text shows more than plain wall or floor.
    pub fn is_mark(self) -> bool {
        self.text[0] != Self::FLOOR.text[0] && self.text[0] != Self::WALL.text[0]
    }

    /// Black or white, whichever reads better on the tile.
    pub fn text_color(self) -> Color {
        // The eye takes about 30% of brightness from red, 60% from green and 10% from blue.
        const BRIGHT: u32 = 1200;
        let [red, green, blue] = self.color.channels().map(u32::from);
        if 3 * red + 6 * green + blue > BRIGHT {
            Color::BLACK
        } else {
            Color::WHITE
        }
    }
}
