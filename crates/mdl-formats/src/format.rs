use std::fmt;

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
}

/// Of two formats with one extension, it stands for the first.
const EXTENSIONS: [(Format, &str); 5] = [
    (Format::Mdl, "maze"),
    (Format::MdlPaths, "maze"),
    (Format::Hex, "hex"),
    (Format::Matrix, "csv"),
    (Format::MovingAi, "map"),
];

/// The extension for a new file, without its dot.
pub fn extension(format: Format) -> &'static str {
    EXTENSIONS
        .iter()
        .find(|(own, _)| *own == format)
        .map_or("txt", |(_, extension)| extension)
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Mdl,
        Self::MdlPaths,
        Self::Hex,
        Self::Wrap,
        Self::Matrix,
        Self::Terrain,
        Self::Image,
        Self::Micromouse,
        Self::MovingAi,
    ];

    /// Its name, as `--from` and `--to` spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mdl => "mdl",
            Self::MdlPaths => "mdl-paths",
            Self::Hex => "hex",
            Self::Wrap => "wrap",
            Self::Matrix => "matrix",
            Self::Terrain => "terrain",
            Self::Image => "image",
            Self::Micromouse => "micromouse",
            Self::MovingAi => "movingai",
        }
    }

    /// The format of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The text format that an extension, given without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        EXTENSIONS
            .iter()
            .find(|(_, own)| own.eq_ignore_ascii_case(extension))
            .map(|&(format, _)| format)
    }

    /// Whether its files count rooms, not cells. Room `(r,c)` is the maze's cell `(2r+1,2c+1)`.
    pub const fn counts_rooms(self) -> bool {
        matches!(self, Self::Hex | Self::Micromouse)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
