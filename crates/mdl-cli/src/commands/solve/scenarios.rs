//! `--scenarios`: the Moving AI benchmarks' lists of starts and goals.

use std::fmt::Write;
use std::thread;

use mdl_formats::internal::movingai::{Scenario, scenarios};
use mdl_syntax::text::plural;
use serde_json::json;

use super::Args;
use crate::input::Input;
use crate::load::Loaded;
use crate::outcome::{Failure, Outcome, Status};
use crate::report::{Reporter, json_line};
use crate::{batch, terminal};

/// The most differing scenarios that are listed.
const MOST_LISTED: usize = 20;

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

    // Scenarios grow longer down a file, so each thread takes every nth, with one solver and its buffers.
    let threads: Vec<usize> = (0..thread::available_parallelism().map_or(1, usize::from).min(all.len())).collect();
    let shares = batch::map(&threads, |&first| {
        let mut solver = args.search.solver(&maze);
        let cost =
            |scenario: &Scenario| Ok(solver.solve(scenario.start, &[scenario.goal])?.route().map(|route| route.cost()));
        all[first..].iter().step_by(threads.len()).map(cost).collect::<Result<Vec<_>, mdl_core::SolveError>>()
    });
    let shares =
        shares.into_iter().collect::<Result<Vec<_>, _>>().map_err(|error| Failure::new(format!("{map}: {error}")))?;
    let costs: Vec<Option<f64>> =
        (0..all.len()).map(|index| shares[index % shares.len()][index / shares.len()]).collect();

    let name = terminal::escape(&file.name());
    let differing: Vec<_> = all.iter().zip(&costs).filter(|(scenario, cost)| !agrees(scenario, **cost)).collect();
    for (Scenario { line, length, .. }, cost) in differing.iter().take(MOST_LISTED) {
        let found = cost.map_or("no route was found".into(), |cost| format!("the route costs {cost:.5}"));
        _ = writeln!(outcome.stderr, "{name}:{line}: the stated length is {length}, but {found}");
    }
    let verdict =
        format!("{} of {} have the stated length\n", all.len() - differing.len(), plural(all.len(), "scenario"));
    if args.json {
        outcome.stdout = json_line(&json!({ "file": map, "costs": costs }));
    } else if args.csv {
        outcome.stdout = csv(&all, &costs).into();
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

/// Published lengths are rounded to six digits or more.
fn agrees(scenario: &Scenario, cost: Option<f64>) -> bool {
    cost.is_some_and(|cost| (cost - scenario.length).abs() <= 1e-4 + 5e-6 * scenario.length)
}

fn csv(all: &[Scenario], costs: &[Option<f64>]) -> String {
    let mut text = String::from("line,start_row,start_col,goal_row,goal_col,stated,cost,agrees\n");
    for (scenario @ Scenario { line, start, goal, length }, &cost) in all.iter().zip(costs) {
        let (agrees, cost) = (agrees(scenario, cost), cost.map(|cost| cost.to_string()).unwrap_or_default());
        _ = writeln!(text, "{line},{},{},{},{},{length},{cost},{agrees}", start.row, start.col, goal.row, goal.col);
    }
    text
}
