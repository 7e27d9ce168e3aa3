//! Internal to `mdl`, with no promise of stability: the preview page and its messages.
//!
//! The page makes no decisions. It sends a message, over loopback or through an editor, and a
//! [`Preview`] replies from what its [`Host`] holds. `message.rs` and `reply.rs` are the protocol.
//!
//! Nothing here uses a socket, a thread, a clock, a disk or randomness: the host does that.

mod brushes;
mod distance;
mod export;
mod host;
mod message;
mod new_maze;
mod page;
mod picture;
mod preview;
mod reply;
mod search;
mod shown;
mod solutions;
mod state;
mod strokes;

pub use host::{FileActions, FileStatus, Host};
pub use page::page_file;
pub use preview::Preview;
pub use shown::{Content, Revision, ShownFile};
