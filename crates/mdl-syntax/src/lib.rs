//! Internal to `mdl`, with no promise of stability: the parser and formatter of the Maze
//! Description Language.
//!
//! A line parses on its own, with spans relative to its start. That is both the error recovery
//! between lines and the cache: an edit re-parses only the lines it touched.

pub mod allows;
pub mod code;
mod coordinate;
mod diagnostic;
pub mod encoding;
mod file_kind;
pub mod format;
mod line;
pub mod moves;
mod output_mode;
mod parse;
pub mod report;
mod scan;
pub mod settings;
mod severity;
mod source;
mod span;
pub mod steps;
pub mod style;
mod suggestion;
mod syntax_message;
pub mod text;
pub mod tree;
pub mod value;

pub use diagnostic::{Diagnostic, Draft, Related, RulePlace, cell_of, rule_of, title_and_label};
pub use file_kind::FileKind;
pub use line::Line;
pub use output_mode::{OutputMode, mode_named, mode_names};
pub use severity::Severity;
pub use source::Source;
pub use span::{Edit, Location, Position, Span};
