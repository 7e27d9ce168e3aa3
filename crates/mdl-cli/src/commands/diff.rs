//! `mdl diff`

use std::path::{Path, PathBuf};

use mdl_formats::Format;
use mdl_ops::diff::{Difference, diff, for_comparing};
use mdl_ops::export::{ExportOptions, export};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_workspace::{Guard, Workspace};

use crate::destination::Destination;
use crate::failure::{Failure, Status};
use crate::input::{Input, is_dash};
use crate::opening::{FromArg, open_with};
use crate::outcome::Outcome;
use crate::output::Target;
use crate::terminal::Stream;
use crate::{progress, terminal};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exit status: 0 the same maze, 1 a different one, 2 a maze could not be read

Examples:
  mdl diff old.maze new.maze
  mdl diff scan.png typed.maze -o changes.png
  git difftool -y --diff-filter=M -x 'mdl diff' -- '*.maze'")]
pub struct Args {
    /// A maze in any format, or - for stdin
    #[arg(value_name = "OLD")]
    old: PathBuf,
    /// The maze to compare it with
    #[arg(value_name = "NEW")]
    new: PathBuf,
    /// Also draw the changes in this picture
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    // Status 1 must mean nothing but a difference.
    compare(args, workspace).map_err(|failure| Failure {
        status: Status::Failed,
        ..failure
    })
}

fn compare(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    if is_dash(&args.old) && is_dash(&args.new) {
        return Err(Failure::new(
            "only one of the two mazes can come from stdin",
        ));
    }
    let progress = progress::show("Comparing");
    let inputs = [&args.old, &args.new].map(|path| Input::named(path));
    let mut outcome = Outcome::default();
    let mazes = inputs.each_ref().map(|input| {
        let options = for_comparing(args.from.options_for(input, workspace));
        open_with(input, &options, &mut outcome)
    });
    outcome.print_to_stderr();
    let [Some(old), Some(new)] = &mazes else {
        return Ok(Status::Failed);
    };

    let difference = diff(old, new);
    if let Some(path) = &args.output {
        let mut guard = Guard::default();
        inputs[0].protect(&old.sprite_names, &mut guard);
        inputs[1].protect(&new.sprite_names, &mut guard);
        draw(&difference, path, &guard)?;
    }
    let [old_name, new_name] = inputs.each_ref().map(Input::name);
    let text = if args.json {
        let report = difference.report(&old_name, &new_name);
        serde_json::to_string(&report).map_err(Failure::new)? + "\n"
    } else {
        in_words(&difference, &old_name, &new_name)
    };
    drop(progress);
    terminal::print(text.as_bytes())?;
    Ok(if difference.is_same() {
        Status::Fine
    } else {
        Status::Findings
    })
}

fn draw(difference: &Difference, path: &Path, guard: &Guard) -> Result<(), Failure> {
    let Some(to) = ExportFormat::usual_for(path).filter(|to| to.is_picture()) else {
        return Err(Failure::new(format!(
            "`-o` takes a picture, such as `changes.png` or `changes.svg`, and not {}",
            path.display()
        )));
    };
    let figure = difference.figure().map_err(Failure::too_large)?;
    let maze = OpenedMaze::from_figure(figure, Format::Mdl);
    let picture = export(maze, &ExportOptions::new(to))?;
    Destination::new(&Target::named(path)?, guard)?.write(|out| picture.write(out))
}

fn in_words(difference: &Difference, old_name: &str, new_name: &str) -> String {
    let mut text = String::new();
    // Under `git difftool`, nothing else says which file this is.
    if !difference.is_same() {
        let names = terminal::escape(&format!("{old_name} -> {new_name}"));
        text += &format!("{}\n", Stream::Stdout.paint(terminal::BOLD, names));
    }
    for line in difference.summary() {
        text += &format!("{line}\n");
    }
    let map = difference.map();
    if !map.is_empty() {
        text.push('\n');
    }
    for line in map {
        for symbol in line.chars().chain(['\n']) {
            text += &match symbol {
                '+' => Stream::Stdout.paint(terminal::ADDED.invert(), symbol),
                '-' => Stream::Stdout.paint(terminal::REMOVED.invert(), symbol),
                '~' => Stream::Stdout.paint(terminal::WARNING.invert(), symbol),
                _ => symbol.into(),
            };
        }
    }
    text
}
