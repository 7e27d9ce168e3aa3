//! The one table of settings. It feeds checking, completion, hover and the reference page.

use mdl_core::ActorKind;

use crate::{OutputMode, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V1_0,
    V1_1,
}

/// The kind of value a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Version,
    Size,
    /// A whole number in this range.
    Integer(i64, i64),
    Mode,
    Cell,
    Cells,
    Characters,
    Integers,
    File,
    Color,
    Choice(&'static [&'static str]),
    Terrain,
    Actor,
    Seed,
    /// Such as `40..60`.
    Range,
}

/// Where a setting may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Since(Version),
    /// In a config of any version: an input to the generator.
    Generator,
}

/// A row of the table.
#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    pub kind: Kind,
    pub scope: Scope,
    pub example: &'static str,
    /// `None` if the setting is required, or has no effect when it is left out.
    pub default: Option<&'static str>,
    /// Markdown.
    pub doc: &'static str,
}

/// Makes the enum `Key`, with a variant for each row, and `Key::info`, which returns the row.
macro_rules! settings {
    ($($variant:ident { $($field:ident: $value:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Key { $($variant),* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$variant => &Info { $($field: $value),* }),*
                }
            }
        }
    };
}

const V1_0: Scope = Scope::Since(Version::V1_0);
const V1_1: Scope = Scope::Since(Version::V1_1);
const BOOLEAN: Kind = Kind::Choice(&["true", "false"]);
const ALGORITHM: Kind = Kind::Choice(&[
    "backtracker",
    "dfs",
    "division",
    "prim",
    "kruskal",
    "wilson",
    "sidewinder",
]);

settings! {
    Version {
        name: "version",
        kind: Kind::Version,
        scope: V1_0,
        example: "1.0",
        default: None,
        doc: "The version of the language. Required, and first in the file.",
    }
    Size {
        name: "size",
        kind: Kind::Size,
        scope: V1_0,
        example: "11,11",
        default: None,
        doc: "The number of rows, then of columns. Required.",
    }
    Unit {
        name: "unit",
        kind: Kind::Integer(1, u32::MAX as i64),
        scope: V1_0,
        example: "25",
        default: Some("25"),
        doc: "The side of a cell in pixels.",
    }
    OutputMode {
        name: "output-mode",
        kind: Kind::Mode,
        scope: V1_0,
        example: "svg",
        default: Some("png"),
        doc: "What `mdl build` writes: a picture, text, or a Java or Python declaration.",
    }
    Entrance {
        name: "entrance",
        kind: Kind::Cell,
        scope: V1_0,
        example: "c(0,1)",
        default: None,
        doc: "Where the maze is entered, and where a path that starts with `e` begins. The cell \
              is always open.",
    }
    Exit {
        name: "exit",
        kind: Kind::Cells,
        scope: V1_0,
        example: "c(10,9)",
        default: None,
        doc: "The goal, and where a path that starts with `x` begins. The cell is always open. In \
              MDL 1.1 you can list several exits, and `x` is the first.",
    }
    CurrentPosition {
        name: "current-position",
        kind: Kind::Cell,
        scope: V1_0,
        example: "c(1,1)",
        default: None,
        doc: "Where the solver stands, marked with a disc or with `position-sprite`.",
    }
    PlaceholderChar {
        name: "placeholder-char",
        kind: Kind::Characters,
        scope: V1_0,
        example: "\".#o@\"",
        default: Some("\" #~*\""),
        doc: "The characters for path, wall, visited and position in text and code. If you give \
              only two, visited cells and the position are written as path.",
    }
    PlaceholderInt {
        name: "placeholder-int",
        kind: Kind::Integers,
        scope: V1_0,
        example: "0,1",
        default: Some("1,0,2,3"),
        doc: "The integers for path, wall, visited and position in code. If you give only two, \
              visited cells and the position are written as path.",
    }
    VisitedSprite {
        name: "visited-sprite",
        kind: Kind::File,
        scope: V1_0,
        example: "\"steps.png\"",
        default: None,
        doc: "A picture drawn on each visited cell in place of the trail. It is looked up beside \
              the file, then in the working directory.",
    }
    PositionSprite {
        name: "position-sprite",
        kind: Kind::File,
        scope: V1_0,
        example: "\"mouse.png\"",
        default: None,
        doc: "A picture drawn at `current-position` in place of the disc. It is looked up beside \
              the file, then in the working directory.",
    }
    PathColor {
        name: "path-color",
        kind: Kind::Color,
        scope: V1_0,
        example: "rgb(255:250:240)",
        default: Some("white"),
        doc: "The colour of open cells.",
    }
    WallColor {
        name: "wall-color",
        kind: Kind::Color,
        scope: V1_0,
        example: "rgb(40:50:70)",
        default: Some("black"),
        doc: "The colour of walls.",
    }
    PositionColor {
        name: "position-color",
        kind: Kind::Color,
        scope: V1_0,
        example: "rgb(213:94:0)",
        default: Some("red"),
        doc: "The colour of the disc at `current-position`.",
    }
    GridColor {
        name: "grid-color",
        kind: Kind::Color,
        scope: V1_0,
        example: "rgb(200:200:200)",
        default: Some("white"),
        doc: "The colour of the lines between cells.",
    }
    ShowGrid {
        name: "show-grid",
        kind: BOOLEAN,
        scope: V1_0,
        example: "false",
        default: Some("true"),
        doc: "Whether a one-pixel line is drawn on every cell border.",
    }
    ShowIndices {
        name: "show-indices",
        kind: BOOLEAN,
        scope: V1_0,
        example: "false",
        default: Some("true"),
        doc: "Whether row and column numbers are drawn in the margin.",
    }
    Wrap {
        name: "wrap",
        kind: Kind::Choice(&["none", "horizontal", "vertical", "both"]),
        scope: V1_1,
        example: "both",
        default: Some("none"),
        doc: "Which opposite edges are neighbours, for paths, trails and solvers alike.",
    }
    Moves {
        name: "moves",
        kind: Kind::Choice(&["4", "8"]),
        scope: V1_1,
        example: "8",
        default: Some("4"),
        doc: "With 8, diagonal cells are neighbours for `vc` and solvers. A diagonal step may not \
              cut a wall's corner.",
    }
    Terrain {
        name: "terrain",
        kind: Kind::Terrain,
        scope: V1_1,
        example: "g,5,rgb(0:160:0)",
        default: None,
        doc: "A row letter other than `w` and `p`, its cost (`p` costs 1) and its colour. `wall` \
              in place of the cost makes a wall that the game cannot break. You can give it more \
              than once.",
    }
    Actor {
        name: "actor",
        kind: Kind::Actor,
        scope: V1_1,
        example: "speedy,c(1,1)",
        default: None,
        doc: "A game character and the cell where it starts. You can give it more than once.",
    }
    Style {
        name: "style",
        kind: Kind::Choice(&["blocks", "thin"]),
        scope: V1_1,
        example: "thin",
        default: Some("blocks"),
        doc: "With `thin`, even rows and columns are drawn narrow, so that a maze of rooms looks \
              like one.",
    }
    Margin {
        name: "margin",
        kind: BOOLEAN,
        scope: V1_1,
        example: "false",
        default: Some("true"),
        doc: "With `false`, the white frame is cropped on the sides that have no indices.",
    }
    ShowEndpoints {
        name: "show-endpoints",
        kind: BOOLEAN,
        scope: V1_1,
        example: "true",
        default: Some("false"),
        doc: "Whether the entrance and the exits are marked.",
    }
    Algorithm {
        name: "algorithm",
        kind: ALGORITHM,
        scope: Scope::Generator,
        example: "wilson",
        default: Some("backtracker"),
        doc: "How the generator carves the maze.",
    }
    Seed {
        name: "seed",
        kind: Kind::Seed,
        scope: Scope::Generator,
        example: "42",
        default: None,
        doc: "A number or a word. The same seed gives the same maze.",
    }
    Loops {
        name: "loops",
        kind: Kind::Integer(0, 100),
        scope: Scope::Generator,
        example: "10",
        default: Some("0"),
        doc: "The percentage of dead ends that the generator opens.",
    }
    Difficulty {
        name: "difficulty",
        kind: Kind::Choice(&["easy", "medium", "hard"]),
        scope: Scope::Generator,
        example: "medium",
        default: None,
        doc: "Ranges of `route-steps`, `decisions` and `longest-decoy` that follow the size.",
    }
    RouteSteps {
        name: "route-steps",
        kind: Kind::Range,
        scope: Scope::Generator,
        example: "40..60",
        default: None,
        doc: "How many steps the shortest route must have.",
    }
    Decisions {
        name: "decisions",
        kind: Kind::Range,
        scope: Scope::Generator,
        example: "4..8",
        default: None,
        doc: "At how many of the route's cells another way must lead off.",
    }
    LongestDecoy {
        name: "longest-decoy",
        kind: Kind::Range,
        scope: Scope::Generator,
        example: "10..30",
        default: None,
        doc: "How many steps from the route the farthest cell must lie.",
    }
}

impl Key {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The setting that `name` is most likely a misspelling of.
    pub fn nearest(name: &str) -> Option<Self> {
        let names = Self::ALL.iter().map(|key| key.name());
        Self::from_name(text::nearest(name, names)?)
    }

    pub const fn name(self) -> &'static str {
        self.info().name
    }

    pub fn is_repeatable(self) -> bool {
        matches!(self, Self::Terrain | Self::Actor)
    }
}

impl Kind {
    /// The words that a value of this kind is or starts with.
    pub fn words(self) -> Vec<&'static str> {
        match self {
            Self::Version => vec!["1.0", "1.1"],
            Self::Mode => OutputMode::ALL.iter().map(|mode| mode.name()).collect(),
            Self::Color => csscolorparser::NAMED_COLORS
                .keys()
                .map(|name| name.as_str())
                .collect(),
            Self::Choice(words) => words.to_vec(),
            Self::Actor => ActorKind::ALL.iter().map(|kind| kind.name()).collect(),
            _ => Vec::new(),
        }
    }

    /// What a value of this kind is, to follow "takes".
    pub fn describe(self) -> String {
        match self {
            Self::Version | Self::Mode | Self::Choice(_) => {
                text::list(self.words().iter().map(|word| format!("`{word}`")), "or")
            }
            Self::Size => "rows and columns, each at least 1".into(),
            Self::Integer(least, most) if most == i64::from(u32::MAX) => {
                format!("a whole number from {least}")
            }
            Self::Integer(least, most) => format!("a whole number from {least} to {most}"),
            Self::Cell | Self::Cells => "a cell, `c(row,col)`".into(),
            Self::Characters => "a quoted string of 2 or 4 characters".into(),
            Self::Integers => "2 or 4 integers".into(),
            Self::File => "a quoted path".into(),
            Self::Color => "a colour: `rgb(r:g:b)`, `#rrggbb` or a CSS name".into(),
            Self::Terrain => "a letter, a cost or `wall`, and a colour".into(),
            Self::Actor => "a character's name and a cell".into(),
            Self::Seed => "a number or a word".into(),
            Self::Range => "a number, or a rising range such as `40..60`, `40..` or `..60`".into(),
        }
    }
}
