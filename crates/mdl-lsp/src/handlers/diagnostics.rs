//! The compiler's findings as the protocol's diagnostics.

use mdl_syntax::code::Code;
use mdl_syntax::report::Findings;
use mdl_syntax::{Diagnostic, Location, Severity, rule_of};
use mdl_workspace::project::ProjectError;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::positions::Positions;
use crate::snapshot::Snapshot;
use crate::supports::Supports;
use crate::uris::{can_see_sprites, file_uri};

const SOURCE: &str = "mdl";

/// The text that diagnostics point into, open or not.
pub struct Text<'a> {
    pub uri: &'a Url,
    pub positions: &'a Positions,
    pub supports: &'a Supports,
}

pub fn diagnostics(snapshot: &Snapshot) -> Vec<lsp::Diagnostic> {
    let text = Text::of(snapshot);
    let mut diagnostics = text.diagnostics(snapshot.document.findings());
    let moved = snapshot.moved_forks();
    diagnostics.extend(moved.iter().map(|found| text.diagnostic(found)));
    diagnostics
}

pub fn project_error(error: &ProjectError) -> lsp::Diagnostic {
    lsp::Diagnostic {
        range: range_in_project(error.location.unwrap_or_default()),
        severity: Some(lsp::DiagnosticSeverity::ERROR),
        code: Some(lsp::NumberOrString::String(error.code.name().into())),
        source: Some(SOURCE.into()),
        message: error.message.clone(),
        ..Default::default()
    }
}

/// An `mdl.toml` counts characters, which for its keys is what any client counts.
fn range_in_project(at: Location) -> lsp::Range {
    let position = |character| lsp::Position::new(at.line, character);
    lsp::Range::new(position(at.start), position(at.end))
}

impl<'a> Text<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Self {
        Self {
            uri: &snapshot.uri,
            positions: &snapshot.positions,
            supports: &snapshot.supports,
        }
    }

    pub fn diagnostics(&self, findings: &Findings) -> Vec<lsp::Diagnostic> {
        let can_see_sprites = can_see_sprites(self.uri);
        let mut diagnostics = Vec::new();
        for found in &findings.diagnostics {
            if can_see_sprites || found.code() != Code::MissingSprite.name() {
                diagnostics.push(self.diagnostic(found));
            }
        }
        if findings.omitted() > 0
            && let Some(last) = findings.diagnostics.last()
        {
            diagnostics.push(lsp::Diagnostic {
                range: self.positions.range(last.location()),
                severity: Some(lsp::DiagnosticSeverity::INFORMATION),
                source: Some(SOURCE.into()),
                message: format!("{} more not shown", findings.omitted()),
                ..Default::default()
            });
        }
        diagnostics
    }

    pub fn diagnostic(&self, found: &Diagnostic) -> lsp::Diagnostic {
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
            range: self.positions.range(found.location()),
            severity: Some(severity),
            code: Some(lsp::NumberOrString::String(found.code().into())),
            source: Some(SOURCE.into()),
            message,
            ..Default::default()
        };
        let related = self.related_information(found);
        if self.supports.related_information && !related.is_empty() {
            diagnostic.related_information = Some(related);
        }
        if self.supports.unnecessary_tag && found.code() == Code::Unreachable.name() {
            diagnostic.tags = Some(vec![lsp::DiagnosticTag::UNNECESSARY]);
        }
        diagnostic
    }

    fn related_information(&self, found: &Diagnostic) -> Vec<lsp::DiagnosticRelatedInformation> {
        let mut all = Vec::new();
        for related in found.related() {
            let range = self.positions.range(related.location);
            all.push(lsp::DiagnosticRelatedInformation {
                location: lsp::Location::new(self.uri.clone(), range),
                message: related.message.clone(),
            });
        }
        if let Some(rule) = rule_of(found)
            && let Some(uri) = file_uri(&rule.file)
        {
            all.push(lsp::DiagnosticRelatedInformation {
                location: lsp::Location::new(uri, range_in_project(rule.location)),
                message: "the rule".into(),
            });
        }
        all
    }
}
