//! A fix, and the place in the text that it is worked out from.

use mdl_syntax::{Diagnostic, Edit, Line, Location};

use crate::Document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Fix {
    pub(super) fn new(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            title: title.into(),
            edits: edits.into_iter().collect(),
        }
    }

    pub(super) fn replace(at: Location, text: String) -> Self {
        Self::new(format!("Change to `{text}`"), [Edit::replace(at, text)])
    }
}

/// Where a diagnostic is.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub document: &'a Document,
    pub line: &'a Line,
    pub at: Location,
}

impl<'a> Site<'a> {
    pub fn of(document: &'a Document, diagnostic: &Diagnostic) -> Option<Self> {
        let at = diagnostic.location();
        let line = document.source().line(at.line)?;
        Some(Self { document, line, at })
    }
}
