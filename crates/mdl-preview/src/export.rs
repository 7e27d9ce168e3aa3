//! The files that the page hands to the user.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_ops::export::ExportOptions;
use mdl_ops::{ExportFormat, OpenedMaze};

use crate::reply::Download;
use crate::shown::{Content, ShownFile};

pub fn format_names() -> Vec<&'static str> {
    let formats = ExportFormat::menu();
    formats.into_iter().map(ExportFormat::name).collect()
}

/// What `mdl convert --to` writes.
pub fn export(shown: &ShownFile, format_name: &str) -> Result<Download, String> {
    let format: ExportFormat = format_name
        .parse()
        .map_err(|error| format!("cannot export as `{format_name}`: {error}"))?;
    let maze = maze_without_errors(&shown.content)?;
    let file = mdl_ops::export::export(maze, &ExportOptions::new(format))
        .map_err(|error| error.to_string())?;
    let bytes = file.to_bytes().map_err(|error| error.to_string())?;
    let note = if file.notes.is_empty() {
        None
    } else {
        Some(file.notes.join("; "))
    };
    Ok(Download {
        name: format!("{}.{}", shown.stem(), format.suggested_extension()),
        data: BASE64_STANDARD.encode(bytes),
        note,
    })
}

/// The bytes that Save would write. An export cannot stand in for this: it needs a maze without
/// errors, and may turn paths into rows.
pub fn unsaved_text(shown: &ShownFile) -> Result<Download, String> {
    let Some(document) = shown.content.document() else {
        return Err("There is no MDL text to download.".into());
    };
    let text = document.source().to_string();
    Ok(Download {
        name: format!("{}-unsaved.maze", shown.stem()),
        data: BASE64_STANDARD.encode(document.options().encoding.encode(text)),
        note: None,
    })
}

fn maze_without_errors(content: &Content) -> Result<OpenedMaze, String> {
    match content {
        Content::Mdl(document) if document.analysis().findings.has_faults() => {
            Err("The maze has errors, so nothing was exported.".into())
        }
        Content::Mdl(document) => {
            OpenedMaze::from_document(Arc::clone(document)).map_err(|error| error.to_string())
        }
        Content::Foreign(maze) => Ok(OpenedMaze::clone(maze)),
        Content::Nothing(reason) => Err(reason.clone()),
    }
}
