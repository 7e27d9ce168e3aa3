//! `mdl solve --animate`: one search, played once.

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseEvent};

use super::stage::Stage;
use super::{Scene, Search};
use crate::{Flow, Palette, Screen};

const RESULT_SHOWN: Duration = Duration::from_secs(2);

pub struct Animation {
    stage: Stage,
    name: String,
    since_end: Duration,
}

impl Animation {
    pub fn new(name: String, scene: Scene, search: Search, palette: Palette) -> Self {
        let mut stage = Stage::new(scene, palette);
        stage.play(search);
        Self {
            stage,
            name,
            since_end: Duration::ZERO,
        }
    }
}

impl Screen for Animation {
    fn draw(&mut self, frame: &mut Frame) {
        let status = format!(
            "{} · {}",
            self.name,
            self.stage
                .search
                .as_ref()
                .map(Search::status)
                .unwrap_or_default()
        );
        self.stage.draw(
            frame,
            &status,
            &[
                ("+ -", "speed"),
                ("z", "zoom"),
                ("space", "pause"),
                ("q", "skip"),
            ],
        );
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
        if self.stage.search.as_ref().is_none_or(Search::is_over) {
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
