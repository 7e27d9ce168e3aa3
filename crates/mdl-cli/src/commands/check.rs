use std::path::PathBuf;

use mdl_syntax::text::plural;

use crate::batch;
use crate::document::{self, Checker};
use crate::input::{self, Input, Wanted};
use crate::outcome::{Failure, Status, Tally};
use crate::report::{ReportArgs, Reporter};
use crate::terminal::Stream;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl check spiral.maze
  mdl check --deny-warnings --output-format github mazes/")]
pub struct Args {
    /// Files, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let inputs = input::find(&args.paths, Wanted::MazesAndConfigs)?;
    let checker = Checker { levels: args.report.levels(), ..Checker::default() };
    let reporter = Reporter {
        format: args.report.output_format,
        stream: Stream::Stdout,
        deny_warnings: args.report.deny_warnings,
    };
    let check = |input: &Input| match input.read() {
        Ok(text) => {
            let document = checker.check(input, text);
            let outcome = reporter.findings(input, &document.source, &document.analysis.findings);
            document::release(document, inputs.len() == 1);
            outcome
        }
        Err(unread) => reporter.unread(input, unread),
    };
    let summary = |tally: &Tally| {
        let verdict = if tally.problems().is_none() { ": no problems" } else { "" };
        format!("Checked {}{verdict}", plural(inputs.len() - tally.failures, "file"))
    };
    Ok(batch::run(&inputs, &reporter, check, summary))
}
