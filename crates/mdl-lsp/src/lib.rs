//! Internal to `mdl`, with no promise of stability: the language server.
//!
//! It only translates. Every feature is a function of `mdl-ide` or `mdl-ops`.
//!
//! A message comes in through `transport`, and `methods` passes it on. A notification changes the
//! `state`. A request goes to `handlers` or `commands`, which answer it from a `snapshot`. The
//! `survey` checks the files that are not open.
//!
//! In WebAssembly it has no threads, files or ports, so there is no survey and no page in a browser.

// What only those two use is left over there.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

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
#[cfg(not(target_family = "wasm"))]
mod survey;
mod tasks;
mod to_proto;
mod transport;
mod uris;

pub use transport::*;
