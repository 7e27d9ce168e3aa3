//! Writes MDL. Every line comes out as `mdl fmt` would leave it, in spellings that the Java
//! compiler reads too.

mod cover;
mod file;
mod letters;
mod lines;
mod settings;
mod unwritable;

pub use self::cover::paths;
pub use self::file::{Method, text};
pub use self::lines::{
    chain, color, letter, letters, path, row_label, row_statement, rows, run, shade, terrain,
};
pub use self::unwritable::{Unwritable, chain_bytes, check_size};
