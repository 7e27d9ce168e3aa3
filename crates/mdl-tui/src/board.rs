//! A window on a maze, drawn as tiles.

use mdl_core::{Cell, Color, Maze};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::Palette;

pub const FLOOR: Color = Color::rgb(0x1c, 0x1c, 0x24);
pub const WALL: Color = Color::rgb(0xc6, 0xca, 0xd6);

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub color: Color,
    /// What stands for the colour where there is none.
    pub text: [char; 2],
    /// Whether the text is also written on the colour.
    pub is_labelled: bool,
}

impl Tile {
    pub const FLOOR: Self = Self::filled(FLOOR, [' '; 2]);
    pub const WALL: Self = Self::filled(WALL, ['█'; 2]);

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

    /// The cell's terrain, with nothing on it.
    pub fn of(maze: &Maze, cell: Cell) -> Self {
        let terrain = maze.terrain(maze.get(cell));
        match (terrain.cost(), terrain.color()) {
            (None, None) => Self::WALL,
            (None, Some(color)) => Self::filled(color, ['▓'; 2]),
            (Some(_), color) => Self::filled(color.unwrap_or(FLOOR), Self::FLOOR.text),
        }
    }

    /// Black or white, whichever reads better on the tile.
    fn ink(self) -> Color {
        let [red, green, blue] = self.color.channels().map(u32::from);
        if 3 * red + 6 * green + blue > 1200 {
            Color::BLACK
        } else {
            Color::WHITE
        }
    }
}

/// Remembers where it last drew, to scroll and to find the cell under the mouse.
#[derive(Clone, Debug)]
pub struct Board {
    pub palette: Palette,
    /// Two cells a character, in place of two characters a cell.
    pub is_compact: bool,
    corner: Cell,
    /// The cell to bring into view at the next drawing.
    wanted: Option<Cell>,
    drawn: Rect,
    shown: (u32, u32),
}

impl Board {
    pub fn new(palette: Palette) -> Self {
        let corner = Cell::new(0, 0);
        Self {
            palette,
            is_compact: false,
            corner,
            wanted: None,
            drawn: Rect::ZERO,
            shown: (0, 0),
        }
    }

    /// Whether the whole maze fits the area at two characters a cell.
    pub fn fits(maze: &Maze, area: Rect) -> bool {
        maze.rows() <= area.height.into() && maze.cols() <= u32::from(area.width / 2)
    }

    /// The first cell, and the rows and columns, that were last drawn.
    pub fn window(&self) -> (Cell, (u32, u32)) {
        (self.corner, self.shown)
    }

    pub fn scroll(&mut self, down: i32, right: i32) {
        let Cell { row, col } = self.corner;
        self.corner = Cell::new(
            row.saturating_add_signed(down),
            col.saturating_add_signed(right),
        );
    }

    /// Scrolls as little as brings the cell and its neighbours into view.
    pub fn reveal(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    /// The cell at this place on the screen; of a compact board's two, the upper.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<Cell> {
        self.drawn.contains(Position::new(column, row)).then(|| {
            let (down, right) = (
                u32::from(row - self.drawn.y),
                u32::from(column - self.drawn.x),
            );
            let (down, right) = if self.is_compact {
                (down * 2, right)
            } else {
                (down, right / 2)
            };
            Cell::new(self.corner.row + down, self.corner.col + right)
        })
    }

    /// Draws what fits, centred. `overlay` gets each cell with its terrain's tile, and returns the tile to show.
    pub fn draw(
        &mut self,
        maze: &Maze,
        area: Rect,
        buffer: &mut Buffer,
        overlay: impl Fn(Cell, Tile) -> Tile,
    ) {
        self.place(maze, area.intersection(buffer.area));
        let tile = |cell| {
            maze.contains(cell)
                .then(|| overlay(cell, Tile::of(maze, cell)))
        };
        let color = |color| self.palette.color(color);
        for at in self.drawn.positions() {
            let Some(cell) = self.cell_at(at.x, at.y) else {
                continue;
            };
            let Some(upper) = tile(cell) else { continue };
            let target = &mut buffer[at];
            if self.is_compact {
                let lower = tile(Cell::new(cell.row + 1, cell.col));
                if self.palette == Palette::Plain {
                    target.set_char(stacked(upper, lower.unwrap_or(Tile::FLOOR)));
                } else {
                    target.set_char('▀').set_fg(color(upper.color));
                    target.set_bg(lower.map(|lower| color(lower.color)).unwrap_or_default());
                }
            } else {
                let has_text = upper.is_labelled || self.palette == Palette::Plain;
                let symbol = if has_text {
                    upper.text[usize::from((at.x - self.drawn.x) % 2)]
                } else {
                    ' '
                };
                target
                    .set_char(symbol)
                    .set_fg(color(upper.ink()))
                    .set_bg(color(upper.color));
            }
        }
    }

    fn place(&mut self, maze: &Maze, area: Rect) {
        let (height, width) = (u32::from(area.height), u32::from(area.width));
        let room = if self.is_compact {
            (height * 2, width)
        } else {
            (height, width / 2)
        };
        let (rows, cols) = (room.0.min(maze.rows()), room.1.min(maze.cols()));
        if let Some(cell) = self.wanted.take() {
            self.corner = Cell::new(
                follow(self.corner.row, rows, cell.row),
                follow(self.corner.col, cols, cell.col),
            );
        }
        self.corner = Cell::new(
            self.corner.row.min(maze.rows() - rows),
            self.corner.col.min(maze.cols() - cols),
        );
        self.shown = (rows, cols);
        let (height, width) = if self.is_compact {
            (rows.div_ceil(2), cols)
        } else {
            (rows, cols * 2)
        };
        let (height, width) = (height as u16, width as u16);
        self.drawn = Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        );
    }
}

/// The nearest start of a stretch of `length` that holds `wanted`, with a margin if there is room.
fn follow(start: u32, length: u32, wanted: u32) -> u32 {
    let margin = (length.saturating_sub(1) / 2).min(2);
    start
        .max((wanted + margin + 1).saturating_sub(length))
        .min(wanted.saturating_sub(margin))
}

/// One character for two tiles, without colour: a mark wins over walls.
fn stacked(upper: Tile, lower: Tile) -> char {
    let is_mark = |tile: &&Tile| !matches!(tile.text[0], ' ' | '█');
    match (
        [upper, lower]
            .iter()
            .filter(is_mark)
            .max_by_key(|tile| tile.is_labelled),
        upper.text[0],
        lower.text[0],
    ) {
        (Some(mark), ..) => mark.text[0],
        (None, ' ', ' ') => ' ',
        (None, ' ', _) => '▄',
        (None, _, ' ') => '▀',
        _ => '█',
    }
}
