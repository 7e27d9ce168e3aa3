mod heatmap;
mod survey;
mod text;

use std::path::PathBuf;

use mdl_core::Moves;
use mdl_syntax::text::plural;

use self::heatmap::Heatmap;
use self::survey::Survey;
use crate::batch;
use crate::document::Checker;
use crate::input::{self, Input, Wanted};
use crate::load::{self, FromArg, Loaded};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::place::Place;
use crate::progress;
use crate::report::{Format, Reporter};
use crate::terminal;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl analyze spiral.maze
  mdl analyze castle.csv --from-cell 0,0 -o heatmap.png
  mdl analyze mazes/ --csv > mazes.csv")]
pub struct Args {
    /// Files, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a maze, with every distance and direction
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print one row of statistics a maze
    #[arg(long)]
    csv: bool,
    /// Add the route from this cell to the nearest goal
    #[arg(long, value_name = "R,C")]
    from_cell: Option<Place>,
    /// The goal, in place of the exits
    #[arg(long, value_name = "R,C")]
    end: Option<Place>,
    /// Draw the distances as a heat map; the extension picks the picture's format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let _progress = progress::show("Analyzing");
    let inputs = input::find(&args.paths, Wanted::AnyMaze)?;
    let heatmap = args.output.as_deref().map(|path| Heatmap::new(path, &inputs)).transpose()?;
    let (checker, reporter) = (Checker::default(), Reporter::aside(Format::Human, true));
    let csv_header = survey::csv_header(args.from_cell.is_some());
    if args.csv {
        terminal::print(csv_header.as_bytes())?;
    }
    let is_alone = inputs.len() == 1;
    let work = |input: &Input| {
        let (mut outcome, loaded) = load::load(&checker, &reporter, input, args.from);
        if let Some(Err(failure)) = loaded.map(|it| analyze(args, input, &it, heatmap.as_ref(), is_alone, &mut outcome))
        {
            outcome.fail(&failure);
        }
        if args.csv && outcome.stdout.is_empty() {
            outcome.stdout = survey::csv_row_without_survey(&input.name(), &csv_header).into();
        }
        outcome
    };
    let summary =
        |tally: &Tally| if is_alone { String::new() } else { format!("Analyzed {}", plural(tally.done, "maze")) };
    Ok(batch::run(&inputs, &reporter, work, summary))
}

fn analyze(
    args: &Args,
    input: &Input,
    loaded: &Loaded,
    heatmap: Option<&Heatmap>,
    is_alone: bool,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let mut maze = loaded.walkable();
    if let Some(end) = args.end {
        let goal = end.cell("--end", &input.name(), &maze, loaded.scale())?;
        maze.to_mut().set_exits(vec![goal]);
    }
    if is_alone && (maze.moves() == Moves::Eight || maze.has_costs()) {
        outcome.note("distances count steps between side-by-side cells; `mdl solve` uses costs and diagonals");
    }
    let mut survey = Survey::new(input.name(), &maze, loaded.scale());
    if let Some(place) = args.from_cell {
        survey.start_at(place)?;
    }
    outcome.tally.done = 1;
    outcome.stdout = match (args.json, args.csv) {
        (true, _) => survey.json(),
        (_, true) => survey.csv_row().into(),
        _ if is_alone => (text::summary(&survey) + &text::maps(&survey)).into(),
        _ => (text::summary(&survey) + "\n").into(),
    };
    if let (Some(place), None) = (args.from_cell, &survey.route) {
        outcome.stderr += &format!("{}: no route from {place} to a goal\n", terminal::escape(&survey.file));
        outcome.raise(Status::Findings);
    }
    if let Some(heatmap) = heatmap {
        outcome.stderr += &heatmap.write(&survey, &loaded.figure, &loaded.guard(input))?;
    }
    Ok(())
}
