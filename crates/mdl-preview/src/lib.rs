//! Internal to `mdl`, with no promise of stability: the preview page and its messages.
//!
//! The page makes no decisions. It sends a [`Message`](message::Message), over loopback or through an editor, and a
//! [`Preview`] answers from what its [`Host`] holds.

mod brushes;
mod distance;
mod export;
mod host;
mod message;
mod new_maze;
mod page;
mod picture;
mod preview;
mod search;
mod shown;
mod state;
mod studies;

pub use host::{FileActions, FileStatus, Host};
pub use page::page_file;
pub use preview::Preview;
pub use shown::{Content, Revision, ShownFile};
