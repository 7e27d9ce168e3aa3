//! Internal to `mdl`, with no promise of stability: the language server.
//!
//! It only translates. Every feature is a function of `mdl-ide` or of the compiler.

mod best_route;
mod browser;
mod capabilities;
mod command_names;
mod commands;
mod config;
mod failure;
mod framing;
mod handlers;
mod methods;
mod positions;
mod preview;
mod quirks;
mod server;
mod spellings;
mod state;
mod to_proto;
mod transport;

use std::io::{self, BufReader};
use std::process::ExitCode;

pub use transport::serve;

/// Serves an editor on standard input and output until it says `exit` or goes away.
pub fn serve_stdio() -> ExitCode {
    match serve(BufReader::new(io::stdin()), io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        // The protocol asks for status 1 when the end comes without `shutdown`.
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: cannot start the language server: {error}");
            ExitCode::from(2)
        }
    }
}
