//! A project's rules for its mazes, and where a maze breaks them.
//!
//! They are checked only once a text has no errors, as its maze is not known until then.

mod border;
mod layout;
mod measures;
mod rule;
mod settings;
mod subject;

use mdl_core::Maze;
use mdl_formats::Format;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::{FileKind, RulePlace};

pub use self::rule::{Bounds, Rule};
use self::subject::{Subject, Text};
use crate::{Document, Override};

/// Each is `None` if it is off.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub perfect: Option<RulePlace>,
    pub connected: Option<RulePlace>,
    pub closed_border: Option<RulePlace>,
    pub rows: Option<Rule<Bounds>>,
    pub cols: Option<Rule<Bounds>>,
    pub route_steps: Option<Rule<Bounds>>,
    pub settings: Vec<Rule<Override>>,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        let bounds = [&self.rows, &self.cols, &self.route_steps];
        self.against_sealed_parts().is_none()
            && self.closed_border.is_none()
            && bounds.iter().all(|rule| rule.is_none())
            && self.settings.is_empty()
    }

    /// A perfect maze is connected too.
    pub fn against_sealed_parts(&self) -> Option<&RulePlace> {
        self.connected.as_ref().or(self.perfect.as_ref())
    }

    /// The compiler's findings with the broken rules. `None` if the rules were not checked.
    pub(crate) fn check_document(&self, document: &Document) -> Option<Findings> {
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
        if let Some(rule) = &self.route_steps {
            measures::check_route(subject, rule, report);
        }
    }
}
