//! What came of working on a file.

use std::fmt::Display;
use std::ops::AddAssign;

use mdl_syntax::text::{list, plural};

use crate::failure::{Failure, Status};
use crate::terminal::{self, Stream};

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
    /// Runs the work on one file. A failure ends it, and is added to what it had to say until then.
    pub fn of(work: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Self {
        let mut outcome = Self::default();
        if let Err(failure) = work(&mut outcome) {
            outcome.fail(&failure);
        }
        outcome
    }

    pub fn is_fine(&self) -> bool {
        self.tally.status == Status::Fine
    }

    pub fn raise(&mut self, status: Status) {
        self.tally.status = self.tally.status.max(status);
    }

    /// Adds a line to stderr. What a file's name or text brings into it is escaped.
    pub fn say(&mut self, line: impl Display) {
        self.stderr += &terminal::escape(&line.to_string());
        self.stderr.push('\n');
    }

    pub fn note(&mut self, note: impl Display) {
        self.stderr += &Stream::Stderr.paint(terminal::NOTE, "note");
        self.say(format!(": {note}"));
    }

    pub fn notes(&mut self, notes: &[String]) {
        for note in notes {
            self.note(note);
        }
    }

    pub fn fail(&mut self, failure: &Failure) {
        self.stderr += &terminal::error_line(failure);
        self.tally.failures += 1;
        self.raise(failure.status);
    }

    /// Prints the report and the messages at once, for a command that runs no batch.
    pub fn print_to_stderr(&self) {
        terminal::print_error(&self.report);
        terminal::print_error(&self.stderr);
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub status: Status,
    /// What the command did its work on: files built or reformatted, or problems fixed.
    pub done: usize,
    pub errors: usize,
    pub warnings: usize,
    pub hints: usize,
    pub failures: usize,
    pub has_denied_warnings: bool,
}

impl Tally {
    /// `2 errors and 1 warning`, unless there is nothing to count.
    pub fn problems(&self) -> Option<String> {
        let mut parts = Vec::new();
        for (count, noun) in [
            (self.errors + self.failures, "error"),
            (self.warnings, "warning"),
            (self.hints, "hint"),
        ] {
            if count > 0 {
                parts.push(plural(count, noun));
            }
        }
        if parts.is_empty() {
            None
        } else {
            Some(list(parts, "and"))
        }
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
        self.has_denied_warnings |= other.has_denied_warnings;
    }
}
