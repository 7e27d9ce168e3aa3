//! `mdl view`, and the animation of `mdl solve`.

mod animation;
mod help;
mod playback;
mod save_prompt;
mod scene;
mod stage;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;
use std::time::Duration;

use mdl_core::{Algorithm, Color};
use mdl_ops::Scale;
use mdl_ops::solve::{SearchColors, SolveError, SolveOptions, solve};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseEvent};

pub use self::animation::Animation;
pub use self::playback::Playback;
use self::save_prompt::{Answer, SavePrompt};
pub use self::scene::Scene;
use self::stage::Stage;
use crate::game::GameScreen;
use crate::{Flow, Palette, Screen, Session};

const WALL_COLORS: [Color; 4] = [
    Color::rgb(0xe5, 0xc0, 0x7b),
    Color::rgb(0x56, 0xb6, 0xc2),
    Color::rgb(0x9d, 0x8c, 0xe0),
    Color::rgb(0x5c, 0x63, 0x70),
];
const STEP_TIME: Duration = Duration::from_millis(10);
/// A search of more steps is sped up to take this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(15);

/// Where the viewer's mazes come from and go to. Errors are for the user.
pub trait Mazes {
    /// Names the current maze.
    fn title(&self) -> String;
    /// Makes a new maze the current one.
    fn generate(&mut self) -> Result<Scene, String>;
    /// The name that the prompt for saving starts with.
    fn suggested_file(&self) -> String;
    /// Writes the current maze, over any file that is there, and says what was done.
    fn save(&self, path: &Path) -> Result<String, String>;
}

/// What the next key goes to.
enum Mode {
    Looking,
    Help,
    Saving(SavePrompt),
}

/// What is shown over the maze.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Nothing,
    BestRoute,
    AnimatedSearch,
}

pub struct Viewer<M> {
    mazes: M,
    stage: Stage,
    mode: Mode,
    overlay: Overlay,
    /// The one that was last chosen or animated.
    algorithm: Option<Algorithm>,
    /// Takes the status line until the next key.
    message: Option<String>,
}

impl<M: Mazes> Viewer<M> {
    pub fn new(mazes: M, scene: Scene, palette: Palette) -> Self {
        Self {
            mazes,
            stage: Stage::new(scene, palette),
            mode: Mode::Looking,
            overlay: Overlay::Nothing,
            algorithm: None,
            message: None,
        }
    }

    /// Shows the viewer, and the game whenever it is asked for, until either quits.
    pub fn run(mut self, game_seed: u64) -> io::Result<()> {
        let mut session = Session::open()?;
        while session.run(&mut self)? == Flow::Switch {
            match GameScreen::from_viewer(self.stage.scene.maze(), game_seed) {
                Ok(mut game) => {
                    if session.run(&mut game)? == Flow::Quit {
                        break;
                    }
                }
                Err(reason) => self.message = Some(reason),
            }
        }
        Ok(())
    }

    fn key_while_looking(&mut self, key: KeyCode) -> Flow {
        match key {
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Char('g') | KeyCode::Tab => return Flow::Switch,
            KeyCode::Char('n') => self.next_maze(),
            KeyCode::Char('p') => self.toggle(Overlay::BestRoute),
            KeyCode::Char('a') => self.toggle(Overlay::AnimatedSearch),
            KeyCode::Char(digit @ '1'..='6') => {
                self.algorithm = Algorithm::ALL.get(digit as usize - '1' as usize).copied();
                self.show(Overlay::AnimatedSearch);
            }
            KeyCode::Char('c') => self.stage.wall_color = next_wall_color(self.stage.wall_color),
            KeyCode::Char('s') => {
                self.mode = Mode::Saving(SavePrompt::new(self.mazes.suggested_file()));
            }
            KeyCode::Char('?') => self.mode = Mode::Help,
            _ => self.stage.key(key),
        }
        Flow::Stay
    }

    fn next_maze(&mut self) {
        match self.mazes.generate() {
            Ok(scene) => {
                self.stage.scene = scene;
                self.show(self.overlay);
            }
            Err(reason) => self.message = Some(reason),
        }
    }

    fn toggle(&mut self, overlay: Overlay) {
        if self.overlay == overlay {
            self.show(Overlay::Nothing);
        } else {
            self.show(overlay);
        }
    }

    fn show(&mut self, overlay: Overlay) {
        self.overlay = Overlay::Nothing;
        self.stage.playback = None;
        let options = match overlay {
            Overlay::Nothing => return,
            Overlay::BestRoute => SolveOptions::default(),
            Overlay::AnimatedSearch => SolveOptions {
                algorithm: self.algorithm,
                records_steps: true,
                ..SolveOptions::default()
            },
        };
        match self.solve_and_play(&options) {
            Ok(()) => self.overlay = overlay,
            Err(error) => self.message = Some(error.to_string()),
        }
    }

    fn solve_and_play(&mut self, options: &SolveOptions) -> Result<(), SolveError> {
        let solved = solve(&self.stage.scene.opened, options)?;
        if options.records_steps {
            self.algorithm = Some(solved.algorithm);
        }
        let step_count = solved.explored.len().max(1);
        let step_time = STEP_TIME.min(LONGEST_SEARCH.div_f64(step_count as f64));
        let route = solved.route_cells().to_vec();
        let verdict = solved.headline();
        let playback = Playback::new(solved.explored, &route, verdict, SearchColors::DEFAULT);
        self.stage.play(playback.timed(step_time, Duration::ZERO));
        Ok(())
    }

    fn save(&mut self, name: &str) {
        self.mode = Mode::Looking;
        self.message = match self.mazes.save(Path::new(name)) {
            Ok(report) => Some(report),
            Err(reason) => Some(format!("not saved: {reason}")),
        };
    }

    fn status(&self) -> String {
        if let Some(message) = &self.message {
            return message.clone();
        }
        let scale = self.stage.scene.opened.scale();
        let (rows, cols) = scale.size(self.stage.scene.maze());
        let unit = match scale {
            Scale::Rooms => "rooms",
            Scale::Cells => "cells",
        };
        let mut parts = vec![self.mazes.title(), format!("{rows} x {cols} {unit}")];
        if self.overlay == Overlay::AnimatedSearch
            && let Some(algorithm) = self.algorithm
        {
            parts.push(algorithm.name().to_owned());
        }
        if let Some(playback) = &self.stage.playback {
            parts.push(playback.status());
        }
        parts.join(" · ")
    }
}

/// The scene's own colour, `None`, comes before the first and after the last.
fn next_wall_color(current: Option<Color>) -> Option<Color> {
    let Some(current) = current else {
        return Some(WALL_COLORS[0]);
    };
    let index = WALL_COLORS.iter().position(|&color| color == current)?;
    WALL_COLORS.get(index + 1).copied()
}

impl<M: Mazes> Screen for Viewer<M> {
    fn draw(&mut self, frame: &mut Frame) {
        if let Mode::Saving(prompt) = &self.mode {
            let question = prompt.question(frame.area().width);
            self.stage.draw(frame, &question, prompt.hints());
            return;
        }
        let status = self.status();
        self.stage.draw(frame, &status, help::HINTS);
        if matches!(self.mode, Mode::Help) {
            help::draw(frame);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.message = None;
        match &mut self.mode {
            Mode::Looking => return self.key_while_looking(key.code),
            Mode::Help => self.mode = Mode::Looking,
            Mode::Saving(prompt) => match prompt.key(key) {
                Answer::Pending => {}
                Answer::Cancel => self.mode = Mode::Looking,
                Answer::SaveAs(name) => self.save(&name),
            },
        }
        Flow::Stay
    }

    fn mouse(&mut self, event: MouseEvent) -> Flow {
        self.stage.mouse(event);
        Flow::Stay
    }

    fn tick(&mut self, elapsed: Duration) -> Flow {
        self.stage.tick(elapsed);
        Flow::Stay
    }
}
