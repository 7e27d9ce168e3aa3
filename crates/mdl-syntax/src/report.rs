//! Collects a file's diagnostics at the levels that the user asked for.

use std::collections::HashMap;

use crate::allows::AllowComments;
use crate::code::Code;
use crate::syntax_message;
use crate::{Diagnostic, Draft, Line, Location, Severity, Source};

/// The most diagnostics shown for one file.
const MAX_SHOWN: usize = 1000;

/// Which diagnostics are wanted, and how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels {
    /// Silenced. An error cannot be: the maze would silently differ from its text.
    pub allow: Vec<Code>,
    /// Raised to errors.
    pub deny: Vec<Code>,
    /// Whether `not-portable` is a warning.
    pub portable: bool,
    /// The most diagnostics that are kept.
    pub limit: usize,
}

impl Default for Levels {
    fn default() -> Self {
        Self {
            allow: Vec::new(),
            deny: Vec::new(),
            portable: false,
            limit: MAX_SHOWN,
        }
    }
}

impl Levels {
    /// `None` if the code is not reported.
    pub fn severity(&self, code: Code) -> Option<Severity> {
        if code.is_error() || self.deny.contains(&code) {
            return Some(Severity::Error);
        }
        if self.allow.contains(&code) {
            return None;
        }
        if code == Code::NotPortable && self.portable {
            return Some(Severity::Warning);
        }
        code.info().level
    }
}

/// The findings in one file, in the order of the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Up to the limit, with errors kept before warnings and warnings before hints.
    pub diagnostics: Vec<Diagnostic>,
    /// These counts include what the limit left out.
    pub errors: usize,
    pub warnings: usize,
    pub hints: usize,
    by_code: HashMap<Code, usize>,
}

impl Findings {
    /// One error that keeps a file from being read at all.
    pub fn fatal(code: Code, message: impl Into<String>) -> Self {
        let mut report = Report::new(Levels::default());
        report.add(code, Location::default(), || Draft::new(message));
        report.finish()
    }

    /// For where there is room for only one line. It is empty if there are no findings.
    pub fn first_message(&self) -> String {
        self.diagnostics
            .first()
            .map(Diagnostic::message)
            .unwrap_or_default()
    }

    /// How many have this code, shown or not.
    pub fn count(&self, code: Code) -> usize {
        self.by_code.get(&code).copied().unwrap_or_default()
    }

    /// Whether there is a real error, and not just a broken rule or a denied warning.
    pub fn has_faults(&self) -> bool {
        self.by_code
            .keys()
            .any(|code| code.is_error() && !code.is_rule())
    }

    /// Adds those of a text that lies further down in the same file.
    pub fn append(&mut self, other: Self, new_place: impl Fn(Location) -> Location) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.hints += other.hints;
        for (code, count) in other.by_code {
            *self.by_code.entry(code).or_default() += count;
        }
        for mut diagnostic in other.diagnostics {
            if self.diagnostics.len() < MAX_SHOWN {
                diagnostic.relocate(&new_place);
                self.diagnostics.push(diagnostic);
            }
        }
    }

    /// How many the limit left out.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings + self.hints - self.diagnostics.len()
    }
}

/// The findings so far, while a file is checked.
#[derive(Debug)]
pub struct Report {
    levels: Levels,
    findings: Findings,
    comments: AllowComments,
}

impl Report {
    pub fn new(levels: Levels) -> Self {
        Self::continuing(levels, Findings::default())
    }

    /// For a check that adds to the findings of an earlier one.
    pub fn continuing(levels: Levels, findings: Findings) -> Self {
        Self {
            levels,
            findings,
            comments: AllowComments::default(),
        }
    }

    /// It then leaves out what the text's comments allow.
    pub fn heeding(self, source: &Source) -> Self {
        Self {
            comments: AllowComments::of(source),
            ..self
        }
    }

    /// Call it after the compiler's checks.
    pub fn add_unused_allows(&mut self) {
        // After an error, or where a code is off, some checks have not run.
        let has_faults = self.has_faults();
        for allow in std::mem::take(&mut self.comments).unused() {
            let reason = match allow.code {
                Err(reason) => reason,
                Ok(code) if has_faults || !self.wants(code) || !code.is_from_compiler() => continue,
                Ok(code) => format!("there is no `{}` to silence", code.name()),
            };
            self.add(Code::UnusedAllow, allow.at, || {
                Draft::new("this allows nothing").label(reason)
            });
        }
    }

    /// Whether a check for this code is worth running.
    pub fn wants(&self, code: Code) -> bool {
        self.levels.severity(code).is_some()
    }

    pub fn has_faults(&self) -> bool {
        self.findings.has_faults()
    }

    /// Counts a finding. It is put in words only if it may be shown, so a million errors stay
    /// cheap.
    #[cold]
    pub fn add(&mut self, code: Code, at: Location, draft: impl FnOnce() -> Draft) {
        let Some(severity) = self.levels.severity(code) else {
            return;
        };
        if self.comments.silence(code, at.line) {
            return;
        }
        *self.findings.by_code.entry(code).or_default() += 1;
        let count = match severity {
            Severity::Error => &mut self.findings.errors,
            Severity::Warning => &mut self.findings.warnings,
            Severity::Hint => &mut self.findings.hints,
        };
        *count += 1;
        if *count <= self.levels.limit {
            self.findings
                .diagnostics
                .push(draft().finish(code, severity, at));
        }
    }

    /// Reports the line's syntax error, if it has one.
    #[inline]
    pub fn syntax(&mut self, number: u32, line: &Line) {
        if let Some(error) = &line.error {
            let at = syntax_message::visible_span(error, line).on(number);
            self.add(Code::Syntax, at, || syntax_message::describe(error, line));
        }
    }

    pub fn finish(mut self) -> Findings {
        // Keep the most severe up to the limit, then put them in the order of the text.
        let diagnostics = &mut self.findings.diagnostics;
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.truncate(self.levels.limit);
        diagnostics.sort_by_key(Diagnostic::location);
        self.findings
    }
}
