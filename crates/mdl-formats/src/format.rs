//! The formats, and the table that says all about each.
//!
//! A new format is a module with `recognises`, `read` and `write`, a variant at the end of
//! [`Format`], and a row at the end of `TABLE`.

use std::fmt;

use mdl_compiler::internal::write::Method;
use mdl_core::Moves;

use crate::capabilities::{
    Capabilities, Colors, Costs, Endpoints, Goals, WalledInRoom, Walls, Wrapping,
};
use crate::handlers::{Evidence, Reader, Recogniser, Writer};
use crate::scale::Scale;
use crate::{art, hex, image, matrix, mdl, micromouse, movingai, picture, terrain, wrap};

/// A way of keeping a maze in a file. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Maze Description Language, written as rows.
    Mdl,
    /// The same, written as paths and forks.
    MdlPaths,
    /// A-Maze-ing's output: a hex digit a room.
    Hex,
    /// A size, two endpoints and rows of 0 and 1. Both axes wrap.
    Wrap,
    /// Rows of integers, as in the MI-PYT maze.
    Matrix,
    /// The Dijkstra/A* Mapper's map of costs.
    Terrain,
    /// A picture whose dark pixels cost more. It is only read.
    Image,
    /// A micromouse contest maze, drawn with posts and bars.
    Micromouse,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// Text with a symbol for each cell, or an array. It is written with `#`.
    Art,
    /// Text with lines between the rooms. It is written with `+--+`.
    LineArt,
    /// A picture of a maze's walls. It is only read.
    Picture,
}

/// A row of the table: all that is particular to a format.
pub(crate) struct Spec {
    pub format: Format,
    /// As `--from` and `--to` spell it.
    pub name: &'static str,
    /// Without the dot. Of two formats with one extension, it stands for the first.
    pub extension: Option<&'static str>,
    pub holds: Capabilities,
    pub recogniser: Recogniser,
    pub reader: Reader,
    pub writer: Writer,
}

const MDL_HOLDS: Capabilities = Capabilities {
    costs: Costs::Kinds(24),
    wrapping: Wrapping::Any,
    moves: None,
    has_start: true,
    goals: Goals::Any,
    has_characters: true,
    colors: Colors::Any,
    ..Capabilities::PLAIN_GRID
};

const ART_HOLDS: Capabilities = Capabilities {
    has_start: true,
    goals: Goals::Any,
    ..Capabilities::PLAIN_GRID
};

/// A row for each format, in the order of the variants.
const TABLE: &[Spec] = &[
    Spec {
        format: Format::Mdl,
        name: "mdl",
        extension: Some("maze"),
        holds: MDL_HOLDS,
        recogniser: Recogniser::Text(Evidence::Keywords, mdl::recognises),
        reader: Reader::Compiler,
        writer: Writer::Compiler(Method::Rows),
    },
    Spec {
        format: Format::MdlPaths,
        name: "mdl-paths",
        extension: Some("maze"),
        holds: Capabilities {
            costs: Costs::None,
            ..MDL_HOLDS
        },
        recogniser: Recogniser::Never,
        reader: Reader::Compiler,
        writer: Writer::Compiler(Method::Paths),
    },
    Spec {
        format: Format::Hex,
        name: "hex",
        extension: Some("hex"),
        holds: Capabilities {
            walls: Walls::BetweenRooms(WalledInRoom::Wall),
            has_start: true,
            goals: Goals::One,
            endpoints: Endpoints::BothOrNeither,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::Alphabet, hex::recognises),
        reader: Reader::Text(hex::read),
        writer: Writer::Text(hex::write),
    },
    Spec {
        format: Format::Wrap,
        name: "wrap",
        extension: None,
        holds: Capabilities {
            wrapping: Wrapping::BothAxes,
            has_start: true,
            goals: Goals::One,
            endpoints: Endpoints::Required,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::NumericHeader, wrap::recognises),
        reader: Reader::Text(wrap::read),
        writer: Writer::Text(wrap::write),
    },
    Spec {
        format: Format::Matrix,
        name: "matrix",
        extension: Some("csv"),
        holds: Capabilities {
            strong_wall: Some(matrix::STRONG_WALL),
            goals: Goals::Any,
            has_characters: true,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::Numbers, matrix::recognises),
        reader: Reader::Text(matrix::read),
        writer: Writer::Text(matrix::write),
    },
    Spec {
        format: Format::Terrain,
        name: "terrain",
        extension: None,
        holds: Capabilities {
            walls: Walls::None,
            costs: Costs::Any,
            moves: Some(Moves::Eight),
            has_start: true,
            goals: Goals::One,
            colors: Colors::Cells,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::Keywords, terrain::recognises),
        reader: Reader::Text(terrain::read),
        writer: Writer::Text(terrain::write),
    },
    Spec {
        format: Format::Image,
        name: "image",
        extension: None,
        holds: Capabilities {
            walls: Walls::None,
            costs: Costs::Any,
            has_start: true,
            goals: Goals::One,
            endpoints: Endpoints::Implied,
            colors: Colors::Cells,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::ByReading,
        reader: Reader::Bytes(image::read),
        writer: Writer::None {
            advice: "use `png` for a picture of the maze",
        },
    },
    Spec {
        format: Format::Micromouse,
        name: "micromouse",
        extension: None,
        holds: Capabilities {
            walls: Walls::BetweenRooms(WalledInRoom::Open),
            has_start: true,
            goals: Goals::Any,
            endpoints: Endpoints::Implied,
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::Drawing, micromouse::recognises),
        reader: Reader::Text(micromouse::read),
        writer: Writer::Text(micromouse::write),
    },
    Spec {
        format: Format::MovingAi,
        name: "movingai",
        extension: Some("map"),
        holds: Capabilities {
            moves: Some(Moves::Eight),
            ..Capabilities::PLAIN_GRID
        },
        recogniser: Recogniser::Text(Evidence::Keywords, movingai::recognises),
        reader: Reader::LandAndWater {
            land: movingai::read,
            water: movingai::read_water,
        },
        writer: Writer::Text(movingai::write),
    },
    Spec {
        format: Format::Art,
        name: "art",
        extension: None,
        holds: ART_HOLDS,
        recogniser: Recogniser::ByReading,
        reader: Reader::Art,
        writer: Writer::Text(art::format::write_block_art),
    },
    Spec {
        format: Format::LineArt,
        name: "line-art",
        extension: None,
        holds: ART_HOLDS,
        recogniser: Recogniser::ByReading,
        reader: Reader::Art,
        writer: Writer::Text(art::format::write_line_art),
    },
    Spec {
        format: Format::Picture,
        name: "picture",
        extension: None,
        holds: ART_HOLDS,
        recogniser: Recogniser::Bytes(picture::recognises),
        reader: Reader::Picture,
        writer: Writer::None {
            advice: "use `png` for a picture of the maze",
        },
    },
];

/// The table's first column. It does not compile if a row is out of order.
const FORMATS: [Format; TABLE.len()] = {
    let mut formats = [Format::Mdl; TABLE.len()];
    let mut index = 0;
    while index < TABLE.len() {
        let format = TABLE[index].format;
        assert!(
            format as usize == index,
            "the rows must be in the order of the variants"
        );
        formats[index] = format;
        index += 1;
    }
    formats
};

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &FORMATS;

    /// Its row of the table.
    pub(crate) const fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    /// Its name, as `--from` and `--to` spell it.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    /// The format of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let spec = TABLE
            .iter()
            .find(|spec| spec.name.eq_ignore_ascii_case(name))?;
        Some(spec.format)
    }

    /// The text format that an extension, given without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        for spec in TABLE {
            if let Some(own) = spec.extension
                && own.eq_ignore_ascii_case(extension)
            {
                return Some(spec.format);
            }
        }
        None
    }

    /// Whether its files count rooms, not cells. Room `(r,c)` is the maze's cell `(2r+1,2c+1)`.
    pub const fn counts_rooms(self) -> bool {
        matches!(self.spec().holds.walls, Walls::BetweenRooms(_))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Scale {
    /// What the format's sizes and positions count.
    pub fn of(format: Format) -> Self {
        if format.counts_rooms() {
            Self::Rooms
        } else {
            Self::Cells
        }
    }
}

/// Whether the format has a writer.
pub fn is_writable(format: Format) -> bool {
    !matches!(format.spec().writer, Writer::None { .. })
}

/// Whether its files are pixels, and not text.
pub fn is_picture(format: Format) -> bool {
    matches!(format.spec().reader, Reader::Bytes(_) | Reader::Picture)
}

/// The extension for a new file, without its dot.
pub fn extension(format: Format) -> &'static str {
    format.spec().extension.unwrap_or("txt")
}
