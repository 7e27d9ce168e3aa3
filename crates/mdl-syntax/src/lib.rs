//! Internal to `mdl`, with no promise of stability: the parser and formatter of the Maze Description Language.

mod output_mode;

pub use output_mode::OutputMode;
