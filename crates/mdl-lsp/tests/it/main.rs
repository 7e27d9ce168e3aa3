#![allow(clippy::unwrap_used)]

mod client;
mod commands;
mod features;
mod lone_cr;
mod operations;
mod preview;
mod protocol;
mod sync;
mod uris;

const HEAD: &str = "[version:1.0]\n[size:4,6]\n[unit:10]\n";
const URI: &str = "untitled:Untitled-1";
