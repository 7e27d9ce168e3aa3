//! Reads and writes mazes in every format that `mdl` knows.
//!
//! ```
//! use mdl_formats::Format;
//!
//! let file = mdl_formats::read(b"0,-1,1\n0,0,0\n")?;
//! let written = mdl_formats::write(file.figure(), Format::MovingAi)?;
//! assert_eq!(written.text(), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

#[allow(missing_docs)]
mod amazeing;
mod file;
mod format;
mod grid;
mod hex;
mod image;
mod log;
mod matrix;
mod mdl;
mod micromouse;
#[allow(missing_docs)]
mod movingai;
mod piece;
#[allow(missing_docs)]
mod reading;
#[allow(missing_docs)]
mod replacing;
mod rooms;
#[allow(missing_docs)]
mod run;
#[allow(missing_docs)]
mod scale;
mod sheet;
mod terrain;
mod wrap;
mod writing;

pub use file::{MazeFile, ReadError, read, read_as};
pub use format::Format;
use scale::Scale;
pub use writing::{WriteError, Written, write};

/// What the other `mdl` crates build on. It is no part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::format::extension;
    pub use crate::mdl::{implied_endpoints, imply_endpoints};
    pub use crate::piece::count;
    pub use crate::reading::{Content, Options, Reading, read, recognise};
    pub use crate::replacing::{LostLine, is_made_from_picture, lost_line};
    pub use crate::run::{Run, RunKind, read_run};
    pub use crate::scale::Scale;
    pub use crate::writing::{is_too_large, loss_note};

    pub mod amazeing {
        pub use crate::amazeing::*;
    }

    pub mod movingai {
        pub use crate::movingai::{Length, Scenario, scenarios};
    }
}

// Cargo moves the page when it packages the crate, and says where it is.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct LibraryPage;
