//! What a completion offers.

use mdl_core::Color;
use mdl_syntax::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    /// The text that each of them replaces.
    pub replace: Location,
    /// The likeliest first.
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    /// What it writes.
    pub text: String,
    /// How it may go on. An editor without snippets leaves this out.
    pub example: String,
    pub detail: String,
    pub doc: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Setting,
    Value,
    Color(Color),
    Statement,
    Path,
    Cell,
}

impl Completion {
    /// A completion whose label is its text.
    pub(super) fn new(
        kind: CompletionKind,
        text: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        let text = text.into();
        Self {
            label: text.trim().into(),
            kind,
            text,
            example: String::new(),
            detail: detail.into(),
            doc: None,
        }
    }

    pub(super) fn with_example(self, example: impl Into<String>) -> Self {
        Self {
            example: example.into(),
            ..self
        }
    }

    /// The text with its example selected, in the snippet syntax that editors share.
    ///
    /// `None` if it has no example.
    pub fn snippet(&self) -> Option<String> {
        if self.example.is_empty() {
            return None;
        }
        Some(format!("{}${{1:{}}}", self.text, self.example))
    }
}
