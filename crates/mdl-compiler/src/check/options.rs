//! What the caller tells the checker beside the text.

use mdl_render::{Sprite, SpriteError};
use mdl_syntax::FileKind;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::report::Levels;

use crate::settings::Override;

/// Loads a sprite by the path that the file gives. The compiler reads no files itself.
pub type SpriteLoader<'a> = dyn FnMut(&str) -> Result<Sprite, SpriteError> + 'a;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub kind: FileKind,
    pub levels: Levels,
    pub overrides: Vec<Override>,
    pub encoding: Encoding,
}
