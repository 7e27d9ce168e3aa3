//! Compiles the Maze Description Language to mazes, pictures and code.
//!
//! ```
//! use mdl_compiler::{OutputMode, compile};
//!
//! let figure = compile("[version:1.0]\n[size:2,4]\n[unit:25]\np1: c(0,0)rrd;").into_figure()?;
//! let mut text = Vec::new();
//! figure.write(OutputMode::Text, &mut text)?;
//! assert_eq!(text, b"   #\n## #\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod compilation;
mod misreadings;
mod path_map;
mod settings;
mod walker;
mod write;

pub use compilation::{Compilation, CompileError, compile, compile_with_sprites};
#[doc(inline)]
pub use mdl_render::{Figure, RenderError, Sprite, SpriteError};
pub use mdl_syntax::{Diagnostic, Location, OutputMode, Related, Severity};

/// What the other `mdl` crates build on. It is not part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::{Analysis, Options, SpriteLoader, analyze, read_settings};
    pub use crate::misreadings::{Misreading, misreadings};
    pub use crate::path_map::{Origin, PathInfo, PathMap};
    pub use crate::settings::{Given, Override, Settings};
    pub use crate::walker::{Leg, Walker};

    pub mod write {
        pub use crate::write::*;
    }
}
