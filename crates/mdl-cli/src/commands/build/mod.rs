//! `mdl build`

mod args;
mod builder;
mod bystander;
mod figure;
mod freshness;
mod plan;
pub mod steps;
mod watch;

use mdl_workspace::Workspace;

pub use self::args::{Args, parse_override};
use self::builder::Builder;
pub use self::figure::FigureArgs;
use self::plan::Planner;
use crate::failure::{Failure, Status};
use crate::input::Wanted;
use crate::progress;
use crate::report::Reporter;
use crate::terminal::Stream;

pub fn run(args: &Args, mut workspace: Workspace) -> Result<Status, Failure> {
    args.figure.check()?;
    workspace.wishes = args.report.wishes();
    workspace.build_overrides = Some(args.set.iter().chain(&args.unit).cloned().collect());
    let planner = Planner::new(args)?;
    let mut reporter = Reporter::beside_result(args.report.output_format);
    reporter.deny_warnings = args.report.deny_warnings;
    if planner.takes_stdout() {
        if args.check {
            return Err(Failure::new(
                "`--check` needs an output file to compare; name one with `-o`",
            ));
        }
        reporter.stream = Stream::Stderr;
    }
    let builder = Builder { args, reporter };
    if args.watch {
        return watch::run(&args.paths, &planner, &builder, &workspace);
    }

    let _progress = progress::show("Building");
    let inputs = args.stdin.find(&args.paths, Wanted::Mazes, &workspace)?;
    let jobs = planner.plan(inputs, &workspace)?;
    Ok(builder.build_all(&jobs, &workspace))
}
