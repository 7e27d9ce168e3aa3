//! Diagnostics in the format and on the stream that the user asked for.

mod excerpt;
mod github;
mod human;
mod lines;
mod machine;
mod options;

use std::io;

use mdl_ops::open::CheckedFile;
use mdl_syntax::Source;
use mdl_syntax::report::Findings;
use mdl_syntax::text::plural;

use self::github::Annotations;
pub use self::github::file_annotation;
use self::human::HumanReports;
use self::lines::Lines;
pub use self::machine::{csv_file_name, csv_optional, file_record, json_line};
pub use self::options::{ReportArgs, ReportFormat};
use crate::failure::Status;
use crate::input::{Input, Unreadable};
use crate::outcome::{Outcome, Tally};
use crate::terminal::{self, Stream};

#[derive(Clone, Copy, Debug)]
pub struct Reporter {
    pub format: ReportFormat,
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
    /// For a command that has no options for its report.
    pub const ON_STDERR: Self = Self {
        format: ReportFormat::Human,
        stream: Stream::Stderr,
        deny_warnings: false,
    };

    /// For a command whose result is not its report. Programs still get theirs on stdout.
    pub fn beside_result(format: ReportFormat) -> Self {
        let stream = match format {
            ReportFormat::Json | ReportFormat::Github => Stream::Stdout,
            ReportFormat::Human | ReportFormat::Short => Stream::Stderr,
        };
        Self {
            format,
            stream,
            deny_warnings: false,
        }
    }

    pub fn add_file(&self, input: &Input, file: &CheckedFile, outcome: &mut Outcome) {
        if let Some(read_as) = &file.read_as {
            outcome.say(format!("{}: {read_as}", input.name()));
        }
        match &file.source {
            Some(source) => self.add_source(input, source, &file.findings, outcome),
            None => self.add_text(input, &file.text, &file.findings, outcome),
        }
    }

    pub fn add_source(
        &self,
        input: &Input,
        source: &Source,
        findings: &Findings,
        outcome: &mut Outcome,
    ) {
        self.add(
            input,
            &Lines::of_source(source, findings),
            findings,
            outcome,
        );
    }

    /// For a text that is not MDL, and so was never parsed as such.
    pub fn add_text(&self, input: &Input, text: &str, findings: &Findings, outcome: &mut Outcome) {
        self.add(input, &Lines::of_text(text, findings), findings, outcome);
    }

    /// What was read from the input. If nothing was, the reason is added to `outcome`.
    pub fn unwrap_read<T>(
        &self,
        input: &Input,
        read: Result<T, Unreadable>,
        outcome: &mut Outcome,
    ) -> Option<T> {
        match read {
            Ok(content) => return Some(content),
            Err(Unreadable::Io(failure)) => outcome.fail(&failure),
            Err(Unreadable::Content(findings)) => self.add_text(input, "", &findings, outcome),
        }
        None
    }

    fn add(&self, input: &Input, lines: &Lines, findings: &Findings, outcome: &mut Outcome) {
        let name = input.name();
        let mut human = HumanReports::new(&name, lines, self.stream);
        for diagnostic in &findings.diagnostics {
            let entry = match self.format {
                ReportFormat::Human => human.full(diagnostic),
                ReportFormat::Short => human.short(diagnostic),
                ReportFormat::Json => machine::json(&name, lines, diagnostic),
                ReportFormat::Github => github::annotation(&name, lines, diagnostic),
            };
            if !outcome.report.is_empty() {
                outcome.report += self.separator();
            }
            outcome.report += &entry;
        }
        if findings.omitted() > 0 {
            outcome.say(format!(
                "{name}: {} not shown",
                plural(findings.omitted(), "more diagnostic")
            ));
        }

        outcome.tally.errors += findings.errors;
        outcome.tally.warnings += findings.warnings;
        outcome.tally.hints += findings.hints;
        if findings.errors > 0 || (self.deny_warnings && findings.warnings > 0) {
            outcome.raise(Status::Findings);
        }
    }

    fn separator(&self) -> &'static str {
        if self.format == ReportFormat::Json {
            ",\n"
        } else {
            ""
        }
    }

    /// Prints one file's report. In JSON, those of all files make one array.
    pub fn print(&self, report: &str, so_far: &mut Printed) -> io::Result<()> {
        let before = if !so_far.has_begun && self.format == ReportFormat::Json {
            "[\n"
        } else {
            self.separator()
        };
        so_far.has_begun = true;
        if self.format == ReportFormat::Github {
            so_far.annotations.count(report);
        }
        self.stream.write([before, report].concat().as_bytes())
    }

    pub fn finish(&self, so_far: &Printed) -> io::Result<()> {
        match self.format {
            ReportFormat::Json => {
                self.stream
                    .write(if so_far.has_begun { b"\n]\n" } else { b"[]\n" })
            }
            ReportFormat::Github => self
                .stream
                .write(so_far.annotations.overflow().unwrap_or_default().as_bytes()),
            _ => Ok(()),
        }
    }

    /// `Checked 3 files: 1 error`, for stderr. It stays out of a JSON report there.
    pub fn summary(&self, work: &str, tally: &Tally) -> String {
        let would_spoil_json = self.format == ReportFormat::Json && self.stream == Stream::Stderr;
        if work.is_empty() || would_spoil_json {
            return String::new();
        }
        let work = terminal::escape(work);
        let Some(problems) = tally.problems() else {
            return format!("{work}\n");
        };
        let style = if tally.status == Status::Fine {
            terminal::BOLD
        } else {
            terminal::ERROR
        };
        let denied = if self.deny_warnings && tally.warnings > 0 {
            " (warnings are denied)"
        } else {
            ""
        };
        format!(
            "{work}: {}{denied}\n",
            Stream::Stderr.paint(style, problems)
        )
    }
}
