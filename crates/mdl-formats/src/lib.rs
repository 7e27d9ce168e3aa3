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

// The table of formats, and what works from it. Start in `format`.
mod capabilities;
mod file;
mod fitting;
mod format;
mod handlers;
#[allow(missing_docs)]
mod reading;
#[allow(missing_docs)]
mod recognition;
mod reference;
#[allow(missing_docs)]
mod replacing;
mod writing;

// A module for each format.
#[allow(missing_docs)]
mod art;
mod hex;
mod image;
mod locate;
mod matrix;
mod mdl;
mod micromouse;
mod movingai;
#[allow(missing_docs)]
mod picture;
mod terrain;
mod wrap;

// Files that go with a maze.
#[allow(missing_docs)]
mod amazeing;
#[allow(missing_docs)]
mod answer;
#[allow(missing_docs)]
mod mask;
#[allow(missing_docs)]
mod run;
#[allow(missing_docs)]
mod scenarios;

// What the readers and writers share.
mod grid;
#[allow(missing_docs)]
mod interpretation;
mod line_slice;
mod position;
mod reporter;
mod rooms;
#[allow(missing_docs)]
mod scale;
mod sheet;
mod size;
mod sketch;
mod symbol_grid;

pub use file::{MazeFile, ReadError, read, read_as};
pub use format::Format;
pub use writing::{WriteError, Written, write};

/// What the other `mdl` crates build on. It is not part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::art::format::{ArtVerdict, FoundArt, read_art};
    pub use crate::art::words::has_word;
    pub use crate::format::{extension, is_picture, is_writable};
    pub use crate::grid::openings;
    pub use crate::image::recognises as is_picture_file;
    pub use crate::interpretation::{Hints, color_named};
    pub use crate::line_slice::count;
    pub use crate::locate::CellPlaces;
    pub use crate::mask::read_mask;
    pub use crate::matrix::fill_with_values;
    pub use crate::mdl::{implied_endpoints, imply_endpoints};
    pub use crate::picture::original::Original;
    pub use crate::reading::{Options, Reading, read};
    pub use crate::recognition::{Content, recognise};
    pub use crate::reference::capability_table;
    pub use crate::replacing::{LostLine, is_made_from_picture, lost_line};
    pub use crate::run::{Run, RunKind, read_run};
    pub use crate::scale::Scale;
    pub use crate::writing::{is_too_large, loss_note};

    pub mod amazeing {
        pub use crate::amazeing::*;
    }

    pub mod answer {
        pub use crate::answer::*;
    }

    pub mod movingai {
        pub use crate::scenarios::{Length, Scenario, scenarios};
    }
}

// Cargo moves the page when it packages the crate, and says where it is.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct LibraryPage;
