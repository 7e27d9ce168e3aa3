//! Locations and edits in the protocol's types, for all the handlers.

use std::collections::HashMap;

use mdl_syntax::{Edit, Location, Position};
use tower_lsp::lsp_types as lsp;

use crate::positions::{LoneCr, Positions};
use crate::snapshot::Snapshot;

pub fn location(snapshot: &Snapshot, location: Location) -> lsp::Location {
    lsp::Location::new(snapshot.uri.clone(), snapshot.positions.range(location))
}

pub fn text_edits(snapshot: &Snapshot, edits: Vec<Edit>) -> Vec<lsp::TextEdit> {
    if !edits.is_empty() && may_count_lines_differently(snapshot) {
        // One edit of the whole text cannot land on the wrong line.
        let source = snapshot.document.source();
        let whole_text = Edit {
            start: Position::default(),
            end: source.end(),
            text: source.text_with(&edits),
        };
        return vec![text_edit(&snapshot.positions, whole_text)];
    }
    edits
        .into_iter()
        .map(|edit| text_edit(&snapshot.positions, edit))
        .collect()
}

/// Whether the text has a lone CR, and we can only assume what the client makes of it.
fn may_count_lines_differently(snapshot: &Snapshot) -> bool {
    let lines = snapshot.document.source().lines();
    snapshot.positions.lone_cr() != LoneCr::StaysInLine
        && lines.iter().any(|line| line.ending == "\r")
}

pub fn text_edit(positions: &Positions, edit: Edit) -> lsp::TextEdit {
    let start = positions.position(edit.start);
    let end = positions.position(edit.end);
    lsp::TextEdit::new(lsp::Range::new(start, end), edit.text)
}

/// It names the version that it was made for, if the client can check that.
pub fn workspace_edit(snapshot: &Snapshot, edits: Vec<Edit>) -> lsp::WorkspaceEdit {
    let uri = snapshot.uri.clone();
    if snapshot.document.has_paths() {
        snapshot
            .saved
            .expect_rewriting(snapshot.document.source(), &edits);
    }
    let edits = text_edits(snapshot, edits);
    if !snapshot.supports.versioned_edits {
        return lsp::WorkspaceEdit::new(HashMap::from([(uri, edits)]));
    }
    let edit = lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier::new(uri, snapshot.version),
        edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
    };
    lsp::WorkspaceEdit {
        document_changes: Some(lsp::DocumentChanges::Edits(vec![edit])),
        ..Default::default()
    }
}
