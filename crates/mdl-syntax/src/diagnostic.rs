//! A diagnostic, and the [`Draft`] in which a check puts its words.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use mdl_core::Cell;

use crate::code::Code;
use crate::{Location, Severity};

/// One finding in a text. It prints as `line 4: error[code]: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    location: Location,
    draft: Draft,
}

/// Another place that explains a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Related {
    /// Where it is.
    pub location: Location,
    /// What stands there.
    pub message: String,
}

/// Where a rule stands in its `mdl.toml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulePlace {
    pub file: Arc<Path>,
    /// The file, as it is shown.
    pub name: Arc<str>,
    /// Its columns count characters.
    pub location: Location,
}

impl Diagnostic {
    /// Its stable code, such as `out-of-bounds`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The smallest piece of text at fault.
    pub fn location(&self) -> Location {
        self.location
    }

    /// What is wrong, in one line that stands on its own.
    pub fn message(&self) -> String {
        match &self.draft.label {
            Some(label) => format!("{}: {label}", self.draft.title),
            None => self.draft.title.clone(),
        }
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.draft.help.as_deref()
    }

    /// Other places that explain it.
    pub fn related(&self) -> &[Related] {
        &self.draft.related
    }

    pub(crate) fn relocate(&mut self, new_place: impl Fn(Location) -> Location) {
        self.location = new_place(self.location);
        for related in &mut self.draft.related {
            related.location = new_place(related.location);
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}: {}[{}]: {}",
            self.location.line + 1,
            self.severity,
            self.code(),
            self.message()
        )
    }
}

/// The two parts of the message, for a report that shows the label at its place in the text.
pub fn title_and_label(diagnostic: &Diagnostic) -> (&str, Option<&str>) {
    (&diagnostic.draft.title, diagnostic.draft.label.as_deref())
}

/// The cell at fault, where the place in the text does not tell it.
pub fn cell_of(diagnostic: &Diagnostic) -> Option<Cell> {
    diagnostic.draft.cell
}

/// The rule that was broken.
pub fn rule_of(diagnostic: &Diagnostic) -> Option<&RulePlace> {
    diagnostic.draft.rule.as_deref()
}

/// The words of a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    title: String,
    label: Option<String>,
    help: Option<String>,
    related: Vec<Related>,
    cell: Option<Cell>,
    rule: Option<Box<RulePlace>>,
}

impl Draft {
    /// The title says what is wrong.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            label: None,
            help: None,
            related: Vec::new(),
            cell: None,
            rule: None,
        }
    }

    /// The detail that is shown under the text at fault.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self {
            label: Some(label.into()),
            ..self
        }
    }

    /// What to do about it.
    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// Points to another place, if there is one.
    pub fn related(
        mut self,
        location: impl Into<Option<Location>>,
        message: impl Into<String>,
    ) -> Self {
        if let Some(location) = location.into() {
            self.related.push(Related {
                location,
                message: message.into(),
            });
        }
        self
    }

    pub fn cell(self, cell: Cell) -> Self {
        Self {
            cell: Some(cell),
            ..self
        }
    }

    /// Points to the rule that is broken, in the help too.
    pub fn rule(self, rule: &RulePlace) -> Self {
        Self {
            help: Some(format!(
                "the rule is at {}:{}",
                rule.name,
                rule.location.line + 1
            )),
            rule: Some(Box::new(rule.clone())),
            ..self
        }
    }

    pub(crate) fn finish(self, code: Code, severity: Severity, location: Location) -> Diagnostic {
        Diagnostic {
            code,
            severity,
            location,
            draft: self,
        }
    }
}
