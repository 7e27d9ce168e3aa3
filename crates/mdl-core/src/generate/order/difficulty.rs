//! The ranges that `easy`, `medium` and `hard` stand for. `docs/generating.md` has the same table.
//!
//! They are worked out in whole numbers, so that a seed gives the same maze on every machine.

use super::limits::{Limits, Possible, ROOM_STEPS};
use crate::bounds::Bounds;

/// However small the maze, a range of decisions goes up to this.
const DECISIONS_ALWAYS_ALLOWED: u32 = 3;
/// A route that goes round one more pair of rooms is this much longer.
const LEAST_DETOUR: u32 = 4;

/// Ranges of the measures that follow a maze's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// A nearly direct route, with few and short decoys.
    Easy,
    /// Between the two.
    Medium,
    /// A long route with many decisions, and a long decoy.
    Hard,
}

impl Difficulty {
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As a flag and a config spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// In any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn route_steps(self, limits: &Limits) -> Bounds {
        // The geometric mean of the extremes is a route that winds, and leaves room for decoys.
        let shortest = limits.shortest_route;
        let mean = (u64::from(shortest) * u64::from(limits.longest_route)).isqrt() as u32;
        let (from_eighths, to_eighths) = match self {
            Self::Easy => (2, 4),
            Self::Medium => (7, 9),
            Self::Hard => (12, 14),
        };
        let at = |eighths: u32| {
            let surplus = (mean - shortest) * eighths / 8;
            shortest + surplus - surplus % limits.route_stride.max(LEAST_DETOUR)
        };
        let least = at(from_eighths);
        Bounds::between(least, at(to_eighths).max(least + LEAST_DETOUR - 1))
    }

    pub(super) fn decisions(self, limits: &Limits, route: Possible) -> Bounds {
        let (rarest, commonest) = match self {
            Self::Easy => (20, 8),
            Self::Medium => (12, 6),
            Self::Hard => (9, 4),
        };
        let least = (route.least / rarest).min(spare_rooms(limits, route));
        Bounds::between(
            least,
            (route.most / commonest).max(DECISIONS_ALWAYS_ALLOWED),
        )
    }

    pub(super) fn longest_decoy(self, limits: &Limits, route: Possible) -> Bounds {
        let at_least = |steps: u32| Some(steps.min(ROOM_STEPS * spare_rooms(limits, route)));
        let (min, max) = match self {
            Self::Easy => (None, Some(limits.reach)),
            Self::Medium => (at_least(limits.reach / 4), Some(2 * limits.reach)),
            Self::Hard => (at_least(limits.reach / 2), None),
        };
        Bounds { min, max }
    }
}

/// What one measure may count on in a small or narrow maze: a third of the rooms off the route.
fn spare_rooms(limits: &Limits, route: Possible) -> u32 {
    let links = route.most / ROOM_STEPS + 2;
    limits.places_off_route(0).saturating_sub(links) / 3
}
