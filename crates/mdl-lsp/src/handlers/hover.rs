//! What is shown when the pointer rests on the text.

use mdl_syntax::Position;
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;

pub fn hover(snapshot: &Snapshot, position: Position) -> Option<lsp::Hover> {
    let hover = mdl_ide::hover::hover(&snapshot.document, position)?;
    let kind = if snapshot.supports.markdown_hover {
        lsp::MarkupKind::Markdown
    } else {
        lsp::MarkupKind::PlainText
    };
    let mut value = hover.text;
    if let Some(map) = hover.map {
        value += &match kind {
            lsp::MarkupKind::Markdown => format!("\n\n```text\n{map}\n```"),
            lsp::MarkupKind::PlainText => format!("\n\n{map}"),
        };
    }
    Some(lsp::Hover {
        contents: lsp::HoverContents::Markup(lsp::MarkupContent { kind, value }),
        range: Some(snapshot.positions.range(hover.location)),
    })
}
