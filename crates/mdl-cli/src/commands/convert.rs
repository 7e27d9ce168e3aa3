//! `mdl convert`

use std::path::PathBuf;

use mdl_ops::ExportFormat;
use mdl_ops::export::ExportOptions;
use mdl_workspace::Workspace;

use crate::destination::write_maze;
use crate::failure::{Failure, Status};
use crate::input::{Input, is_folder};
use crate::opening::FromArg;
use crate::outcome::{Outcome, Tally};
use crate::output::{FormatChoice, Target, note_unknown_extension};
use crate::report::Reporter;
use crate::{batch, progress};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl convert contest.txt -o contest.maze
  mdl convert spiral.maze --to mdl-paths
  mdl convert world.txt -o world.png")]
pub struct Args {
    /// A maze in any format, or - for stdin
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "FORMAT")]
    #[arg(help = format!(
        "What to write, if the output's extension does not say [default: mdl]: {}",
        ExportFormat::names().join(", ")
    ))]
    to: Option<ExportFormat>,
    /// Write to this file, in the format of its extension, and not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    unit: Option<u32>,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Converting");
    for path in [&args.file].into_iter().chain(&args.output) {
        if is_folder(path) {
            let name = path.display();
            return Err(Failure::new(format!(
                "{name} is a folder; `convert` takes one file and writes one"
            )));
        }
    }
    let target = Target::named_or_stdout(args.output.as_deref())?;
    let choice = FormatChoice::new("--to", args.to, target.path())?;

    let convert = |input: &Input, outcome: &mut Outcome| {
        let Some(maze) = args.from.open(input, &Workspace::default(), outcome) else {
            return Ok(());
        };
        let to = choice
            .resolve(maze.output_mode)
            .unwrap_or(ExportFormat::MDL);
        let options = ExportOptions {
            unit: args.unit,
            ..ExportOptions::new(to)
        };
        let notes = write_maze(input, maze, &options, &target)?;
        outcome.notes(&notes);
        if args.to.is_none() {
            note_unknown_extension(target.path(), to, outcome);
        }
        outcome.tally.done = 1;
        Ok(())
    };
    let summary = |tally: &Tally| match target.path() {
        Some(path) if tally.done == 1 => format!("Wrote {}", path.display()),
        _ => String::new(),
    };
    Ok(batch::run(
        &[Input::named(&args.file)],
        &Reporter::ON_STDERR,
        convert,
        summary,
    ))
}
