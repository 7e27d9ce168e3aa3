//! Lets only those loops be opened that keep a maze on its target.

use std::collections::{HashSet, VecDeque};

use super::target::Target;
use crate::generate::grid::neighbours;
use crate::generate::lattice::Doorway;
use crate::measures::ShortestRoute;
use crate::{Cell, Maze};

pub struct Guard {
    separations: Vec<Separation>,
    /// The cells of the route, the goal aside, that are no decision yet.
    undecided: HashSet<Cell>,
    spare_decisions: u32,
}

impl Target {
    /// For a maze that meets it.
    pub fn guard(&self, maze: &Maze) -> Option<Guard> {
        let route = ShortestRoute::find(maze, 1)?;
        let cells = &route.cells();
        let (_goal, before_goal) = cells.split_last()?;
        let mut undecided: HashSet<Cell> = before_goal.iter().copied().collect();
        for cell in route.decision_cells() {
            undecided.remove(&cell);
        }
        let decisions = (before_goal.len() - undecided.len()) as u32;

        // Any other way must be longer than the route, which then stays the one that is measured.
        let mut separations = vec![Separation::new(
            maze,
            &cells[..1],
            maze.exits(),
            cells.len() as u32,
        )];
        if let Some(least) = self.longest_decoy.min {
            separations.push(Separation::new(maze, cells, &[route.deepest_cell()], least));
        }
        Some(Guard {
            separations,
            undecided,
            spare_decisions: self.decisions.most().saturating_sub(decisions),
        })
    }
}

impl Guard {
    /// Whether the doorway, which has just been opened, may stay so.
    pub fn admit(&mut self, maze: &Maze, doorway: Doorway) -> bool {
        let ends = [doorway.from, doorway.to()];
        let new_decisions = ends
            .iter()
            .filter(|end| self.undecided.contains(end))
            .count() as u32;
        let keeps_apart = |separation: &Separation| separation.survives(maze, doorway);
        if new_decisions > self.spare_decisions || !self.separations.iter().all(keeps_apart) {
            return false;
        }
        self.spare_decisions -= new_decisions;
        for end in &ends {
            self.undecided.remove(end);
        }
        for separation in &mut self.separations {
            for steps in &mut separation.steps {
                spread(steps, maze, &ends);
            }
        }
        true
    }
}

/// Two sets of cells, between which a new way must have at least so many steps.
struct Separation {
    /// From each set to every cell, but never more than `least`.
    steps: [Vec<u32>; 2],
    least: u32,
}

impl Separation {
    fn new(maze: &Maze, one: &[Cell], other: &[Cell], least: u32) -> Self {
        let steps = [one, other].map(|cells| {
            let mut steps = vec![least; maze.terrain_ids().len()];
            for &cell in cells {
                steps[maze.index(cell)] = 0;
            }
            spread(&mut steps, maze, cells);
            steps
        });
        Self { steps, least }
    }

    fn survives(&self, maze: &Maze, doorway: Doorway) -> bool {
        let [from_one, from_other] = &self.steps;
        let way = |start: Cell, end: Cell| {
            from_one[maze.index(start)] + doorway.steps + from_other[maze.index(end)]
        };
        way(doorway.from, doorway.to()).min(way(doorway.to(), doorway.from)) >= self.least
    }
}

/// Lowers the steps of all cells that have a shorter way through these.
fn spread(steps: &mut [u32], maze: &Maze, cells: &[Cell]) {
    let mut queue: VecDeque<Cell> = cells.iter().copied().collect();
    while let Some(cell) = queue.pop_front() {
        let one_more = steps[maze.index(cell)] + 1;
        for next in neighbours(maze, cell) {
            if one_more < steps[maze.index(next)] && maze.is_open(next) {
                steps[maze.index(next)] = one_more;
                queue.push_back(next);
            }
        }
    }
}
