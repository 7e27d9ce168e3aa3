//! What came of working on a file.

use std::fmt::Display;
use std::io;
use std::ops::AddAssign;
use std::path::Path;
use std::process::ExitCode;

use mdl_files::Oversized;
use mdl_syntax::code::Code;
use mdl_syntax::text::{list, plural};

use crate::terminal::{self, Stream};

/// The exit status. That of a batch is the worst of its files'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine = 0,
    Findings = 1,
    Failed = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What keeps a command from its work, where there is no line of a file to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    message: String,
    code: Option<Code>,
    pub status: Status,
}

impl Failure {
    /// Wrong usage or an I/O failure.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), code: None, status: Status::Failed }
    }

    /// A maze that does not fit its output is a finding.
    pub fn refusal(message: impl Into<String>) -> Self {
        Self { status: Status::Findings, ..Self::new(message) }
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self { code: Some(Code::TooLarge), ..Self::refusal(message) }
    }

    /// `cannot read a.maze: permission denied`
    pub fn io(verb: &str, what: impl Display, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} {what}: {}", mdl_files::describe(error)))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let failure = Self::io("write", path.display(), error);
        if error.get_ref().is_some_and(|cause| cause.is::<Oversized>()) {
            Self::too_large(failure.message)
        } else {
            failure
        }
    }

    /// A write that was not tried, since it would lose something.
    pub fn not_writing(path: &Path, reason: impl Display) -> Self {
        Self::new(format!("not writing {}: {reason}", path.display()))
    }

    /// Says first what could not be done.
    pub fn within(self, context: impl Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    pub fn into_message(self) -> String {
        self.message
    }

    pub fn to_line(&self) -> String {
        let heading = self.code.map_or("error".into(), |code| format!("error[{}]", code.name()));
        format!("{}: {}\n", Stream::Stderr.paint(terminal::ERROR, heading), terminal::escape(&self.message))
    }
}

/// One file's share of what is printed, ready to print, so that the file itself need not be kept.
#[derive(Debug, Default)]
pub struct Outcome {
    /// Diagnostics in the chosen format.
    pub report: String,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub tally: Tally,
}

impl Outcome {
    pub fn is_fine(&self) -> bool {
        self.tally.status == Status::Fine
    }

    pub fn raise(&mut self, status: Status) {
        self.tally.status = self.tally.status.max(status);
    }

    pub fn note(&mut self, note: impl Display) {
        self.stderr += &format!("{}: {note}\n", Stream::Stderr.paint(terminal::NOTE, "note"));
    }

    pub fn fail(&mut self, failure: &Failure) {
        self.stderr += &failure.to_line();
        self.tally.failures += 1;
        self.raise(failure.status);
    }
}

impl From<Failure> for Outcome {
    fn from(failure: Failure) -> Self {
        let mut outcome = Self::default();
        outcome.fail(&failure);
        outcome
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub status: Status,
    /// Files that the command did its work on: built, reformatted.
    pub done: usize,
    pub errors: usize,
    pub warnings: usize,
    pub hints: usize,
    pub failures: usize,
}

impl Tally {
    /// `2 errors and 1 warning`, unless there is nothing to count.
    pub fn problems(&self) -> Option<String> {
        let counts = [(self.errors + self.failures, "error"), (self.warnings, "warning"), (self.hints, "hint")];
        let counts = counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| plural(count, noun));
        Some(list(counts, "and")).filter(|text| !text.is_empty())
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.status = self.status.max(other.status);
        self.done += other.done;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.hints += other.hints;
        self.failures += other.failures;
    }
}
