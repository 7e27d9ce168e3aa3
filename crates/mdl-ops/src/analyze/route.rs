//! How hard a maze is, in the numbers of its shortest route.

use mdl_core::Cell;
use mdl_core::internal::{Measure, ShortestRoute};
use mdl_syntax::text::plural;
use serde::Serialize;

use crate::OpenedMaze;

/// In the file's own units: rooms or cells. All are `None` for a maze without a route. As keys and
/// columns, they are promised.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct RouteMeasures {
    pub route_steps: Option<u32>,
    pub turns: Option<u32>,
    pub decisions: Option<u32>,
    pub longest_decoy: Option<u32>,
    pub chokepoints: Option<u32>,
}

impl RouteMeasures {
    pub(crate) fn of(route: Option<ShortestRoute>) -> Self {
        let measure = |measure| route.as_ref().map(|route| route.measure(measure));
        Self {
            route_steps: measure(Measure::RouteSteps),
            turns: measure(Measure::Turns),
            decisions: measure(Measure::Decisions),
            longest_decoy: measure(Measure::LongestDecoy),
            chokepoints: measure(Measure::Chokepoints),
        }
    }
}

impl OpenedMaze {
    /// The cells that lie on every route. `None` without a route.
    pub fn chokepoints(&self) -> Option<Vec<Cell>> {
        self.ask_route(|route| route.chokepoints().collect())
    }

    /// Such as `9 turns, 4 decisions, longest decoy 12 steps`. `None` without a route.
    pub fn main_measures(&self) -> Option<String> {
        self.ask_route(|route| {
            format!(
                "{}, {}, longest decoy {}",
                plural(route.measure(Measure::Turns), "turn"),
                plural(route.measure(Measure::Decisions), "decision"),
                plural(route.measure(Measure::LongestDecoy), "step")
            )
        })
    }

    fn ask_route<T>(&self, ask: impl FnOnce(ShortestRoute) -> T) -> Option<T> {
        let maze = self.walkable();
        ShortestRoute::find(&maze, self.scale().divisor()).map(ask)
    }
}
