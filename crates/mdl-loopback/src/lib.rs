//! Internal to `mdl`, with no promise of stability: what the preview needs from the machine.
//!
//! [`Loopback`] serves the page of `mdl-preview` to a browser. [`FileHost`] holds the maze when no
//! editor does.

mod access;
mod file;
mod server;

pub use file::{FileHost, Rescue};
pub use server::Loopback;
