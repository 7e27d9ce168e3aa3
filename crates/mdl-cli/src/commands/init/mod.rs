//! `mdl init`

use std::path::{Path, PathBuf};

use mdl_workspace::Guard;
use mdl_workspace::project::FILE_NAME;

use crate::destination::Destination;
use crate::failure::{Failure, Status};
use crate::output::Target;
use crate::terminal;

const PROJECT: &str = include_str!("project.toml");
const MAZE: &str = include_str!("first.maze");
const MAZE_NAME: &str = "first.maze";

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  mdl init levels")]
pub struct Args {
    /// The project's folder, which is made if it is missing
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let folder = args.folder.clone().unwrap_or_default();
    let project = folder.join(FILE_NAME);
    if is_taken(&project) {
        return Err(Failure::not_writing(&project, "it exists already"));
    }
    create(&project, PROJECT)?;
    let maze = folder.join(MAZE_NAME);
    if !is_taken(&maze) {
        create(&maze, MAZE)?;
    }
    terminal::print_error("In that folder, try `mdl check` and `mdl build`.\n");
    Ok(Status::Fine)
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn create(path: &Path, text: &str) -> Result<(), Failure> {
    let file = Destination::new(&Target::File(path.into()), &Guard::default())?;
    file.write_source(text.as_bytes())?;
    let name = terminal::escape(&path.display().to_string());
    terminal::print_error(&format!("Wrote {name}\n"));
    Ok(())
}
