//! Internal to `mdl`, with no promise of stability: a [`Figure`], and its pictures, text and code.
//!
//! A picture is described once, as a scene. The rasteriser and the SVG and PDF writers only draw that.
//!
//! `mdl-compiler` re-exports [`Figure`], [`Sprite`] and the errors, so their public methods are promised. What only our
//! own crates need is in [`FigureParts`] and in free functions, which it does not re-export.

mod bitmap;
mod code;
mod error;
mod figure;
mod font;
mod gif;
mod ground;
mod heat;
mod layout;
mod note;
mod output;
pub mod palette;
mod pdf;
mod png;
mod print;
mod raster;
mod scene;
mod sprite;
mod svg;
#[cfg(test)]
mod tests;
mod view;

pub use mdl_syntax::OutputMode;

pub use self::error::RenderError;
pub use self::figure::{Figure, FigureParts, Look, Shade, Trail};
pub use self::gif::Animation;
pub use self::heat::{HeatKey, heat_map};
pub use self::note::drawing_note;
pub use self::output::write_png;
pub use self::sprite::{Sprite, SpriteError, sprite_pixels};
pub use self::view::{View, Window};
