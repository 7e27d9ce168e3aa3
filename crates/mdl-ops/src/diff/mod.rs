//! Compares two mazes of any formats. Everything counts cells, also where a format counts rooms.

mod difference;
mod map;
mod picture;
mod report;
mod summary;

use std::sync::Arc;

use mdl_render::sprite_of;
use mdl_syntax::code::Code;

pub use self::difference::{Difference, diff};
pub use self::report::DiffReport;
use crate::open::OpenOptions;

/// Options for reading a maze that is only compared. An earlier version is not beside its sprites,
/// and its warnings are of no use.
pub fn for_comparing(mut options: OpenOptions) -> OpenOptions {
    options.load_sprite = Arc::new(|_| Ok(sprite_of(Default::default())));
    options.levels.allow = Code::ALL.to_vec();
    options.levels.deny.clear();
    options.levels.deny.clear();
    options
}
