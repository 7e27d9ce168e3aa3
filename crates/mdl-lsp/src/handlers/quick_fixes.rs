//! The code actions that fix a diagnostic.

use std::collections::HashMap;

use mdl_ide::fixes::{Fix, fixes, lines_to_offer_on, silence};
use mdl_ide::forks;
use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, Location, Position};
use tower_lsp::lsp_types as lsp;

use super::diagnostics::Text;
use crate::snapshot::Snapshot;
use crate::to_proto;

/// Each fix is tried on the whole file, so a wide selection gets fixes only for this many.
const MOST_DIAGNOSTICS: usize = 20;

pub fn quick_fixes(snapshot: &Snapshot, range: lsp::Range) -> Vec<lsp::CodeAction> {
    let mut actions: Vec<lsp::CodeAction> = Vec::new();
    let moved = snapshot.moved_forks();
    let chosen = diagnostics_to_fix(snapshot, &moved, range);
    // What mends a diagnostic comes before all that only silences one.
    let mut offers = Vec::new();
    for &found in &chosen {
        let ranked = fixes_for(snapshot, found).into_iter().enumerate();
        offers.extend(ranked.map(|(rank, fix)| (found, fix, rank == 0)));
    }
    for &found in &chosen {
        let comments = silence(&snapshot.document, found).into_iter();
        offers.extend(comments.map(|fix| (found, fix, false)));
    }
    for (found, fix, is_preferred) in offers {
        let edit = Some(to_proto::workspace_edit(snapshot, fix.edits));
        if actions.iter().any(|earlier| earlier.edit == edit) {
            continue;
        }
        let mut action = lsp::CodeAction {
            title: fix.title,
            kind: Some(lsp::CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![Text::of(snapshot).diagnostic(found)]),
            edit,
            ..Default::default()
        };
        if snapshot.supports.preferred_actions {
            action.is_preferred = Some(is_preferred);
        }
        actions.push(action);
    }
    add_places_to_shared_titles(&mut actions);
    actions
}

fn fixes_for(snapshot: &Snapshot, found: &Diagnostic) -> Vec<Fix> {
    let Snapshot {
        document, saved, ..
    } = snapshot;
    let code = Code::from_name(found.code());
    let mut all = Vec::new();
    if matches!(
        code,
        Some(Code::ForkMoved | Code::IndexOutOfRange | Code::UnknownPath)
    ) {
        all = forks::fixes(document, &saved.baseline, found.location().line);
    }
    all.extend(fixes(document, found));
    all
}

/// The diagnostics on the range's lines, with those under the cursor first.
fn diagnostics_to_fix<'a>(
    snapshot: &'a Snapshot,
    moved: &'a [Diagnostic],
    range: lsp::Range,
) -> Vec<&'a Diagnostic> {
    let lines = snapshot.positions.lines(range);
    let cursor = snapshot.positions.read(range.start);
    let all = &snapshot.document.findings().diagnostics;
    let mut chosen: Vec<&Diagnostic> = all
        .iter()
        .chain(moved)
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
