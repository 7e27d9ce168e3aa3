//! A finished search, played back step by step.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use mdl_core::Cell;
use mdl_ops::solve::SearchColors;

use crate::tile::Tile;

pub struct Playback {
    explored: Vec<Cell>,
    /// The step at which each cell was first explored.
    first_visits: HashMap<Cell, usize>,
    route: HashSet<Cell>,
    /// What to say at the end.
    verdict: String,
    colors: SearchColors,
    step_time: Duration,
    /// What is left of the wait before the first step.
    delay: Duration,
    /// It includes the fraction of the next step.
    steps_played: f64,
    is_paused: bool,
}

impl Playback {
    /// `explored` is in the order of the search. If it is empty, the route shows at once.
    pub fn new(explored: Vec<Cell>, route: &[Cell], verdict: String, colors: SearchColors) -> Self {
        let mut first_visits = HashMap::with_capacity(explored.len());
        for (step, &cell) in explored.iter().enumerate() {
            first_visits.entry(cell).or_insert(step);
        }
        Self {
            explored,
            first_visits,
            route: route.iter().copied().collect(),
            verdict,
            colors,
            step_time: Duration::ZERO,
            delay: Duration::ZERO,
            steps_played: 0.0,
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
        let after_delay = elapsed.saturating_sub(self.delay);
        self.delay = self.delay.saturating_sub(elapsed);
        if !after_delay.is_zero() {
            let steps = after_delay.div_duration_f64(self.step_time);
            self.steps_played = (self.steps_played + steps).min(self.explored.len() as f64);
        }
    }

    /// Space pauses; plus and minus change the speed.
    pub(super) fn key(&mut self, key: char) {
        match key {
            ' ' => self.is_paused = !self.is_paused,
            '+' | '=' => self.step_time = (self.step_time / 2).max(Duration::from_nanos(1)),
            '-' => self.step_time = self.step_time.saturating_mul(2),
            _ => {}
        }
    }

    fn step(&self) -> usize {
        self.steps_played as usize
    }

    pub(super) fn is_over(&self) -> bool {
        self.step() == self.explored.len()
    }

    /// The cell being explored.
    pub(super) fn current_cell(&self) -> Option<Cell> {
        self.explored.get(self.step()).copied()
    }

    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        if self.is_over() && self.route.contains(&cell) {
            return Some(Tile::filled(self.colors.route, ['X'; 2]));
        }
        if self.current_cell() == Some(cell) {
            return Some(Tile::filled(self.colors.current, ['O'; 2]));
        }
        if let Some(&first_visit) = self.first_visits.get(&cell)
            && first_visit < self.step()
        {
            return Some(Tile::filled(self.colors.explored, ['.', ' ']));
        }
        None
    }

    pub(super) fn status(&self) -> String {
        if self.is_over() {
            return self.verdict.clone();
        }
        let percent = self.step() * 100 / self.explored.len();
        if self.is_paused {
            format!("paused, {percent}%")
        } else {
            format!("searching, {percent}%")
        }
    }
}
