//! `mdl.diff`: compares an earlier version of a maze with the document.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_ops::OpenedMaze;
use mdl_ops::diff::{diff, for_comparing};
use mdl_ops::open::open;
use mdl_render::{View, write_png};
use mdl_workspace::Workspace;
use serde::Deserialize;
use serde_json::{Value, json};

use super::arguments;
use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;
use crate::uris::file_name;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The earlier file's bytes, in base64.
    data: String,
}

pub fn run(snapshot: &Snapshot, options: Options) -> Result<Value, Failure> {
    let bytes = arguments::data(&options.data)?;
    let name = file_name(&snapshot.uri);
    let mut open_options = for_comparing(Workspace::default().options_for(None));
    open_options.name = name.clone().into();
    let old = open(bytes, &open_options).map_err(|error| {
        let message = format!("The earlier maze cannot be read: {error}");
        Failure::new(Reason::HasErrors, message)
    })?;
    let new = OpenedMaze::from_document(Arc::clone(&snapshot.document))?;

    let difference = diff(&old.maze, &new);
    let figure = difference
        .figure()
        .map_err(|error| Failure::new(Reason::TooLarge, error))?;
    let mut png = Vec::new();
    write_png(&figure, View::default(), &mut png)?;
    Ok(json!({
        "report": difference.report(&name, &name),
        "summary": difference.summary(),
        "png": BASE64_STANDARD.encode(png),
    }))
}
