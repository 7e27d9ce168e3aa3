//! Internal to `mdl`, with no promise of stability: the command line.
//!
//! A command finds its [`input`]s, hands each to an operation of `mdl-ops`, and puts what came of
//! it into an [`outcome`]. The [`batch`] runs that in parallel, and prints the outcomes in order.

mod batch;
mod commands;
mod destination;
mod failure;
mod input;
mod opening;
mod outcome;
mod output;
mod progress;
mod report;
mod seed;
mod terminal;
mod text_diff;
mod unsaved;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(status) => status,
        Err(failure) => {
            terminal::print_error(&terminal::error_line(&failure));
            failure.status.into()
        }
    }
}
