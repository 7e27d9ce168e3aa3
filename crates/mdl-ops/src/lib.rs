//! Internal to `mdl`, with no promise of stability: what one can do with a maze.
//!
//! The command line, the server, the preview and the viewer all call these operations, so they
//! cannot disagree. Each module has one operation, with its options, its result and its error.
//! Nothing here touches a disk or a clock.
//!
//! An error says what is wrong, such as [`solve::SolveError::NoEntrance`]. The remedy depends on
//! where the user is, so the front end adds it.

pub mod adjust;
pub mod analyze;
pub mod array;
pub mod compile;
pub mod convert;
pub mod data_set;
pub mod diff;
pub mod edit;
pub mod export;
mod export_format;
pub mod fence_picture;
pub mod generate;
pub mod grade;
pub mod markdown;
pub mod open;
pub mod overlay;
mod place;
pub mod record;
pub mod sheet;
pub mod solve;

pub use export_format::{ExportFormat, UnknownFormat};
pub use mdl_formats::internal::Scale;
pub use mdl_ide::rules;
pub use open::OpenedMaze;
pub use place::{Place, PlaceError};
