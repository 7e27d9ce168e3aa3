//! `mdl build`

mod args;
mod builder;
mod bystander;
mod figure;
mod plan;
mod steps;
mod watch;

use mdl_workspace::Workspace;

pub use self::args::{Args, parse_override};
use self::builder::Builder;
use self::plan::Planner;
use crate::failure::{Failure, Status};
use crate::input::{self, Wanted};
use crate::progress;
use crate::report::Reporter;
use crate::terminal::Stream;

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.figure.check()?;
    let overrides = args.set.iter().chain(&args.unit).cloned().collect();
    let workspace = Workspace::new(args.report.levels(), overrides);
    let planner = Planner::new(args, &workspace)?;
    let mut reporter = Reporter::beside_result(args.report.output_format);
    reporter.deny_warnings = args.report.deny_warnings;
    if planner.takes_stdout() {
        reporter.stream = Stream::Stderr;
    }
    let builder = Builder {
        args,
        workspace: &workspace,
        reporter,
    };
    if args.watch {
        return watch::run(&args.paths, &planner, &builder);
    }

    let _progress = progress::show("Building");
    let jobs = planner.plan(input::find(&args.paths, Wanted::Mazes)?)?;
    Ok(builder.build_all(&jobs))
}
