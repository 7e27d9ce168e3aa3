//! `mdl fmt`

use std::path::PathBuf;

use mdl_ops::markdown;
use mdl_syntax::format::syntax_errors;
use mdl_syntax::text::plural;
use mdl_syntax::{Source, format};
use mdl_workspace::{Text, Workspace};

use crate::destination::write_back;
use crate::failure::{Failure, Status};
use crate::input::{self, Input, StdinArg, Wanted};
use crate::outcome::{Outcome, Tally};
use crate::report::{ReportFormat, Reporter};
use crate::terminal::{self, Stream};
use crate::{batch, progress, text_diff};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A line that does not parse is reported and left as it is. In Markdown, the `mdl` fences are formatted.

Examples:
  mdl fmt            Format every maze and config in this folder and below
  mdl fmt --check    Fail if that would change a file")]
pub struct Args {
    /// Files, folders, or - for stdin to stdout
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write nothing; name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Like --check, but show the changes
    #[arg(long)]
    diff: bool,
    /// How to print syntax errors
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    output_format: ReportFormat,
    #[command(flatten)]
    stdin: StdinArg,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Formatting");
    let mut inputs = args
        .stdin
        .find(&args.paths, Wanted::MazesAndConfigs, workspace)?;
    let writes = !args.check && !args.diff;
    if writes {
        input::drop_other_names(&mut inputs);
    }
    let stdout_gets_text = writes && inputs.iter().any(Input::is_stream);
    let mut reporter = Reporter::beside_result(args.output_format);
    if stdout_gets_text || args.diff {
        reporter.stream = Stream::Stderr;
    }

    let format_one = |input: &Input, outcome: &mut Outcome| {
        let Some(old) = reporter.unwrap_read(input, input.read(), outcome) else {
            return Ok(());
        };
        let new_text = if markdown::is_markdown(&input.relative) {
            format_fences(input, &old.text, &reporter, outcome)
        } else {
            let source = Source::parse(&old.text);
            if !input.is_mdl(&old.text, &source) {
                let name = input.name();
                return Err(Failure::new(format!(
                    "{name} is neither a maze nor a maze config, so it is left alone"
                )));
            }
            reporter.add_source(input, &source, &syntax_errors(&source), outcome);
            let formatted = format::format(&source);
            batch::release(source, inputs.len());
            formatted
        };

        let differs = new_text != old.text;
        if writes {
            write_back(
                input,
                &old.text,
                Text {
                    text: new_text,
                    encoding: old.encoding,
                },
                outcome,
            )?;
        } else if differs {
            outcome.raise(Status::Findings);
            describe_change(args, &reporter, &input.name(), &old, &new_text, outcome);
        }
        outcome.tally.done = usize::from(differs);
        Ok(())
    };
    let summary = |tally: &Tally| {
        if stdout_gets_text && inputs.len() == 1 {
            return String::new();
        }
        let verb = if writes {
            "Reformatted"
        } else {
            "Would reformat"
        };
        format!("{verb} {} of {}", tally.done, plural(inputs.len(), "file"))
    };
    Ok(batch::run(&inputs, &reporter, format_one, summary))
}

fn format_fences(input: &Input, text: &str, reporter: &Reporter, outcome: &mut Outcome) -> String {
    let errors = markdown::findings(text, |fence| syntax_errors(&fence.source));
    reporter.add_text(input, text, &errors, outcome);
    markdown::rewrite(text, |fence| format::format(&fence.source))
}

fn describe_change(
    args: &Args,
    reporter: &Reporter,
    name: &str,
    old: &Text,
    new_text: &str,
    outcome: &mut Outcome,
) {
    if args.diff {
        outcome.stdout = text_diff::diff(name, old, new_text);
    } else if reporter.format.is_for_people() {
        outcome.stdout = format!("{} is not formatted\n", terminal::escape(name)).into();
    } else {
        reporter.add_file_error(name, "unformatted", "not formatted: run `mdl fmt`", outcome);
    }
}
