//! The code actions of kind `refactor.rewrite`.
//!
//! Their edits can be slow to work out, so a client that can ask for them later gets only titles.

use std::sync::Arc;

use mdl_ide::Document;
use mdl_ide::forks::PathRefactor;
use mdl_ide::refactor::Refactor;
use mdl_ide::reshape::{Change, changes_at};
use mdl_syntax::Edit;
use mdl_syntax::text::capitalized;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tower_lsp::lsp_types as lsp;

use crate::failure::{Failure, Reason};
use crate::reshaping::reshape;
use crate::snapshot::Snapshot;
use crate::{best_route, to_proto};

/// Editors ask for actions at every cursor move, so slow work is done only up to this size.
const MOST_EAGER_CELLS: u64 = 1 << 18;

/// The `data` of an action whose edit the client has yet to ask for.
#[derive(Serialize, Deserialize)]
pub struct Deferred {
    pub uri: lsp::Url,
    pub version: i32,
    #[serde(default)]
    pub cursor: lsp::Position,
}

enum Rewrite<'a> {
    AddRoute,
    Refactor(Refactor),
    Path(Box<PathRefactor<'a>>),
    Reshape(Change),
}

impl<'a> Rewrite<'a> {
    fn all_at(snapshot: &'a Snapshot, cursor: lsp::Position) -> Vec<Self> {
        let document = &snapshot.document;
        let cursor = snapshot.positions.read(cursor);
        let mut all = vec![Self::AddRoute];
        all.extend(Refactor::ALL.map(Self::Refactor));
        for refactor in PathRefactor::all_at(document, cursor) {
            all.push(Self::Path(Box::new(refactor)));
        }
        all.extend(changes_at(document, cursor).into_iter().map(Self::Reshape));
        all
    }

    fn title(&self) -> String {
        match self {
            Self::AddRoute => "Add the shortest route as a `vc` line".into(),
            Self::Refactor(refactor) => refactor.title().into(),
            Self::Path(refactor) => refactor.title(),
            Self::Reshape(change) => capitalized(&change.to_string()),
        }
    }

    fn applies(&self, document: &Arc<Document>) -> bool {
        match self {
            Self::AddRoute if is_small(document) => best_route::exists(document),
            Self::AddRoute => best_route::is_likely(document),
            Self::Refactor(refactor) => refactor.applies(document),
            Self::Path(_) | Self::Reshape(_) => true,
        }
    }

    fn edits(&self, snapshot: &Snapshot) -> Result<Vec<Edit>, Failure> {
        match self {
            Self::AddRoute => best_route::edits(&snapshot.document),
            Self::Refactor(refactor) => match refactor.edits(&snapshot.document) {
                Ok(Some(edits)) => Ok(edits),
                Ok(None) => Err(does_not_apply()),
                Err(error) => Err(Failure::new(Reason::TooLarge, error)),
            },
            Self::Path(refactor) => refactor.edits().ok_or_else(does_not_apply),
            Self::Reshape(change) => Ok(reshape(snapshot, &[*change])?.edits),
        }
    }
}

fn does_not_apply() -> Failure {
    Failure::new(
        Reason::Impossible,
        "This action does not apply to this maze.",
    )
}

fn is_small(document: &Document) -> bool {
    let Some(maze) = document.maze() else {
        return true;
    };
    u64::from(maze.rows()) * u64::from(maze.cols()) <= MOST_EAGER_CELLS
}

pub fn offers(snapshot: &Snapshot, cursor: lsp::Position) -> Vec<lsp::CodeAction> {
    Rewrite::all_at(snapshot, cursor)
        .into_iter()
        .filter_map(|rewrite| offer(snapshot, cursor, rewrite))
        .collect()
}

fn offer(snapshot: &Snapshot, cursor: lsp::Position, rewrite: Rewrite) -> Option<lsp::CodeAction> {
    let document = &snapshot.document;
    let mut action = lsp::CodeAction {
        title: rewrite.title(),
        kind: Some(lsp::CodeActionKind::REFACTOR_REWRITE),
        ..Default::default()
    };
    if snapshot.supports.deferred_edits {
        if !rewrite.applies(document) {
            return None;
        }
        action.data = Some(json!(Deferred {
            uri: snapshot.uri.clone(),
            version: snapshot.version,
            cursor,
        }));
    } else {
        if !is_small(document) {
            return None;
        }
        let edits = rewrite.edits(snapshot).ok()?;
        action.edit = Some(to_proto::workspace_edit(snapshot, edits));
    }
    Some(action)
}

/// Gives a deferred action its edit.
pub fn resolve(
    snapshot: &Snapshot,
    cursor: lsp::Position,
    mut action: lsp::CodeAction,
) -> Result<lsp::CodeAction, Failure> {
    let rewrite = Rewrite::all_at(snapshot, cursor)
        .into_iter()
        .find(|rewrite| rewrite.title() == action.title)
        .ok_or_else(does_not_apply)?;
    let edits = rewrite.edits(snapshot)?;
    action.edit = Some(to_proto::workspace_edit(snapshot, edits));
    Ok(action)
}
