//! A document's best route, for the code lens and for the action that adds it to the text.

use std::sync::Arc;

use mdl_ide::Document;
use mdl_ops::OpenedMaze;
use mdl_ops::solve::{RouteColors, SolveOptions, Solved, solve};
use mdl_syntax::Edit;
use mdl_syntax::code::Code;
use mdl_syntax::text::plural;

use crate::failure::{Failure, Reason};

fn search(document: &Arc<Document>) -> Result<Solved, Failure> {
    let maze = OpenedMaze::from_document(Arc::clone(document))?;
    Ok(solve(&maze, &SolveOptions::default())?)
}

/// Such as "Solvable in 12 steps". `None` if there is no route.
pub fn verdict(document: &Arc<Document>) -> Option<String> {
    let solved = search(document).ok()?;
    let steps = plural(solved.steps()?, "step");
    if !solved.is_priced() {
        return Some(format!("Solvable in {steps}"));
    }
    let cost = (solved.cost()? * 100.0).round() / 100.0;
    Some(format!("Solvable in {steps}, at the least cost of {cost}"))
}

/// Such as "9 turns, 4 decisions, longest decoy 12 steps". `None` if there is no route.
pub fn measures(document: &Arc<Document>) -> Option<String> {
    OpenedMaze::from_document(Arc::clone(document))
        .ok()?
        .main_measures()
}

pub fn exists(document: &Arc<Document>) -> bool {
    search(document).is_ok_and(|solved| solved.route().is_some())
}

/// Whether the maze has endpoints, and the checker has not found them cut off from each other.
/// This needs no search, so it is quick on any maze.
pub fn is_likely(document: &Arc<Document>) -> bool {
    let Ok(opened) = OpenedMaze::from_document(Arc::clone(document)) else {
        return false;
    };
    let maze = opened.figure.maze();
    let is_unsolvable = document.analysis().findings.count(Code::Unsolvable) > 0;
    maze.entrance().is_some() && !maze.exits().is_empty() && !is_unsolvable
}

/// The edits that add the route as a `vc` line.
pub fn edits(document: &Arc<Document>) -> Result<Vec<Edit>, Failure> {
    let solved = search(document)?;
    if solved.route().is_none() {
        return Err(Failure::new(
            Reason::NoRoute,
            "The maze has no route from its entrance to an exit.",
        ));
    }
    Ok(solved.edits(document, &RouteColors::default()).edits)
}
