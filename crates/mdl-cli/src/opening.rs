//! Opens an input in any format, and reports what is wrong with it.

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use mdl_core::Cell;
use mdl_formats::Format;
use mdl_ops::open::{Hints, OpenError, OpenOptions, Opened, open};
use mdl_ops::{OpenedMaze, Place};
use mdl_workspace::Workspace;

use crate::input::Input;
use crate::outcome::Outcome;
use crate::report::Reporter;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct FromArg {
    /// Read the input as this format, not as the one that its content shows
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = readable_format())]
    pub from: Option<Format>,
    /// What is wall: symbols in text art, a value in an array, or a colour in a picture
    #[arg(long, value_name = "WHAT", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// The size of the maze in a picture, in cells or in rooms
    #[arg(long, value_name = "ROWS,COLS", value_parser = parse_grid)]
    grid: Option<(u32, u32)>,
    /// Those of `--start` and `--end`, which let a drawing without a grid be read.
    #[arg(skip)]
    ends: Option<[Cell; 2]>,
}

fn parse_grid(text: &str) -> Result<(u32, u32), &'static str> {
    match text.replace('x', ",").parse() {
        Ok(Place::At(rows, cols)) if rows > 0 && cols > 0 => Ok((rows, cols)),
        _ => Err("write the rows and the columns, such as `20,30`"),
    }
}

pub fn readable_format() -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL
        .iter()
        .filter(|&&format| format != Format::MdlPaths);
    let names = formats.map(|format| format.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Format::from_name(&name).ok_or("no format has this name"))
}

impl FromArg {
    /// For a command whose `--wall` means something else.
    pub fn of_format(from: Option<Format>) -> Self {
        Self {
            from,
            ..Self::default()
        }
    }

    pub fn with_ends(&self, start: Option<Place>, end: Option<Place>) -> Self {
        Self {
            ends: Place::as_pixels(start, end),
            ..self.clone()
        }
    }

    pub fn hints(&self) -> Hints {
        Hints {
            wall: self.wall.clone(),
            grid: self.grid,
            ends: self.ends,
        }
    }

    pub fn options_for(&self, input: &Input, workspace: &Workspace) -> OpenOptions {
        OpenOptions {
            from: self.from,
            hints: self.hints(),
            ..workspace.options_for(input.place())
        }
    }

    /// The input's maze, unless it has errors. Those and its warnings are added to `outcome`.
    pub fn open(
        &self,
        input: &Input,
        workspace: &Workspace,
        outcome: &mut Outcome,
    ) -> Option<OpenedMaze> {
        if let Err(failure) = input.check_project(workspace) {
            outcome.fail(&failure);
            return None;
        }
        open_with(input, &self.options_for(input, workspace), outcome)
    }
}

/// As [`FromArg::open`], with other options.
pub fn open_with(
    input: &Input,
    options: &OpenOptions,
    outcome: &mut Outcome,
) -> Option<OpenedMaze> {
    let reporter = Reporter::ON_STDERR;
    let bytes = reporter.unwrap_read(input, input.bytes(), outcome)?;
    match open(bytes, options) {
        Ok(Opened { maze, file }) => {
            reporter.add_file(input, &file, outcome);
            Some(maze)
        }
        Err(OpenError(file)) => {
            reporter.add_file(input, &file, outcome);
            None
        }
    }
}
