//! One module a command.

mod analyze;
mod build;
mod check;
mod completions;
mod convert;
mod diff;
mod edit;
mod explain;
mod fmt;
mod generate;
mod play;
mod preview;
mod repeats;
mod solve;
mod view;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::Failure;

/// Build, check, generate and solve mazes in the Maze Description Language
#[derive(Debug, Parser)]
#[command(
    name = "mdl",
    bin_name = "mdl",
    version,
    max_term_width = 100,
    args_override_self = true
)]
#[command(after_help = "\
Examples:
  mdl build spiral.maze    Write spiral.png
  mdl generate -o a.png    Draw a random maze
  mdl check                Check every maze in this folder and below

Exit status: 0 fine, 1 findings, 2 wrong usage or an I/O failure")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Compile mazes to pictures, text or code
    #[command(visible_alias = "compile")]
    Build(build::Args),
    /// Report errors and warnings
    Check(check::Args),
    /// Format mazes and configs in place
    Fmt(fmt::Args),
    /// Make random mazes, with or without a config
    Generate(generate::Args),
    /// Find a route, and print or draw the maze with it
    Solve(solve::Args),
    /// Write a maze in another format, as a picture or as code
    Convert(convert::Args),
    /// Mirror, rotate, stretch or crop a maze, or change single cells
    Edit(edit::Args),
    /// Compare two mazes, cell by cell
    Diff(diff::Args),
    /// Measure mazes: distances, directions, reachability and statistics
    Analyze(analyze::Args),
    /// Show a maze in the browser as it changes, and paint it
    Preview(preview::Args),
    /// Show a maze, or mazes from a config, in the terminal
    View(view::Args),
    /// Play the game: build walls to keep the characters from the castle
    Play(play::Args),
    /// Say what a diagnostic means, with a wrong and a right example
    Explain(explain::Args),
    /// Run the language server on stdin and stdout, for an editor
    Lsp {
        /// Accepted for editors that pass it; it changes nothing
        #[arg(long)]
        stdio: bool,
    },
    /// Print a script that completes mdl's arguments in a shell
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode, Failure> {
        repeats::note(Self::command());
        let status = match self.command {
            Command::Build(args) => build::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Fmt(args) => fmt::run(&args),
            Command::Generate(args) => generate::run(&args),
            Command::Convert(args) => convert::run(&args),
            Command::Edit(args) => edit::run(&args),
            Command::Diff(args) => diff::run(&args),
            Command::Analyze(args) => analyze::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Preview(args) => preview::run(&args),
            Command::View(args) => view::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Explain(args) => explain::run(&args),
            Command::Lsp { stdio: _ } => return Ok(mdl_lsp::serve_stdio()),
            Command::Completions(args) => completions::run(&args, Self::command()),
        };
        status.map(ExitCode::from)
    }
}
