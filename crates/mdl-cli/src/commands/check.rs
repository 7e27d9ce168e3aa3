use std::path::PathBuf;

use mdl_files::Text;
use mdl_formats::internal::Reading;
use mdl_syntax::text::plural;

use crate::batch;
use crate::document::{self, Checker};
use crate::input::{self, Input, Wanted};
use crate::load::{self, FromArg};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::progress;
use crate::report::{ReportArgs, Reporter};
use crate::terminal::Stream;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl check spiral.maze
  mdl check --deny-warnings --output-format github mazes/")]
pub struct Args {
    /// Mazes in any format, configs, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Apply the safe fixes to MDL, which never change a wall, and report what is left (stdin goes to stdout)
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    from: FromArg,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Checking");
    let mut inputs = input::find(&args.paths, Wanted::MazesAndConfigs)?;
    if args.fix {
        input::drop_other_names(&mut inputs);
    }
    let checker = Checker { levels: args.report.levels(), ..Checker::default() };
    let reporter = Reporter {
        format: args.report.output_format,
        stream: if args.fix && inputs.iter().any(Input::is_stream) { Stream::Stderr } else { Stream::Stdout },
        deny_warnings: args.report.deny_warnings,
    };
    let check = |input: &Input| match load::read(&checker, input, args.from, true, &mut Vec::new()) {
        Ok(Reading { text, encoding, source: Some(parsed), .. }) if args.fix => {
            drop(parsed);
            fix(&checker, &reporter, input, Text { text, encoding })
        }
        Ok(reading) => {
            let mut outcome = load::report(&reporter, input, &reading);
            if args.fix && !reading.text.is_empty() {
                input.write_back(Text { text: reading.text, encoding: reading.encoding }, false, &mut outcome);
            } else {
                document::release(reading, inputs.len() == 1);
            }
            outcome
        }
        Err(unread) => reporter.unread(input, unread),
    };
    let summary = |tally: &Tally| {
        let verdict = if tally.problems().is_none() { ": no problems" } else { "" };
        let fixed = if args.fix { format!(" and fixed {}", plural(tally.done, "problem")) } else { String::new() };
        format!("Checked {}{fixed}{verdict}", plural(inputs.len() - tally.failures, "file"))
    };
    Ok(batch::run(&inputs, &reporter, check, summary))
}

fn fix(checker: &Checker, reporter: &Reporter, input: &Input, old: Text) -> Outcome {
    let document = checker.open(input, &old);
    let fixed = input.is_mdl(&old.text, document.source()).then(|| mdl_ide::fixes::fix_all(&document)).flatten();
    let (text, count) = fixed.map_or((old.text, 0), |(source, count)| (source.to_string(), count));
    let new = Text { text, encoding: old.encoding };
    let document = if count > 0 { checker.open(input, &new) } else { document };
    let mut outcome = reporter.findings(input, document.source(), &document.analysis().findings);
    outcome.tally.done = count;
    input.write_back(new, count > 0, &mut outcome);
    outcome
}
