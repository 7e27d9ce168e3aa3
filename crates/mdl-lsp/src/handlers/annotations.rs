//! What an editor draws in the text: inlay hints, colour swatches and links.

use std::path::Path;

use mdl_core::Color;
use mdl_ide::annotations;
use mdl_workspace::Sprites;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::snapshot::Snapshot;
use crate::uris::{file_uri, place_on_disk};

pub fn inlay_hints(snapshot: &Snapshot, range: lsp::Range) -> Option<Vec<lsp::InlayHint>> {
    let first_line = snapshot.positions.read(range.start).line;
    let last_line = snapshot.positions.read(range.end).line;
    let mut hints = Vec::new();
    for hint in annotations::inlay_hints(&snapshot.document, first_line..=last_line) {
        // The hint of a fork, `= c(1,2)`, stands before the path's moves.
        let is_inside_line = hint.label.starts_with('=');
        hints.push(lsp::InlayHint {
            position: snapshot.positions.position(hint.position),
            label: hint.label.into(),
            padding_left: Some(true),
            padding_right: Some(is_inside_line),
            kind: None,
            text_edits: None,
            tooltip: None,
            data: None,
        });
    }
    Some(hints)
}

pub fn colors(snapshot: &Snapshot) -> Vec<lsp::ColorInformation> {
    annotations::colors(snapshot.document.source())
        .map(|swatch| lsp::ColorInformation {
            range: snapshot.positions.range(swatch.location),
            color: to_protocol_color(swatch.color),
        })
        .collect()
}

/// The ways to write a colour that the user picked for this range.
pub fn color_presentations(
    snapshot: &Snapshot,
    color: lsp::Color,
    range: lsp::Range,
) -> Vec<lsp::ColorPresentation> {
    let start = snapshot.positions.read(range.start);
    let old_text = match snapshot.document.source().line(start.line) {
        Some(line) => line.text.get(start.offset as usize..).unwrap_or_default(),
        None => "",
    };
    annotations::color_spellings(from_protocol_color(color), old_text)
        .into_iter()
        .map(|spelling| lsp::ColorPresentation {
            text_edit: Some(lsp::TextEdit::new(range, spelling.clone())),
            label: spelling,
            additional_text_edits: None,
        })
        .collect()
}

/// The protocol's channels run from 0 to 1.
fn to_protocol_color(color: Color) -> lsp::Color {
    let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
    lsp::Color {
        red,
        green,
        blue,
        alpha: 1.0,
    }
}

fn from_protocol_color(color: lsp::Color) -> Color {
    let byte = |channel: f32| (channel * 255.0).round() as u8;
    Color::rgb(byte(color.red), byte(color.green), byte(color.blue))
}

/// A link to each sprite that exists.
pub fn links(snapshot: &Snapshot) -> Option<Vec<lsp::DocumentLink>> {
    let maze_file = place_on_disk(&snapshot.uri);
    let mut links = Vec::new();
    for sprite in annotations::sprite_names(&snapshot.document) {
        if let Some(target) = sprite_uri(maze_file.as_deref(), sprite.name) {
            links.push(lsp::DocumentLink {
                range: snapshot.positions.range(sprite.location),
                target: Some(target),
                tooltip: None,
                data: None,
            });
        }
    }
    Some(links)
}

fn sprite_uri(maze_file: Option<&Path>, name: &str) -> Option<Url> {
    let path = Sprites::find(maze_file, name)?;
    file_uri(&std::path::absolute(path).ok()?)
}
