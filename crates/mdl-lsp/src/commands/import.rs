//! `mdl.import`: a file in any format as the text of a new maze.

use mdl_formats::Format;
use mdl_ops::Place;
use mdl_ops::convert::{ConvertOptions, convert};
use mdl_ops::export::ExportError;
use mdl_ops::open::{CheckedFile, Hints, OpenError, Opened, open};
use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, Location, Severity};
use mdl_workspace::{ReadError, Text, Workspace, read_bytes};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use super::arguments;
use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;
use crate::uris::{file_name, file_path};

/// An editor shows each note on its own, and a file can have a thousand warnings.
const MOST_WARNINGS: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The file's bytes, in base64.
    data: Option<String>,
    wall: Option<String>,
    grid: Option<(u32, u32)>,
    start: Option<Place>,
    end: Option<Place>,
}

/// `document` is the file's text, if the editor has opened it with this server.
pub fn run(uri: &Url, document: Option<Snapshot>, options: Options) -> Result<Value, Failure> {
    let bytes = if let Some(data) = &options.data {
        arguments::data(data)?
    } else if let Some(snapshot) = document {
        snapshot.document.source().to_string().into_bytes()
    } else {
        read_from_disk(uri)?
    };

    let mut open_options = Workspace::default().options_for(file_path(uri).as_deref());
    open_options.name = uri.path().into();
    open_options.hints = Hints {
        wall: options.wall,
        grid: options.grid,
        ends: Place::as_pixels(options.start, options.end),
    };
    let Opened { maze, file } =
        open(bytes, &open_options).map_err(|OpenError(file)| refusal(uri, &file))?;
    let maze = maze.with_ends(options.start, options.end)?;
    let to_mdl = ConvertOptions {
        to: Format::Mdl,
        keeps_paths: true,
    };
    let converted = convert(&maze, &to_mdl).map_err(ExportError::Convert)?;

    let mut notes = warnings(&file);
    notes.extend(converted.notes);
    let Text { text, .. } = Text::decode(converted.bytes).map_err(Failure::internal)?;
    Ok(json!({ "text": text, "readAs": maze.read_as, "notes": notes }))
}

fn read_from_disk(uri: &Url) -> Result<Vec<u8>, Failure> {
    let Some(path) = file_path(uri) else {
        return Err(Failure::not_open(uri));
    };
    read_bytes(&path).map_err(|error| {
        let reason = match error {
            ReadError::TooLarge => Reason::TooLarge,
            _ => Reason::CannotRead,
        };
        Failure::new(reason, format!("Cannot read {}: {error}", file_name(uri)))
    })
}

fn refusal(uri: &Url, file: &CheckedFile) -> Failure {
    let name = file_name(uri);
    let Some(error) = of_severity(file, Severity::Error).next() else {
        return Failure::new(Reason::NotAMaze, format!("The file {name} is not a maze."));
    };
    let reason = if error.code() == Code::TooLarge.name() {
        Reason::TooLarge
    } else {
        Reason::HasErrors
    };
    let mut message = format!("Cannot import {name}: {}", with_line(error));
    if let Some(help) = error.help() {
        message = format!("{message}; {help}");
    }
    Failure::new(reason, message)
}

fn warnings(file: &CheckedFile) -> Vec<String> {
    let shown = of_severity(file, Severity::Warning).take(MOST_WARNINGS);
    let mut notes: Vec<String> = shown.map(with_line).collect();
    let left_out = file.findings.warnings - notes.len();
    if left_out > 0 {
        notes.push(format!("`mdl check` lists {left_out} more"));
    }
    notes
}

fn of_severity(file: &CheckedFile, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
    let all = &file.findings.diagnostics;
    all.iter().filter(move |found| found.severity() == severity)
}

/// A finding about a picture, or about a whole file, has no line.
fn with_line(diagnostic: &Diagnostic) -> String {
    let at = diagnostic.location();
    if at == Location::default() {
        return diagnostic.message();
    }
    format!("line {}: {}", at.line + 1, diagnostic.message())
}
