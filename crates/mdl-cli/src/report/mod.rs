//! Diagnostics in the format and on the stream that the user asked for.

mod excerpt;
mod github;
mod human;
mod lines;
mod machine;
mod options;

use std::io;

use mdl_syntax::Source;
use mdl_syntax::report::Findings;
use mdl_syntax::text::plural;

use self::github::Annotations;
pub use self::github::file_annotation;
use self::lines::Lines;
pub use self::machine::{csv_file_name, file_record, json_line};
pub use self::options::{Format, ReportArgs, parse_code};
use crate::input::{Input, Unread};
use crate::outcome::{Outcome, Status, Tally};
use crate::terminal::{self, Stream};

#[derive(Clone, Copy, Debug)]
pub struct Reporter {
    pub format: Format,
    pub stream: Stream,
    pub deny_warnings: bool,
}

/// What the end of a report needs to know of the rest.
#[derive(Debug, Default)]
pub struct Printed {
    has_begun: bool,
    annotations: Annotations,
}

impl Reporter {
    /// For a command whose result is not its report. Programs still get theirs on stdout, if that is free.
    pub fn aside(format: Format, stdout_is_taken: bool) -> Self {
        let for_programs = matches!(format, Format::Json | Format::Github);
        let stream = if for_programs && !stdout_is_taken { Stream::Stdout } else { Stream::Stderr };
        Self { format, stream, deny_warnings: false }
    }

    pub fn findings(&self, input: &Input, source: &Source, findings: &Findings) -> Outcome {
        self.outcome(input, &Lines::of_source(source, findings), findings)
    }

    /// For a text that is not MDL, and so was never parsed as such.
    pub fn findings_in_text(&self, input: &Input, text: &str, findings: &Findings) -> Outcome {
        self.outcome(input, &Lines::of_text(text, findings), findings)
    }

    fn outcome(&self, input: &Input, lines: &Lines, findings: &Findings) -> Outcome {
        let (name, stream) = (input.name(), self.stream);
        let reports = findings.diagnostics.iter().map(|diagnostic| match self.format {
            Format::Human => human::report(&name, lines, diagnostic, stream),
            Format::Short => human::short(&name, lines, diagnostic, stream),
            Format::Json => machine::json(&name, lines, diagnostic),
            Format::Github => github::annotation(&name, lines, diagnostic),
        });
        let &Findings { errors, warnings, hints, .. } = findings;
        let status = if errors > 0 || (self.deny_warnings && warnings > 0) { Status::Findings } else { Status::Fine };
        let mut outcome = Outcome {
            report: reports.collect::<Vec<_>>().join(self.separator()),
            tally: Tally { status, errors, warnings, hints, ..Tally::default() },
            ..Outcome::default()
        };
        if findings.omitted() > 0 {
            let omitted = plural(findings.omitted(), "more diagnostic");
            outcome.stderr = format!("{}: {omitted} not shown\n", terminal::escape(&name));
        }
        outcome
    }

    /// Adds the outcome of another file that the work on one needed.
    pub fn merge(&self, outcome: &mut Outcome, other: Outcome) {
        let joint = if outcome.report.is_empty() || other.report.is_empty() { "" } else { self.separator() };
        outcome.report.extend([joint, &other.report]);
        outcome.stderr += &other.stderr;
        outcome.tally += other.tally;
    }

    pub fn unread(&self, input: &Input, unread: Unread) -> Outcome {
        match unread {
            Unread::Failure(failure) => failure.into(),
            Unread::Content(findings) => self.findings_in_text(input, "", &findings),
        }
    }

    fn separator(&self) -> &'static str {
        if self.format == Format::Json { ",\n" } else { "" }
    }

    /// Prints one file's report. In JSON, those of all files make one array.
    pub fn print(&self, report: &str, so_far: &mut Printed) -> io::Result<()> {
        let before = if !so_far.has_begun && self.format == Format::Json { "[\n" } else { self.separator() };
        so_far.has_begun = true;
        if self.format == Format::Github {
            so_far.annotations.count(report);
        }
        self.stream.write([before, report].concat().as_bytes())
    }

    pub fn finish(&self, so_far: &Printed) -> io::Result<()> {
        match self.format {
            Format::Json => self.stream.write(if so_far.has_begun { b"\n]\n" } else { b"[]\n" }),
            Format::Github => self.stream.write(so_far.annotations.overflow().unwrap_or_default().as_bytes()),
            _ => Ok(()),
        }
    }

    /// `Checked 3 files: 1 error`, for stderr. It stays out of a JSON report there.
    pub fn summary(&self, work: &str, tally: &Tally) -> String {
        let work = terminal::escape(work);
        let is_denied = self.deny_warnings && tally.warnings > 0;
        let denied = if is_denied { " (warnings are denied)" } else { "" };
        let style = if tally.status == Status::Fine { terminal::BOLD } else { terminal::ERROR };
        match tally.problems() {
            _ if work.is_empty() || (self.format == Format::Json && self.stream == Stream::Stderr) => String::new(),
            Some(problems) => format!("{work}: {}{denied}\n", Stream::Stderr.paint(style, problems)),
            None => work + "\n",
        }
    }
}
