//! The player's side of the game: keys, mouse, pause and restart.

use std::time::Duration;

use mdl_compiler::Figure;
use mdl_core::{Cell, Direction, Maze};
use ratatui::Frame;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::rules::Round;
use super::{draw, level};
use crate::board::Board;
use crate::{Flow, Palette, Screen};

/// The cells that the wheel scrolls, and that the cursor moves with Shift.
const STRIDE: u32 = 5;

/// Where the level came from, which decides the keys that leave it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Viewer,
    File,
    Generated,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    Ready,
    Running,
    Paused,
}

#[derive(Clone, Copy)]
enum Tool {
    Build,
    Demolish,
}

pub struct GameScreen {
    level: Maze,
    pub(super) seed: u64,
    pub(super) origin: Origin,
    pub(super) round: Round,
    pub(super) clock: Clock,
    /// Of the earlier rounds on this level.
    pub(super) best: Duration,
    pub(super) board: Board,
    pub(super) cursor: Cell,
    pub(super) shows_routes: bool,
    /// Why the last wall was not built or broken.
    pub(super) refusal: Option<String>,
    /// What the held mouse button does.
    dragging: Option<Tool>,
}

impl GameScreen {
    /// The game as entered from the viewer. A maze without characters is given some.
    pub fn new(figure: &Figure, seed: u64) -> Result<Self, String> {
        let mut maze = figure.maze().clone();
        level::populate(&mut maze);
        Self::start(maze, seed, Origin::Viewer)
    }

    /// The level just as it is, or why it cannot be played.
    pub fn of_level(level: Maze, seed: u64) -> Result<Self, String> {
        Self::start(level, seed, Origin::File)
    }

    pub fn generated(seed: u64) -> Result<Self, String> {
        Self::start(level::generate(seed)?, seed, Origin::Generated)
    }

    /// The longest time held on this level.
    pub fn best(&self) -> Duration {
        self.best.max(self.round.score())
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    fn start(level: Maze, seed: u64, origin: Origin) -> Result<Self, String> {
        level::check(&level)?;
        let distances = level.distances(level.exits());
        let route = level
            .actors()
            .first()
            .and_then(|actor| distances.route_from(actor.cell))
            .unwrap_or_default();
        // The last step before a castle is where a first wall does most.
        let cursor = route.iter().copied().nth_back(1).unwrap_or_default();
        let mut board = Board::new(Palette::detect());
        board.reveal(cursor);
        Ok(Self {
            round: Round::new(&level, seed),
            level,
            seed,
            origin,
            clock: Clock::Ready,
            best: Duration::ZERO,
            board,
            cursor,
            shows_routes: true,
            refusal: None,
            dragging: None,
        })
    }

    fn restart(&mut self) {
        self.best = self.best();
        self.round = Round::new(&self.level, self.seed);
        (self.clock, self.refusal) = (Clock::Ready, None);
    }

    fn next_level(&mut self) {
        match Self::generated(self.seed.wrapping_add(1)) {
            Ok(next) => {
                *self = Self {
                    shows_routes: self.shows_routes,
                    ..next
                }
            }
            Err(reason) => self.refusal = Some(reason),
        }
    }

    fn toggle_pause(&mut self) {
        self.clock = if self.clock == Clock::Running {
            Clock::Paused
        } else {
            Clock::Running
        };
        self.refusal = None;
    }

    fn go_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.board.reveal(cell);
    }

    fn move_cursor(&mut self, way: Direction, key: KeyEvent) {
        let steps = if key.modifiers.contains(KeyModifiers::SHIFT) {
            STRIDE
        } else {
            1
        };
        let reached = (0..=steps)
            .rev()
            .find_map(|steps| self.level.offset(self.cursor, way, steps));
        self.go_to(reached.unwrap_or(self.cursor));
    }

    fn go_to_leader(&mut self) {
        let cells = self.round.walkers().iter().map(|walker| walker.cell);
        self.go_to(
            cells
                .min_by_key(|&cell| self.round.distances().steps(cell))
                .unwrap_or(self.cursor),
        );
    }

    fn tool_for_cursor(&self) -> Tool {
        if self.round.maze().is_open(self.cursor) {
            Tool::Build
        } else {
            Tool::Demolish
        }
    }

    fn apply(&mut self, tool: Tool) {
        if self.clock == Clock::Paused {
            self.refusal = Some("Walls cannot change during a pause; p resumes".into());
            return;
        }
        let result = match tool {
            Tool::Build => self.round.build(self.cursor),
            Tool::Demolish => self.round.demolish(self.cursor),
        };
        match result {
            Ok(()) => (self.clock, self.refusal) = (Clock::Running, None),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
    }

    fn scroll(&mut self, sign: i32, is_sideways: bool) {
        let cells = sign * STRIDE as i32;
        if is_sideways {
            self.board.scroll(0, cells)
        } else {
            self.board.scroll(cells, 0)
        }
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, frame: &mut Frame) {
        draw::draw(self, frame);
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Char('g') | KeyCode::Tab if self.origin == Origin::Viewer => {
                return Flow::Switch;
            }
            KeyCode::Left | KeyCode::Char('h' | 'H') => self.move_cursor(Direction::Left, key),
            KeyCode::Down | KeyCode::Char('j' | 'J') => self.move_cursor(Direction::Down, key),
            KeyCode::Up | KeyCode::Char('k' | 'K') => self.move_cursor(Direction::Up, key),
            KeyCode::Right | KeyCode::Char('l' | 'L') => self.move_cursor(Direction::Right, key),
            KeyCode::Char(' ') | KeyCode::Enter => self.apply(self.tool_for_cursor()),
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
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        match (
            event.kind,
            self.board.cell_at(event.column, event.row),
            self.dragging,
        ) {
            (MouseEventKind::Down(button), Some(cell), _) => {
                self.cursor = cell;
                let tool = if button == MouseButton::Right {
                    Tool::Demolish
                } else {
                    self.tool_for_cursor()
                };
                self.dragging = Some(tool);
                self.apply(tool);
            }
            (MouseEventKind::Drag(_), Some(cell), Some(tool)) if cell != self.cursor => {
                self.cursor = cell;
                self.apply(tool);
            }
            (MouseEventKind::Up(_), ..) => self.dragging = None,
            (MouseEventKind::ScrollUp, ..) => self.scroll(-1, is_shifted),
            (MouseEventKind::ScrollDown, ..) => self.scroll(1, is_shifted),
            (MouseEventKind::ScrollLeft, ..) => self.scroll(-1, true),
            (MouseEventKind::ScrollRight, ..) => self.scroll(1, true),
            _ => {}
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
