//! Formatting of the document, of some lines, and as the user types.

use mdl_ide::{formatting, typing};
use mdl_syntax::Position;
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;
use crate::to_proto::text_edits;

pub fn document(snapshot: &Snapshot) -> Option<Vec<lsp::TextEdit>> {
    let edits = formatting::format_document(snapshot.document.source());
    Some(text_edits(snapshot, edits))
}

pub fn range(snapshot: &Snapshot, range: lsp::Range) -> Option<Vec<lsp::TextEdit>> {
    let lines = snapshot.positions.lines(range);
    let edits = formatting::format_lines(snapshot.document.source(), lines);
    Some(text_edits(snapshot, edits))
}

pub fn on_type(snapshot: &Snapshot, cursor: Position, typed: &str) -> Option<Vec<lsp::TextEdit>> {
    let edits = typing::after_typing(snapshot.document.source(), cursor, typed);
    Some(text_edits(snapshot, edits))
}
