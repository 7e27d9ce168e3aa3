//! Colours the walls, open cells and terrain in rows.

use std::ops::RangeInclusive;

use mdl_ide::annotations::{CellKind, cell_runs};
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;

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
        token_modifiers: vec![
            lsp::SemanticTokenModifier::new("wall"),
            lsp::SemanticTokenModifier::new("path"),
            lsp::SemanticTokenModifier::new("terrain"),
        ],
    }
}

/// It is the same in both lists of the legend.
fn index_in_legend(kind: CellKind) -> u32 {
    match kind {
        CellKind::Wall => 0,
        CellKind::Path => 1,
        CellKind::Terrain => 2,
    }
}

pub fn full(snapshot: &Snapshot) -> Option<lsp::SemanticTokensResult> {
    Some(tokens(snapshot, 0..=u32::MAX).into())
}

pub fn range(snapshot: &Snapshot, range: lsp::Range) -> Option<lsp::SemanticTokensRangeResult> {
    Some(tokens(snapshot, snapshot.positions.lines(range)).into())
}

fn tokens(snapshot: &Snapshot, lines: RangeInclusive<u32>) -> lsp::SemanticTokens {
    let mut data = Vec::new();
    // The protocol gives each token's start relative to that of the one before.
    let mut previous = lsp::Position::default();
    for run in cell_runs(snapshot.document.source(), lines).take(MOST_TOKENS) {
        let lsp::Range { start, end } = snapshot.positions.range(run.location);
        let delta_start = if start.line == previous.line {
            start.character - previous.character
        } else {
            start.character
        };
        let index = index_in_legend(run.kind);
        data.push(lsp::SemanticToken {
            delta_line: start.line - previous.line,
            delta_start,
            length: end.character - start.character,
            token_type: index,
            token_modifiers_bitset: 1 << index,
        });
        previous = start;
    }
    lsp::SemanticTokens {
        result_id: None,
        data,
    }
}
