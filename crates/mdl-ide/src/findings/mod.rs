//! What is wrong with a maze: the compiler's findings, and where it breaks its project's rules.
//!
//! Those are checked only once a text has no errors, as its maze is not known until then.

mod border;
mod layout;
mod measures;
mod settings;
mod subject;

use mdl_core::Maze;
use mdl_formats::Format;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::{Diagnostic, FileKind};

use self::subject::{Subject, Text};
use crate::Document;
use crate::rules::Rules;

impl Document {
    /// All that the user is told: the analysis's findings, and the broken rules.
    pub fn findings(&self) -> &Findings {
        let check = || self.rules().check_document(self);
        let with_rules = self.findings_cache().get_or_init(check);
        with_rules.as_ref().unwrap_or(&self.analysis().findings)
    }

    /// The diagnostics, up to the limit in the options.
    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings().diagnostics
    }

    pub(crate) fn diagnostics_of(&self, code: Code) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics()
            .iter()
            .filter(move |found| found.code() == code.name())
    }

    /// How many diagnostics have this code, including those past the limit.
    pub(crate) fn count(&self, code: Code) -> usize {
        self.findings().count(code)
    }
}

impl Rules {
    /// The compiler's findings with the broken rules. `None` if the rules were not checked.
    fn check_document(&self, document: &Document) -> Option<Findings> {
        if self.is_empty() || document.has_faults() || document.options().kind != FileKind::Maze {
            return None;
        }
        let subject = Subject::new(document.maze()?, Text::Mdl(document));
        let findings = document.analysis().findings.clone();
        let mut report = Report::continuing(document.options().levels.clone(), findings);
        self.check(&subject, &mut report);
        for rule in &self.settings {
            settings::check(document, rule, &mut report);
        }
        Some(report.finish())
    }

    /// The same for a maze in another format. That has no settings.
    pub fn check_maze(
        &self,
        maze: &Maze,
        format: Format,
        text: &str,
        findings: Findings,
    ) -> Findings {
        let mut report = Report::continuing(Levels::default(), findings);
        if !self.is_empty() {
            self.check(&Subject::new(maze, Text::Other(format, text)), &mut report);
        }
        report.finish()
    }

    fn check(&self, subject: &Subject, report: &mut Report) {
        if let Some(rule) = &self.perfect {
            layout::check_loops(subject, rule, report);
        }
        if let Some(rule) = self.against_sealed_parts() {
            let code = match self.connected {
                Some(_) => Code::RuleConnected,
                None => Code::RulePerfect,
            };
            layout::check_sealed_parts(subject, code, rule, report);
        }
        if let Some(rule) = &self.closed_border {
            border::check(subject, rule, report);
        }
        let (rows, cols) = subject.size();
        for (rule, count, noun) in [(&self.rows, rows, "row"), (&self.cols, cols, "column")] {
            if let Some(rule) = rule {
                measures::check_side(subject, rule, count, noun, report);
            }
        }
        if !self.measures.is_empty() {
            measures::check_route(subject, &self.measures, report);
        }
    }
}
