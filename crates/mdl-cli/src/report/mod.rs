//! Diagnostics in the format and on the stream that the user asked for.

mod excerpt;
mod github;
mod human;
mod junit;
mod machine;
mod options;
mod sarif;

use std::io;

use mdl_ops::open::CheckedFile;
use mdl_ops::record::Lines;
use mdl_ops::record::Record;
use mdl_syntax::Source;
use mdl_syntax::report::Findings;
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

use self::github::Annotations;
use self::human::HumanReports;
pub use self::machine::{csv_file_name, csv_optional, csv_text, json_line};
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
        let stream = if format.is_for_people() {
            Stream::Stderr
        } else {
            Stream::Stdout
        };
        Self {
            format,
            stream,
            deny_warnings: false,
        }
    }

    /// With the `deny-warnings` of the input's project.
    pub fn for_input(self, input: &Input, workspace: &Workspace) -> Self {
        Self {
            deny_warnings: self.deny_warnings
                || workspace.settings_for(input.place()).deny_warnings,
            ..self
        }
    }

    /// An error about a file as a whole. It goes before those of its lines.
    pub fn add_file_error(&self, name: &str, code: &str, message: &str, outcome: &mut Outcome) {
        let mut entry = match self.format {
            ReportFormat::Human | ReportFormat::Short => {
                terminal::escape(&format!("{name}: {message}")) + "\n"
            }
            ReportFormat::Github => github::file_annotation(name, message),
            _ => self.in_document(name, &[Record::for_file(name, code, message)]),
        };
        if !outcome.report.is_empty() {
            entry += self.separator();
        }
        outcome.report.insert_str(0, &entry);
        outcome.raise(Status::Findings);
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
        let all = findings.diagnostics.iter();
        let entries: String = match self.format {
            ReportFormat::Human => all.map(|found| human.full(found)).collect(),
            ReportFormat::Short => all.map(|found| human.short(found)).collect(),
            ReportFormat::Github => all
                .map(|found| github::annotation(&name, lines, found))
                .collect(),
            _ => {
                let records: Vec<_> = all.map(|found| Record::new(&name, lines, found)).collect();
                self.in_document(&name, &records)
            }
        };
        if !outcome.report.is_empty() && !entries.is_empty() {
            outcome.report += self.separator();
        }
        outcome.report += &entries;
        if findings.omitted() > 0 {
            outcome.say(format!(
                "{name}: {} not shown",
                plural(findings.omitted(), "more diagnostic")
            ));
        }

        outcome.tally.errors += findings.errors;
        outcome.tally.warnings += findings.warnings;
        outcome.tally.hints += findings.hints;
        outcome.tally.has_denied_warnings |= self.deny_warnings && findings.warnings > 0;
        if findings.errors > 0 || outcome.tally.has_denied_warnings {
            outcome.raise(Status::Findings);
        }
    }

    /// One file's part of a JSON, SARIF or JUnit document.
    fn in_document(&self, name: &str, records: &[Record]) -> String {
        let entries: Vec<String> = match self.format {
            ReportFormat::Junit => return junit::suite(name, records, self.deny_warnings),
            ReportFormat::Sarif => records.iter().map(sarif::result).collect(),
            _ => records.iter().map(machine::to_json_text).collect(),
        };
        entries.join(self.separator())
    }

    fn separator(&self) -> &'static str {
        match self.format {
            ReportFormat::Json | ReportFormat::Sarif => ",\n",
            _ => "",
        }
    }

    fn opening(&self) -> String {
        match self.format {
            ReportFormat::Json => "[".into(),
            ReportFormat::Sarif => sarif::opening(),
            ReportFormat::Junit => junit::OPENING.into(),
            _ => String::new(),
        }
    }

    /// What ends the line above and below a list of JSON objects.
    fn list_margin(&self) -> &'static str {
        self.separator().trim_start_matches(',')
    }

    /// Prints one file's report. Those of all files make one document.
    pub fn print(&self, report: &str, so_far: &mut Printed) -> io::Result<()> {
        let before = if so_far.has_begun {
            self.separator().into()
        } else {
            self.opening() + self.list_margin()
        };
        so_far.has_begun = true;
        if self.format == ReportFormat::Github {
            so_far.annotations.count(report);
        }
        self.stream.write((before + report).as_bytes())
    }

    pub fn finish(&self, so_far: &Printed) -> io::Result<()> {
        let before = if so_far.has_begun {
            self.list_margin().into()
        } else {
            self.opening()
        };
        let closing = match self.format {
            ReportFormat::Json => "]\n",
            ReportFormat::Sarif => sarif::CLOSING,
            ReportFormat::Junit => junit::CLOSING,
            ReportFormat::Github => &so_far.annotations.overflow().unwrap_or_default(),
            ReportFormat::Human | ReportFormat::Short => return Ok(()),
        };
        self.stream.write((before + closing).as_bytes())
    }

    /// `Checked 3 files: 1 error`, for stderr. It stays out of a document there.
    pub fn summary(&self, work: &str, tally: &Tally) -> String {
        let would_spoil_report = self.format.is_document() && self.stream == Stream::Stderr;
        if work.is_empty() || would_spoil_report {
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
        let denied = if tally.has_denied_warnings {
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
