//! What the keys, the mouse and passing time do in the game.

use std::time::Duration;

use mdl_core::Direction;
use ratatui::Frame;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::draw::draw;
use super::screen::{Clock, GameScreen, Origin, Tool};
use crate::board::LONG_MOVE;
use crate::{Flow, Screen};

/// Ctrl+Space, which goes between playing a level and editing it.
pub fn is_switch_key(key: KeyEvent) -> bool {
    key.code == KeyCode::Char(' ') && key.modifiers.contains(KeyModifiers::CONTROL)
}

impl Screen for GameScreen {
    fn draw(&mut self, frame: &mut Frame) {
        draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        let has_shift = key.modifiers.contains(KeyModifiers::SHIFT);
        let steps = if has_shift { LONG_MOVE } else { 1 };
        match key.code {
            _ if is_switch_key(key) => {
                self.refusal = Some("Only a level from a file can be edited".into());
            }
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Char('g') | KeyCode::Tab if self.origin == Origin::Viewer => {
                return Flow::Switch;
            }
            KeyCode::Left | KeyCode::Char('h' | 'H') => self.move_cursor(Direction::Left, steps),
            KeyCode::Down | KeyCode::Char('j' | 'J') => self.move_cursor(Direction::Down, steps),
            KeyCode::Up | KeyCode::Char('k' | 'K') => self.move_cursor(Direction::Up, steps),
            KeyCode::Right | KeyCode::Char('l' | 'L') => self.move_cursor(Direction::Right, steps),
            KeyCode::Char(' ') | KeyCode::Enter => self.use_tool(self.tool_for_cursor()),
            KeyCode::Char('p') => self.toggle_pause(),
            KeyCode::Char('r') => self.restart(),
            KeyCode::Char('n') if self.origin == Origin::Generated => self.next_level(),
            KeyCode::Char('s') => self.shows_routes = !self.shows_routes,
            KeyCode::Char('f') => self.go_to_leader(),
            _ => {}
        }
        Flow::Stay
    }

    fn mouse(&mut self, event: MouseEvent) -> Flow {
        let position = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(button) => self.click(position, button),
            MouseEventKind::Drag(_) => self.drag(position),
            MouseEventKind::Up(_) => self.held_tool = None,
            _ => self.board.follow_wheel(event),
        }
        Flow::Stay
    }

    fn tick(&mut self, elapsed: Duration) -> Flow {
        if self.clock == Clock::Running && self.round.arrived().is_none() {
            self.round.advance(elapsed);
            if let Some(walker) = self.round.arrived() {
                self.board.reveal(walker.cell);
            }
        }
        Flow::Stay
    }
}

impl GameScreen {
    fn click(&mut self, position: Position, button: MouseButton) {
        let Some(cell) = self.board.cell_at(position) else {
            return;
        };
        self.cursor = cell;
        let tool = if button == MouseButton::Right {
            Tool::Demolish
        } else {
            self.tool_for_cursor()
        };
        self.held_tool = Some(tool);
        self.use_tool(tool);
    }

    fn drag(&mut self, position: Position) {
        if let Some(tool) = self.held_tool
            && let Some(cell) = self.board.cell_at(position)
            && cell != self.cursor
        {
            self.cursor = cell;
            self.use_tool(tool);
        }
    }
}
