//! A finished search, played back.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use mdl_core::Cell;
use mdl_ops::solve::SearchColors;

use crate::board::Tile;

pub struct Search {
    explored: Vec<Cell>,
    first_visits: HashMap<Cell, usize>,
    route: HashSet<Cell>,
    /// What to say at the end.
    verdict: String,
    colors: SearchColors,
    step_time: Duration,
    delay: Duration,
    /// Steps played, with the fraction of the next.
    played: f64,
    is_paused: bool,
}

impl Search {
    /// `explored` is in the order of the search; with none, the route shows at once.
    pub fn new(explored: Vec<Cell>, route: &[Cell], verdict: String, colors: SearchColors) -> Self {
        let first_visits = explored
            .iter()
            .enumerate()
            .rev()
            .map(|(step, &cell)| (cell, step))
            .collect();
        let (route, zero) = (route.iter().copied().collect(), Duration::ZERO);
        Self {
            explored,
            first_visits,
            route,
            verdict,
            colors,
            step_time: zero,
            delay: zero,
            played: 0.0,
            is_paused: false,
        }
    }

    pub fn timed(self, step_time: Duration, delay: Duration) -> Self {
        Self {
            step_time,
            delay,
            ..self
        }
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if self.is_paused {
            return;
        }
        let playing = elapsed.saturating_sub(self.delay);
        self.delay = self.delay.saturating_sub(elapsed);
        if !playing.is_zero() {
            self.played = (self.played + playing.div_duration_f64(self.step_time))
                .min(self.explored.len() as f64);
        }
    }

    /// Space pauses; plus and minus change the speed.
    pub(super) fn control(&mut self, key: char) {
        match key {
            ' ' => self.is_paused = !self.is_paused,
            '+' | '=' => self.step_time = (self.step_time / 2).max(Duration::from_nanos(1)),
            '-' => self.step_time = self.step_time.saturating_mul(2),
            _ => {}
        }
    }

    fn step(&self) -> usize {
        self.played as usize
    }

    pub(super) fn is_over(&self) -> bool {
        self.step() == self.explored.len()
    }

    /// The cell being explored.
    pub(super) fn head(&self) -> Option<Cell> {
        self.explored.get(self.step()).copied()
    }

    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        if self.is_over() && self.route.contains(&cell) {
            Some(Tile::filled(self.colors.route, ['X'; 2]))
        } else if self.head() == Some(cell) {
            Some(Tile::filled(self.colors.current, ['O'; 2]))
        } else {
            let is_seen = *self.first_visits.get(&cell)? < self.step();
            is_seen.then_some(Tile::filled(self.colors.explored, ['.', ' ']))
        }
    }

    pub(super) fn status(&self) -> String {
        if self.is_over() {
            return self.verdict.clone();
        }
        let doing = if self.is_paused {
            "paused"
        } else {
            "searching"
        };
        format!("{doing}, {}%", self.step() * 100 / self.explored.len())
    }
}
