//! Writes the maze with its route: as plain text, as an animation, or in any other format.

use mdl_formats::Format;
use mdl_ops::export::ExportOptions;
use mdl_ops::solve::{MazeWithRoute, Solved};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_render::{Figure, drawing_note};
use mdl_syntax::OutputMode;
use mdl_workspace::Guard;

use super::args::Args;
use super::targets::Targets;
use crate::commands::build::steps::{self, Painter, WriteError};
use crate::destination::{Destination, in_place, spare_other_maze, write_maze};
use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::output::{Target, note_unknown_extension};
use crate::progress;
use crate::report::Reporter;
use crate::terminal::{self, Stream};

pub struct MazeOutput<'a> {
    args: &'a Args,
    targets: Targets<'a>,
    /// Whether several mazes share stdout, so that each needs its name above it.
    needs_titles: bool,
}

/// One maze on its way out.
struct Writing<'a> {
    args: &'a Args,
    input: &'a Input,
    solved: &'a Solved,
    target: Target,
    /// It protects the input, its sprites and the runs.
    guard: Guard,
}

impl<'a> MazeOutput<'a> {
    /// `None` if `--json` or `--csv` is all that is wanted.
    pub fn new(args: &'a Args, inputs: &[Input]) -> Result<Option<Self>, Failure> {
        let targets = Targets::new(args, inputs)?;
        let format = targets
            .as_ref()
            .and_then(|targets| targets.choice.resolve(OutputMode::default()));
        if args.figure.is_given() && !format.is_some_and(ExportFormat::is_picture) {
            return Err(Failure::new(
                "`--trail`, `--shade`, `--steps`, `--width` and `--dpi` are for a picture; \
                 name one with `-o`, or use `--out-dir`",
            ));
        }
        Ok(targets.map(|targets| Self {
            args,
            targets,
            needs_titles: inputs.len() > 1,
        }))
    }

    /// Whether it shows what the search explored.
    pub fn shows_steps(&self) -> bool {
        let format = self.targets.choice.resolve(OutputMode::default());
        self.args.trace || self.plays_search(format)
    }

    /// With `--steps`, a GIF shows the route and not the search.
    fn plays_search(&self, format: Option<ExportFormat>) -> bool {
        format == Some(ExportFormat::GIF) && self.args.figure.steps.is_none()
    }

    pub fn write(
        &self,
        input: &Input,
        maze: OpenedMaze,
        solved: &Solved,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        let target = self.targets.of(input);
        // Nobody named a file in `--out-dir`, so none of them may be an input. Only `-o` may.
        Destination::new(&target, &self.targets.guard)?;
        let mut guard = input.guard(&maze.sprite_names);
        self.args.figure.protect_runs(&mut guard);
        let writing = Writing {
            args: self.args,
            input,
            solved,
            target,
            guard,
        };
        match self.targets.choice.resolve(maze.output_mode) {
            None | Some(ExportFormat::TEXT) => {
                writing.plain_text(&maze, self.needs_titles, outcome)
            }
            format if self.plays_search(format) => writing.animation(maze, outcome),
            Some(format) => writing.export(maze, format, outcome),
        }
    }
}

impl Writing<'_> {
    fn plain_text(
        &self,
        maze: &OpenedMaze,
        needs_title: bool,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        let Self { input, solved, .. } = self;
        if self.target == Target::Stdout && maze.is_picture() && Stream::Stdout.is_terminal() {
            outcome.note("`-o route.png` draws the route over the picture");
            return Ok(());
        }
        let text = solved.plain_text(maze.figure.maze());
        if self.target == Target::Stdout {
            if needs_title {
                outcome.stdout = format!("\n{}\n", terminal::escape(&input.name())).into();
            }
            outcome.stdout.extend(text);
            return Ok(());
        }

        // Only an explicit `--to text` gets here with the input as its target.
        let destination = in_place(input, &self.target, &self.guard)?;
        destination.write(|out| Ok(out.write_all(&text)?))?;
        if self.args.to.is_none() {
            note_unknown_extension(self.target.path(), ExportFormat::TEXT, outcome);
        }
        Ok(())
    }

    fn animation(&self, mut maze: OpenedMaze, outcome: &mut Outcome) -> Result<(), Failure> {
        let solved = self.solved;
        self.target.accepts(ExportFormat::GIF)?;
        if let Some(unit) = self.args.unit {
            maze.figure.set_unit(unit);
        }
        if !self.add_figure_options(&mut maze, outcome) {
            return Ok(());
        }
        let options = self.args.show.animation();
        let steps = progress::count(solved.explored.len(), "steps");
        let destination = Destination::new(&self.target, &self.guard)?;
        destination.write(|out| {
            solved.animate(&maze.figure, &options, out, |count| steps.advance_by(count))
        })?;
        if let Some(note) = drawing_note(&maze.figure, OutputMode::Gif) {
            outcome.note(note);
        }
        Ok(())
    }

    fn export(
        &self,
        mut maze: OpenedMaze,
        format: ExportFormat,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        // MDL that is made from another format gets the unit too, as its setting.
        if let Some(unit) = self.args.unit {
            maze.figure.set_unit(unit);
        }
        if !self.add_figure_options(&mut maze, outcome) {
            return Ok(());
        }
        let MazeWithRoute {
            maze,
            replaced_line,
        } = self
            .solved
            .add_to(maze, &self.args.show.route_colors(), format);
        if let ExportFormat::Drawing(mode) = format
            && self.args.figure.is_given()
        {
            return self.figure(maze.figure, mode, outcome);
        }
        let options = ExportOptions {
            keeps_paths: true,
            ..ExportOptions::new(format)
        };
        if self.args.out_dir.is_some()
            && let Some(path) = self.target.path()
        {
            spare_other_maze(path, &maze, &options)?;
        }
        let notes = write_maze(self.input, maze, &options, &self.target)?;

        if format == ExportFormat::Maze(Format::Hex) {
            outcome.note("a `hex` file always stores the shortest route, whichever was found");
        }
        if let Some(line) = replaced_line {
            outcome.note(format!(
                "the route takes the place of the earlier one on line {}",
                line + 1
            ));
        }
        outcome.notes(&notes);
        Ok(())
    }

    /// Returns whether the runs could be read. If not, `outcome` says why.
    fn add_figure_options(&self, maze: &mut OpenedMaze, outcome: &mut Outcome) -> bool {
        if !self.args.figure.is_given() {
            return true;
        }
        // They are for the maze's cells, which the picture that it was read from does not have.
        maze.original = None;
        self.args
            .figure
            .apply(&mut maze.figure, &Reporter::ON_STDERR, outcome);
        outcome.is_fine()
    }

    /// As `build` writes it.
    fn figure(
        &self,
        mut figure: Figure,
        mode: OutputMode,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        self.target.accepts(ExportFormat::Drawing(mode))?;
        let output = steps::Output {
            maze_name: &self.input.name(),
            destination: &Destination::new(&self.target, &self.guard)?,
            mode,
            step_time: self.args.show.animation().step_time,
            guard: &self.guard,
        };
        match steps::write(
            &mut figure,
            &self.args.figure,
            &output,
            &mut Painter::new(false),
            outcome,
        ) {
            Ok(()) => {}
            Err(WriteError::Failed(failure)) => return Err(failure),
            Err(WriteError::Unfit(error)) => return Err(error.into()),
        }
        if let Some(note) = drawing_note(&figure, mode) {
            outcome.note(note);
        }
        Ok(())
    }
}
