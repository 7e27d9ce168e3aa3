//! `workspace/executeCommand`

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_compiler::Figure;
use mdl_render::{View, Window, write_png};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};

use crate::workspace::Snapshot;

pub const RENDER_PNG: &str = "mdl.renderPng";
pub const GRID: &str = "mdl.grid";
pub const OPEN_PREVIEW: &str = "mdl.openPreview";
pub const ALL: &[&str] = &[RENDER_PNG, GRID, OPEN_PREVIEW];

/// The protocol's answer to a valid request that cannot be carried out.
pub fn failure(message: impl ToString) -> Error {
    Error {
        code: ErrorCode::ServerError(-32803),
        message: message.to_string().into(),
        data: None,
    }
}

/// Runs a command on the document that its first argument named.
pub fn run(command: &str, snapshot: &Snapshot, options: Option<Value>) -> Result<Value> {
    match command {
        RENDER_PNG => render_png(snapshot, read_options(options)?),
        GRID => {
            let GridOptions { window, position } = read_options(options)?;
            let position = position.map(|position| snapshot.positions.read(position));
            crate::grid::grid(snapshot, figure(snapshot)?, window, position)
        }
        _ => Err(Error::invalid_params(format!(
            "unknown command `{command}`"
        ))),
    }
}

fn read_options<T: DeserializeOwned + Default>(options: Option<Value>) -> Result<T> {
    // Lua writes an empty table as an empty list.
    match options.filter(|options| !options.is_null() && *options != json!([])) {
        Some(options) => serde_json::from_value(options)
            .map_err(|error| Error::invalid_params(format!("invalid options: {error}"))),
        None => Ok(T::default()),
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RenderOptions {
    unit: Option<std::num::NonZeroU32>,
    window: Option<Window>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct GridOptions {
    window: Option<Window>,
    position: Option<tower_lsp::lsp_types::Position>,
}

fn render_png(snapshot: &Snapshot, options: RenderOptions) -> Result<Value> {
    let view = View {
        unit: options.unit.map(Into::into),
        window: options.window,
    };
    let mut png = Vec::new();
    let (width, height) = write_png(figure(snapshot)?, view, &mut png).map_err(failure)?;
    Ok(
        json!({ "png": BASE64_STANDARD.encode(png), "width": width, "height": height, "version": snapshot.version }),
    )
}

fn figure(snapshot: &Snapshot) -> Result<&Figure> {
    snapshot.document.figure().map_err(failure)
}
