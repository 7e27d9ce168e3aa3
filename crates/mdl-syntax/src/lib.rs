//! Internal to `mdl`, with no promise of stability: the parser and formatter of the Maze Description Language.
//!
//! A line parses on its own, with spans relative to its start. That is both the error recovery between lines and
//! the cache: an edit re-parses only the lines it touched.

pub mod code;
mod diagnostic;
pub mod encoding;
pub mod format;
pub mod moves;
mod output_mode;
mod parse;
pub mod report;
pub mod settings;
mod source;
mod span;
pub mod steps;
pub mod style;
pub mod text;
pub mod tree;
pub mod value;

pub use diagnostic::{Diagnostic, Draft, Related, Severity, title_and_label};
pub use output_mode::OutputMode;
pub use source::{FileKind, Line, Source};
pub use span::{Edit, Location, Position, Span};
