//! Puts a path's moves together, and writes them so that `mdl fmt` leaves them alone.

use mdl_core::Direction;
use mdl_syntax::format::COUNTED_RUN;
use mdl_syntax::moves::letter;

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

    /// The text to put in place of `old_moves`. `r(3)` and `rrr` are both tidy, so this follows the
    /// author's habit, and a diff shows only what changed.
    pub fn written_like(&self, old_moves: &str) -> String {
        let least_counted =
            (2..COUNTED_RUN).find(|steps| old_moves.contains(&format!("({steps})")));
        let write_run = |&(direction, steps): &(Direction, u32)| match least_counted {
            Some(least) if u64::from(steps) >= least => format!("{}({steps})", letter(direction)),
            _ => write::run(direction, steps.into()),
        };
        self.0.iter().map(write_run).collect()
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
