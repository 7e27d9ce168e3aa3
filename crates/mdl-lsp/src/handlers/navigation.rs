//! Where something is defined and used, and renaming it.

use mdl_ide::navigation;
use mdl_syntax::Position;
use tower_lsp::lsp_types as lsp;

use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;
use crate::to_proto;

pub fn definition(snapshot: &Snapshot, position: Position) -> Option<lsp::GotoDefinitionResponse> {
    let location = navigation::definition(&snapshot.document, position)?;
    Some(to_proto::location(snapshot, location).into())
}

pub fn references(
    snapshot: &Snapshot,
    position: Position,
    context: lsp::ReferenceContext,
) -> Option<Vec<lsp::Location>> {
    let mut locations = Vec::new();
    for occurrence in navigation::occurrences(&snapshot.document, position) {
        if context.include_declaration || !occurrence.is_definition {
            locations.push(to_proto::location(snapshot, occurrence.location));
        }
    }
    Some(locations)
}

pub fn highlights(snapshot: &Snapshot, position: Position) -> Option<Vec<lsp::DocumentHighlight>> {
    let mut highlights = Vec::new();
    for occurrence in navigation::occurrences(&snapshot.document, position) {
        let kind = if occurrence.is_definition {
            lsp::DocumentHighlightKind::WRITE
        } else {
            lsp::DocumentHighlightKind::READ
        };
        highlights.push(lsp::DocumentHighlight {
            range: snapshot.positions.range(occurrence.location),
            kind: Some(kind),
        });
    }
    Some(highlights)
}

pub fn prepare_rename(
    snapshot: &Snapshot,
    position: Position,
) -> Option<lsp::PrepareRenameResponse> {
    let location = navigation::rename_target(&snapshot.document, position)?;
    let range = snapshot.positions.range(location);
    Some(lsp::PrepareRenameResponse::Range(range))
}

pub fn rename(
    snapshot: &Snapshot,
    position: lsp::Position,
    new_name: &str,
) -> Result<lsp::WorkspaceEdit, Failure> {
    let position = snapshot.positions.read(position);
    let edits = navigation::rename(&snapshot.document, position, new_name)
        .map_err(|why| Failure::new(Reason::Impossible, why))?;
    Ok(to_proto::workspace_edit(snapshot, edits))
}
