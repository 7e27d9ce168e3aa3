//! `mdl edit`

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command};
use mdl_formats::Format;
use mdl_ide::Document;
use mdl_ops::edit::{Change, edit, new_document, own_document};
use mdl_ops::export::{ExportError, ExportOptions};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_workspace::{Text, Workspace};

use crate::destination::{write_back, write_maze};
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::opening::{FromArg, readable_format};
use crate::outcome::{Outcome, Tally};
use crate::output::{Target, note_unknown_extension};
use crate::report::Reporter;
use crate::{batch, progress, text_diff};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The changes are made in their order. Rows and columns count cells, from 0. Paths stay paths, rows
stay rows and comments stay. A change that would drop an endpoint or cut a trail is refused.

Examples:
  mdl edit a.maze --rotate 90
  mdl edit a.maze --insert-row 4 --wall 4,7 --diff    Look first
  mdl edit scan.png --mirror horizontal -o b.maze")]
pub struct Args {
    /// A maze, or - for stdin to stdout. Any format but MDL needs -o
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Write to this file, in the format of its extension, and leave the maze as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and show how the text would change
    #[arg(long)]
    diff: bool,
    /// Read the input as this format, not as the one that its content shows
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = readable_format())]
    from: Option<Format>,
    #[command(flatten)]
    changes: Changes,
}

/// In the order of the command line, which clap's derived options do not keep.
#[derive(Debug)]
struct Changes(Vec<Change>);

/// The value and the help of each of [`Change::NAMES`].
const HELP: [(&str, &str); Change::NAMES.len()] = [
    (
        "WAY",
        "`horizontal` swaps left and right, and `vertical` top and bottom",
    ),
    ("DEGREES", "Turn clockwise by 90, 180 or 270"),
    (
        "N",
        "Add a row before row N, open where the cells on both sides are",
    ),
    ("N", "Add a column before column N, likewise"),
    ("N", "Remove row N; the rest close up"),
    ("N", "Remove column N; the rest close up"),
    (
        "ROWS,COLS",
        "Crop or extend, from the top left; new cells are walls",
    ),
    ("ROW,COL", "Open one cell"),
    ("ROW,COL", "Make one cell a wall"),
];

impl clap::Args for Changes {
    fn augment_args(command: Command) -> Command {
        let options = Change::NAMES
            .into_iter()
            .zip(HELP)
            .map(|(name, (value, help))| {
                Arg::new(name)
                    .long(name)
                    .value_name(value)
                    .help(help)
                    .help_heading("Changes")
                    .action(ArgAction::Append)
                    .allow_negative_numbers(true)
                    .value_parser(move |text: &str| Change::new(name, text))
            });
        let group = ArgGroup::new("change").args(Change::NAMES);
        command
            .args(options)
            .group(group.required(true).multiple(true))
            .override_usage("mdl edit [OPTIONS] <FILE> <CHANGE>...")
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Changes {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut placed: Vec<(usize, Change)> = Vec::new();
        for name in Change::NAMES {
            let places = matches.indices_of(name).into_iter().flatten();
            let changes = matches.get_many::<Change>(name).into_iter().flatten();
            placed.extend(places.zip(changes.copied()));
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self(placed.into_iter().map(|(_, change)| change).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The input as MDL.
struct Editable {
    document: Arc<Document>,
    /// What it was written in.
    format: Format,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Editing");
    let target = args.output.as_deref().map(Target::named).transpose()?;
    let input = Input::named(&args.file);
    input.check_project(workspace)?;
    let summary = |tally: &Tally| match target.as_ref().map(Target::path) {
        _ if args.diff || tally.status != Status::Fine => String::new(),
        Some(Some(path)) => format!("Wrote {}", path.display()),
        None if input.is_stream() => String::new(),
        None if tally.done == 0 => format!("{} is like that already", input.name()),
        None => format!("Edited {}", input.name()),
        Some(None) => String::new(),
    };
    let work = |input: &&Input, outcome: &mut Outcome| {
        edit_file(args, workspace, input, target.as_ref(), outcome)
    };
    Ok(batch::run(&[&input], &Reporter::ON_STDERR, work, summary))
}

fn edit_file(
    args: &Args,
    workspace: &Workspace,
    input: &Input,
    target: Option<&Target>,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let Some(Editable { document, format }) = open(args, workspace, input, outcome)? else {
        return Ok(());
    };
    let is_in_place = target.is_none_or(|target| input.is_at(target.path()));
    if format != Format::Mdl && args.diff {
        return Err(Failure::new(format!(
            "{} is in the format `{format}`, and `--diff` shows changes to MDL; write the result \
             with `-o`, and compare the two with `mdl diff`",
            input.name()
        )));
    }
    if format != Format::Mdl && is_in_place {
        return Err(Failure::new(format!(
            "{} is in the format `{format}`, and only MDL is edited in place; name another file \
             for the result with `-o`",
            input.name()
        )));
    }
    let edited = edit(&document, &args.changes.0).map_err(Failure::unfit)?;
    outcome.notes(&edited.notes);

    if let Some(target) = target
        && !args.diff
    {
        batch::release((document, Arc::clone(&edited.document)), 1);
        return write_to(target, input, edited.document, format, outcome);
    }
    let [old, new] = [&document, &edited.document].map(|document| Text {
        text: document.source().to_string(),
        encoding: document.options().encoding,
    });
    outcome.tally.done = usize::from(old.text != new.text);
    batch::release((document, edited), 1);
    if args.diff {
        outcome.stdout = text_diff::diff(&input.name(), &old, &new.text);
        return Ok(());
    }
    write_back(input, &old.text, new, outcome)
}

/// `None` if the file has errors, which are added to `outcome`.
fn open(
    args: &Args,
    workspace: &Workspace,
    input: &Input,
    outcome: &mut Outcome,
) -> Result<Option<Editable>, Failure> {
    let from = FromArg::of_format(args.from);
    let options = from.options_for(input, workspace);
    if let Ok(bytes) = input.bytes()
        && let Some(document) = own_document(bytes, &options)
    {
        let format = Format::Mdl;
        return Ok(Some(Editable { document, format }));
    }
    let Some(maze) = from.open(input, workspace, outcome) else {
        return Ok(None);
    };
    let document = new_document(&maze, &options).map_err(ExportError::from)?;
    Ok(Some(Editable {
        document: Arc::new(document),
        format: maze.format,
    }))
}

/// Where the extension does not say, the result has the input's format, if that can be written.
fn write_to(
    target: &Target,
    input: &Input,
    document: Arc<Document>,
    format: Format,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let maze = OpenedMaze::from_document(document).map_err(Failure::unfit)?;
    let own = ExportFormat::all().find(|&known| known == ExportFormat::Maze(format));
    let by_extension = target.path().and_then(ExportFormat::usual_for);
    let to = by_extension.or(own).unwrap_or(ExportFormat::MDL);
    let options = ExportOptions {
        keeps_paths: true,
        ..ExportOptions::new(to)
    };
    outcome.notes(&write_maze(input, maze, &options, target)?);
    note_unknown_extension(target.path(), to, outcome);
    Ok(())
}
