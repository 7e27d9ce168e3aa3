//! `--scenarios`: the Moving AI benchmarks' lists of starts and goals.

use std::fmt::Write;

use mdl_core::{Cell, Maze, SolveError, Solver};
use mdl_formats::internal::movingai::{Scenario, scenarios};
use mdl_ops::OpenedMaze;
use mdl_ops::solve::SolveOptions;
use mdl_syntax::text::plural;
use rayon::prelude::*;
use serde_json::json;

use super::args::Args;
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::outcome::Outcome;
use crate::progress;
use crate::report::{Reporter, csv_optional, json_line};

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
        if let Self::Route(cost) = self {
            Some(cost)
        } else {
            None
        }
    }

    fn agrees_with(self, scenario: &Scenario) -> bool {
        !matches!(self, Self::OnWall { .. }) && scenario.length.agrees_with(self.cost())
    }

    fn describe(self) -> String {
        match self {
            Self::Route(cost) => format!("the route costs {cost:.5}"),
            Self::NoRoute => "no route was found".into(),
            Self::OnWall { endpoint, cell } => format!(
                "the {endpoint} at x {}, y {} is on a wall",
                cell.col, cell.row
            ),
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
    map_name: &str,
    map: &OpenedMaze,
    file: &Input,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let land = map.walkable();
    let Some(all) = read(file, &land, outcome) else {
        return Ok(());
    };
    let mut surfaces = vec![land.as_ref()];
    surfaces.extend(&map.water);
    let answers = match answer_all(&all, &surfaces, &args.search.options()) {
        Ok(answers) => answers,
        Err(error) => return Err(Failure::new(error).within(map_name)),
    };

    let differing = report_differences(&file.name(), &all, &answers, outcome);
    let verdict = format!(
        "{} of {} have the stated length\n",
        all.len() - differing,
        plural(all.len(), "scenario")
    );
    if args.json {
        let costs: Vec<Option<f64>> = answers.iter().map(|answer| answer.cost()).collect();
        outcome.stdout = json_line(&json!({ "file": map_name, "costs": costs }));
        outcome.stderr += &verdict;
    } else if args.csv {
        outcome.stdout = csv(&all, &answers).into();
        outcome.stderr += &verdict;
    } else {
        outcome.stdout = verdict.into();
    }
    Ok(())
}

/// `None` if the file has errors, which are added to `outcome`.
fn read(file: &Input, maze: &Maze, outcome: &mut Outcome) -> Option<Vec<Scenario>> {
    let reporter = Reporter::ON_STDERR;
    let text = reporter.unwrap_read(file, file.read(), outcome)?.text;
    match scenarios(&text, maze) {
        Ok(all) => Some(all),
        Err(findings) => {
            reporter.add_text(file, &text, &findings, outcome);
            None
        }
    }
}

/// Returns how many answers differ from their stated length.
fn report_differences(
    name: &str,
    all: &[Scenario],
    answers: &[Answer],
    outcome: &mut Outcome,
) -> usize {
    let mut differing = 0;
    for (scenario, answer) in all.iter().zip(answers) {
        if answer.agrees_with(scenario) {
            continue;
        }
        differing += 1;
        outcome.raise(Status::Findings);
        if differing <= MOST_LISTED {
            let Scenario { line, length, .. } = scenario;
            outcome.say(format!(
                "{name}:{line}: the stated length is {}, but {}",
                length.value,
                answer.describe()
            ));
        }
    }
    if differing > MOST_LISTED {
        outcome.say(format!(
            "{name}: {} more not shown; `--csv` lists all",
            differing - MOST_LISTED
        ));
    }
    differing
}

fn answer_all(
    all: &[Scenario],
    mazes: &[&Maze],
    options: &SolveOptions,
) -> Result<Vec<Answer>, SolveError> {
    let done = progress::count(all.len(), "scenarios");
    // A solver keeps its buffers from one search to the next, so each share of the work has its
    // own.
    let new_surfaces = || -> Vec<Surface> {
        mazes
            .iter()
            .map(|maze| Surface {
                maze,
                solver: options.solver(maze),
            })
            .collect()
    };
    all.par_iter()
        .map_init(new_surfaces, |surfaces, scenario| {
            let answer = answer(scenario, surfaces);
            done.advance();
            answer
        })
        .collect()
}

fn answer(scenario: &Scenario, surfaces: &mut [Surface]) -> Result<Answer, SolveError> {
    let Scenario { start, goal, .. } = *scenario;
    for (endpoint, cell) in [("start", start), ("goal", goal)] {
        if !surfaces.iter().any(|surface| surface.maze.is_open(cell)) {
            return Ok(Answer::OnWall { endpoint, cell });
        }
    }
    let shared = surfaces
        .iter_mut()
        .find(|surface| surface.maze.is_open(start) && surface.maze.is_open(goal));
    let Some(surface) = shared else {
        return Ok(Answer::NoRoute);
    };
    let solution = surface.solver.solve(start, &[goal])?;
    Ok(solution
        .route()
        .map_or(Answer::NoRoute, |route| Answer::Route(route.cost())))
}

fn csv(all: &[Scenario], answers: &[Answer]) -> String {
    let mut text = String::from("line,start_row,start_col,goal_row,goal_col,stated,cost,agrees\n");
    for (scenario, answer) in all.iter().zip(answers) {
        let Scenario {
            line,
            start,
            goal,
            length,
        } = scenario;
        let stated = length.value;
        let cost = csv_optional(answer.cost());
        let agrees = answer.agrees_with(scenario);
        _ = writeln!(
            text,
            "{line},{},{},{},{},{stated},{cost},{agrees}",
            start.row, start.col, goal.row, goal.col
        );
    }
    text
}
