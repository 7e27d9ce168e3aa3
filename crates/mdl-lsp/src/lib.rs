//! Internal to `mdl`, with no promise of stability: the language server.
//!
//! It only translates. Every feature is a function of `mdl-ide` or `mdl-ops`.
//!
//! A message comes in through `transport`, and `methods` passes it on. A notification changes the
//! `state`. A request goes to `handlers` or `commands`, which answer it from a `snapshot`. The
//! `survey` checks the files that are not open.

mod apply_edit;
mod best_route;
mod capabilities;
mod command_names;
mod commands;
mod config;
mod failure;
mod folders;
mod framing;
mod handlers;
mod incoming;
mod methods;
mod pages;
mod positions;
mod preview;
mod publish;
mod quirks;
mod reshaping;
mod saved;
mod server;
mod snapshot;
mod spellings;
mod state;
mod supports;
mod survey;
mod to_proto;
mod transport;
mod uris;

use std::io::{self, BufReader};

use mdl_workspace::Workspace;
pub use transport::{Ending, serve};

/// Serves an editor on standard input and output until it says `exit` or goes away, and returns the
/// exit status.
pub fn serve_stdio(workspace: Workspace) -> u8 {
    match serve(BufReader::new(io::stdin()), io::stdout(), workspace) {
        Ok(Ending::AfterShutdown) => 0,
        // The protocol asks for status 1 here.
        Ok(Ending::WithoutShutdown) => 1,
        Err(error) => {
            eprintln!("error: cannot start the language server: {error}");
            2
        }
    }
}
