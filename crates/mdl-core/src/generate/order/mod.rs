//! Reshapes a perfect maze until its measures are those that were ordered.
//!
//! Drawing again cannot reach a far target. But opening one door and shutting another on the loop
//! that this makes keeps a maze perfect, and a few such swaps leave most of it as it was carved.
//!
//! | Module | Job |
//! |---|---|
//! | `network` | The maze as rooms, with doors that open and shut |
//! | `limits` | What any maze over those rooms can measure |
//! | `difficulty` | The ranges that a word stands for |
//! | `survey` | The route and the decoys, as the doors stand now |
//! | `swaps` | The swaps that move one measure one way |
//! | `search` | Tries swaps, and keeps those that do no harm |
//! | `guard` | Keeps the measures while loops are opened afterwards |

mod difficulty;
mod guard;
mod limits;
mod network;
mod search;
mod survey;
mod swaps;
mod target;

pub use self::difficulty::Difficulty;
use self::limits::Limits;
use self::network::Network;
pub use self::target::OrderError;
use self::target::Target;
use super::lattice::{Doorway, Lattice};
use super::random::Random;
use crate::bounds::Bounds;
use crate::measures::Measure;
use crate::{Cell, Maze};

/// Each round of swaps goes over the whole maze, so a larger one would take minutes.
const MOST_CELLS: u64 = 1 << 24;

/// The measures that a maze must have. The default asks for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// It gives the ranges that are not given here.
    pub difficulty: Option<Difficulty>,
    /// See [`Measure::RouteSteps`].
    pub route_steps: Option<Bounds>,
    /// See [`Measure::Decisions`].
    pub decisions: Option<Bounds>,
    /// See [`Measure::LongestDecoy`].
    pub longest_decoy: Option<Bounds>,
}

impl Order {
    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// This order, and what it leaves open from the other. A difficulty stands for all ranges.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        if self.difficulty.is_some() {
            return self;
        }
        Self {
            difficulty: other.difficulty,
            route_steps: self.route_steps.or(other.route_steps),
            decisions: self.decisions.or(other.decisions),
            longest_decoy: self.longest_decoy.or(other.longest_decoy),
        }
    }

    pub(super) fn check_size(&self, rows: u32, cols: u32) -> Result<(), OrderError> {
        if !self.is_empty() && u64::from(rows) * u64::from(cols) > MOST_CELLS {
            return Err(OrderError::TooLarge(MOST_CELLS));
        }
        Ok(())
    }
}

/// A perfect maze, ready to be reshaped.
pub(super) struct Workpiece {
    network: Network,
    step_length: u32,
}

impl Workpiece {
    /// The `wanted` cells stay open, and only a doorway that `allows` is opened.
    pub fn new(
        maze: &Maze,
        lattice: Lattice,
        wanted: &[Cell],
        allows: impl Fn(Doorway) -> bool,
        step_length: u32,
    ) -> Self {
        Self {
            network: Network::new(maze, lattice, wanted, allows),
            step_length,
        }
    }

    /// What the order means for this maze, unless that is plainly impossible.
    pub fn target(&self, order: &Order) -> Result<Target, OrderError> {
        let limits = Limits::of(&self.network);
        let mut target = Target::any(self.step_length);
        if let Some(difficulty) = order.difficulty {
            target.route_steps = difficulty.route_steps(&limits);
        }
        target.ask(Measure::RouteSteps, order.route_steps);
        target.check(Measure::RouteSteps, limits.route_steps(), "")?;

        // What else is possible depends on how many rooms the route takes.
        let route = limits.route_steps().within(target.route_steps);
        if let Some(difficulty) = order.difficulty {
            target.decisions = difficulty.decisions(&limits, route);
            target.longest_decoy = difficulty.longest_decoy(&limits, route);
        }
        target.ask(Measure::Decisions, order.decisions);
        target.ask(Measure::LongestDecoy, order.longest_decoy);
        let is_route_chosen = target.route_steps != Bounds::default();
        let condition = if is_route_chosen {
            " with such a route"
        } else {
            ""
        };
        target.check(Measure::Decisions, limits.decisions(route), condition)?;
        target.check(
            Measure::LongestDecoy,
            limits.longest_decoy(route),
            condition,
        )?;
        Ok(target)
    }

    /// Changes the doors of the maze that it was made from.
    pub fn reshape(
        mut self,
        target: &Target,
        maze: &mut Maze,
        random: &mut Random,
    ) -> Result<(), OrderError> {
        search::reach(&mut self.network, target, random)?;
        self.network.lay_out(maze);
        Ok(())
    }
}
