//! Puts a path's moves together, and writes them as `mdl fmt` would.

use std::fmt;

use mdl_core::Direction;

use crate::compiler::write;

/// Straight stretches, each with its number of steps.
#[derive(Clone, Debug, Default)]
pub struct Runs(Vec<(Direction, u32)>);

impl Runs {
    pub fn push(&mut self, direction: Direction, steps: u32) {
        match self.0.last_mut() {
            Some((last, count)) if *last == direction => *count += steps,
            _ if steps == 0 => {}
            _ => self.0.push((direction, steps)),
        }
    }

    /// The way back.
    pub fn reversed(self) -> Self {
        let back = self.0.into_iter().rev();
        back.map(|(direction, steps)| (direction.opposite(), steps))
            .collect()
    }
}

impl FromIterator<(Direction, u32)> for Runs {
    fn from_iter<I: IntoIterator<Item = (Direction, u32)>>(stretches: I) -> Self {
        let mut runs = Self::default();
        for (direction, steps) in stretches {
            runs.push(direction, steps);
        }
        runs
    }
}

impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(direction, steps) in &self.0 {
            f.write_str(&write::run(direction, steps.into()))?;
        }
        Ok(())
    }
}
