//! Our data as the protocol's.

use mdl_ide::completion::{Completion, CompletionKind, Completions};
use mdl_ide::hover::Hover;
use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, Edit, Location, Position, Severity};
use tower_lsp::lsp_types as lsp;

use crate::positions::LoneCr;
use crate::state::{Snapshot, can_see_sprites};

const SOURCE: &str = "mdl";

pub fn diagnostics(snapshot: &Snapshot) -> Vec<lsp::Diagnostic> {
    let findings = &snapshot.document.analysis().findings;
    let omitted = findings
        .diagnostics
        .last()
        .filter(|_| findings.omitted() > 0)
        .map(|last| lsp::Diagnostic {
            range: snapshot.positions.range(last.location()),
            severity: Some(lsp::DiagnosticSeverity::INFORMATION),
            source: Some(SOURCE.into()),
            message: format!("{} more not shown", findings.omitted()),
            ..Default::default()
        });
    let can_see_sprites = can_see_sprites(&snapshot.uri);
    let certain = findings
        .diagnostics
        .iter()
        .filter(|found| can_see_sprites || found.code() != Code::MissingSprite.name());
    certain
        .map(|found| diagnostic(snapshot, found))
        .chain(omitted)
        .collect()
}

pub fn diagnostic(snapshot: &Snapshot, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let related = diagnostic
        .related()
        .iter()
        .map(|related| lsp::DiagnosticRelatedInformation {
            location: location(snapshot, related.location),
            message: related.message.clone(),
        });
    let has_related = snapshot.supports.related_information && !diagnostic.related().is_empty();
    let is_faded =
        snapshot.supports.unnecessary_tag && diagnostic.code() == Code::Unreachable.name();
    lsp::Diagnostic {
        range: snapshot.positions.range(diagnostic.location()),
        severity: Some(match diagnostic.severity() {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
            _ => lsp::DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.code().into())),
        source: Some(SOURCE.into()),
        message: diagnostic.message()
            + &diagnostic
                .help()
                .map(|help| format!("\nhelp: {help}"))
                .unwrap_or_default(),
        related_information: has_related.then(|| related.collect()),
        tags: is_faded.then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        ..Default::default()
    }
}

pub fn location(snapshot: &Snapshot, location: Location) -> lsp::Location {
    lsp::Location::new(snapshot.uri.clone(), snapshot.positions.range(location))
}

/// Where the client may number the lines differently, they become one edit of the whole text, which cannot miss.
pub fn text_edits(snapshot: &Snapshot, mut edits: Vec<Edit>) -> Vec<lsp::TextEdit> {
    let (source, positions) = (snapshot.document.source(), &snapshot.positions);
    if !edits.is_empty()
        && positions.lone_cr() != LoneCr::StaysInLine
        && source.lines().iter().any(|line| line.ending == "\r")
    {
        edits = vec![Edit {
            start: Position::default(),
            end: source.end(),
            text: source.text_with(&edits),
        }];
    }
    let range =
        |edit: &Edit| lsp::Range::new(positions.position(edit.start), positions.position(edit.end));
    edits
        .into_iter()
        .map(|edit| lsp::TextEdit::new(range(&edit), edit.text))
        .collect()
}

/// It names the version it was made for where the client can check that.
pub fn workspace_edit(snapshot: &Snapshot, edits: Vec<Edit>) -> lsp::WorkspaceEdit {
    let edits = text_edits(snapshot, edits);
    if !snapshot.supports.versioned_edits {
        return lsp::WorkspaceEdit::new([(snapshot.uri.clone(), edits)].into());
    }
    let edit = lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier::new(
            snapshot.uri.clone(),
            snapshot.version,
        ),
        edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
    };
    lsp::WorkspaceEdit {
        document_changes: Some(lsp::DocumentChanges::Edits(vec![edit])),
        ..Default::default()
    }
}

pub fn hover(snapshot: &Snapshot, hover: Hover) -> lsp::Hover {
    let markdown = snapshot.supports.markdown_hover;
    let map = hover.map.map(|map| {
        if markdown {
            format!("\n\n```text\n{map}\n```")
        } else {
            format!("\n\n{map}")
        }
    });
    lsp::Hover {
        contents: lsp::HoverContents::Markup(markup(
            hover.text + &map.unwrap_or_default(),
            markdown,
        )),
        range: Some(snapshot.positions.range(hover.location)),
    }
}

fn markup(value: String, markdown: bool) -> lsp::MarkupContent {
    lsp::MarkupContent {
        kind: if markdown {
            lsp::MarkupKind::Markdown
        } else {
            lsp::MarkupKind::PlainText
        },
        value,
    }
}

pub fn completions(snapshot: &Snapshot, completions: Completions) -> lsp::CompletionResponse {
    let range = snapshot.positions.range(completions.replace);
    let supports = &snapshot.supports;
    // Only so many path numbers are sent, so the next digit must ask again.
    let is_incomplete = completions
        .items
        .iter()
        .any(|item| item.kind == CompletionKind::Path);
    let snippet = |item: &Completion| {
        if supports.snippets {
            item.snippet()
        } else {
            None
        }
    };
    let item = |(rank, item): (usize, Completion)| lsp::CompletionItem {
        kind: Some(match item.kind {
            CompletionKind::Setting => lsp::CompletionItemKind::PROPERTY,
            CompletionKind::Value | CompletionKind::Cell => lsp::CompletionItemKind::VALUE,
            CompletionKind::Color(_) => lsp::CompletionItemKind::COLOR,
            CompletionKind::Statement => lsp::CompletionItemKind::SNIPPET,
            CompletionKind::Path => lsp::CompletionItemKind::REFERENCE,
        }),
        text_edit: Some(
            lsp::TextEdit::new(range, snippet(&item).unwrap_or_else(|| item.text.clone())).into(),
        ),
        insert_text_format: snippet(&item).map(|_| lsp::InsertTextFormat::SNIPPET),
        sort_text: Some(format!("{rank:04}")),
        detail: Some(item.detail).filter(|detail| !detail.is_empty()),
        documentation: item.doc.map(|doc| {
            lsp::Documentation::MarkupContent(markup(doc, supports.markdown_completion))
        }),
        label: item.label,
        ..Default::default()
    };
    lsp::CompletionList {
        is_incomplete,
        items: completions
            .items
            .into_iter()
            .enumerate()
            .map(item)
            .collect(),
    }
    .into()
}
