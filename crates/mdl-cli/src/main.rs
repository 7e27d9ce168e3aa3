//! Internal to `mdl`, with no promise of stability: the command line.
//!
//! A command finds its [`input`]s, turns each into an [`outcome`] in a [`batch`], and leaves the printing to that.

mod batch;
mod commands;
mod conversion;
mod destination;
mod document;
mod input;
mod load;
mod outcome;
mod output;
mod place;
mod progress;
mod report;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run().unwrap_or_else(|failure| {
        terminal::print_error(&failure.to_line());
        failure.status.into()
    })
}
