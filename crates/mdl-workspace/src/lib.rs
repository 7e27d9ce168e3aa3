//! Internal to `mdl`, with no promise of stability: the files that a front end works on.
//!
//! This crate finds them, settles the options that each is read with, reads and watches them, and
//! replaces them safely. The crates below it touch no disk.

mod basis;
mod discover;
mod guard;
mod identity;
mod output_file;
mod priority;
pub mod project;
mod read;
mod replace;
mod scratch;
mod seed;
mod settings;
mod sprites;
mod stamp;
mod watch;

pub use basis::Basis;
pub use discover::{FoundFile, Search, Wanted};
pub use guard::{Clash, Guard, Permit};
pub use identity::{FileId, entry_identity, folder_of, identity, is_same_file};
pub use output_file::check_output_file;
pub use priority::yield_to_other_threads;
pub use read::{ReadError, Text, read_bytes, read_limited};
pub use replace::{Durability, Oversized, Replacement, replace};
pub use seed::fresh_seed;
pub use settings::{Wishes, Workspace};
pub use sprites::Sprites;
pub use stamp::Stamp;
pub use watch::{FolderWatch, Waker, WatchError, WatchUpdate};

/// An I/O error as the end of a sentence: in lower case, and without the system's number for it.
pub fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    first.to_lowercase() + rest
}
