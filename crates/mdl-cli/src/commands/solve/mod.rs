//! `mdl solve`

mod args;
mod output;
mod playing;
mod scenarios;
mod targets;
mod verbose;

use mdl_ops::OpenedMaze;
use mdl_ops::adjust::Adjustments;
use mdl_ops::solve::{Solved, solve};
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

pub use self::args::Args;
use self::output::MazeOutput;
use super::adjusted::open_adjusted;
use crate::failure::{Failure, Status};
use crate::input::{self, Input, Wanted};
use crate::outcome::{Outcome, Tally};
use crate::report::{Reporter, csv_file_name, csv_optional, json_line};
use crate::{batch, progress, terminal};

/// The columns are promised.
const CSV_HEADER: &str = "file,algorithm,solved,steps,cost,expanded\n";

struct Solving<'a> {
    args: &'a Args,
    workspace: Workspace,
    /// `None` if only `--json` or `--csv` is wanted.
    output: Option<MazeOutput<'a>>,
    /// Whether the search is shown in the terminal first.
    plays: bool,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    args.search
        .options()
        .check()
        .map_err(|error| Failure::solving("", error))?;
    args.figure.check()?;
    let _progress = progress::show("Solving");
    let inputs = input::find(&args.paths, Wanted::AnyMaze, workspace)?;
    let wants_to_play = args.show.animate && !args.show.no_animation;
    if inputs.len() > 1 {
        let count = inputs.len();
        if args.output.is_some()
            || (args.to.is_some() && args.out_dir.is_none())
            || args.scenarios.is_some()
        {
            return Err(Failure::new(format!(
                "`-o`, `--to` and `--scenarios` take one maze, not {count}; `--out-dir` writes several"
            )));
        }
        if wants_to_play {
            return Err(Failure::new(format!(
                "`--animate` takes one maze, not {count}"
            )));
        }
    }
    let plays = wants_to_play && mdl_tui::is_available();
    if wants_to_play && !plays {
        terminal::print_error(
            "note: `--animate` needs a terminal; `-o search.gif` writes the search to a file\n",
        );
    }

    let solving = Solving {
        args,
        workspace: workspace.clone(),
        output: MazeOutput::new(args, &inputs)?,
        plays,
    };
    if solving.prints_csv() {
        terminal::print(CSV_HEADER.as_bytes())?;
    }
    let summary = |tally: &Tally| match inputs.len() {
        1 => String::new(),
        all => format!("Solved {} of {}", tally.done, plural(all, "maze")),
    };
    Ok(batch::run(
        &inputs,
        &Reporter::ON_STDERR,
        |input, outcome| solving.work_on(input, outcome),
        summary,
    ))
}

impl Solving<'_> {
    /// Scenarios have columns of their own.
    fn prints_csv(&self) -> bool {
        self.args.csv && self.args.scenarios.is_none()
    }

    fn work_on(&self, input: &Input, outcome: &mut Outcome) -> Result<(), Failure> {
        // A maze that cannot be searched keeps this row.
        if self.prints_csv() {
            outcome.stdout = format!("{},,false,,,\n", csv_file_name(&input.name())).into();
        }
        let from = self
            .args
            .from
            .with_ends(self.args.search.start, self.args.search.end);
        let adjustments = Adjustments {
            settings: self.args.set.clone(),
            ..Adjustments::default()
        };
        let Some(maze) = open_adjusted(&from, &adjustments, &self.workspace, input, outcome)?
        else {
            return Ok(());
        };
        match &self.args.scenarios {
            Some(path) => scenarios::run(
                self.args,
                &input.name(),
                &maze,
                &Input::named(path),
                outcome,
            ),
            None => self.solve(input, maze, outcome),
        }
    }

    fn solve(&self, input: &Input, maze: OpenedMaze, outcome: &mut Outcome) -> Result<(), Failure> {
        let args = self.args;
        let name = input.name();
        let writes_steps = self.output.as_ref().is_some_and(MazeOutput::shows_steps);
        let mut options = args.search.options();
        options.records_steps = writes_steps || self.plays || args.verbose;
        let mut solved = solve(&maze, &options).map_err(|error| Failure::solving(&name, error))?;

        if args.verbose {
            outcome.stderr += &verbose::log(&maze, &solved);
        }
        if self.plays {
            progress::suspend(|| playing::play(&name, &maze, &solved, &args.show.animation()))?;
        }
        if !writes_steps {
            solved.explored = Vec::new();
        }

        let has_route = solved.route().is_some();
        self.print_result(&name, &solved, outcome);
        // Without a route there is still a search to show, if that was asked for.
        if let Some(output) = &self.output
            && (has_route || writes_steps)
        {
            output.write(input, maze, &solved, outcome)?;
        }
        if has_route {
            outcome.tally.done = 1;
        } else {
            outcome.raise(Status::Findings);
        }
        Ok(())
    }

    fn print_result(&self, name: &str, solved: &Solved, outcome: &mut Outcome) {
        if self.args.json {
            outcome.stdout = json_line(&solved.report(name));
        } else if self.args.csv {
            outcome.stdout = csv_row(name, solved).into();
        }
        let is_for_people = !self.args.json && !self.args.csv;
        if is_for_people || solved.route().is_none() {
            outcome.say(format!("{name}: {}", solved.summary()));
        }
    }
}

fn csv_row(name: &str, solved: &Solved) -> String {
    let fields = [
        csv_file_name(name),
        solved.algorithm.name().into(),
        solved.route().is_some().to_string(),
        csv_optional(solved.steps()),
        csv_optional(solved.cost()),
        solved.expanded.to_string(),
    ];
    fields.join(",") + "\n"
}
