use mdl_ide::navigation::{self, Occurrence};
use mdl_ide::outline::{self, Entry, Kind};
use mdl_syntax::Position;
use serde_json::json;
use tower_lsp::lsp_types as lsp;

use crate::state::Snapshot;
use crate::to_proto;

pub fn definition(snapshot: &Snapshot, position: Position) -> Option<lsp::GotoDefinitionResponse> {
    Some(
        to_proto::location(
            snapshot,
            navigation::definition(&snapshot.document, position)?,
        )
        .into(),
    )
}

pub fn references(
    snapshot: &Snapshot,
    position: Position,
    with_definition: bool,
) -> Vec<lsp::Location> {
    let all = navigation::occurrences(&snapshot.document, position).into_iter();
    all.filter(|at| with_definition || !at.is_definition)
        .map(|at| to_proto::location(snapshot, at.location))
        .collect()
}

pub fn highlights(snapshot: &Snapshot, position: Position) -> Option<Vec<lsp::DocumentHighlight>> {
    let highlight = |at: Occurrence| lsp::DocumentHighlight {
        range: snapshot.positions.range(at.location),
        kind: Some(if at.is_definition {
            lsp::DocumentHighlightKind::WRITE
        } else {
            lsp::DocumentHighlightKind::READ
        }),
    };
    Some(
        navigation::occurrences(&snapshot.document, position)
            .into_iter()
            .map(highlight)
            .collect(),
    )
}

pub fn prepare_rename(
    snapshot: &Snapshot,
    position: Position,
) -> Option<lsp::PrepareRenameResponse> {
    Some(lsp::PrepareRenameResponse::Range(snapshot.positions.range(
        navigation::rename_target(&snapshot.document, position)?,
    )))
}

pub fn symbols(snapshot: &Snapshot) -> Option<lsp::DocumentSymbolResponse> {
    let symbol = |entry: Entry| {
        let kind = match entry.kind {
            Kind::Setting | Kind::Comment => lsp::SymbolKind::PROPERTY,
            Kind::Row => lsp::SymbolKind::ARRAY,
            Kind::Path => lsp::SymbolKind::FUNCTION,
            Kind::Trail => lsp::SymbolKind::VARIABLE,
        };
        let (range, label) = (
            snapshot.positions.range(entry.code),
            snapshot.positions.range(entry.label),
        );
        // Through JSON, as the structs cannot be built without naming a deprecated field.
        if snapshot.supports.symbol_details {
            json!({ "name": entry.name, "kind": kind, "detail": entry.detail, "range": range, "selectionRange": label })
        } else {
            json!({ "name": entry.name, "kind": kind, "location": to_proto::location(snapshot, entry.code) })
        }
    };
    serde_json::from_value(
        outline::entries(snapshot.document.source())
            .into_iter()
            .map(symbol)
            .collect(),
    )
    .ok()
}

pub fn folds(snapshot: &Snapshot) -> Option<Vec<lsp::FoldingRange>> {
    let fold = |block: outline::Block| lsp::FoldingRange {
        start_line: snapshot.positions.line(*block.lines.start()),
        end_line: snapshot.positions.line(*block.lines.end()),
        kind: (block.kind == Kind::Comment).then_some(lsp::FoldingRangeKind::Comment),
        ..Default::default()
    };
    Some(
        outline::folds(snapshot.document.source())
            .into_iter()
            .map(fold)
            .collect(),
    )
}
