//! The ranges that one maze must meet, and the words for failing to.

use super::limits::Possible;
use crate::Maze;
use crate::bounds::Bounds;
use crate::measures::{Measure, ShortestRoute};

/// Why an order gave no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    /// The size is past this limit.
    #[error("a maze that is made to order may have at most {0} cells")]
    TooLarge(u64),
    /// No maze can meet it. The text says what is possible.
    #[error("{0}")]
    Impossible(String),
    /// The search gave up. The text says how near it came.
    #[error("{0}")]
    Missed(String),
}

/// Its lengths count steps between cells, whatever the user counts.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub route_steps: Bounds,
    pub decisions: Bounds,
    pub longest_decoy: Bounds,
    /// The steps between cells that make one of the user's.
    step_length: u32,
}

impl Target {
    pub fn any(step_length: u32) -> Self {
        Self {
            route_steps: Bounds::default(),
            decisions: Bounds::default(),
            longest_decoy: Bounds::default(),
            step_length,
        }
    }

    /// In the order in which the search meets them.
    fn ranges(&self) -> [(Measure, Bounds); 3] {
        [
            (Measure::RouteSteps, self.route_steps),
            (Measure::Decisions, self.decisions),
            (Measure::LongestDecoy, self.longest_decoy),
        ]
    }

    fn range(&self, measure: Measure) -> Bounds {
        let found = self.ranges().into_iter().find(|&(own, _)| own == measure);
        found.map(|(_, range)| range).unwrap_or_default()
    }

    /// How many of the target's units make one of the user's.
    fn unit(&self, measure: Measure) -> u32 {
        match measure {
            Measure::RouteSteps | Measure::LongestDecoy => self.step_length,
            _ => 1,
        }
    }

    /// Takes over a range in the user's units, if there is one.
    pub fn ask(&mut self, measure: Measure, range: Option<Bounds>) {
        let Some(range) = range else { return };
        let unit = self.unit(measure);
        let in_cells = Bounds {
            min: range.min.map(|min| min.saturating_mul(unit)),
            max: range.max.map(|max| max.saturating_mul(unit)),
        };
        match measure {
            Measure::RouteSteps => self.route_steps = in_cells,
            Measure::Decisions => self.decisions = in_cells,
            _ => self.longest_decoy = in_cells,
        }
    }

    /// Such as `a route of 40 to 44 steps`.
    fn phrase(&self, measure: Measure) -> String {
        let range = self.range(measure);
        let unit = self.unit(measure);
        measure.phrase(Bounds {
            min: range.min.map(|min| min.div_ceil(unit)),
            max: range.max.map(|max| max / unit),
        })
    }

    /// Fails if nothing that is possible is in range. `condition` ends "no maze of this size".
    pub fn check(
        &self,
        measure: Measure,
        possible: Possible,
        condition: &str,
    ) -> Result<(), OrderError> {
        let range = self.range(measure);
        let met = possible.within(range);
        if met.least <= met.most {
            return Ok(());
        }
        let unit = self.unit(measure);
        let mut message = format!(
            "no maze of this size{condition} has {}; the possible range is {}..{}",
            self.phrase(measure),
            possible.least / unit,
            possible.most / unit
        );
        if range.least() <= possible.most && range.most() >= possible.least {
            message += &format!(
                ", {} apart, so the nearest are {} and {}",
                possible.stride / unit,
                met.most / unit,
                met.least / unit
            );
        }
        Err(OrderError::Impossible(message))
    }

    /// `nearest` is in the target's units.
    pub fn missed(&self, measure: Measure, nearest: u32) -> OrderError {
        let mut wanted = Vec::new();
        for (other, range) in self.ranges() {
            if other <= measure && range != Bounds::default() {
                wanted.push(self.phrase(other));
            }
        }
        OrderError::Missed(format!(
            "found no maze with {}; the nearest had {}",
            wanted.join(" and "),
            measure.phrase(nearest / self.unit(measure))
        ))
    }

    /// Measures the finished maze as `analyze` will.
    pub fn verify(&self, maze: &Maze) -> Result<(), OrderError> {
        let Some(route) = ShortestRoute::find(maze, 1) else {
            return Err(self.missed(Measure::RouteSteps, 0));
        };
        for (measure, range) in self.ranges() {
            if range != Bounds::default()
                && let value = route.measure(measure)
                && !range.contains(value)
            {
                return Err(self.missed(measure, value));
            }
        }
        Ok(())
    }
}
