//! `perfect` and `connected`

use mdl_core::internal::loop_closers;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::{Draft, RulePlace};

use super::subject::{MOST_PLACES, Subject};
use crate::Document;
use crate::target::cells_along;

pub fn check_loops(subject: &Subject, rule: &RulePlace, report: &mut Report) {
    let mut closers = subject.region().loop_closers(&subject.walkable);
    // Among paths, the one that is written last is to blame.
    if !closers.is_empty()
        && let Some(walker) = subject.document().and_then(Document::walker)
        && !walker.paths.all().is_empty()
    {
        let paths = walker.paths.all().iter();
        let cells = paths.flat_map(|path| cells_along(walker, path, 0, path.steps));
        closers = loop_closers(subject.maze, cells, MOST_PLACES);
    }
    subject.report_cells(Code::RulePerfect, closers.into_iter(), report, |cell| {
        Draft::new(format!("{cell} closes a loop"))
            .label("a perfect maze has none")
            .rule(rule)
    });
}

pub fn check_sealed_parts(subject: &Subject, code: Code, rule: &RulePlace, report: &mut Report) {
    let rest = match subject.entrance {
        Some(_) => "the entrance",
        None => "the rest of the maze",
    };
    subject.report_cells(code, subject.region().other_parts(), report, |cell| {
        Draft::new(format!("the corridor at {cell} is sealed"))
            .label(format!("no route leads there from {rest}"))
            .rule(rule)
    });
}
