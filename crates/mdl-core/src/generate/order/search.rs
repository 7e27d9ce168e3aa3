//! Swaps doors until the target is met: first the route, then its decisions, then the decoys.
//!
//! It is bounded by a count of rounds, not by a clock, so a seed gives the same maze everywhere.

use std::cmp::Reverse;

use super::network::Network;
use super::survey::Survey;
use super::swaps::{Change, Swap, SwapFinder, Wish};
use super::target::{OrderError, Target};
use crate::bounds::Bounds;
use crate::generate::random::Random;
use crate::measures::Measure;

/// A round looks at every place, so this is a few seconds.
const MOST_PLACES_VISITED: usize = 60_000_000;
const LEAST_ROUNDS: usize = 150;
const MOST_ROUNDS: usize = 200_000;
/// After so many rounds without progress, one swap is kept even if it does harm.
const PATIENCE: usize = 300;
const FIRST_BATCH: usize = 4;

/// The first measure that is out of range.
#[derive(Clone, Copy)]
struct Shortfall {
    measure: Measure,
    value: u32,
    /// It falls to 0 as the measure comes into range.
    distance: u32,
    wish: Wish,
}

impl Shortfall {
    fn of(survey: &Survey, target: &Target) -> Option<Self> {
        let route = (Change::LongerRoute, Change::ShorterRoute);
        let decisions = (Change::MoreDecisions, Change::FewerDecisions);
        let limit = target.longest_decoy.most();
        let decoy = (Change::DeeperDecoy, Change::ShallowerDecoys(limit));
        let mut shortfall = Self::in_range(
            Measure::RouteSteps,
            survey.route_steps,
            target.route_steps,
            route,
        )
        .or_else(|| {
            Self::in_range(
                Measure::Decisions,
                survey.decisions,
                target.decisions,
                decisions,
            )
        })
        .or_else(|| {
            Self::in_range(
                Measure::LongestDecoy,
                survey.longest_decoy,
                target.longest_decoy,
                decoy,
            )
        })?;

        // Mending one of several decoys that are too long leaves the measure as it is.
        if shortfall.wish.change == Change::ShallowerDecoys(limit) {
            let too_deep = survey.places.iter().filter(|place| place.depth > limit);
            shortfall.distance = too_deep.count() as u32;
            shortfall.wish.enough = u32::MAX;
            shortfall.wish.most = target.decisions.most() - survey.decisions;
        }
        Some(shortfall)
    }

    /// `None` if the value is in range. The changes are those that raise it and lower it.
    fn in_range(
        measure: Measure,
        value: u32,
        range: Bounds,
        (raise, lower): (Change, Change),
    ) -> Option<Self> {
        let distance = value.abs_diff(range.nearest(value));
        let (change, most) = if value < range.least() {
            (raise, range.most() - value)
        } else {
            (lower, value - range.least())
        };
        (distance > 0).then_some(Self {
            measure,
            value,
            distance,
            wish: Wish {
                change,
                enough: distance,
                most,
            },
        })
    }

    /// The smaller, the nearer the target.
    fn rank(&self) -> (Reverse<Measure>, u32) {
        (Reverse(self.measure), self.distance)
    }

    /// Another route within its range, which may leave the other measures more room.
    fn wish_for_room(&self, survey: &Survey, target: &Target) -> Wish {
        let steps = survey.route_steps;
        let (change, most) = match self.wish.change {
            Change::LongerRoute | Change::ShorterRoute => return self.wish,
            Change::MoreDecisions | Change::ShallowerDecoys(_) => {
                (Change::LongerRoute, target.route_steps.most() - steps)
            }
            Change::FewerDecisions | Change::DeeperDecoy => {
                (Change::ShorterRoute, steps - target.route_steps.least())
            }
        };
        Wish {
            change,
            enough: steps / 16 + 1,
            most,
        }
    }
}

pub fn reach(
    network: &mut Network,
    target: &Target,
    random: &mut Random,
) -> Result<(), OrderError> {
    let mut survey = Survey::default();
    let mut trial = Survey::default();
    survey.update(network);
    let Some(mut current) = Shortfall::of(&survey, target) else {
        return Ok(());
    };
    let mut nearest = current;
    // It doubles while swaps help, so that a large maze needs few rounds.
    let mut batch = FIRST_BATCH;
    let mut idle_rounds = 0;

    let rounds = (MOST_PLACES_VISITED / network.place_count()).clamp(LEAST_ROUNDS, MOST_ROUNDS);
    for _ in 0..rounds {
        let mut finder = SwapFinder {
            network,
            survey: &survey,
            random,
        };
        let swaps: Vec<Swap> = match idle_rounds % 4 {
            0 => finder.toward(current.wish, batch),
            1 => finder.toward(current.wish_for_room(&survey, target), batch),
            _ => finder.any().into_iter().collect(),
        };
        idle_rounds += 1;
        if swaps.is_empty() {
            continue;
        }

        for swap in &swaps {
            swap.apply(network);
        }
        trial.update(network);
        let Some(tried) = Shortfall::of(&trial, target) else {
            return Ok(());
        };
        let does_harm = tried.rank() > current.rank();
        if does_harm && idle_rounds < PATIENCE {
            for swap in &swaps {
                swap.undo(network);
            }
            if swaps.len() > 1 {
                batch = swaps.len() / 2;
            }
            continue;
        }

        if tried.measure != current.measure {
            batch = FIRST_BATCH;
        } else if swaps.len() == batch {
            batch *= 2;
        }
        if tried.rank() != current.rank() {
            idle_rounds = 0;
        }
        std::mem::swap(&mut survey, &mut trial);
        current = tried;
        if current.rank() < nearest.rank() {
            nearest = current;
        }
    }
    Err(target.missed(nearest.measure, nearest.value))
}
