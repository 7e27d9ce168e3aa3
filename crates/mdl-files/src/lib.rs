//! Internal to `mdl`, with no promise of stability: reading and replacing files.

mod guard;
mod identity;
mod read;
mod replace;
mod scratch;
mod sprites;
mod stamp;

pub use guard::{Clash, Guard, Permit};
pub use identity::{FileId, entry_identity, folder_of, identity, is_same_file};
pub use read::{ReadError, Text, read_bytes, read_limited};
pub use replace::{Durability, Oversized, Replacement, replace};
pub use sprites::Sprites;
pub use stamp::Stamp;

/// An I/O error as the end of a sentence: in lower case, and without the system's number for it.
pub fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    let text = text.split(" (os error").next().unwrap_or_default();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}
