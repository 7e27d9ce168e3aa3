//! How each character moves.

use mdl_core::internal::Random;
use mdl_core::{Actor, ActorKind, Cell, Distances, Maze, Moves};

/// Speeds are percentages of one cell a second.
const BASE_SPEED: u32 = 100;
const SPEEDY_SPEED: u32 = 175;
const ACCELERATION: u32 = 20;
const TOP_SPEED: u32 = 180;
/// The speed times the milliseconds that one step takes.
const STEP_EFFORT: u32 = BASE_SPEED * 1000;

const ACCELERATE_PERCENT: usize = 10;
const TELEPORT_PERCENT: usize = 20;
const STRAY_PERCENT: usize = 25;

/// The steps that a parkour walks before each jump.
const RUN_UP: u32 = 5;
/// The steps around a castle into which nobody jumps.
const CASTLE_GUARD: u32 = 5;
const SHORTEST_TELEPORT: u32 = 5;
/// How many random cells a teleporter tries before it gives up.
const TELEPORT_PICKS: usize = 100;

/// What a character did with its last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Walked,
    Accelerated,
    Jumped,
    Teleported,
    Shivered,
    Strayed,
}

struct Step {
    to: Cell,
    feat: Feat,
}

impl Step {
    fn new(to: Cell, feat: Feat) -> Self {
        Self { to, feat }
    }
}

/// A character on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walker {
    pub kind: ActorKind,
    pub cell: Cell,
    pub speed: u32,
    pub feat: Feat,
    /// Its progress toward the next step, which is due at [`STEP_EFFORT`].
    effort: u32,
    steps_since_jump: u32,
}

impl Walker {
    pub fn new(Actor { kind, cell, .. }: Actor) -> Self {
        let speed = if kind == ActorKind::Speedy {
            SPEEDY_SPEED
        } else {
            BASE_SPEED
        };
        Self {
            kind,
            cell,
            speed,
            feat: Feat::Walked,
            effort: 0,
            steps_since_jump: 0,
        }
    }

    /// Lets time pass, and steps if a step is due. `millis` must be far less than a step takes.
    pub fn advance(
        &mut self,
        millis: u32,
        maze: &Maze,
        distances: &Distances,
        random: &mut Random,
    ) {
        self.effort += self.speed * millis;
        if self.effort >= STEP_EFFORT {
            self.effort -= STEP_EFFORT;
            self.step(maze, distances, random);
        }
    }

    pub fn step(&mut self, maze: &Maze, distances: &Distances, random: &mut Random) {
        let Some(ahead) = step_ahead(maze, distances, self.cell) else {
            return;
        };
        let step = self.choose_step(ahead, maze, distances, random);
        self.cell = step.to;
        self.feat = step.feat;
        if step.feat == Feat::Accelerated {
            self.speed += ACCELERATION;
        }
        if step.feat == Feat::Jumped {
            self.steps_since_jump = 0;
        } else {
            self.steps_since_jump = self.steps_since_jump.saturating_add(1);
        }
    }

    /// A seed must give the same game in every release, so the order of the draws must stay.
    fn choose_step(
        &self,
        ahead: Cell,
        maze: &Maze,
        distances: &Distances,
        random: &mut Random,
    ) -> Step {
        if self.kind == ActorKind::Accelerator
            && self.speed < TOP_SPEED
            && random.chance(ACCELERATE_PERCENT)
        {
            return Step::new(ahead, Feat::Accelerated);
        }
        if self.kind == ActorKind::Parkour
            && self.steps_since_jump >= RUN_UP
            && let Some(landing) = self.best_landing(maze, distances)
        {
            return Step::new(landing, Feat::Jumped);
        }
        if self.kind == ActorKind::Teleporter && random.chance(TELEPORT_PERCENT) {
            return match self.teleport_target(maze, distances, random) {
                Some(target) => Step::new(target, Feat::Teleported),
                None => Step::new(self.cell, Feat::Shivered),
            };
        }
        if self.kind == ActorKind::Scatterbrain
            && random.chance(STRAY_PERCENT)
            && let Some(astray) = self.wrong_turn(ahead, maze, random)
        {
            return Step::new(astray, Feat::Strayed);
        }
        Step::new(ahead, Feat::Walked)
    }

    /// The cell behind a neighbouring wall that is nearest a castle, if the jump gains anything.
    fn best_landing(&self, maze: &Maze, distances: &Distances) -> Option<Cell> {
        let mut best = None;
        let mut fewest_steps = distances.steps(self.cell)?;
        for &direction in Moves::Four.directions() {
            let is_blocked = maze.step(self.cell, direction).is_none();
            if is_blocked
                && let Some(landing) = maze.offset(self.cell, direction, 2)
                && let Some(steps) = distances.steps(landing)
                && steps > CASTLE_GUARD
                && steps < fewest_steps
            {
                best = Some(landing);
                fewest_steps = steps;
            }
        }
        best
    }

    fn teleport_target(
        &self,
        maze: &Maze,
        distances: &Distances,
        random: &mut Random,
    ) -> Option<Cell> {
        for _ in 0..TELEPORT_PICKS {
            let row = random.below(maze.rows() as usize) as u32;
            let col = random.below(maze.cols() as usize) as u32;
            let target = Cell::new(row, col);
            if cells_apart(self.cell, target) >= SHORTEST_TELEPORT
                && let Some(steps) = distances.steps(target)
                && steps >= CASTLE_GUARD
            {
                return Some(target);
            }
        }
        None
    }

    fn wrong_turn(&self, ahead: Cell, maze: &Maze, random: &mut Random) -> Option<Cell> {
        let mut others = Vec::new();
        for &direction in Moves::Four.directions() {
            if let Some(cell) = maze.step(self.cell, direction)
                && cell != ahead
            {
                others.push(cell);
            }
        }
        if others.is_empty() {
            return None;
        }
        Some(others[random.below(others.len())])
    }
}

/// The next cell on the way to the nearest castle.
pub fn step_ahead(maze: &Maze, distances: &Distances, from: Cell) -> Option<Cell> {
    let direction = distances.direction(from)?;
    maze.step(from, direction)
}

/// Rows plus columns, whatever lies between.
pub fn cells_apart(one: Cell, other: Cell) -> u32 {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
