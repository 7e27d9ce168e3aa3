//! One search of one maze.

use std::fmt::Write;

use mdl_core::internal::all_cells;
use mdl_core::{Algorithm, Cell, Maze, Solution};
use mdl_syntax::text::plural;
use serde::Serialize;

use super::Args;
use crate::load::Scale;
use crate::outcome::Failure;

pub struct Run {
    pub algorithm: Algorithm,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub solution: Solution,
    /// The cells in the order of their expansion, if an output shows them.
    pub explored: Vec<Cell>,
    /// In the file's units, as are all numbers that are printed.
    expanded: u64,
    scale: Scale,
}

#[derive(Serialize)]
pub struct Record<'a> {
    pub file: &'a str,
    pub algorithm: &'static str,
    pub solved: bool,
    pub steps: Option<usize>,
    pub cost: Option<f64>,
    pub expanded: u64,
    pub path: Option<Vec<(u32, u32)>>,
}

impl Run {
    /// `log` gets the lines of `--verbose`.
    pub fn new(
        args: &Args,
        name: &str,
        maze: &Maze,
        scale: Scale,
        records: bool,
        log: &mut String,
    ) -> Result<Self, Failure> {
        let given = |place: Option<crate::place::Place>, option| {
            place.map(|place| place.cell(option, name, maze, scale)).transpose()
        };
        let lacks = |what, option| Failure::new(format!("{name} has no {what}; give one with `{option} ROW,COL`"));
        let start =
            given(args.search.start, "--start")?.or(maze.entrance()).ok_or_else(|| lacks("entrance", "--start"))?;
        let goals = given(args.search.end, "--end")?.map_or_else(|| maze.exits().to_vec(), |end| vec![end]);
        if goals.is_empty() {
            return Err(lacks("exit", "--end"));
        }
        if args.verbose {
            describe_graph(maze, scale, log);
        }

        let mut solver = args.search.solver(maze);
        let (mut explored, mut rooms) = (Vec::new(), 0);
        let counts_rooms = scale.divisor() > 1;
        let solution = if records || args.verbose || counts_rooms {
            solver.solve_observed(start, &goals, |step| {
                explored.extend(records.then_some(step.cell));
                let Some((row, col)) = scale.from_cell(step.cell) else { return };
                rooms += 1;
                if args.verbose {
                    _ = writeln!(log, "step {rooms}: expanding {row},{col}");
                }
            })
        } else {
            solver.solve(start, &goals)
        };
        let solution = solution.map_err(|error| Failure::new(format!("{name}: {error}")))?;
        let expanded = if counts_rooms { rooms } else { solution.expanded() };
        Ok(Self { algorithm: solver.algorithm(), start, goals, solution, explored, expanded, scale })
    }

    /// Without the path, which is long.
    pub fn summary<'a>(&self, file: &'a str) -> Record<'a> {
        let (route, divisor) = (self.solution.route(), self.scale.divisor());
        Record {
            file,
            algorithm: self.algorithm.name(),
            solved: route.is_some(),
            steps: route.map(|route| route.steps() / divisor as usize),
            cost: route.map(|route| route.cost() / f64::from(divisor)),
            expanded: self.expanded,
            path: None,
        }
    }

    pub fn record<'a>(&self, file: &'a str) -> Record<'a> {
        let places =
            |route: &mdl_core::Route| route.cells().iter().filter_map(|&cell| self.scale.from_cell(cell)).collect();
        Record { path: self.solution.route().map(places), ..self.summary(file) }
    }

    /// One line for a person.
    pub fn verdict(&self) -> String {
        let Record { steps, cost, expanded, algorithm, .. } = self.summary("");
        let work = format!(
            "{algorithm} expanded {}",
            plural(expanded, if self.scale.divisor() > 1 { "room" } else { "cell" })
        );
        let place = |cell| self.scale.from_cell(cell).map(|(row, col)| format!("{row},{col}")).unwrap_or_default();
        let goal =
            if let [only] = self.goals[..] { place(only) } else { format!("any of the {} goals", self.goals.len()) };
        match steps.zip(cost) {
            Some((steps, cost)) => format!("{}, cost {} ({work})", plural(steps, "step"), (cost * 1e6).round() / 1e6),
            None if self.solution.gave_up() => {
                format!("the wall follower went round in a circle and never met {goal}, though a route exists ({work})")
            }
            None => format!("no route from {} to {goal} ({work})", place(self.start)),
        }
    }
}

fn describe_graph(maze: &Maze, scale: Scale, log: &mut String) {
    let (mut vertices, mut ends) = (0_u64, 0);
    for cell in all_cells(maze).filter(|&cell| maze.is_open(cell) && scale.from_cell(cell).is_some()) {
        vertices += 1;
        ends += maze.moves().directions().iter().filter(|&&way| maze.step(cell, way).is_some()).count();
    }
    _ = writeln!(log, "graph: {vertices} vertices, {} edges", ends / 2);
}
