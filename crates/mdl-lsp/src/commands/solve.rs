//! `mdl.solve`: searches for a route, and adds it to the text if asked to.

use std::sync::Arc;

use mdl_ops::solve::{RouteColors, SolveOptions, algorithm_named, heuristic_named, solve};
use mdl_ops::{OpenedMaze, Place};
use serde::Deserialize;
use serde_json::Value;
use tower_lsp::lsp_types::Url;

use super::arguments::choice;
use crate::apply_edit::PendingEdit;
use crate::failure::Failure;
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::uris::file_path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    algorithm: Option<String>,
    heuristic: Option<String>,
    start: Option<Place>,
    end: Option<Place>,
    add_route: Option<bool>,
}

struct Outcome {
    report: Value,
    /// `None` if no route was found, none is to be added, or the text has it already.
    edit: Option<PendingEdit>,
}

pub async fn run(server: &Server, uri: &Url, options: Options) -> Result<Value, Failure> {
    let outcome = server
        .attempt(uri, |snapshot| search(snapshot, options))
        .await?;
    if let Some(edit) = outcome.edit {
        edit.apply(server).await?;
    }
    Ok(outcome.report)
}

fn search(snapshot: &Snapshot, options: Options) -> Result<Outcome, Failure> {
    let solve_options = SolveOptions {
        algorithm: choice("solver", options.algorithm, algorithm_named)?,
        heuristic: choice("heuristic", options.heuristic, heuristic_named)?,
        start: options.start,
        end: options.end,
        records_steps: false,
    };
    let maze = OpenedMaze::from_document(Arc::clone(&snapshot.document))?;
    let solved = solve(&maze, &solve_options)?;

    let file = match file_path(&snapshot.uri) {
        Some(path) => path.display().to_string(),
        None => snapshot.uri.to_string(),
    };
    let report = serde_json::to_value(solved.report(&file)).map_err(Failure::internal)?;
    if options.add_route != Some(true) || solved.route().is_none() {
        return Ok(Outcome { report, edit: None });
    }
    let route = solved.edits(&snapshot.document, &RouteColors::default());
    // An edit that changes nothing would still mark the editor's buffer as modified.
    let source = snapshot.document.source();
    if source.text_with(&route.edits) == source.to_string() {
        return Ok(Outcome { report, edit: None });
    }
    Ok(Outcome {
        report,
        edit: Some(PendingEdit::new(snapshot, route.edits)),
    })
}
