//! One search of one maze.

use std::fmt::Write;

use mdl_core::internal::all_cells;
use mdl_core::{Algorithm, Cell, Maze, Solution};
use mdl_syntax::text::plural;
use serde::Serialize;

use super::Args;
use crate::load::Scale;
use crate::outcome::Failure;
use crate::report::csv_file_name;

pub const CSV_HEADER: &str = "file,algorithm,solved,steps,cost,expanded\n";

/// The log is held in memory, and a picture may have 2^26 vertices.
const MOST_VERTICES_LISTED: usize = 1_000_000;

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

    pub fn csv_row(&self, file: &str) -> String {
        let Record { algorithm, solved, steps, cost, expanded, .. } = self.summary(file);
        let steps = steps.map(|steps| steps.to_string()).unwrap_or_default();
        let cost = cost.map(|cost| cost.to_string()).unwrap_or_default();
        format!("{},{algorithm},{solved},{steps},{cost},{expanded}\n", csv_file_name(file))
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

/// The row of a file that could not be read, or lacks an endpoint.
pub fn csv_row_without_search(file: &str) -> String {
    format!("{},,false,,,\n", csv_file_name(file))
}

/// The graph's size, then a line for each vertex, with the number that `--start` takes.
fn describe_graph(maze: &Maze, scale: Scale, log: &mut String) {
    let (_, cols) = scale.size(maze);
    let mut vertices = 0;
    let mut edge_ends = 0;
    let mut listing = String::new();
    for cell in all_cells(maze) {
        let Some((row, col)) = scale.from_cell(cell) else { continue };
        let Some(cost) = maze.terrain(maze.get(cell)).cost() else { continue };
        vertices += 1;
        edge_ends += neighbours(maze, scale, cell).count();
        if vertices > MOST_VERTICES_LISTED {
            continue;
        }
        let places: Vec<String> = neighbours(maze, scale, cell).map(|(row, col)| format!("{row},{col}")).collect();
        let places = if places.is_empty() { "none".into() } else { places.join(" ") };
        _ = writeln!(listing, "vertex {} at {row},{col}: cost {cost}, neighbours {places}", row * cols + col);
    }
    _ = writeln!(log, "graph: {vertices} vertices, {} edges", edge_ends / 2);
    log.push_str(&listing);
    if vertices > MOST_VERTICES_LISTED {
        _ = writeln!(log, "only the first {MOST_VERTICES_LISTED} vertices are listed");
    }
}

/// The rows and columns that one of the file's steps leads to.
fn neighbours(maze: &Maze, scale: Scale, cell: Cell) -> impl Iterator<Item = (u32, u32)> {
    maze.moves().directions().iter().filter_map(move |&way| {
        maze.step(cell, way)?;
        scale.from_cell(maze.offset(cell, way, scale.divisor())?)
    })
}
