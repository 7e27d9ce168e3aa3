//! The code actions that fix a diagnostic.

use std::collections::HashMap;

use mdl_ide::fixes::{fixes, lines_to_offer_on};
use mdl_syntax::{Diagnostic, Location, Position};
use tower_lsp::lsp_types as lsp;

use super::diagnostics::diagnostic;
use crate::snapshot::Snapshot;
use crate::to_proto;

/// Each fix is tried on the whole file, so a wide selection gets fixes only for this many.
const MOST_DIAGNOSTICS: usize = 20;

pub fn quick_fixes(snapshot: &Snapshot, range: lsp::Range) -> Vec<lsp::CodeAction> {
    let mut actions: Vec<lsp::CodeAction> = Vec::new();
    for found in diagnostics_to_fix(snapshot, range) {
        for (rank, fix) in fixes(&snapshot.document, found).into_iter().enumerate() {
            let edit = Some(to_proto::workspace_edit(snapshot, fix.edits));
            if actions.iter().any(|earlier| earlier.edit == edit) {
                continue;
            }
            let mut action = lsp::CodeAction {
                title: fix.title,
                kind: Some(lsp::CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic(snapshot, found)]),
                edit,
                ..Default::default()
            };
            if snapshot.supports.preferred_actions {
                action.is_preferred = Some(rank == 0);
            }
            actions.push(action);
        }
    }
    add_places_to_shared_titles(&mut actions);
    actions
}

/// The diagnostics on the range's lines, with those under the cursor first.
fn diagnostics_to_fix(snapshot: &Snapshot, range: lsp::Range) -> Vec<&Diagnostic> {
    let lines = snapshot.positions.lines(range);
    let cursor = snapshot.positions.read(range.start);
    let all = &snapshot.document.analysis().findings.diagnostics;
    let mut chosen: Vec<&Diagnostic> = all
        .iter()
        .filter(|found| {
            let offered = lines_to_offer_on(&snapshot.document, found);
            offered.start() <= lines.end() && lines.start() <= offered.end()
        })
        .collect();
    // `false` sorts first.
    chosen.sort_by_key(|found| !is_under(cursor, found.location()));
    chosen.truncate(MOST_DIAGNOSTICS);
    chosen
}

fn is_under(cursor: Position, location: Location) -> bool {
    location.line == cursor.line && (location.start..=location.end).contains(&cursor.offset)
}

fn add_places_to_shared_titles(actions: &mut [lsp::CodeAction]) {
    let mut uses_of_title: HashMap<String, usize> = HashMap::new();
    for action in actions.iter() {
        *uses_of_title.entry(action.title.clone()).or_default() += 1;
    }
    for action in actions {
        if uses_of_title[&action.title] > 1
            && let Some([diagnostic]) = action.diagnostics.as_deref()
        {
            let line = diagnostic.range.start.line + 1;
            let column = diagnostic.range.start.character + 1;
            action.title += &format!(" at line {line}, column {column}");
        }
    }
}
