//! `mdl.edit`: reshapes the maze in the editor, as one edit.

use mdl_ops::edit::Change;
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::apply_edit::PendingEdit;
use crate::failure::Failure;
use crate::reshaping::{Reshaping, reshape};
use crate::server::Server;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// Such as `rotate 90`.
    changes: Vec<String>,
}

pub async fn run(server: &Server, uri: &Url, options: Options) -> Result<Value, Failure> {
    let changes =
        Change::parse_all(&options.changes.join(" ")).map_err(Failure::invalid_arguments)?;
    let (edit, notes) = server
        .attempt(uri, move |snapshot| {
            let Reshaping { edits, notes } = reshape(snapshot, &changes)?;
            let edit = (!edits.is_empty()).then(|| PendingEdit::new(snapshot, edits));
            Ok((edit, notes))
        })
        .await?;
    let changed = edit.is_some();
    if let Some(edit) = edit {
        edit.apply(server).await?;
    }
    Ok(json!({ "changed": changed, "notes": notes }))
}
