//! The result of a search, in numbers and in words.

use mdl_core::{Algorithm, Cell, Route, Solution};
use mdl_syntax::text::plural;
use serde::Serialize;

use crate::Scale;

/// A finished search, with or without a route. Its numbers are in the file's own units: rooms or
/// cells.
#[derive(Clone, Debug)]
pub struct Solved {
    pub algorithm: Algorithm,
    pub start: Cell,
    pub goals: Vec<Cell>,
    /// The cells in the order in which they were expanded, if the options asked for that.
    pub explored: Vec<Cell>,
    /// How many cells or rooms were expanded.
    pub expanded: u64,
    pub(super) solution: Solution,
    pub(super) scale: Scale,
    pub(super) has_costs: bool,
    /// Whether it answers the plain question, with no algorithm or endpoint chosen.
    pub(super) is_best_route: bool,
}

/// The object of `solve --json` and of the server's `mdl.solve`. Its keys are promised.
#[derive(Debug, Serialize)]
pub struct SolveReport<'a> {
    file: &'a str,
    algorithm: &'static str,
    solved: bool,
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: u64,
    path: Option<Vec<(u32, u32)>>,
}

impl Solved {
    pub fn route(&self) -> Option<&Route> {
        self.solution.route()
    }

    /// Empty if there is no route.
    pub fn route_cells(&self) -> &[Cell] {
        self.route().map(Route::cells).unwrap_or_default()
    }

    pub fn steps(&self) -> Option<usize> {
        Some(self.route()?.steps() / self.scale.divisor() as usize)
    }

    pub fn cost(&self) -> Option<f64> {
        Some(self.route()?.cost() / f64::from(self.scale.divisor()))
    }

    /// Whether the solver went round in a circle, though a route exists.
    pub fn gave_up(&self) -> bool {
        self.solution.gave_up()
    }

    /// Whether the cost says more than the number of steps.
    pub fn is_priced(&self) -> bool {
        self.has_costs
            || self
                .route()
                .is_some_and(|route| route.cost() != route.steps() as f64)
    }

    pub fn report<'a>(&self, file: &'a str) -> SolveReport<'a> {
        SolveReport {
            file,
            algorithm: self.algorithm.name(),
            solved: self.route().is_some(),
            steps: self.steps(),
            cost: self.cost(),
            expanded: self.expanded,
            path: self.route().map(|route| self.scale.places(route.cells())),
        }
    }

    /// A few words for a status line, such as `12 steps` or `12 steps, cost 30.5`.
    pub fn headline(&self) -> String {
        let (Some(steps), Some(cost)) = (self.steps(), self.cost()) else {
            if self.solution.gave_up() {
                return "went round in a circle, though a route exists".into();
            }
            return "no route".into();
        };
        if self.is_priced() {
            format!(
                "{}, cost {}",
                plural(steps, "step"),
                (cost * 100.0).round() / 100.0
            )
        } else {
            plural(steps, "step")
        }
    }

    /// A whole line, which also tells how much work the search was.
    pub fn summary(&self) -> String {
        let unit = match self.scale {
            Scale::Rooms => "room",
            Scale::Cells => "cell",
        };
        let work = format!(
            "{} expanded {}",
            self.algorithm.name(),
            plural(self.expanded, unit)
        );
        if let (Some(steps), Some(cost)) = (self.steps(), self.cost()) {
            return format!(
                "{}, cost {} ({work})",
                plural(steps, "step"),
                (cost * 1e6).round() / 1e6
            );
        }
        let goal = match self.goals[..] {
            [only] => self.place_name(only),
            _ => format!("any of the {} goals", self.goals.len()),
        };
        if self.solution.gave_up() {
            format!(
                "the wall follower went round in a circle and never met {goal}, though a route \
                 exists ({work})"
            )
        } else {
            format!(
                "no route from {} to {goal} ({work})",
                self.place_name(self.start)
            )
        }
    }

    fn place_name(&self, cell: Cell) -> String {
        match self.scale.from_cell(cell) {
            Some((row, col)) => format!("{row},{col}"),
            None => cell.to_string(),
        }
    }
}
