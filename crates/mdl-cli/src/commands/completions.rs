//! `mdl completions`

use clap_complete::Shell;

use crate::failure::{Failure, Status};
use crate::terminal;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(mdl completions bash)
  mdl completions fish > ~/.config/fish/completions/mdl.fish")]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Status, Failure> {
    // Straight to stdout, the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mdl", &mut script);
    terminal::print(&script)?;
    Ok(Status::Fine)
}
