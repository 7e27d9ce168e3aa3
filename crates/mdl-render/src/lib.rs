//! Internal to `mdl`, with no promise of stability: a [`Figure`], and its pictures, text and code.
//!
//! A picture is made in four steps:
//!
//! 1. `layout` places the cells, and leaves room for the indices and each `key`.
//! 2. `print` settles the size on paper, and checks the limits of the format.
//! 3. `scene` describes the picture once, as a list of each `shape`.
//! 4. `svg` and `pdf` write the scene. `raster` paints it for `png`, `gif` and `bitmap`.
//!
//! `mdl-compiler` re-exports [`Figure`], [`Sprite`] and the errors, so their public methods are
//! promised. What only our own crates need is in [`FigureParts`] and in free functions, which it
//! does not re-export.

mod axis;
mod bitmap;
mod code;
mod error;
mod figure;
mod font;
mod geometry;
mod gif;
mod ground;
mod heat;
mod key;
mod layout;
mod look;
mod note;
mod output;
pub mod palette;
mod pdf;
mod png;
mod print;
mod raster;
mod scene;
mod shape;
pub mod sheet;
mod sprite;
mod stroke;
mod svg;
#[cfg(test)]
mod tests;
mod trail;
mod view;

pub use mdl_syntax::OutputMode;

pub use self::error::RenderError;
pub use self::figure::{Figure, FigureParts, Shade};
pub use self::gif::Animation;
pub use self::heat::{HeatKey, heat_map};
pub use self::look::Look;
pub use self::note::drawing_note;
pub use self::output::{rgb_pixels, write_png};
pub use self::sprite::{Sprite, SpriteError, sprite_of, sprite_pixels, sprite_pixels_mut};
pub use self::trail::Trail;
pub use self::view::{View, Window};
