//! The compiler's findings as the protocol's diagnostics.

use mdl_syntax::code::Code;
use mdl_syntax::{Diagnostic, Severity};
use tower_lsp::lsp_types as lsp;

use crate::snapshot::Snapshot;
use crate::to_proto;
use crate::uris::can_see_sprites;

const SOURCE: &str = "mdl";

pub fn diagnostics(snapshot: &Snapshot) -> Vec<lsp::Diagnostic> {
    let findings = &snapshot.document.analysis().findings;
    let can_see_sprites = can_see_sprites(&snapshot.uri);
    let mut diagnostics = Vec::new();
    for found in &findings.diagnostics {
        if can_see_sprites || found.code() != Code::MissingSprite.name() {
            diagnostics.push(diagnostic(snapshot, found));
        }
    }

    for moved in snapshot.moved_forks() {
        diagnostics.push(diagnostic(snapshot, &moved));
    }

    if findings.omitted() > 0
        && let Some(last) = findings.diagnostics.last()
    {
        diagnostics.push(lsp::Diagnostic {
            range: snapshot.positions.range(last.location()),
            severity: Some(lsp::DiagnosticSeverity::INFORMATION),
            source: Some(SOURCE.into()),
            message: format!("{} more not shown", findings.omitted()),
            ..Default::default()
        });
    }
    diagnostics
}

pub fn diagnostic(snapshot: &Snapshot, found: &Diagnostic) -> lsp::Diagnostic {
    let severity = match found.severity() {
        Severity::Error => lsp::DiagnosticSeverity::ERROR,
        Severity::Warning => lsp::DiagnosticSeverity::WARNING,
        // An editor leaves a hint out of its list of problems.
        _ if found.code() == Code::ForkMoved.name() => lsp::DiagnosticSeverity::INFORMATION,
        _ => lsp::DiagnosticSeverity::HINT,
    };
    let message = match found.help() {
        Some(help) => format!("{}\nhelp: {help}", found.message()),
        None => found.message(),
    };
    let mut diagnostic = lsp::Diagnostic {
        range: snapshot.positions.range(found.location()),
        severity: Some(severity),
        code: Some(lsp::NumberOrString::String(found.code().into())),
        source: Some(SOURCE.into()),
        message,
        ..Default::default()
    };
    if snapshot.supports.related_information && !found.related().is_empty() {
        diagnostic.related_information = Some(related_information(snapshot, found));
    }
    if snapshot.supports.unnecessary_tag && found.code() == Code::Unreachable.name() {
        diagnostic.tags = Some(vec![lsp::DiagnosticTag::UNNECESSARY]);
    }
    diagnostic
}

fn related_information(
    snapshot: &Snapshot,
    found: &Diagnostic,
) -> Vec<lsp::DiagnosticRelatedInformation> {
    found
        .related()
        .iter()
        .map(|related| lsp::DiagnosticRelatedInformation {
            location: to_proto::location(snapshot, related.location),
            message: related.message.clone(),
        })
        .collect()
}
