//! `mdl solve --animate`: one search, played once.

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseEvent};

use super::playback::Playback;
use super::scene::Scene;
use super::stage::Stage;
use crate::hint::Hint;
use crate::{Flow, Palette, Screen};

/// How long the result stays before the animation ends by itself.
const RESULT_SHOWN: Duration = Duration::from_secs(2);

const HINTS: &[Hint] = &[
    Hint::new("+ -", "speed"),
    Hint::new("z", "zoom"),
    Hint::new("space", "pause"),
    Hint::new("q", "skip"),
];

pub struct Animation {
    stage: Stage,
    name: String,
    since_end: Duration,
}

impl Animation {
    pub fn new(name: String, scene: Scene, playback: Playback, palette: Palette) -> Self {
        let mut stage = Stage::new(scene, palette);
        stage.play(playback);
        Self {
            stage,
            name,
            since_end: Duration::ZERO,
        }
    }
}

impl Screen for Animation {
    fn draw(&mut self, frame: &mut Frame) {
        let status = match &self.stage.playback {
            Some(playback) => format!("{} · {}", self.name, playback.status()),
            None => self.name.clone(),
        };
        self.stage.draw(frame, &status, HINTS);
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        if matches!(key.code, KeyCode::Char('q') | KeyCode::Esc | KeyCode::Enter) {
            return Flow::Quit;
        }
        self.stage.key(key.code);
        Flow::Stay
    }

    fn mouse(&mut self, event: MouseEvent) -> Flow {
        self.stage.mouse(event);
        Flow::Stay
    }

    fn tick(&mut self, elapsed: Duration) -> Flow {
        if self.stage.playback.as_ref().is_none_or(Playback::is_over) {
            self.since_end += elapsed;
        }
        self.stage.tick(elapsed);
        if self.since_end < RESULT_SHOWN {
            Flow::Stay
        } else {
            Flow::Quit
        }
    }
}
