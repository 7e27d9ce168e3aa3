//! Internal to `mdl`, with no promise of stability: the command line.
//!
//! A command finds its inputs, hands each to an operation of `mdl-ops`, and puts what came of
//! it into an outcome. The batch runs that in parallel, and prints the outcomes in order.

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

use std::ffi::OsString;

use clap::Parser;

/// Runs a command line, whose first word is the program's name, and returns the exit status. For
/// `--help` and for wrong usage it ends the process.
pub fn run(arguments: &[OsString]) -> u8 {
    match commands::Cli::parse_from(arguments).run(arguments) {
        Ok(status) => status,
        Err(failure) => {
            terminal::print_error(&terminal::error_line(&failure));
            failure.status as u8
        }
    }
}
