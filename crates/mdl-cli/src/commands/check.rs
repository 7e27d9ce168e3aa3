//! `mdl check`

use std::path::PathBuf;

use mdl_ide::fixes::{Fixed, fix_all};
use mdl_ops::markdown;
use mdl_ops::open::{CheckedFile, OpenOptions, check};
use mdl_syntax::text::plural;
use mdl_workspace::project::FILE_NAME;
use mdl_workspace::{Text, Workspace};

use crate::destination::write_back;
use crate::failure::{Failure, Status};
use crate::input::{self, Input, StdinArg, Wanted};
use crate::opening::FromArg;
use crate::outcome::{Outcome, Tally};
use crate::report::{ReportArgs, Reporter};
use crate::terminal::Stream;
use crate::{batch, progress};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl check spiral.maze
  mdl check --deny-warnings --output-format github mazes/")]
pub struct Args {
    /// Mazes in any format, configs, Markdown files, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Apply the safe fixes to MDL, which never change a wall, and report what is left (stdin goes
    /// to stdout)
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    stdin: StdinArg,
    #[command(flatten)]
    from: FromArg,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args, mut workspace: Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Checking");
    let mut inputs = args
        .stdin
        .find(&args.paths, Wanted::MazesAndConfigs, &workspace)?;
    if args.fix {
        input::drop_other_names(&mut inputs);
    }
    workspace.wishes = args.report.wishes();
    let stdout_gets_text = args.fix && inputs.iter().any(Input::is_stream);
    let reporter = Reporter {
        format: args.report.output_format,
        stream: if stdout_gets_text {
            Stream::Stderr
        } else {
            Stream::Stdout
        },
        deny_warnings: args.report.deny_warnings,
    };

    let check_one = |input: &Input, outcome: &mut Outcome| {
        let reporter = reporter.for_input(input, &workspace);
        let Some(bytes) = reporter.unwrap_read(input, input.bytes(), outcome) else {
            return Ok(());
        };
        // Finding it has checked it, as its own project.
        if input.relative.as_os_str() == FILE_NAME && !input.is_stream() {
            return Ok(());
        }
        let options = args.from.options_for(input, &workspace);
        let file = check(bytes, &options);
        if args.fix && options.is_for_markdown() {
            return fix_fences(input, file, &options, &reporter, outcome);
        }
        if args.fix {
            return fix(input, file, &options, &reporter, outcome);
        }
        reporter.add_file(input, &file, outcome);
        batch::release(file, inputs.len());
        Ok(())
    };
    let summary = |tally: &Tally| {
        let mut line = format!("Checked {}", plural(inputs.len() - tally.failures, "file"));
        if args.fix {
            line += &format!(" and fixed {}", plural(tally.done, "problem"));
        }
        if tally.problems().is_none() {
            line += ": no problems";
        }
        line
    };
    Ok(batch::run(&inputs, &reporter, check_one, summary))
}

fn fix_fences(
    input: &Input,
    file: CheckedFile,
    options: &OpenOptions,
    reporter: &Reporter,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let mut count = 0;
    let text = markdown::rewrite(&file.text, |fence| match fix_all(&options.fenced(fence)) {
        Some(fixed) => {
            count += fixed.count;
            fixed.source.to_string()
        }
        None => fence.source.to_string(),
    });
    if count == 0 {
        reporter.add_file(input, &file, outcome);
    } else {
        reporter.add_file(input, &check(text.clone().into(), options), outcome);
    }
    let encoding = file.encoding;
    write_back(input, &file.text, Text { text, encoding }, outcome)?;
    outcome.tally.done = count;
    Ok(())
}

/// Applies the safe fixes, and reports what is left. A file in another format has no fixes.
fn fix(
    input: &Input,
    mut file: CheckedFile,
    options: &OpenOptions,
    reporter: &Reporter,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let encoding = file.encoding;
    let mut fixed = None;
    if let Some(source) = file
        .source
        .take_if(|source| input.is_mdl(&file.text, source))
    {
        let document = options.document(source, encoding);
        fixed = fix_all(&document);
        file.source = Some(document.source().clone());
    }
    let Some(Fixed { source, count }) = fixed else {
        reporter.add_file(input, &file, outcome);
        return write_back(
            input,
            &file.text,
            Text {
                text: file.text.clone(),
                encoding,
            },
            outcome,
        );
    };

    // The old parse is freed before the new text is checked.
    let CheckedFile {
        text: old_text,
        source: old_source,
        ..
    } = file;
    drop(old_source);
    let text = source.to_string();
    let document = options.document(source, encoding);
    reporter.add_source(input, document.source(), document.findings(), outcome);
    write_back(input, &old_text, Text { text, encoding }, outcome)?;
    outcome.tally.done = count;
    Ok(())
}
