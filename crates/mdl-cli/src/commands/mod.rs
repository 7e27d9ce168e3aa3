//! One module a command.

mod adjusted;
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
mod grade;
mod init;
mod play;
mod preview;
mod repeats;
mod sheet;
mod solve;
mod view;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use mdl_syntax::code::Code;
use mdl_workspace::Workspace;
use mdl_workspace::project::{self, ProjectChoice};

use crate::failure::{Failure, Status};
use crate::terminal;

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
    /// Use this file in place of the nearest mdl.toml
    #[arg(
        long = "config",
        id = "project_file",
        value_name = "FILE",
        global = true
    )]
    #[arg(help_heading = "Project")]
    project_file: Option<PathBuf>,
    /// Read no mdl.toml
    #[arg(
        long,
        global = true,
        conflicts_with = "project_file",
        help_heading = "Project"
    )]
    no_config: bool,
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
    /// Measure mazes: difficulty, distances, reachability and statistics
    Analyze(analyze::Args),
    /// Check answers to mazes, and say where each first goes wrong
    Grade(grade::Args),
    /// Lay mazes out on pages to print, with their answers
    Sheet(sheet::Args),
    /// Show a maze in the browser as it changes, and paint it
    Preview(preview::Args),
    /// Show a maze, or mazes from a config, in the terminal
    View(view::Args),
    /// Play the game: build walls to keep the characters from the castle
    Play(play::Args),
    /// Start a project: write an mdl.toml and a first maze
    Init(init::Args),
    /// Print the JSON schema of mdl.toml, for a TOML editor
    Schema,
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
    /// `arguments` are those that it was parsed from. It returns the exit status.
    pub fn run(self, arguments: &[OsString]) -> Result<u8, Failure> {
        repeats::note(Self::command, arguments);
        let workspace = self.workspace()?;
        let status = match self.command {
            Command::Build(args) => build::run(&args, workspace),
            Command::Check(args) => check::run(&args, workspace),
            Command::Fmt(args) => fmt::run(&args, &workspace),
            Command::Generate(args) => generate::run(&args, &workspace),
            Command::Convert(args) => convert::run(&args, &workspace),
            Command::Edit(args) => edit::run(&args, &workspace),
            Command::Diff(args) => diff::run(&args, &workspace),
            Command::Analyze(args) => analyze::run(&args, &workspace),
            Command::Solve(args) => solve::run(&args, &workspace),
            Command::Grade(args) => grade::run(&args, &workspace),
            Command::Sheet(args) => sheet::run(&args, &workspace),
            Command::Preview(args) => preview::run(&args, &workspace),
            Command::View(args) => view::run(&args, &workspace),
            Command::Play(args) => play::run(&args, &workspace),
            Command::Init(args) => init::run(&args),
            Command::Schema => terminal::print(project::schema().as_bytes()).map(|()| Status::Fine),
            Command::Explain(args) => explain::run(&args),
            Command::Lsp { stdio: _ } => return Ok(mdl_lsp::serve_stdio(workspace)),
            Command::Completions(args) => completions::run(&args, Self::command()),
        };
        status.map(|status| status as u8)
    }

    fn workspace(&self) -> Result<Workspace, Failure> {
        let mut workspace = Workspace::new(match &self.project_file {
            Some(file) => ProjectChoice::File(file.clone()),
            None if self.no_config => ProjectChoice::None,
            None => ProjectChoice::Nearest,
        });
        if self.project_file.is_some() {
            workspace.project_of(None)?;
        }
        // What the Java compiler would draw has no bearing on a route or a measure.
        if matches!(
            self.command,
            Command::Solve(_) | Command::Analyze(_) | Command::Grade(_) | Command::Sheet(_)
        ) {
            workspace.wishes.allow.push(Code::MdlcDiffers);
        }
        Ok(workspace)
    }
}
