//! What can be typed at the cursor.

use mdl_ide::completion::{Completion, CompletionKind, complete};
use mdl_syntax::Position;
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;
use crate::supports::Supports;

pub fn completions(snapshot: &Snapshot, position: Position) -> Option<lsp::CompletionResponse> {
    let completions = complete(&snapshot.document, position)?;
    let replaced = snapshot.positions.range(completions.replace);
    // Only some of the path numbers are sent, so the client must ask again at the next digit.
    let is_incomplete = completions
        .items
        .iter()
        .any(|completion| completion.kind == CompletionKind::Path);

    let mut items = Vec::new();
    for (rank, completion) in completions.items.into_iter().enumerate() {
        let mut item = completion_item(completion, replaced, &snapshot.supports);
        // Clients sort by this text, so it keeps our order.
        item.sort_text = Some(format!("{rank:04}"));
        items.push(item);
    }
    let list = lsp::CompletionList {
        is_incomplete,
        items,
    };
    Some(list.into())
}

fn completion_item(
    completion: Completion,
    replaced: lsp::Range,
    supports: &Supports,
) -> lsp::CompletionItem {
    let mut item = lsp::CompletionItem {
        kind: Some(item_kind(&completion.kind)),
        ..Default::default()
    };
    if supports.snippets
        && let Some(snippet) = completion.snippet()
    {
        item.insert_text_format = Some(lsp::InsertTextFormat::SNIPPET);
        item.text_edit = Some(lsp::TextEdit::new(replaced, snippet).into());
    } else {
        item.text_edit = Some(lsp::TextEdit::new(replaced, completion.text).into());
    }

    item.label = completion.label;
    if !completion.detail.is_empty() {
        item.detail = Some(completion.detail);
    }
    if let Some(value) = completion.doc {
        let kind = if supports.markdown_completion {
            lsp::MarkupKind::Markdown
        } else {
            lsp::MarkupKind::PlainText
        };
        let content = lsp::MarkupContent { kind, value };
        item.documentation = Some(lsp::Documentation::MarkupContent(content));
    }
    item
}

fn item_kind(kind: &CompletionKind) -> lsp::CompletionItemKind {
    match kind {
        CompletionKind::Setting => lsp::CompletionItemKind::PROPERTY,
        CompletionKind::Value | CompletionKind::Cell => lsp::CompletionItemKind::VALUE,
        CompletionKind::Color(_) => lsp::CompletionItemKind::COLOR,
        CompletionKind::Statement => lsp::CompletionItemKind::SNIPPET,
        CompletionKind::Path => lsp::CompletionItemKind::REFERENCE,
    }
}
