//! Writes the maze with its route: as plain text, as an animation, or in any other format.

use mdl_formats::Format;
use mdl_ops::export::ExportOptions;
use mdl_ops::solve::{MazeWithRoute, Solved};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_render::drawing_note;
use mdl_syntax::OutputMode;

use super::args::Args;
use crate::destination::{Destination, in_place, write_maze};
use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::output::{FormatChoice, Target, note_unknown_extension};
use crate::progress;
use crate::terminal::{self, Stream};

pub struct MazeOutput<'a> {
    args: &'a Args,
    target: Target,
    choice: FormatChoice,
    /// Whether several mazes share stdout, so that each needs its name above it.
    needs_titles: bool,
}

impl<'a> MazeOutput<'a> {
    /// `None` if `--json` or `--csv` is all that is wanted.
    pub fn new(args: &'a Args, inputs: &[Input]) -> Result<Option<Self>, Failure> {
        let target = Target::named_or_stdout(args.output.as_deref())?;
        if args.json || args.csv {
            if args.output.is_none() && args.to.is_none() {
                return Ok(None);
            }
            if target == Target::Stdout {
                return Err(Failure::new(
                    "stdout is taken by `--json` or `--csv`; name a file with `-o`",
                ));
            }
            let flag = if args.json { "json" } else { "csv" };
            if args.to.is_none() && target.has_extension(flag) {
                return Err(Failure::new(format!(
                    "`--{flag}` prints to stdout: save that with `> FILE`; `-o` takes the maze, \
                     in the format of `--to`"
                )));
            }
        }

        let choice = FormatChoice::new("--to", args.to, target.path())?;
        if choice.resolve(OutputMode::default()).is_none()
            && let Some(input) = inputs.iter().find(|input| input.is_at(target.path()))
        {
            return Err(Failure::new(format!(
                "a drawing of the route would replace {}, and could not be read as a maze; \
                 name another file, or a format with `--to`",
                input.name()
            )));
        }
        Ok(Some(Self {
            args,
            target,
            choice,
            needs_titles: inputs.len() > 1,
        }))
    }

    /// Whether it shows what the search explored.
    pub fn shows_steps(&self) -> bool {
        self.args.trace || self.choice.resolve(OutputMode::default()) == Some(ExportFormat::GIF)
    }

    pub fn write(
        &self,
        input: &Input,
        maze: OpenedMaze,
        solved: &Solved,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        match self.choice.resolve(maze.output_mode) {
            None | Some(ExportFormat::TEXT) => self.write_plain_text(input, &maze, solved, outcome),
            Some(ExportFormat::GIF) => self.write_animation(input, maze, solved, outcome),
            Some(format) => self.export(input, maze, solved, format, outcome),
        }
    }

    fn write_plain_text(
        &self,
        input: &Input,
        maze: &OpenedMaze,
        solved: &Solved,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        if self.target == Target::Stdout && maze.is_picture() && Stream::Stdout.is_terminal() {
            outcome.note("`-o route.png` draws the route over the picture");
            return Ok(());
        }
        let text = solved.plain_text(maze.figure.maze());
        if self.target == Target::Stdout {
            if self.needs_titles {
                outcome.stdout = format!("\n{}\n", terminal::escape(&input.name())).into();
            }
            outcome.stdout.extend(text);
            return Ok(());
        }

        // Only an explicit `--to text` gets here with the input as its target.
        let destination = in_place(input, &self.target, &input.guard(&maze.sprite_names))?;
        destination.write(|out| Ok(out.write_all(&text)?))?;
        if self.args.to.is_none() {
            note_unknown_extension(self.target.path(), ExportFormat::TEXT, outcome);
        }
        Ok(())
    }

    fn write_animation(
        &self,
        input: &Input,
        mut maze: OpenedMaze,
        solved: &Solved,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        self.target.accepts(ExportFormat::GIF)?;
        if let Some(unit) = self.args.unit {
            maze.figure.set_unit(unit);
        }
        let options = self.args.show.animation();
        let steps = progress::count(solved.explored.len(), "steps");
        let destination = Destination::new(&self.target, &input.guard(&maze.sprite_names))?;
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
        input: &Input,
        mut maze: OpenedMaze,
        solved: &Solved,
        format: ExportFormat,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        // MDL that is made from another format gets the unit too, as its setting.
        if let Some(unit) = self.args.unit {
            maze.figure.set_unit(unit);
        }
        let MazeWithRoute {
            maze,
            replaced_line,
        } = solved.add_to(maze, &self.args.show.route_colors(), format);
        let options = ExportOptions {
            keeps_paths: true,
            ..ExportOptions::new(format)
        };
        let notes = write_maze(input, maze, &options, &self.target)?;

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
}
