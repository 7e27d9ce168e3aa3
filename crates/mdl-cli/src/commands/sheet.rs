//! `mdl sheet`

use std::collections::HashMap;
use std::path::PathBuf;

use mdl_ops::ExportFormat;
use mdl_ops::adjust::Adjustments;
use mdl_ops::open::Override;
use mdl_ops::sheet::{MOST_PANELS, Paper, Puzzle, SheetOptions, sheet};
use mdl_ops::solve::SolveError;
use mdl_syntax::OutputMode;
use mdl_syntax::text::plural;
use mdl_workspace::{Guard, Workspace};

use super::adjusted::open_adjusted;
use super::build::parse_override;
use crate::destination::Destination;
use crate::failure::{Failure, Status};
use crate::input::{self, Input, Wanted};
use crate::opening::FromArg;
use crate::outcome::Outcome;
use crate::output::Target;
use crate::{batch, progress};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl sheet class/ -o class.pdf --title 'Week 3' --answers
  mdl sheet a.maze b.maze -o two.pdf --per-page 2 --paper letter")]
pub struct Args {
    /// Mazes in any format, folders, or - for stdin
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The PDF to write; - is stdout
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// a4 or letter
    #[arg(long, value_name = "NAME", default_value = "a4", value_parser = Paper::from_name)]
    paper: Paper,
    /// Mazes on a page
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MOST_PANELS as i64))]
    per_page: u8,
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Append the same pages with the routes
    #[arg(long)]
    answers: bool,
    /// Give each maze a setting, such as style=thin; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_override)]
    set: Vec<Override>,
    #[command(flatten)]
    from: FromArg,
}

struct Prepared {
    puzzle: Option<Puzzle>,
    sprite_names: Vec<String>,
    outcome: Outcome,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Laying out");
    let target = pdf_target(args)?;
    let inputs = input::find(&args.paths, Wanted::AnyMaze, workspace)?;
    let named: Vec<(&Input, String)> = inputs.iter().zip(names(&inputs)).collect();
    let prepared = batch::map(&named, |(input, name)| {
        prepare(args, workspace, input, name)
    });

    let mut guard = Guard::default();
    let mut puzzles = Vec::new();
    let mut status = Status::Fine;
    for (input, prepared) in inputs.iter().zip(prepared) {
        prepared.outcome.print_to_stderr();
        status = status.max(prepared.outcome.tally.status);
        input.protect(&prepared.sprite_names, &mut guard);
        puzzles.extend(prepared.puzzle);
    }
    // A set with a maze missing might be handed out unnoticed.
    if puzzles.len() < inputs.len() {
        let lost = plural(inputs.len() - puzzles.len(), "maze");
        let failure = Failure::not_writing(&args.output, format!("{lost} cannot be printed"));
        return Err(Failure { status, ..failure });
    }

    let destination = Destination::new(&target, &guard)?;
    let options = SheetOptions {
        paper: args.paper,
        per_page: args.per_page.into(),
        title: args.title.clone(),
        has_answers: args.answers,
    };
    let pages = progress::count(options.page_count(puzzles.len()), "pages");
    let sheet = sheet(&puzzles, &options, || pages.advance())?;
    destination.write(|out| Ok(out.write_all(&sheet.pdf)?))?;

    let mut outcome = Outcome::default();
    outcome.notes(&sheet.notes);
    if let Some(path) = destination.path() {
        let mazes = plural(puzzles.len(), "maze");
        let pages = plural(options.page_count(puzzles.len()), "page");
        outcome.say(format!("Wrote {}: {mazes} on {pages}", path.display()));
    }
    outcome.print_to_stderr();
    Ok(status)
}

fn pdf_target(args: &Args) -> Result<Target, Failure> {
    let target = Target::named(&args.output)?;
    target.accepts(ExportFormat::Drawing(OutputMode::Pdf))?;
    if target != Target::Stdout && !target.has_extension("pdf") {
        return Err(Failure::new(format!(
            "a sheet is a PDF, so `-o` takes a name such as `class.pdf`, and not {}",
            args.output.display()
        )));
    }
    Ok(target)
}

/// Each file's name without its extension, or its whole path if another has the same name.
fn names(inputs: &[Input]) -> Vec<String> {
    let mut counts = HashMap::new();
    for input in inputs {
        *counts.entry(input.relative.file_stem()).or_insert(0) += 1;
    }
    let name = |input: &Input| match input.relative.file_stem() {
        _ if input.path.is_none() => String::new(),
        Some(stem) if counts[&Some(stem)] == 1 => stem.display().to_string(),
        _ => input.name(),
    };
    inputs.iter().map(name).collect()
}

fn prepare(args: &Args, workspace: &Workspace, input: &Input, name: &str) -> Prepared {
    let mut puzzle = None;
    let mut sprite_names = Vec::new();
    let outcome = Outcome::of(|outcome| {
        let adjustments = Adjustments {
            settings: args.set.clone(),
            ..Adjustments::default()
        };
        let Some(maze) = open_adjusted(&args.from, &adjustments, workspace, input, outcome)? else {
            return Ok(());
        };
        let ready = Puzzle::new(name.into(), &maze).map_err(|error| without_ends(input, error))?;
        if !ready.has_route() {
            outcome.say(format!(
                "{}: no route leads from its entrance to an exit",
                input.name()
            ));
            outcome.raise(Status::Findings);
        }
        puzzle = Some(ready);
        sprite_names = maze.sprite_names;
        Ok(())
    });
    Prepared {
        puzzle,
        sprite_names,
        outcome,
    }
}

fn without_ends(input: &Input, error: SolveError) -> Failure {
    let remedy = match error {
        SolveError::NoEntrance => "; give it one, or pass `--set entrance=ROW,COL`",
        SolveError::NoExit => "; give it one, or pass `--set exit=ROW,COL`",
        _ => "",
    };
    Failure::unfit(format!("{}: {error}{remedy}", input.name()))
}
