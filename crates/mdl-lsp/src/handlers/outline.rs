//! The document's symbols and folds.

use mdl_ide::outline::{self, Entry, Kind};
use serde_json::{Value, json};
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;
use crate::to_proto;

pub fn symbols(snapshot: &Snapshot) -> Option<lsp::DocumentSymbolResponse> {
    let symbols = outline::entries(snapshot.document.source())
        .into_iter()
        .map(|entry| symbol(snapshot, entry))
        .collect();
    serde_json::from_value(Value::Array(symbols)).ok()
}

/// As JSON, because the protocol's structs cannot be built without naming a deprecated field.
fn symbol(snapshot: &Snapshot, entry: Entry) -> Value {
    let kind = match entry.kind {
        Kind::Setting | Kind::Comment => lsp::SymbolKind::PROPERTY,
        Kind::Row => lsp::SymbolKind::ARRAY,
        Kind::Path => lsp::SymbolKind::FUNCTION,
        Kind::Trail => lsp::SymbolKind::VARIABLE,
    };
    if !snapshot.supports.symbol_details {
        let location = to_proto::location(snapshot, entry.code);
        return json!({ "name": entry.name, "kind": kind, "location": location });
    }
    json!({
        "name": entry.name,
        "kind": kind,
        "detail": entry.detail,
        "range": snapshot.positions.range(entry.code),
        "selectionRange": snapshot.positions.range(entry.label),
    })
}

pub fn folds(snapshot: &Snapshot) -> Option<Vec<lsp::FoldingRange>> {
    let mut folds = Vec::new();
    for block in outline::folds(snapshot.document.source()) {
        let kind = match block.kind {
            Kind::Comment => Some(lsp::FoldingRangeKind::Comment),
            _ => None,
        };
        folds.push(lsp::FoldingRange {
            start_line: snapshot.positions.line(*block.lines.start()),
            end_line: snapshot.positions.line(*block.lines.end()),
            kind,
            ..Default::default()
        });
    }
    Some(folds)
}
