//! A window on a maze, drawn as tiles.

use mdl_core::{Cell, Maze};
use ratatui::buffer::{self, Buffer};
use ratatui::crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use ratatui::style;

use crate::Palette;
use crate::tile::Tile;

/// How many cells beyond a revealed one are shown too, where there is room.
const REVEAL_MARGIN: u32 = 2;
/// How many cells a cursor moves with Shift.
pub const LONG_MOVE: u32 = 5;
/// How many cells the wheel scrolls.
const SCROLL: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Two characters side by side show one cell.
    Large,
    /// One character shows two cells, one above the other.
    Small,
}

/// The part of the maze that is in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub top_left: Cell,
    pub rows: u32,
    pub cols: u32,
}

/// Remembers where it last drew, to scroll and to find the cell under the mouse.
#[derive(Clone, Debug)]
pub struct Board {
    pub palette: Palette,
    pub zoom: Zoom,
    window: Window,
    /// The cell to bring into view at the next drawing.
    to_reveal: Option<Cell>,
    screen_area: Rect,
}

impl Board {
    pub fn new(palette: Palette) -> Self {
        Self {
            palette,
            zoom: Zoom::Large,
            window: Window::default(),
            to_reveal: None,
            screen_area: Rect::ZERO,
        }
    }

    /// Whether the whole maze fits the area with large cells.
    pub fn fits(maze: &Maze, area: Rect) -> bool {
        maze.rows() <= u32::from(area.height) && maze.cols() <= u32::from(area.width / 2)
    }

    pub fn window(&self) -> Window {
        self.window
    }

    /// The next drawing moves the window back inside the maze.
    pub fn scroll(&mut self, down: i32, right: i32) {
        let top_left = &mut self.window.top_left;
        top_left.row = top_left.row.saturating_add_signed(down);
        top_left.col = top_left.col.saturating_add_signed(right);
    }

    /// Any other event of the mouse is passed over.
    pub fn follow_wheel(&mut self, event: MouseEvent) {
        let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
        match event.kind {
            MouseEventKind::ScrollUp if has_shift => self.scroll(0, -SCROLL),
            MouseEventKind::ScrollDown if has_shift => self.scroll(0, SCROLL),
            MouseEventKind::ScrollUp => self.scroll(-SCROLL, 0),
            MouseEventKind::ScrollDown => self.scroll(SCROLL, 0),
            MouseEventKind::ScrollLeft => self.scroll(0, -SCROLL),
            MouseEventKind::ScrollRight => self.scroll(0, SCROLL),
            _ => {}
        }
    }

    /// Scrolls just enough to bring the cell and its neighbours into view.
    pub fn reveal(&mut self, cell: Cell) {
        self.to_reveal = Some(cell);
    }

    /// The cell at this place on the screen. Of two small cells, it is the upper.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        if !self.screen_area.contains(position) {
            return None;
        }
        let down = u32::from(position.y - self.screen_area.y);
        let right = u32::from(position.x - self.screen_area.x);
        let Cell { row, col } = self.window.top_left;
        match self.zoom {
            Zoom::Large => Some(Cell::new(row + down, col + right / 2)),
            Zoom::Small => Some(Cell::new(row + down * 2, col + right)),
        }
    }

    /// Draws what fits, centred.
    ///
    /// `overlay` gets each cell with its terrain's tile, and returns the tile to show.
    pub fn draw(
        &mut self,
        maze: &Maze,
        area: Rect,
        buffer: &mut Buffer,
        overlay: impl Fn(Cell, Tile) -> Tile,
    ) {
        let area = area.intersection(buffer.area);
        self.fit_window(maze, area);
        self.screen_area = self.centred_in(area);

        let tile_at = |cell| {
            if !maze.contains(cell) {
                return None;
            }
            Some(overlay(cell, Tile::of_terrain(maze, cell)))
        };
        for position in self.screen_area.positions() {
            let Some(cell) = self.cell_at(position) else {
                continue;
            };
            let Some(tile) = tile_at(cell) else {
                continue;
            };
            let character = &mut buffer[position];
            match self.zoom {
                Zoom::Large => {
                    let half = usize::from((position.x - self.screen_area.x) % 2);
                    self.draw_large(character, tile, half);
                }
                Zoom::Small => {
                    let lower = tile_at(Cell::new(cell.row + 1, cell.col));
                    self.draw_small(character, tile, lower);
                }
            }
        }
    }

    /// `half` is 0 for the tile's left character and 1 for its right.
    fn draw_large(&self, character: &mut buffer::Cell, tile: Tile, half: usize) {
        character
            .set_char(self.palette.text(tile)[half])
            .set_fg(self.palette.color(tile.text_color()))
            .set_bg(self.palette.color(tile.color));
    }

    fn draw_small(&self, character: &mut buffer::Cell, upper: Tile, lower: Option<Tile>) {
        if self.palette == Palette::Plain {
            character.set_char(stacked_symbol(upper, lower.unwrap_or(Tile::FLOOR)));
            return;
        }
        let background = match lower {
            Some(lower) => self.palette.color(lower.color),
            None => style::Color::Reset,
        };
        character
            .set_char('▀')
            .set_fg(self.palette.color(upper.color))
            .set_bg(background);
    }

    /// Makes the window as large as the area allows, and keeps it inside the maze.
    fn fit_window(&mut self, maze: &Maze, area: Rect) {
        let mut rows = u32::from(area.height);
        let mut cols = u32::from(area.width);
        match self.zoom {
            Zoom::Large => cols /= 2,
            Zoom::Small => rows *= 2,
        }
        rows = rows.min(maze.rows());
        cols = cols.min(maze.cols());

        let mut top_left = self.window.top_left;
        if let Some(cell) = self.to_reveal.take() {
            top_left.row = start_showing(cell.row, top_left.row, rows);
            top_left.col = start_showing(cell.col, top_left.col, cols);
        }
        top_left.row = top_left.row.min(maze.rows() - rows);
        top_left.col = top_left.col.min(maze.cols() - cols);
        self.window = Window {
            top_left,
            rows,
            cols,
        };
    }

    /// Where the window goes on the screen.
    fn centred_in(&self, area: Rect) -> Rect {
        let Window { rows, cols, .. } = self.window;
        let width = match self.zoom {
            Zoom::Large => (cols * 2) as u16,
            Zoom::Small => cols as u16,
        };
        let height = match self.zoom {
            Zoom::Large => rows as u16,
            Zoom::Small => rows.div_ceil(2) as u16,
        };
        let x = area.x + (area.width - width) / 2;
        let y = area.y + (area.height - height) / 2;
        Rect::new(x, y, width, height)
    }
}

/// Along one axis, the nearest place to `start` from which a window of `length` shows `wanted`.
fn start_showing(wanted: u32, start: u32, length: u32) -> u32 {
    let margin = REVEAL_MARGIN.min(length.saturating_sub(1) / 2);
    let earliest = (wanted + margin + 1).saturating_sub(length);
    let latest = wanted.saturating_sub(margin);
    start.max(earliest).min(latest)
}

/// One character for two tiles, without colour. A label wins over a mark, and a mark over walls.
fn stacked_symbol(upper: Tile, lower: Tile) -> char {
    let mark = [upper, lower]
        .into_iter()
        .filter(|tile| tile.is_mark())
        .max_by_key(|tile| tile.is_labelled);
    if let Some(mark) = mark {
        return mark.text[0];
    }
    match [upper.text[0], lower.text[0]] {
        [' ', ' '] => ' ',
        [' ', _] => '▄',
        [_, ' '] => '▀',
        _ => '█',
    }
}
