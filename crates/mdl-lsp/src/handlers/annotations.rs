use std::ops::RangeInclusive;

use mdl_core::Color;
use mdl_ide::annotations::{self, CellKind};
use mdl_workspace::Sprites;
use tower_lsp::lsp_types as lsp;

use crate::state::{Snapshot, place_on_disk};

/// More tokens than this would keep diagnostics waiting in the pipe. The grammars colour the rest.
const MOST_TOKENS: usize = 200_000;

/// Standard types, which every theme tells apart, and modifiers of our own for an editor to style.
pub fn legend() -> lsp::SemanticTokensLegend {
    lsp::SemanticTokensLegend {
        token_types: vec![
            lsp::SemanticTokenType::KEYWORD,
            lsp::SemanticTokenType::COMMENT,
            lsp::SemanticTokenType::STRING,
        ],
        token_modifiers: ["wall", "path", "terrain"]
            .map(lsp::SemanticTokenModifier::new)
            .into(),
    }
}

pub fn semantic_tokens(snapshot: &Snapshot, lines: RangeInclusive<u32>) -> lsp::SemanticTokens {
    let mut previous = lsp::Position::default();
    let token = |annotations::CellRun { location: at, kind }| {
        let lsp::Range { start, end } = snapshot.positions.range(at);
        let last = std::mem::replace(&mut previous, start);
        let index = match kind {
            CellKind::Wall => 0,
            CellKind::Path => 1,
            CellKind::Terrain => 2,
        };
        lsp::SemanticToken {
            delta_line: start.line - last.line,
            delta_start: if start.line == last.line {
                start.character - last.character
            } else {
                start.character
            },
            length: end.character - start.character,
            token_type: index,
            token_modifiers_bitset: 1 << index,
        }
    };
    let data = annotations::cell_runs(snapshot.document.source(), lines)
        .take(MOST_TOKENS)
        .map(token)
        .collect();
    lsp::SemanticTokens {
        result_id: None,
        data,
    }
}

pub fn inlay_hints(snapshot: &Snapshot, range: lsp::Range) -> Vec<lsp::InlayHint> {
    let hint = |annotations::InlayHint { position, label }| lsp::InlayHint {
        position: snapshot.positions.position(position),
        padding_left: Some(true),
        padding_right: Some(label.starts_with('=')),
        label: label.into(),
        kind: None,
        text_edits: None,
        tooltip: None,
        data: None,
    };
    let first = snapshot.positions.read(range.start).line;
    let last = snapshot.positions.read(range.end).line;
    annotations::inlay_hints(&snapshot.document, first..=last)
        .into_iter()
        .map(hint)
        .collect()
}

pub fn colors(snapshot: &Snapshot) -> Vec<lsp::ColorInformation> {
    let swatch = |annotations::Swatch {
                      location: at,
                      color,
                  }| {
        let [red, green, blue] = color.channels().map(|channel| f32::from(channel) / 255.0);
        lsp::ColorInformation {
            range: snapshot.positions.range(at),
            color: lsp::Color {
                red,
                green,
                blue,
                alpha: 1.0,
            },
        }
    };
    annotations::colors(snapshot.document.source())
        .map(swatch)
        .collect()
}

pub fn color_presentations(
    snapshot: &Snapshot,
    color: lsp::Color,
    range: lsp::Range,
) -> Vec<lsp::ColorPresentation> {
    let [red, green, blue] =
        [color.red, color.green, color.blue].map(|channel| (channel * 255.0).round() as u8);
    let start = snapshot.positions.read(range.start);
    let replaced = snapshot
        .document
        .source()
        .line(start.line)
        .and_then(|line| line.text.get(start.offset as usize..));
    let present = |label: String| lsp::ColorPresentation {
        text_edit: Some(lsp::TextEdit::new(range, label.clone())),
        label,
        additional_text_edits: None,
    };
    annotations::color_spellings(Color::rgb(red, green, blue), replaced.unwrap_or_default())
        .map(present)
        .into()
}

pub fn links(snapshot: &Snapshot) -> Option<Vec<lsp::DocumentLink>> {
    let file = place_on_disk(&snapshot.uri);
    let link = |annotations::SpriteName { location: at, name }| {
        let path = std::path::absolute(Sprites::find(file.as_deref(), name)?).ok()?;
        let target = Some(lsp::Url::from_file_path(path).ok()?);
        Some(lsp::DocumentLink {
            range: snapshot.positions.range(at),
            target,
            tooltip: None,
            data: None,
        })
    };
    Some(
        annotations::sprite_names(&snapshot.document)
            .filter_map(link)
            .collect(),
    )
}
