//! `--scenarios`: the Moving AI benchmarks' lists of starts and goals.

use std::fmt::Write;
use std::thread;

use mdl_core::{Cell, Maze, SolveError, Solver};
use mdl_formats::internal::movingai::{Scenario, scenarios};
use mdl_syntax::text::plural;
use serde_json::json;

use super::Args;
use super::options::Search;
use crate::input::Input;
use crate::load::Loaded;
use crate::outcome::{Failure, Outcome, Status};
use crate::report::{Reporter, json_line};
use crate::{batch, progress, terminal};

/// The most differing scenarios that are listed.
const MOST_LISTED: usize = 20;

/// What came of a scenario.
#[derive(Clone, Copy)]
enum Answer {
    Route(f64),
    NoRoute,
    /// It cannot be run.
    OnWall {
        endpoint: &'static str,
        cell: Cell,
    },
}

impl Answer {
    fn cost(self) -> Option<f64> {
        if let Self::Route(cost) = self { Some(cost) } else { None }
    }

    fn agrees_with(self, scenario: &Scenario) -> bool {
        !matches!(self, Self::OnWall { .. }) && scenario.length.agrees_with(self.cost())
    }

    fn describe(self) -> String {
        match self {
            Self::Route(cost) => format!("the route costs {cost:.5}"),
            Self::NoRoute => "no route was found".into(),
            Self::OnWall { endpoint, cell } => format!("the {endpoint} at x {}, y {} is on a wall", cell.col, cell.row),
        }
    }
}

/// The land or the water of a map. No route leads from one to the other.
struct Surface<'a> {
    maze: &'a Maze,
    solver: Solver<'a>,
}

pub fn run(
    args: &Args,
    map: &str,
    loaded: &Loaded,
    file: &Input,
    reporter: &Reporter,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let maze = loaded.walkable();
    let read = file.read().map_err(|unread| reporter.unread(file, unread)).and_then(|text| {
        scenarios(&text.text, &maze).map_err(|findings| reporter.findings_in_text(file, &text.text, &findings))
    });
    let all = match read {
        Ok(all) => all,
        Err(refusal) => {
            reporter.merge(outcome, refusal);
            return Ok(());
        }
    };

    let mazes: Vec<&Maze> = std::iter::once(maze.as_ref()).chain(&loaded.water).collect();
    let answers = answer_all(&all, &mazes, &args.search).map_err(|error| Failure::new(format!("{map}: {error}")))?;

    let name = terminal::escape(&file.name());
    let differing: Vec<_> =
        all.iter().zip(&answers).filter(|(scenario, answer)| !answer.agrees_with(scenario)).collect();
    for (Scenario { line, length, .. }, answer) in differing.iter().take(MOST_LISTED) {
        _ = writeln!(outcome.stderr, "{name}:{line}: the stated length is {}, but {}", length.value, answer.describe());
    }
    if differing.len() > MOST_LISTED {
        _ = writeln!(outcome.stderr, "{name}: {} more not shown; `--csv` lists all", differing.len() - MOST_LISTED);
    }
    let verdict =
        format!("{} of {} have the stated length\n", all.len() - differing.len(), plural(all.len(), "scenario"));
    if args.json {
        let costs: Vec<Option<f64>> = answers.iter().map(|answer| answer.cost()).collect();
        outcome.stdout = json_line(&json!({ "file": map, "costs": costs }));
    } else if args.csv {
        outcome.stdout = csv(&all, &answers).into();
    }
    if args.json || args.csv {
        outcome.stderr += &verdict
    } else {
        outcome.stdout = verdict.into()
    }
    if !differing.is_empty() {
        outcome.raise(Status::Findings);
    }
    Ok(())
}

fn answer_all(all: &[Scenario], mazes: &[&Maze], search: &Search) -> Result<Vec<Answer>, SolveError> {
    let done = progress::count(all.len(), "scenarios");
    // Scenarios grow longer down a file, so each thread takes every nth, with its own solvers and their buffers.
    let threads: Vec<usize> = (0..thread::available_parallelism().map_or(1, usize::from).min(all.len())).collect();
    let shares = batch::map(&threads, |&first| {
        let mut surfaces: Vec<_> = mazes.iter().map(|maze| Surface { maze, solver: search.solver(maze) }).collect();
        let mut share = Vec::new();
        for scenario in all[first..].iter().step_by(threads.len()) {
            share.push(answer(scenario, &mut surfaces)?);
            done.advance();
        }
        Ok(share)
    });
    let shares = shares.into_iter().collect::<Result<Vec<_>, SolveError>>()?;
    Ok((0..all.len()).map(|index| shares[index % shares.len()][index / shares.len()]).collect())
}

fn answer(scenario: &Scenario, surfaces: &mut [Surface]) -> Result<Answer, SolveError> {
    let Scenario { start, goal, .. } = *scenario;
    for (endpoint, cell) in [("start", start), ("goal", goal)] {
        if !surfaces.iter().any(|surface| surface.maze.is_open(cell)) {
            return Ok(Answer::OnWall { endpoint, cell });
        }
    }
    let shared = surfaces.iter_mut().find(|surface| surface.maze.is_open(start) && surface.maze.is_open(goal));
    let Some(surface) = shared else { return Ok(Answer::NoRoute) };
    let solution = surface.solver.solve(start, &[goal])?;
    Ok(solution.route().map_or(Answer::NoRoute, |route| Answer::Route(route.cost())))
}

fn csv(all: &[Scenario], answers: &[Answer]) -> String {
    let mut text = String::from("line,start_row,start_col,goal_row,goal_col,stated,cost,agrees\n");
    for (scenario, answer) in all.iter().zip(answers) {
        let Scenario { line, start, goal, length } = scenario;
        let stated = length.value;
        let cost = answer.cost().map(|cost| cost.to_string()).unwrap_or_default();
        let agrees = answer.agrees_with(scenario);
        _ = writeln!(text, "{line},{},{},{},{},{stated},{cost},{agrees}", start.row, start.col, goal.row, goal.col);
    }
    text
}
