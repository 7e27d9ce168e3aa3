//! Talks to the server over pipes.
#![allow(clippy::unwrap_used)]

mod client;
mod commands;
mod features;
mod import;
mod lone_cr;
mod operations;
mod preview;
mod protocol;
mod revising;
mod sync;
mod uris;
mod workspace;

use proptest::test_runner::{Config, RngSeed};

const HEAD: &str = "[version:1.0]\n[size:4,6]\n[unit:10]\n";
const URI: &str = "untitled:Untitled-1";

fn seeded_cases() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
