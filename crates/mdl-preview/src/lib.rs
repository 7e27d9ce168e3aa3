//! Internal to `mdl`, with no promise of stability: the preview page and its loopback server.
//!
//! The page makes no decisions. It sends a [`Message`](message::Message), over loopback or through an editor, and a
//! [`Preview`] answers from what its [`Host`] holds.

mod brushes;
mod distance;
mod export;
mod file;
mod host;
mod loopback;
mod message;
mod picture;
mod preview;
mod search;
mod state;
mod studies;

pub use file::{FileHost, Rescue};
pub use host::{Content, Host, Subject};
pub use loopback::Loopback;
pub use preview::Preview;
