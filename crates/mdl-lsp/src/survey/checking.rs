//! Checks a file on disk, as `mdl check` does.

use std::path::Path;

use mdl_ops::open::{CheckedFile, check};
use mdl_syntax::code::Code;
use mdl_syntax::report::Findings;
use mdl_workspace::project::ProjectError;
use mdl_workspace::{Basis, Stamp, Workspace, describe, read_bytes};
use tower_lsp::lsp_types::{self as lsp, Url};

use super::known::Known;
use crate::handlers::diagnostics::{Text, project_error};
use crate::positions::Positions;
use crate::supports::Supports;

pub struct FileReport {
    pub uri: Url,
    pub diagnostics: Vec<lsp::Diagnostic>,
}

impl FileReport {
    pub fn empty(path: &Path) -> Option<Self> {
        Some(Self {
            uri: Url::from_file_path(path).ok()?,
            diagnostics: Vec::new(),
        })
    }

    pub fn of_project(error: &ProjectError) -> Option<Self> {
        let mut report = Self::empty(&error.file)?;
        report.diagnostics.push(project_error(error));
        Some(report)
    }
}

pub fn check_file(
    path: &Path,
    workspace: &Workspace,
    supports: &Supports,
) -> Option<(Known, FileReport)> {
    let stamp = Stamp::of(path);
    let file = read_and_check(path, workspace);
    let mut report = FileReport::empty(path)?;
    if !file.findings.diagnostics.is_empty() {
        let lone_cr = supports.quirks.lone_cr(&file.text);
        let text = Text {
            uri: &report.uri,
            positions: &Positions::new(&file.text, supports.units, lone_cr),
            supports,
        };
        report.diagnostics = text.diagnostics(&file.findings);
    }
    let known = Known {
        stamp,
        basis: Basis::of(workspace, Some(path), &file.sprite_names),
        sprite_names: file.sprite_names,
        has_diagnostics: !report.diagnostics.is_empty(),
    };
    Some((known, report))
}

fn read_and_check(path: &Path, workspace: &Workspace) -> CheckedFile {
    match read_bytes(path) {
        Ok(bytes) => check(bytes, &workspace.options_for(Some(path))),
        Err(error) => CheckedFile {
            findings: error.into_findings().unwrap_or_else(|error| {
                Findings::fatal(
                    Code::Syntax,
                    format!("cannot read it: {}", describe(&error)),
                )
            }),
            ..CheckedFile::default()
        },
    }
}
