//! Collects the code actions of the kinds that the client asks for.

use mdl_ide::edits::edits_to;
use mdl_ide::fixes::fix_all;
use mdl_syntax::FileKind;
use serde_json::json;
use tower_lsp::lsp_types::{self as lsp, CodeActionKind as Kind};

use super::quick_fixes::quick_fixes;
use super::rewrites;
use crate::snapshot::Snapshot;
use crate::{command_names, to_proto};

const OPEN_PREVIEW: Kind = Kind::new("source.openPreview");

pub const KINDS: [Kind; 4] = [
    Kind::QUICKFIX,
    Kind::REFACTOR_REWRITE,
    Kind::SOURCE_FIX_ALL,
    OPEN_PREVIEW,
];

pub fn code_actions(
    snapshot: &Snapshot,
    params: lsp::CodeActionParams,
) -> Option<lsp::CodeActionResponse> {
    if !snapshot.supports.action_literals {
        return None;
    }
    let asked_kinds = params.context.only.unwrap_or_default();
    let wants = |kind: Kind| {
        asked_kinds.is_empty() || asked_kinds.iter().any(|asked| is_within(&kind, asked))
    };

    let mut actions = Vec::new();
    if wants(Kind::QUICKFIX) {
        actions = quick_fixes(snapshot, params.range);
    }
    let has_quick_fix = !actions.is_empty();
    if wants(Kind::REFACTOR_REWRITE) {
        actions.append(&mut rewrites::offers(snapshot, params.range.start));
    }
    // This costs several checks of the file, so it is offered only beside a fix or when asked for.
    if wants(Kind::SOURCE_FIX_ALL)
        && (has_quick_fix || !asked_kinds.is_empty())
        && let Some(action) = fix_all_action(snapshot)
    {
        actions.push(action);
    }
    let has_ports = !cfg!(target_family = "wasm");
    if has_ports && wants(OPEN_PREVIEW) && snapshot.document.options().kind == FileKind::Maze {
        actions.push(open_preview_action(snapshot));
    }
    Some(actions.into_iter().map(Into::into).collect())
}

/// Kinds form a tree: `refactor.rewrite` is within `refactor`.
fn is_within(kind: &Kind, outer: &Kind) -> bool {
    match kind.as_str().strip_prefix(outer.as_str()) {
        Some(rest) => rest.is_empty() || rest.starts_with('.'),
        None => false,
    }
}

fn fix_all_action(snapshot: &Snapshot) -> Option<lsp::CodeAction> {
    let fixed = fix_all(&snapshot.document)?;
    let edits = edits_to(snapshot.document.source(), &fixed.source.to_string());
    Some(lsp::CodeAction {
        title: "Apply all safe fixes".into(),
        kind: Some(Kind::SOURCE_FIX_ALL),
        edit: Some(to_proto::workspace_edit(snapshot, edits)),
        ..Default::default()
    })
}

fn open_preview_action(snapshot: &Snapshot) -> lsp::CodeAction {
    let title = "Open the preview in a browser";
    let command = lsp::Command {
        title: title.into(),
        command: command_names::OPEN_PREVIEW.into(),
        arguments: Some(vec![json!(snapshot.uri)]),
    };
    lsp::CodeAction {
        title: title.into(),
        kind: Some(OPEN_PREVIEW),
        command: Some(command),
        ..Default::default()
    }
}
