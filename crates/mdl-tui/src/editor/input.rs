//! What the keys and the mouse do in the level editor.

use mdl_core::Direction;
use mdl_ide::paint::Conversion;
use mdl_ops::edit::Change;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::draw::draw;
use super::screen::EditorScreen;
use crate::board::LONG_MOVE;
use crate::{Flow, Screen};

impl Screen for EditorScreen {
    fn draw(&mut self, frame: &mut Frame) {
        draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.notice = None;
        if let Some(stroke) = self.offered_stroke.take() {
            if key.code == KeyCode::Char('y') {
                self.paint(stroke, Conversion::Allowed);
            }
            return Flow::Stay;
        }
        if let Some(typed) = self.prompt.take() {
            self.type_change(typed, key);
            return Flow::Stay;
        }

        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let has_shift = key.modifiers.contains(KeyModifiers::SHIFT);
        let steps = if has_shift { LONG_MOVE as i32 } else { 1 };
        let cursor = self.cursor;
        match key.code {
            KeyCode::Char('s') if has_control => self.save(),
            _ if has_control => {}
            KeyCode::Esc if !self.stroke.is_empty() => self.stroke.clear(),
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Left | KeyCode::Char('h' | 'H') => self.move_cursor(Direction::Left, steps),
            KeyCode::Down | KeyCode::Char('j' | 'J') => self.move_cursor(Direction::Down, steps),
            KeyCode::Up | KeyCode::Char('k' | 'K') => self.move_cursor(Direction::Up, steps),
            KeyCode::Right | KeyCode::Char('l' | 'L') => self.move_cursor(Direction::Right, steps),
            KeyCode::Char(' ') | KeyCode::Enter => self.press_brush(),
            KeyCode::Char(digit @ '1'..='9') => self.choose_brush(digit as usize - '1' as usize),
            KeyCode::Tab => self.step_through_brushes(1),
            KeyCode::BackTab => self.step_through_brushes(-1),
            KeyCode::Char('t') => self.next_tool(),
            KeyCode::Char('m') => self.reshape(&[Change::MirrorHorizontally]),
            KeyCode::Char('M') => self.reshape(&[Change::MirrorVertically]),
            KeyCode::Char('r') => self.reshape(&[Change::Rotate90]),
            KeyCode::Char('R') => self.reshape(&[Change::Rotate270]),
            KeyCode::Char('i') => self.reshape(&[Change::InsertRow(cursor.row)]),
            KeyCode::Char('I') => self.reshape(&[Change::InsertCol(cursor.col)]),
            KeyCode::Char('x') => self.reshape(&[Change::DeleteRow(cursor.row)]),
            KeyCode::Char('X') => self.reshape(&[Change::DeleteCol(cursor.col)]),
            KeyCode::Char(':') => self.prompt = Some(String::new()),
            KeyCode::Char('u') => self.undo(),
            KeyCode::Char('U') => self.redo(),
            KeyCode::Char('w') => self.save(),
            KeyCode::Char('c') if self.shown.content.document().is_none() => self.copy(),
            _ => {}
        }
        Flow::Stay
    }

    fn mouse(&mut self, event: MouseEvent) -> Flow {
        let cell = self.board.cell_at(Position::new(event.column, event.row));
        match (event.kind, cell) {
            (MouseEventKind::Down(_), Some(cell)) => {
                self.notice = None;
                self.offered_stroke = None;
                self.cursor = cell;
                self.stroke = vec![cell];
            }
            (MouseEventKind::Drag(_), Some(cell)) if !self.stroke.is_empty() => {
                self.cursor = cell;
                self.stroke.push(cell);
            }
            (MouseEventKind::Up(_), _) => self.finish_stroke(),
            _ => self.board.follow_wheel(event),
        }
        Flow::Stay
    }
}

impl EditorScreen {
    fn type_change(&mut self, mut typed: String, key: KeyEvent) {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Esc => return,
            KeyCode::Enter => {
                return match Change::parse_all(&typed) {
                    Ok(changes) => self.reshape(&changes),
                    Err(advice) => self.notice = Some(advice),
                };
            }
            KeyCode::Backspace => _ = typed.pop(),
            KeyCode::Char('u') if has_control => typed.clear(),
            KeyCode::Char(symbol) if !has_control => typed.push(symbol),
            _ => {}
        }
        self.prompt = Some(typed);
    }
}
