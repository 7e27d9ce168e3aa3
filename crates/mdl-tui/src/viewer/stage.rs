//! What the viewer and the animation share: a scene with a search on it, scrolling, and two lines beneath.

use std::time::Duration;

use mdl_core::{Cell, Color};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Scene, Search};
use crate::Palette;
use crate::board::Board;

/// A key and what it does.
pub type Hint = (&'static str, &'static str);

pub struct Stage {
    pub scene: Scene,
    pub search: Option<Search>,
    pub wall: Option<Color>,
    board: Board,
    /// Until the user zooms, cells are as large as lets the maze fit.
    is_zoom_chosen: bool,
    /// Until the user scrolls, the view follows the search.
    follows: bool,
}

impl Stage {
    pub fn new(scene: Scene, palette: Palette) -> Self {
        Self {
            scene,
            search: None,
            wall: None,
            board: Board::new(palette),
            is_zoom_chosen: false,
            follows: true,
        }
    }

    pub fn play(&mut self, search: Search) {
        (self.search, self.follows) = (Some(search), true);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let Some(search) = &mut self.search else {
            return;
        };
        search.advance(elapsed);
        if let Some(head) = search.head().filter(|_| self.follows) {
            self.board.reveal(head);
        }
    }

    pub fn key(&mut self, key: KeyCode) {
        let page = self.board.window().1.0.max(1) as i32;
        match key {
            KeyCode::Up | KeyCode::Char('k') => self.scroll(-2, 0),
            KeyCode::Down | KeyCode::Char('j') => self.scroll(2, 0),
            KeyCode::Left | KeyCode::Char('h') => self.scroll(0, -4),
            KeyCode::Right | KeyCode::Char('l') => self.scroll(0, 4),
            KeyCode::PageUp => self.scroll(-page, 0),
            KeyCode::PageDown => self.scroll(page, 0),
            KeyCode::Home => self.jump(self.scene.maze().entrance()),
            KeyCode::End => self.jump(self.scene.maze().exits().first().copied()),
            KeyCode::Char('z') => {
                (self.board.is_compact, self.is_zoom_chosen) = (!self.board.is_compact, true)
            }
            KeyCode::Char(key) => self
                .search
                .iter_mut()
                .for_each(|search| search.control(key)),
            _ => {}
        }
    }

    pub fn mouse(&mut self, event: MouseEvent) {
        self.key(match event.kind {
            MouseEventKind::ScrollUp => KeyCode::Up,
            MouseEventKind::ScrollDown => KeyCode::Down,
            MouseEventKind::ScrollLeft => KeyCode::Left,
            MouseEventKind::ScrollRight => KeyCode::Right,
            _ => return,
        });
    }

    fn scroll(&mut self, down: i32, right: i32) {
        self.follows = false;
        self.board.scroll(down, right);
    }

    fn jump(&mut self, cell: Option<Cell>) {
        self.follows = false;
        cell.into_iter().for_each(|cell| self.board.reveal(cell));
    }

    /// Hints that do not fit are left out, but never the last two.
    pub fn draw(&mut self, frame: &mut Frame, status: &str, hints: &[Hint]) {
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ];
        let [area, status_area, hints_area] = Layout::vertical(rows).areas(frame.area());
        let Self {
            scene,
            search,
            wall,
            board,
            ..
        } = self;
        if !self.is_zoom_chosen {
            // Without colour, a mark hides the wall that shares its character.
            board.is_compact = board.palette != Palette::Plain && !Board::fits(scene.maze(), area);
        }
        board.draw(scene.maze(), area, frame.buffer_mut(), |cell, terrain| {
            scene.tile(
                cell,
                terrain,
                *wall,
                search.as_ref().and_then(|search| search.tile(cell)),
            )
        });

        let more = self.more();
        let columns = [
            Constraint::Fill(1),
            Constraint::Length(Line::from(more.as_str()).width() as u16),
        ];
        let [status_area, more_area] = Layout::horizontal(columns).areas(status_area);
        frame.render_widget(Line::from(status).reversed(), status_area);
        frame.render_widget(Line::from(more).reversed(), more_area);

        let mut hints = hints.to_vec();
        while hints.len() > 2 && hint_line(&hints).width() > usize::from(hints_area.width) + 2 {
            hints.remove(hints.len() - 3);
        }
        frame.render_widget(hint_line(&hints), hints_area);
    }

    /// The ways in which the maze goes on beyond the window.
    fn more(&self) -> String {
        let (maze, (Cell { row, col }, (rows, cols))) = (self.scene.maze(), self.board.window());
        let ways = [
            ('←', col > 0),
            ('↑', row > 0),
            ('↓', row + rows < maze.rows()),
            ('→', col + cols < maze.cols()),
        ];
        let arrows: String = ways
            .into_iter()
            .filter_map(|(arrow, goes_on)| goes_on.then_some(arrow))
            .collect();
        if arrows.is_empty() {
            arrows
        } else {
            format!(" more {arrows}")
        }
    }
}

fn hint_line(hints: &[Hint]) -> Line<'static> {
    hints
        .iter()
        .flat_map(|&(key, action)| [key.bold(), Span::from(format!(" {action}  "))])
        .collect()
}
