//! `mdl view`, and the animation of `mdl solve`.

mod animation;
mod help;
mod scene;
mod search;
mod stage;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;
use std::{io, mem};

use mdl_core::{Algorithm, Color, Solver};
use mdl_formats::internal::Scale;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent};

pub use self::animation::Animation;
pub use self::scene::Scene;
pub use self::search::Search;
use self::stage::Stage;
use crate::game::GameScreen;
use crate::{Flow, Palette, Screen, Session};
use mdl_ops::solve::SearchColors;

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
    /// Names the present maze.
    fn title(&self) -> String;
    /// Makes a new maze the present one.
    fn generate(&mut self) -> Result<Scene, String>;
    fn suggested_file(&self) -> String;
    /// Writes the present maze, over any file that is there, and says what was done.
    fn save(&self, path: &Path) -> Result<String, String>;
}

enum Mode {
    Looking,
    Help,
    Naming(String),
    Confirming(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Maze,
    Route,
    Search,
}

pub struct Viewer<M> {
    mazes: M,
    stage: Stage,
    mode: Mode,
    shown: Shown,
    algorithm: Option<Algorithm>,
    /// Takes the status line until the next key.
    message: Option<String>,
}

impl<M: Mazes> Viewer<M> {
    pub fn new(mazes: M, scene: Scene, palette: Palette) -> Self {
        let stage = Stage::new(scene, palette);
        Self {
            mazes,
            stage,
            mode: Mode::Looking,
            shown: Shown::Maze,
            algorithm: None,
            message: None,
        }
    }

    /// Shows the viewer, and the game whenever it is asked for, until either quits.
    pub fn run(mut self, game_seed: u64) -> io::Result<()> {
        let mut session = Session::open()?;
        while session.run(&mut self)? == Flow::Switch {
            match GameScreen::new(&self.stage.scene.figure, game_seed) {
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

    fn show(&mut self, shown: Shown) {
        (self.shown, self.stage.search) = (Shown::Maze, None);
        if shown == Shown::Maze {
            return;
        }
        match self.solve(shown == Shown::Search) {
            Ok(search) => {
                self.stage.play(search);
                self.shown = shown;
            }
            Err(reason) => self.message = Some(reason),
        }
    }

    fn toggle(&mut self, shown: Shown) {
        self.show(if self.shown == shown {
            Shown::Maze
        } else {
            shown
        });
    }

    fn solve(&mut self, is_animated: bool) -> Result<Search, String> {
        let scale = self.stage.scene.scale;
        let maze = scale.walkable(self.stage.scene.maze());
        let start = maze
            .entrance()
            .ok_or("this maze has no entrance to start from")?;
        if maze.exits().is_empty() {
            return Err("this maze has no exit to look for".into());
        }
        let chosen = self.algorithm.filter(|_| is_animated);
        let mut solver = chosen
            .into_iter()
            .fold(Solver::new(&maze), Solver::with_algorithm);
        if is_animated {
            self.algorithm = Some(solver.algorithm());
        }
        let mut explored = Vec::new();
        let solution = solver
            .solve_observed(start, maze.exits(), |step| {
                explored.extend(is_animated.then_some(step.cell))
            })
            .map_err(|error| error.to_string())?;
        let verdict = match solution
            .route()
            .map(|route| route.steps() / scale.divisor() as usize)
        {
            Some(1) => "1 step".into(),
            Some(steps) => format!("{steps} steps"),
            None if solution.gave_up() => "went round in a circle, though a route exists".into(),
            None => "no route".into(),
        };
        let step_time = STEP_TIME.min(LONGEST_SEARCH.div_f64(explored.len().max(1) as f64));
        let route = solution.route().map_or(&[][..], |route| route.cells());
        Ok(Search::new(explored, route, verdict, SearchColors::DEFAULT)
            .timed(step_time, Duration::ZERO))
    }

    fn look(&mut self, key: KeyCode) -> Flow {
        match key {
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Char('g') | KeyCode::Tab => return Flow::Switch,
            KeyCode::Char('n') => match self.mazes.generate() {
                Ok(scene) => {
                    self.stage.scene = scene;
                    self.show(self.shown);
                }
                Err(reason) => self.message = Some(reason),
            },
            KeyCode::Char('p') => self.toggle(Shown::Route),
            KeyCode::Char('a') => self.toggle(Shown::Search),
            KeyCode::Char(digit @ '1'..='6') => {
                self.algorithm = Algorithm::ALL.get(digit as usize - '1' as usize).copied();
                self.show(Shown::Search);
            }
            KeyCode::Char('c') => {
                let present = WALL_COLORS
                    .iter()
                    .position(|&color| Some(color) == self.stage.wall);
                self.stage.wall = WALL_COLORS.get(present.map_or(0, |at| at + 1)).copied();
            }
            KeyCode::Char('s') => self.mode = Mode::Naming(self.mazes.suggested_file()),
            KeyCode::Char('?') => self.mode = Mode::Help,
            _ => self.stage.key(key),
        }
        Flow::Stay
    }

    fn name(&mut self, mut name: String, key: KeyEvent) -> Mode {
        match key.code {
            KeyCode::Esc => return Mode::Looking,
            KeyCode::Enter if name.is_empty() => {}
            KeyCode::Enter if Path::new(&name).symlink_metadata().is_ok() => {
                return Mode::Confirming(name);
            }
            KeyCode::Enter => return self.save(&name),
            KeyCode::Backspace => _ = name.pop(),
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'u' => name.clear(),
                'h' => _ = name.pop(),
                _ => {}
            },
            KeyCode::Char(letter) => name.push(letter),
            _ => {}
        }
        Mode::Naming(name)
    }

    fn save(&mut self, name: &str) -> Mode {
        self.message = Some(
            self.mazes
                .save(Path::new(name))
                .unwrap_or_else(|reason| format!("not saved: {reason}")),
        );
        Mode::Looking
    }

    fn status(&self) -> String {
        let scene = &self.stage.scene;
        let (rows, cols) = scene.scale.size(scene.maze());
        let unit = if scene.scale == Scale::Rooms {
            "rooms"
        } else {
            "cells"
        };
        let mut parts = vec![self.mazes.title(), format!("{rows} x {cols} {unit}")];
        parts.extend(
            self.algorithm
                .filter(|_| self.shown == Shown::Search)
                .map(|chosen| chosen.name().to_owned()),
        );
        parts.extend(self.stage.search.as_ref().map(Search::status));
        parts.join(" · ")
    }
}

impl<M: Mazes> Screen for Viewer<M> {
    fn draw(&mut self, frame: &mut Frame) {
        let (status, hints) = match &self.mode {
            Mode::Naming(name) => {
                // The end of a long name, where the typing is.
                let hidden = name
                    .chars()
                    .count()
                    .saturating_sub(frame.area().width.saturating_sub(22).max(8).into());
                let end: String = (hidden > 0)
                    .then_some('…')
                    .into_iter()
                    .chain(name.chars().skip(hidden))
                    .collect();
                (
                    format!("Save as: {end}_"),
                    &[("Ctrl+U", "clear"), ("Enter", "save"), ("Esc", "cancel")][..],
                )
            }
            Mode::Confirming(name) => (
                format!("{name} exists. Replace it?"),
                &[("y", "replace"), ("n", "keep it")][..],
            ),
            Mode::Looking | Mode::Help => (
                self.message.clone().unwrap_or_else(|| self.status()),
                help::HINTS,
            ),
        };
        self.stage.draw(frame, &status, hints);
        if matches!(self.mode, Mode::Help) {
            help::draw(frame);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.message = None;
        self.mode = match mem::replace(&mut self.mode, Mode::Looking) {
            Mode::Looking => return self.look(key.code),
            Mode::Help => Mode::Looking,
            Mode::Naming(name) => self.name(name, key),
            Mode::Confirming(name) if matches!(key.code, KeyCode::Char('y' | 'Y')) => {
                self.save(&name)
            }
            Mode::Confirming(name) => Mode::Naming(name),
        };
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
