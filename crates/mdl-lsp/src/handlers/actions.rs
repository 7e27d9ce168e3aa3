use mdl_ide::edits::edits_to;
use mdl_ide::fixes::{fix_all, fixes};
use mdl_syntax::{Edit, FileKind};
use tower_lsp::lsp_types::{self as lsp, CodeActionKind as Kind};

use super::rewrites;
use crate::command_names;
use crate::state::Snapshot;
use crate::to_proto;

pub const KINDS: [Kind; 4] = [
    Kind::QUICKFIX,
    Kind::REFACTOR_REWRITE,
    Kind::SOURCE_FIX_ALL,
    OPEN_PREVIEW,
];
const OPEN_PREVIEW: Kind = Kind::new("source.openPreview");

/// Each fix is tried on the whole file, so a wide selection gets those of its first diagnostics only.
const MOST_DIAGNOSTICS: usize = 20;

pub fn code_actions(
    snapshot: &Snapshot,
    params: lsp::CodeActionParams,
) -> Option<lsp::CodeActionResponse> {
    if !snapshot.supports.action_literals {
        return None;
    }
    let only = params.context.only.filter(|only| !only.is_empty());
    let is_within = |kind: &Kind, outer: &Kind| {
        format!("{}.", kind.as_str()).starts_with(&format!("{}.", outer.as_str()))
    };
    let wants = |kind: Kind| {
        only.as_ref()
            .is_none_or(|only| only.iter().any(|outer| is_within(&kind, outer)))
    };
    let mut actions = Vec::new();
    if wants(Kind::QUICKFIX) {
        actions.extend(quick_fixes(snapshot, params.range));
    }
    if wants(Kind::REFACTOR_REWRITE) {
        actions.extend(rewrites::offers(snapshot));
    }
    // Unasked, it is offered only beside a fix, since it costs several checks of the file.
    let is_timely = only.is_some()
        || actions
            .iter()
            .any(|action| action.kind == Some(Kind::QUICKFIX));
    if let Some(fixed) = (wants(Kind::SOURCE_FIX_ALL) && is_timely)
        .then(|| fix_all(&snapshot.document))
        .flatten()
    {
        let edits = edits_to(snapshot.document.source(), &fixed.source.to_string());
        actions.push(action(
            snapshot,
            "Apply all safe fixes",
            Kind::SOURCE_FIX_ALL,
            Some(edits),
        ));
    }
    if wants(OPEN_PREVIEW) && snapshot.document.options().kind == FileKind::Maze {
        let title = "Open the preview in a browser";
        let command = lsp::Command::new(
            title.into(),
            command_names::OPEN_PREVIEW.into(),
            Some(vec![snapshot.uri.as_str().into()]),
        );
        actions.push(lsp::CodeAction {
            command: Some(command),
            ..action(snapshot, title, OPEN_PREVIEW, None)
        });
    }
    Some(actions.into_iter().map(Into::into).collect())
}

fn action(
    snapshot: &Snapshot,
    title: &str,
    kind: Kind,
    edits: Option<Vec<Edit>>,
) -> lsp::CodeAction {
    let edit = edits.map(|edits| to_proto::workspace_edit(snapshot, edits));
    lsp::CodeAction {
        title: title.into(),
        kind: Some(kind),
        edit,
        ..Default::default()
    }
}

/// The fixes of the diagnostics on the range's lines, those under the cursor first.
fn quick_fixes(snapshot: &Snapshot, range: lsp::Range) -> Vec<lsp::CodeAction> {
    let (lines, cursor) = (
        snapshot.positions.lines(range),
        snapshot.positions.read(range.start),
    );
    let found = snapshot.document.analysis().findings.diagnostics.iter();
    let mut found: Vec<_> = found
        .filter(|found| lines.contains(&found.location().line))
        .collect();
    found.sort_by_key(|found| {
        let at = found.location();
        !(at.line == cursor.line && (at.start..=at.end).contains(&cursor.offset))
    });
    let mut actions: Vec<lsp::CodeAction> = Vec::new();
    for diagnostic in found.into_iter().take(MOST_DIAGNOSTICS) {
        for (rank, fix) in fixes(&snapshot.document, diagnostic)
            .into_iter()
            .enumerate()
        {
            let action = lsp::CodeAction {
                diagnostics: Some(vec![to_proto::diagnostic(snapshot, diagnostic)]),
                is_preferred: snapshot.supports.preferred_actions.then_some(rank == 0),
                ..action(snapshot, &fix.title, Kind::QUICKFIX, Some(fix.edits))
            };
            if !actions.iter().any(|other| other.edit == action.edit) {
                actions.push(action);
            }
        }
    }
    tell_apart(&mut actions);
    actions
}

/// Fixes with one title say where each one is.
fn tell_apart(actions: &mut [lsp::CodeAction]) {
    let titles: Vec<String> = actions.iter().map(|action| action.title.clone()).collect();
    for action in actions {
        let is_shared = titles
            .iter()
            .filter(|&title| *title == action.title)
            .count()
            > 1;
        if is_shared && let Some([diagnostic]) = action.diagnostics.as_deref() {
            let start = diagnostic.range.start;
            action.title += &format!(
                " at line {}, column {}",
                start.line + 1,
                start.character + 1
            );
        }
    }
}
