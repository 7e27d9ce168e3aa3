//! One version of an open document, with all that a request needs to know.

use std::sync::Arc;

use mdl_ide::{Document, forks};
use mdl_render::Figure;
use mdl_syntax::Diagnostic;
use mdl_workspace::Basis;
use tower_lsp::lsp_types::{self as lsp, Url};

use crate::failure::{Failure, Reason};
use crate::positions::Positions;
use crate::saved::Saved;
use crate::supports::Supports;

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// Counts up with each document that is opened. A document that is closed and opened again has
    /// the same URI and may repeat its versions, but this differs.
    pub opening: u64,
    /// What it was last checked with, beside its text.
    pub basis: Basis,
    /// Counts up each time that the basis changes.
    pub rechecks: u64,
    pub cursor: Option<lsp::Position>,
    pub document: Arc<Document>,
    pub saved: Saved,
    pub positions: Positions,
    pub supports: Arc<Supports>,
}

impl Snapshot {
    /// A `fork-moved` for each fork and trail that typing has moved.
    pub fn moved_forks(&self) -> Vec<Diagnostic> {
        let reports = forks::reports(&self.document, &self.saved.baseline);
        reports.into_iter().map(|(_, found)| found).collect()
    }

    /// The figure as far as it is known, errors or not.
    pub fn figure(&self) -> Result<&Figure, Failure> {
        self.document
            .figure()
            .map_err(|why| Failure::new(Reason::HasErrors, why))
    }
}
