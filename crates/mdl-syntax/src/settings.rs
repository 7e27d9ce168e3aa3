//! The one table of settings. It feeds checking, completion, hover and the reference page.

use mdl_core::ActorKind;

use crate::OutputMode;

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
}

/// Where a setting may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Since(Version),
    /// In a config of any version: an input to the generator.
    Generator,
}

#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    pub kind: Kind,
    pub scope: Scope,
    pub example: &'static str,
    /// `None` where a file must give the setting or may do without it.
    pub default: Option<&'static str>,
    /// Markdown.
    pub doc: &'static str,
}

macro_rules! settings {
    ($($key:ident $name:literal, $kind:expr, $scope:expr, $example:literal, $default:expr, $doc:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Key { $($key),* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];

            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$key => &Info {
                        name: $name, kind: $kind, scope: $scope, example: $example, default: $default, doc: $doc,
                    }),*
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
    Version "version", Kind::Version, V1_0, "1.0", None,
        "The version of the language. Required, and first in the file.";
    Size "size", Kind::Size, V1_0, "11,11", None,
        "The number of rows, then of columns. Required.";
    Unit "unit", Kind::Integer(1, u32::MAX as i64), V1_0, "25", Some("25"),
        "The side of a cell in pixels.";
    OutputMode "output-mode", Kind::Mode, V1_0, "svg", Some("png"),
        "What `mdl build` writes: a picture, text, or a Java or Python declaration.";
    Entrance "entrance", Kind::Cell, V1_0, "c(0,1)", None,
        "Where the maze is entered, and where a path that starts with `e` begins. The cell is always open.";
    Exit "exit", Kind::Cells, V1_0, "c(10,9)", None,
        "The goal, and where a path that starts with `x` begins. The cell is always open. \
         MDL 1.1 takes several; `x` is the first.";
    CurrentPosition "current-position", Kind::Cell, V1_0, "c(1,1)", None,
        "Where the solver stands, marked with a disc or with `position-sprite`.";
    PlaceholderChar "placeholder-char", Kind::Characters, V1_0, "\".#o@\"", Some("\" #~*\""),
        "The characters for path, wall, visited and position in text and code. With two, the last two count as path.";
    PlaceholderInt "placeholder-int", Kind::Integers, V1_0, "0,1", Some("1,0,2,3"),
        "The integers for path, wall, visited and position in code. With two, the last two count as path.";
    VisitedSprite "visited-sprite", Kind::File, V1_0, "\"steps.png\"", None,
        "A picture drawn on each visited cell in place of the trail. \
         It is looked up beside the file, then in the working directory.";
    PositionSprite "position-sprite", Kind::File, V1_0, "\"mouse.png\"", None,
        "A picture drawn at `current-position` in place of the disc. \
         It is looked up beside the file, then in the working directory.";
    PathColor "path-color", Kind::Color, V1_0, "rgb(255:250:240)", Some("white"),
        "The colour of open cells.";
    WallColor "wall-color", Kind::Color, V1_0, "rgb(40:50:70)", Some("black"),
        "The colour of walls.";
    PositionColor "position-color", Kind::Color, V1_0, "rgb(213:94:0)", Some("red"),
        "The colour of the disc at `current-position`.";
    GridColor "grid-color", Kind::Color, V1_0, "rgb(200:200:200)", Some("white"),
        "The colour of the lines between cells.";
    ShowGrid "show-grid", BOOLEAN, V1_0, "false", Some("true"),
        "Whether a one-pixel line is drawn on every cell border.";
    ShowIndices "show-indices", BOOLEAN, V1_0, "false", Some("true"),
        "Whether row and column numbers stand in the margin.";
    Wrap "wrap", Kind::Choice(&["none", "horizontal", "vertical", "both"]), V1_1, "both", Some("none"),
        "Which opposite edges are neighbours, for paths, trails and solvers alike.";
    Moves "moves", Kind::Choice(&["4", "8"]), V1_1, "8", Some("4"),
        "With 8, diagonal cells are neighbours for `vc` and solvers. A diagonal step may not cut a wall's corner.";
    Terrain "terrain", Kind::Terrain, V1_1, "g,5,rgb(0:160:0)", None,
        "A row letter other than `w` and `p`, its cost (`p` costs 1) and its colour. \
         `wall` in place of the cost makes a wall that the game cannot break. Repeatable.";
    Actor "actor", Kind::Actor, V1_1, "speedy,c(1,1)", None,
        "A game character and the cell where it starts. Repeatable.";
    Style "style", Kind::Choice(&["blocks", "thin"]), V1_1, "thin", Some("blocks"),
        "With `thin`, even rows and columns are drawn narrow, so that a maze of rooms looks like one.";
    Margin "margin", BOOLEAN, V1_1, "false", Some("true"),
        "With `false`, the white frame is cropped on the sides where no indices stand.";
    ShowEndpoints "show-endpoints", BOOLEAN, V1_1, "true", Some("false"),
        "Whether the entrance and the exits are marked.";
    Algorithm "algorithm", ALGORITHM, Scope::Generator, "wilson", Some("backtracker"),
        "How the generator carves the maze.";
    Seed "seed", Kind::Seed, Scope::Generator, "42", None,
        "A number or a word. The same seed gives the same maze.";
    Loops "loops", Kind::Integer(0, 100), Scope::Generator, "10", Some("0"),
        "The percentage of dead ends that the generator opens.";
}

impl Key {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The setting that `name` is most likely a slip for.
    pub fn nearest(name: &str) -> Option<Self> {
        crate::text::nearest(name, Self::ALL.iter().map(|key| key.name())).and_then(Self::from_name)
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
                crate::text::list(self.words().iter().map(|word| format!("`{word}`")), "or")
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
        }
    }
}
