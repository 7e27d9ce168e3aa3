//! What the viewer and the animation share: a scene with a playback on it, scrolling, and the
//! lines of status and hints beneath.

use std::time::Duration;

use mdl_core::{Cell, Color};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::playback::Playback;
use super::scene::Scene;
use crate::Palette;
use crate::board::{Board, Zoom};
use crate::hint::Hint;

/// How far one key scrolls, in cells.
const SCROLL_ROWS: i32 = 2;
const SCROLL_COLS: i32 = 4;

/// This many hints at the end are shown however narrow the terminal is.
const ESSENTIAL_HINTS: usize = 2;
const HINT_GAP: &str = "  ";

pub struct Stage {
    pub scene: Scene,
    pub playback: Option<Playback>,
    /// In place of the scene's own.
    pub wall_color: Option<Color>,
    board: Board,
    /// Until the user zooms, cells are as large as lets the maze fit.
    is_zoom_chosen: bool,
    /// It does until the user scrolls.
    follows_playback: bool,
}

impl Stage {
    pub fn new(scene: Scene, palette: Palette) -> Self {
        Self {
            scene,
            playback: None,
            wall_color: None,
            board: Board::new(palette),
            is_zoom_chosen: false,
            follows_playback: true,
        }
    }

    pub fn play(&mut self, playback: Playback) {
        self.playback = Some(playback);
        self.follows_playback = true;
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let Some(playback) = &mut self.playback else {
            return;
        };
        playback.advance(elapsed);
        if self.follows_playback
            && let Some(cell) = playback.current_cell()
        {
            self.board.reveal(cell);
        }
    }

    pub fn key(&mut self, key: KeyCode) {
        let page = self.board.window().rows.max(1) as i32;
        match key {
            KeyCode::Up | KeyCode::Char('k') => self.scroll(-SCROLL_ROWS, 0),
            KeyCode::Down | KeyCode::Char('j') => self.scroll(SCROLL_ROWS, 0),
            KeyCode::Left | KeyCode::Char('h') => self.scroll(0, -SCROLL_COLS),
            KeyCode::Right | KeyCode::Char('l') => self.scroll(0, SCROLL_COLS),
            KeyCode::PageUp => self.scroll(-page, 0),
            KeyCode::PageDown => self.scroll(page, 0),
            KeyCode::Home => self.go_to(self.scene.maze().entrance()),
            KeyCode::End => self.go_to(self.scene.maze().exits().first().copied()),
            KeyCode::Char('z') => self.toggle_zoom(),
            KeyCode::Char(key) => {
                if let Some(playback) = &mut self.playback {
                    playback.key(key);
                }
            }
            _ => {}
        }
    }

    pub fn mouse(&mut self, event: MouseEvent) {
        match event.kind {
            MouseEventKind::ScrollUp => self.key(KeyCode::Up),
            MouseEventKind::ScrollDown => self.key(KeyCode::Down),
            MouseEventKind::ScrollLeft => self.key(KeyCode::Left),
            MouseEventKind::ScrollRight => self.key(KeyCode::Right),
            _ => {}
        }
    }

    fn scroll(&mut self, down: i32, right: i32) {
        self.follows_playback = false;
        self.board.scroll(down, right);
    }

    fn go_to(&mut self, cell: Option<Cell>) {
        self.follows_playback = false;
        if let Some(cell) = cell {
            self.board.reveal(cell);
        }
    }

    fn toggle_zoom(&mut self) {
        self.is_zoom_chosen = true;
        self.board.zoom = match self.board.zoom {
            Zoom::Large => Zoom::Small,
            Zoom::Small => Zoom::Large,
        };
    }

    pub fn draw(&mut self, frame: &mut Frame, status: &str, hints: &[Hint]) {
        let rows = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ]);
        let [maze_area, status_area, hints_area] = rows.areas(frame.area());
        self.draw_maze(frame, maze_area);
        self.draw_status(frame, status_area, status);
        frame.render_widget(fitting_hints(hints, hints_area.width), hints_area);
    }

    fn draw_maze(&mut self, frame: &mut Frame, area: Rect) {
        let maze = self.scene.maze();
        if !self.is_zoom_chosen {
            // Without colour, a mark on a small cell hides the wall that shares its character.
            let is_large = self.board.palette == Palette::Plain || Board::fits(maze, area);
            self.board.zoom = if is_large { Zoom::Large } else { Zoom::Small };
        }
        let overlay = |cell, terrain| {
            let played = self
                .playback
                .as_ref()
                .and_then(|playback| playback.tile(cell));
            self.scene.tile(cell, terrain, self.wall_color, played)
        };
        self.board.draw(maze, area, frame.buffer_mut(), overlay);
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, status: &str) {
        let scroll_note = Line::from(self.scroll_note());
        let columns = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(scroll_note.width() as u16),
        ]);
        let [status_area, note_area] = columns.areas(area);
        frame.render_widget(Line::from(status).reversed(), status_area);
        frame.render_widget(scroll_note.reversed(), note_area);
    }

    /// Says where the maze goes on beyond the window, if it does.
    fn scroll_note(&self) -> String {
        let maze = self.scene.maze();
        let window = self.board.window();
        let mut arrows = String::new();
        if window.top_left.col > 0 {
            arrows.push('←');
        }
        if window.top_left.row > 0 {
            arrows.push('↑');
        }
        if window.top_left.row + window.rows < maze.rows() {
            arrows.push('↓');
        }
        if window.top_left.col + window.cols < maze.cols() {
            arrows.push('→');
        }
        if arrows.is_empty() {
            return String::new();
        }
        format!(" more {arrows}")
    }
}

/// Leaves out hints, from the last that is not essential, until the rest fit.
fn fitting_hints(hints: &[Hint], width: u16) -> Line<'static> {
    // The gap after the last hint need not fit.
    let room = usize::from(width) + HINT_GAP.len();
    let mut hints = hints.to_vec();
    while hints.len() > ESSENTIAL_HINTS && hint_line(&hints).width() > room {
        hints.remove(hints.len() - ESSENTIAL_HINTS - 1);
    }
    hint_line(&hints)
}

fn hint_line(hints: &[Hint]) -> Line<'static> {
    let mut line = Line::default();
    for hint in hints {
        line.push_span(hint.key.bold());
        line.push_span(format!(" {}{HINT_GAP}", hint.action));
    }
    line
}
