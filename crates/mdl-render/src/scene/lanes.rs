//! Which lane each step of each trail takes, where trails share the link between two cells.
//!
//! Lanes follow from the whole figure, so they are the same in every window and in every picture
//! of a sequence.

use mdl_core::Maze;

use super::road::{self, LINKS_PER_CELL, Lane, Road};
use crate::trail::Trail;

/// Bounds time and memory: a few characters of source can lap a wrapping maze billions of times.
const MOST_STEPS: u64 = 1 << 22;

/// The lanes of each trail's steps. The list is empty for a trail that is alone all the way.
pub fn assign(trails: &[Trail], maze: &Maze) -> Vec<Vec<Lane>> {
    let mut lanes = vec![Vec::new(); trails.len()];
    let walkable = walkable(trails);
    let walked: Vec<usize> = (0..trails.len()).filter(|&trail| walkable[trail]).collect();
    if walked.is_empty() {
        return lanes;
    }

    // Find the shared links. Most figures have none, and need nothing more.
    let mut uses = LinkUses::new(maze);
    for &trail in &walked {
        for step in road::steps(&trails[trail], maze) {
            uses.add(step.link);
        }
    }
    if !uses.is_any_shared {
        return lanes;
    }

    // Place the trails one after the other. A later one may still move the lanes of earlier ones.
    let mut road = Road::new(trails.len());
    for &trail in &walked {
        let steps = road::steps(&trails[trail], maze).collect();
        road.add_trail(trail, steps, |link| uses.is_shared(link));
    }

    for &trail in &walked {
        let own_lanes = road.lanes_of(trail);
        if own_lanes.iter().any(|lane| lane.count > 1) {
            lanes[trail] = own_lanes;
        }
    }
    lanes
}

/// For each trail, whether it can be drawn a step at a time. They share one budget.
pub fn walkable(trails: &[Trail]) -> Vec<bool> {
    let mut budget = MOST_STEPS;
    let mut walkable = Vec::new();
    for trail in trails {
        let steps = trail.step_count();
        let fits = steps <= budget;
        if fits {
            budget -= steps;
        }
        walkable.push(fits);
    }
    walkable
}

/// Which links are used once, and which more often.
struct LinkUses {
    /// A byte for each cell. Its low bits say which of the cell's links are used, and its high
    /// bits which are used again.
    cells: Vec<u8>,
    is_any_shared: bool,
}

impl LinkUses {
    fn new(maze: &Maze) -> Self {
        Self {
            cells: vec![0; maze.rows() as usize * maze.cols() as usize],
            is_any_shared: false,
        }
    }

    fn add(&mut self, link: u32) {
        let bits = &mut self.cells[(link / LINKS_PER_CELL) as usize];
        if *bits & used_bit(link) != 0 {
            *bits |= shared_bit(link);
            self.is_any_shared = true;
        }
        *bits |= used_bit(link);
    }

    fn is_shared(&self, link: u32) -> bool {
        self.cells[(link / LINKS_PER_CELL) as usize] & shared_bit(link) != 0
    }
}

fn used_bit(link: u32) -> u8 {
    1 << (link % LINKS_PER_CELL)
}

fn shared_bit(link: u32) -> u8 {
    used_bit(link) << LINKS_PER_CELL
}
