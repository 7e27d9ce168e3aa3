//! A game whose level is a file, so that Ctrl+Space can switch to editing it and back.

use std::sync::Arc;
use std::time::Duration;

use mdl_preview::{Host, Revision};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyEvent, MouseEvent};

use super::screen::EditorScreen;
use crate::game::{GameScreen, is_switch_key};
use crate::{Flow, Screen};

pub struct EditableGame {
    game: GameScreen,
    editor: EditorScreen,
    /// The text that the game's level was made from.
    played: Revision,
    is_editing: bool,
}

impl EditableGame {
    /// `host` holds the file that the game's level was read from.
    pub fn new(mut game: GameScreen, host: Arc<dyn Host>) -> Result<Self, String> {
        let editor = EditorScreen::new(host)?;
        game.allow_editing();
        Ok(Self {
            game,
            played: editor.shown.revision.clone(),
            editor,
            is_editing: false,
        })
    }

    pub fn game(&self) -> &GameScreen {
        &self.game
    }

    fn active(&mut self) -> &mut dyn Screen {
        if self.is_editing {
            &mut self.editor
        } else {
            &mut self.game
        }
    }

    /// A level that has not changed goes on where it was left.
    fn play(&mut self) -> Result<(), String> {
        let revision = &self.editor.shown.revision;
        if *revision != self.played {
            let level = self.editor.shown.content.figure()?.maze().clone();
            self.game = GameScreen::of_level(level, self.game.seed())?;
            self.game.allow_editing();
            self.played = revision.clone();
        }
        self.is_editing = false;
        Ok(())
    }
}

impl Screen for EditableGame {
    fn draw(&mut self, frame: &mut Frame) {
        self.active().draw(frame);
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        if !is_switch_key(key) {
            return self.active().key(key);
        }
        if !self.is_editing {
            self.editor.enter(self.game.cursor());
            self.is_editing = true;
        } else if let Err(reason) = self.play() {
            self.editor.notice = Some(format!("The level cannot be played: {reason}"));
        }
        Flow::Stay
    }

    fn mouse(&mut self, event: MouseEvent) -> Flow {
        self.active().mouse(event)
    }

    fn tick(&mut self, elapsed: Duration) -> Flow {
        self.active().tick(elapsed)
    }
}
