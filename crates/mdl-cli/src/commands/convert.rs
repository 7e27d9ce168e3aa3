//! `mdl convert`

use std::path::{Path, PathBuf};

use mdl_ops::adjust::Adjustments;
use mdl_ops::export::ExportOptions;
use mdl_ops::open::Override;
use mdl_ops::{ExportFormat, Place};
use mdl_syntax::text::plural;
use mdl_workspace::{Guard, Workspace};

use super::adjusted::open_adjusted;
use super::build::parse_override;
use crate::destination::{Destination, spare_other_maze, write_maze};
use crate::failure::{Failure, Status};
use crate::input::{self, Input, Wanted, is_folder};
use crate::opening::FromArg;
use crate::outcome::{Outcome, Tally};
use crate::output::{FormatChoice, Target, check_inputs_have_names, note_unknown_extension};
use crate::report::Reporter;
use crate::{batch, progress};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl convert contest.txt -o contest.maze
  mdl convert spiral.maze --to mdl-paths
  mdl convert world.txt -o world.png
  mdl convert scans/ --out-dir mazes/ --set unit=10")]
pub struct Args {
    /// Mazes in any format, folders, or - for stdin
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FORMAT")]
    #[arg(help = format!(
        "What to write, if the output's extension does not say [default: mdl]: {}",
        ExportFormat::names().join(", ")
    ))]
    to: Option<ExportFormat>,
    /// Write to this file, in the format of its extension, and not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each maze into this folder, keeping sub-folders
    #[arg(long, value_name = "DIR", conflicts_with = "output", value_hint = clap::ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
    /// Pixels per cell in a picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    unit: Option<u32>,
    /// Give the maze a setting; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_override)]
    set: Vec<Override>,
    /// In place of the entrance: ROW,COL
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    start: Option<Place>,
    /// In place of the exits
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    end: Option<Place>,
    #[command(flatten)]
    from: FromArg,
}

struct Job {
    input: Input,
    target: Result<Target, Failure>,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Converting");
    let named = Target::named_or_stdout(args.output.as_deref())?;
    let jobs = match &args.out_dir {
        Some(folder) => jobs_for_folder(args, folder, workspace)?,
        None => vec![only_job(args, &named)?],
    };
    let choice = FormatChoice::new("--to", args.to, named.path())?;
    let summary = |tally: &Tally| match (&args.out_dir, named.path()) {
        (Some(_), _) => format!("Converted {} of {}", tally.done, plural(jobs.len(), "maze")),
        (None, Some(path)) if tally.done == 1 => format!("Wrote {}", path.display()),
        _ => String::new(),
    };
    let work = |job: &Job, outcome: &mut Outcome| convert(args, &choice, workspace, job, outcome);
    Ok(batch::run(&jobs, &Reporter::ON_STDERR, work, summary))
}

fn only_job(args: &Args, target: &Target) -> Result<Job, Failure> {
    match &args.paths[..] {
        [path] if !is_folder(path) => Ok(Job {
            input: Input::named(path),
            target: Ok(target.clone()),
        }),
        _ => Err(Failure::new(
            "to convert a folder or several files, name a folder for the results with `--out-dir`",
        )),
    }
}

/// No output may replace an input, or another output.
fn jobs_for_folder(args: &Args, folder: &Path, workspace: &Workspace) -> Result<Vec<Job>, Failure> {
    check_inputs_have_names(&args.paths)?;
    let inputs = input::find(&args.paths, Wanted::AnyMazeOrPicture, workspace)?;
    let extension = args.to.unwrap_or(ExportFormat::MDL).suggested_extension();
    let output_of = |input: &Input| folder.join(&input.relative).with_extension(extension);
    let mut guard = Guard::default();
    for input in &inputs {
        input.protect(&[], &mut guard);
        guard.announce(&output_of(input), input.name());
    }
    let mut jobs = Vec::new();
    for input in inputs {
        let target = Target::File(output_of(&input));
        let target = Destination::new(&target, &guard).map(|_| target);
        jobs.push(Job { input, target });
    }
    Ok(jobs)
}

fn convert(
    args: &Args,
    choice: &FormatChoice,
    workspace: &Workspace,
    job: &Job,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let target = job.target.clone()?;
    let from = args.from.with_ends(args.start, args.end);
    let adjustments = Adjustments {
        start: args.start,
        end: args.end,
        settings: args.set.clone(),
    };
    let Some(maze) = open_adjusted(&from, &adjustments, workspace, &job.input, outcome)? else {
        return Ok(());
    };
    let to = choice
        .resolve(maze.output_mode)
        .unwrap_or(ExportFormat::MDL);
    let options = ExportOptions {
        unit: args.unit,
        ..ExportOptions::new(to)
    };
    if args.out_dir.is_some()
        && let Some(path) = target.path()
    {
        spare_other_maze(path, &maze, &options)?;
    }
    let notes =
        write_maze(&job.input, maze, &options, &target).map_err(|failure| match args.out_dir {
            Some(_) => failure.within(job.input.name()),
            None => failure,
        })?;
    outcome.notes(&notes);
    if args.to.is_none() {
        note_unknown_extension(target.path(), to, outcome);
    }
    outcome.tally.done = 1;
    Ok(())
}
