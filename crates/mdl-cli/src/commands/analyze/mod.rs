//! `mdl analyze`

mod csv;
mod heat_map;
mod text;

use std::path::PathBuf;

use mdl_ops::Place;
use mdl_ops::analyze::{AnalyzeError, AnalyzeOptions, analyze};
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

use self::heat_map::HeatMapFile;
use crate::failure::{Failure, Status};
use crate::input::{self, Input, Wanted};
use crate::opening::FromArg;
use crate::outcome::{Outcome, Tally};
use crate::report::{Reporter, json_line};
use crate::{batch, progress, terminal};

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

struct Analyzer<'a> {
    args: &'a Args,
    options: AnalyzeOptions,
    workspace: Workspace,
    heat_map: Option<HeatMapFile<'a>>,
    /// Whether there is only one maze, so that there is room for its maps.
    is_alone: bool,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Analyzing");
    let inputs = input::find(&args.paths, Wanted::AnyMaze, workspace)?;
    let analyzer = Analyzer {
        args,
        options: AnalyzeOptions {
            start: args.from_cell,
            end: args.end,
        },
        workspace: workspace.clone(),
        heat_map: args
            .output
            .as_deref()
            .map(|path| HeatMapFile::new(path, &inputs))
            .transpose()?,
        is_alone: inputs.len() == 1,
    };
    if args.csv {
        terminal::print(csv::header(&analyzer.options).as_bytes())?;
    }
    let summary = |tally: &Tally| {
        if analyzer.is_alone {
            String::new()
        } else {
            format!("Analyzed {}", plural(tally.done, "maze"))
        }
    };
    Ok(batch::run(
        &inputs,
        &Reporter::ON_STDERR,
        |input, outcome| analyzer.analyze(input, outcome),
        summary,
    ))
}

impl Analyzer<'_> {
    fn analyze(&self, input: &Input, outcome: &mut Outcome) -> Result<(), Failure> {
        let name = input.name();
        // A maze that cannot be measured keeps this row.
        if self.args.csv {
            outcome.stdout = csv::empty_row(&name, &self.options).into();
        }
        let Some(maze) = self.args.from.open(input, &self.workspace, outcome) else {
            return Ok(());
        };
        let measures = analyze(&maze, &self.options).map_err(|error| failure(&name, error))?;
        if self.is_alone && measures.ignores_costs_or_diagonals() {
            outcome.note(
                "distances count steps between side-by-side cells; \
                 `mdl solve` uses costs and diagonals",
            );
        }

        outcome.tally.done = 1;
        outcome.stdout = if self.args.json {
            json_line(&measures.report(&name))
        } else if self.args.csv {
            csv::row(&name, &measures, &self.options).into()
        } else if self.is_alone {
            (text::summary(&name, &measures) + &text::maps(&measures)).into()
        } else {
            (text::summary(&name, &measures) + "\n").into()
        };
        if let Some(start) = self.options.start
            && measures.route().is_none()
        {
            outcome.say(format!("{name}: no route from {start} to a goal"));
            outcome.raise(Status::Findings);
        }
        if let Some(file) = &self.heat_map {
            file.write(&measures, &input.guard(&maze.sprite_names), outcome)?;
        }
        Ok(())
    }
}

fn failure(name: &str, error: AnalyzeError) -> Failure {
    let failure = match error {
        AnalyzeError::Start(place, fault) => Failure::new(format!("`--from-cell {place}` {fault}")),
        AnalyzeError::End(place, fault) => Failure::new(format!("`--end {place}` {fault}")),
        other => Failure::new(other),
    };
    failure.within(name)
}
