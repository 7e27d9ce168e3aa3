//! What the viewer, the animation and the game have in common.

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};

/// What happens after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Quit,
    /// From the viewer to the game, or back.
    Switch,
}

/// Something that fills the terminal.
///
/// It never touches the terminal itself, so tests can drive it.
pub trait Screen {
    fn draw(&mut self, frame: &mut Frame);

    /// Ctrl+C never arrives: it ends the program.
    fn key(&mut self, key: KeyEvent) -> Flow;

    fn mouse(&mut self, _event: MouseEvent) -> Flow {
        Flow::Stay
    }

    /// Called before each frame, with the time since the last.
    fn tick(&mut self, _elapsed: Duration) -> Flow {
        Flow::Stay
    }
}
