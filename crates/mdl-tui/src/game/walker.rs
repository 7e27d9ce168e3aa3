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

/// A character on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walker {
    pub kind: ActorKind,
    pub cell: Cell,
    pub speed: u32,
    pub feat: Feat,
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

    /// Lets much less time pass than a step takes, and steps if one is due.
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
        let Some(ahead) = distances
            .direction(self.cell)
            .and_then(|way| maze.step(self.cell, way))
        else {
            return;
        };
        let mut chance = |percent| random.below(100) < percent;
        let special = match self.kind {
            ActorKind::Accelerator if self.speed < TOP_SPEED && chance(ACCELERATE_PERCENT) => {
                self.speed += ACCELERATION;
                Some((ahead, Feat::Accelerated))
            }
            ActorKind::Parkour if self.steps_since_jump >= RUN_UP => self
                .landing(maze, distances)
                .map(|cell| (cell, Feat::Jumped)),
            ActorKind::Teleporter if chance(TELEPORT_PERCENT) => {
                let target = self.teleport_target(maze, distances, random);
                Some(target.map_or((self.cell, Feat::Shivered), |cell| (cell, Feat::Teleported)))
            }
            ActorKind::Scatterbrain if chance(STRAY_PERCENT) => self
                .wrong_turn(ahead, maze, random)
                .map(|cell| (cell, Feat::Strayed)),
            _ => None,
        };
        (self.cell, self.feat) = special.unwrap_or((ahead, Feat::Walked));
        self.steps_since_jump = if self.feat == Feat::Jumped {
            0
        } else {
            self.steps_since_jump.saturating_add(1)
        };
    }

    /// The best cell behind a neighbouring wall.
    fn landing(&self, maze: &Maze, distances: &Distances) -> Option<Cell> {
        let worthwhile = CASTLE_GUARD + 1..distances.steps(self.cell)?;
        (Moves::Four.directions().iter())
            .filter(|&&way| maze.step(self.cell, way).is_none())
            .filter_map(|&way| maze.offset(self.cell, way, 2))
            .filter(|&cell| {
                distances
                    .steps(cell)
                    .is_some_and(|steps| worthwhile.contains(&steps))
            })
            .min_by_key(|&cell| distances.steps(cell))
    }

    fn teleport_target(
        &self,
        maze: &Maze,
        distances: &Distances,
        random: &mut Random,
    ) -> Option<Cell> {
        let mut below = |bound: u32| random.below(bound as usize) as u32;
        (0..TELEPORT_PICKS)
            .map(|_| Cell::new(below(maze.rows()), below(maze.cols())))
            .find(|&cell| {
                cells_apart(self.cell, cell) >= SHORTEST_TELEPORT
                    && distances
                        .steps(cell)
                        .is_some_and(|steps| steps >= CASTLE_GUARD)
            })
    }

    fn wrong_turn(&self, ahead: Cell, maze: &Maze, random: &mut Random) -> Option<Cell> {
        let open = Moves::Four
            .directions()
            .iter()
            .filter_map(|&way| maze.step(self.cell, way));
        let others: Vec<_> = open.filter(|&cell| cell != ahead).collect();
        (!others.is_empty()).then(|| others[random.below(others.len())])
    }
}

/// Rows plus columns, whatever lies between.
pub fn cells_apart(one: Cell, other: Cell) -> u32 {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
