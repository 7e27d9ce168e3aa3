//! Compiles the Maze Description Language to mazes, pictures and code.

mod figure;
mod render;
mod sprite;

pub use figure::Figure;
pub use mdl_syntax::OutputMode;
pub use render::RenderError;
pub use sprite::{Sprite, SpriteError};

/// What the other `mdl` crates build on. It is no part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::figure::{Look, Trail};
    pub use crate::render::{Layout, Rect, View, Window, write_png};
}
