//! The one table of diagnostics. It feeds the checker's levels, `mdl explain` and the reference page.

use crate::Severity;

#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    /// `None` where it is off until asked for.
    pub level: Option<Severity>,
    /// Markdown.
    pub doc: &'static str,
    /// The name of the file that the examples are in.
    pub file: &'static str,
    /// A whole file with this diagnostic, and the same file mended.
    pub wrong: &'static str,
    pub right: &'static str,
}

macro_rules! codes {
    ($($code:ident $name:literal, $level:expr, $file:expr, $doc:literal, $wrong:expr, $right:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($code),* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code),*];

            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$code => &Info {
                        name: $name, level: $level, doc: $doc, file: $file, wrong: $wrong, right: $right,
                    }),*
                }
            }
        }
    };
}

/// An example that starts with the usual settings.
macro_rules! maze {
    ($($line:literal),*) => { concat!("[version:1.0]\n[size:2,4]\n[unit:25]\n" $(, $line, "\n")*) };
}

const ERROR: Option<Severity> = Some(Severity::Error);
const WARNING: Option<Severity> = Some(Severity::Warning);
const HINT: Option<Severity> = Some(Severity::Hint);
const MAZE: &str = "example.maze";
const HEX: &str = "example.hex";

codes! {
    Syntax "syntax", ERROR, MAZE,
        "The line does not parse. A line holds one setting in square brackets, or one statement that ends in `;`.",
        maze!("p1: c(0,0)rr"), maze!("p1: c(0,0)rr;");
    UnknownCell "unknown-cell", ERROR, MAZE,
        "A row has a letter that is neither `w` (wall), `p` (path) nor declared with `terrain`.",
        maze!("r0: wpow;", "r1: wwpw;"), maze!("r0: wppw;", "r1: wwpw;");
    MissingSetting "missing-setting", ERROR, MAZE,
        "Every file needs `version` and `size`.",
        "[version:1.0]\n[unit:25]\n", maze!();
    UnsupportedVersion "unsupported-version", ERROR, MAZE,
        "The versions of the language are 1.0 and 1.1.",
        "[version:2.0]\n[size:2,4]\n[unit:25]\n", maze!();
    UnknownSetting "unknown-setting", ERROR, MAZE,
        "No setting has this name, or it is a generator setting outside a config.",
        maze!("[wall-colour:navy]"), maze!("[wall-color:navy]");
    InvalidValue "invalid-value", ERROR, MAZE,
        "A value is of the wrong kind, has the wrong number of parts, or is out of range.",
        maze!("[show-grid:no]"), maze!("[show-grid:false]");
    OutOfBounds "out-of-bounds", ERROR, MAZE,
        "A path, a row or a coordinate leaves the grid. Rows and columns count from 0, and the row comes first.",
        maze!("p1: c(0,0)r(4);"), maze!("p1: c(0,0)r(3);");
    UnknownPath "unknown-path", ERROR, MAZE,
        "A fork or a `v` trail names a path that the file does not have.",
        maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(7,1)d;"), maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;");
    ForwardReference "forward-reference", ERROR, MAZE,
        "A fork or a `v` trail names its own path or one further down. It can only use a path above it.",
        maze!("[entrance:c(0,0)]", "p2: p(1,1)d;", "p1: err;"), maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;");
    IndexOutOfRange "index-out-of-range", ERROR, MAZE,
        "A cell index is past the end of its path, or a trail ends before it starts. \
         A path's start is cell 0, so a path of 2 steps has cells 0 to 2.",
        maze!("p1: c(0,0)rr;", "v: p(1,0,3);"), maze!("p1: c(0,0)rr;", "v: p(1,0,2);");
    DuplicatePath "duplicate-path", ERROR, MAZE,
        "Two paths have the same number.",
        maze!("p1: c(0,0)rr;", "p1: c(1,2)r;"), maze!("p1: c(0,0)rr;", "p2: c(1,2)r;");
    MissingEndpoint "missing-endpoint", ERROR, MAZE,
        "A path starts at `e` or `x`, but the file has no `entrance` or no `exit`.",
        maze!("p1: err;"), maze!("[entrance:c(0,0)]", "p1: err;");
    BrokenChain "broken-chain", ERROR, MAZE,
        "Each cell of a `vc` trail must be a neighbour of the one before. \
         Diagonal cells are neighbours only with `[moves:8]`, and not across a wall's corner.",
        maze!("p1: c(0,0)rr;", "vc: red, c(0,0) > c(0,2);"),
        maze!("p1: c(0,0)rr;", "vc: red, c(0,0) > c(0,1) > c(0,2);");
    LongRow "long-row", ERROR, MAZE,
        "A row has more cells than the maze has columns.",
        maze!("r0: wppww;", "r1: wwpw;"), maze!("r0: wppw;", "r1: wwpw;");
    TransposedSize "transposed-size", ERROR, MAZE,
        "The rows fit `size` exactly once its numbers are swapped. `size` gives the rows first; \
         `mdlg` writes every maze that is not square the other way round.",
        "[version:1.0]\n[size:4,2]\n[unit:25]\nr0: wppw;\nr1: wwpw;\n", maze!("r0: wppw;", "r1: wwpw;");
    MissingSprite "missing-sprite", ERROR, MAZE,
        "A sprite is not a readable PNG, JPEG, GIF, TIFF or BMP file beside the maze or in the working directory.",
        maze!("[position-sprite:\"nowhere.png\"]"), maze!();
    StatementInConfig "statement-in-config", ERROR, "maze.config",
        "A config holds settings only. Statements belong in a `.maze` file.",
        maze!("p1: c(0,0)rr;"), maze!();
    TooLarge "too-large", ERROR, MAZE,
        "The file is past a limit on its bytes, cells, steps or pixels. The message names the limit.",
        "[version:1.0]\n[size:20000,20000]\n[unit:1]\n", "[version:1.0]\n[size:2000,2000]\n[unit:1]\n";
    DefaultUnit "default-unit", WARNING, MAZE,
        "The file has no `unit`, which the language's manual requires. Cells are drawn 25 pixels wide.",
        "[version:1.0]\n[size:2,4]\n", maze!();
    DuplicateSetting "duplicate-setting", WARNING, MAZE,
        "A setting or a terrain letter is given twice. The last one wins.",
        maze!("[unit:10]"), maze!();
    DuplicateRow "duplicate-row", WARNING, MAZE,
        "A row is given twice. The last one wins.",
        maze!("r0: wwww;", "r0: wppw;", "r1: wwpw;"), maze!("r0: wppw;", "r1: wwpw;");
    MisplacedSetting "misplaced-setting", WARNING, MAZE,
        "A setting follows a statement, or `version` is not first. It applies all the same.",
        maze!("p1: err;", "[entrance:c(0,0)]"), maze!("[entrance:c(0,0)]", "p1: err;");
    ShortRow "short-row", WARNING, MAZE,
        "A row has fewer cells than the maze has columns. The rest of the row is left as it was.",
        maze!("r0: wpp;", "r1: wwpw;"), maze!("r0: wppw;", "r1: wwpw;");
    MissingRow "missing-row", WARNING, MAZE,
        "A file of rows and no paths leaves rows out. They are all wall.",
        maze!("r0: wppw;"), maze!("r0: wppw;", "r1: wwww;");
    MixedMethods "mixed-methods", WARNING, MAZE,
        "The file has both rows and paths. They apply in order, so a row overwrites the paths above it.",
        maze!("r0: wppw;", "p1: c(1,2);"), maze!("r0: wppw;", "r1: wwpw;");
    Reversal "reversal", WARNING, MAZE,
        "A move undoes the one before it. That opens nothing new, and `mdlc` rejects it. A fork makes a side branch.",
        maze!("[entrance:c(0,0)]", "p1: errld;"), maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;");
    VisitedWall "visited-wall", WARNING, MAZE,
        "A trail, `current-position` or a character lies on a wall. A trail opens nothing, and is not drawn on walls.",
        maze!("p1: c(0,0)r;", "vc: red, c(0,1) > c(0,2);"), maze!("p1: c(0,0)rr;", "vc: red, c(0,1) > c(0,2);");
    Unsolvable "unsolvable", WARNING, MAZE,
        "No route leads from the entrance to an exit. This is checked only in a file without errors.",
        maze!("[entrance:c(0,0)]", "[exit:c(1,3)]", "p1: err;"),
        maze!("[entrance:c(0,0)]", "[exit:c(1,3)]", "p1: errr;");
    NeedsVersion "needs-version", WARNING, MAZE,
        "A file of version 1.0 uses something that came with 1.1. It applies all the same.",
        maze!("[wrap:both]"), "[version:1.1]\n[size:2,4]\n[unit:25]\n[wrap:both]\n";
    Unreachable "unreachable", HINT, MAZE,
        "A path cannot be reached from the entrance.",
        maze!("[entrance:c(0,0)]", "p1: er;", "p2: c(1,2)r;"), maze!("[entrance:c(0,0)]", "p1: err;", "p2: c(1,2)r;");
    MdlcDiffers "mdlc-differs", HINT, MAZE,
        "The Java compiler would start this path elsewhere. Against its manual, it counts a fork from the end of a path \
         that starts with `c(..)` or `p(..)`, and from the end of a `v` trail. A coordinate means the same to both.",
        maze!("p1: c(0,0)rr;", "p2: p(1,1)d;"), maze!("p1: c(0,0)rr;", "p2: c(0,1)d;");
    NotPortable "not-portable", None, MAZE,
        "The Java compiler would reject or misread this line. A warning with `--portable`.",
        maze!("[wall-color:navy]"), maze!("[wall-color:rgb(0:0:128)]");
    NoEndpoints "no-endpoints", None, MAZE,
        "The maze has no `entrance` or no `exit`, so nothing checks that it can be solved. \
         An error with `--deny no-endpoints`.",
        maze!("p1: c(0,0)rrr;"), maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;");
    SwappedAxes "swapped-axes", ERROR, HEX,
        "A position or a size fits only once its two numbers are swapped. \
         `hex`, `wrap` and A-Maze-ing configs give x, the column, first; `terrain` gives the row first.",
        "D53\nD56\n\n0,0\n1,2\n", "D53\nD56\n\n0,0\n2,1\n";
    WallMismatch "wall-mismatch", WARNING, HEX,
        "Two neighbouring rooms disagree about the wall between them. \
         `mdl check` makes this an error; other commands count the wall as closed.",
        "D53\nD46\n", "D53\nD56\n";
    BorderGap "border-gap", WARNING, HEX,
        "A room has no wall where the maze ends. No route leads through the gap.",
        "C53\nD56\n", "D53\nD56\n";
    OpenArea "open-area", WARNING, HEX,
        "3 by 3 rooms have no wall between them, which A-Maze-ing forbids.",
        "913\n802\nC46\n", "913\n86A\nC56\n";
    WrongRoute "wrong-route", WARNING, HEX,
        "The stored route crosses a wall, misses the exit or is not the shortest.",
        "D53\nD56\n\n0,0\n2,1\nESE\n", "D53\nD56\n\n0,0\n2,1\nEES\n";
    DoubtfulMatrix "doubtful-matrix", WARNING, "example.csv",
        "A matrix is valid, but was probably meant as another maze. It has many goals and no wall, though `1` is a goal \
         and a wall is `-1`; or its first row or column counts up like a header or an index; or an empty row is left out.",
        "1,1,1\n0,0,0\n1,1,1\n", "-1,-1,-1\n0,0,1\n-1,-1,-1\n";
    IgnoredSetting "ignored-setting", WARNING, "config.txt",
        "An A-Maze-ing config has a key, or names an `ALGORITHM`, that `mdl` does not know.",
        "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=maze.txt\nPERFECT=True\nSEAD=1\n",
        "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=maze.txt\nPERFECT=True\nSEED=1\n";
}

impl Code {
    /// Whether an MDL file can have it. The rest belong to the other formats.
    pub fn is_mdl(self) -> bool {
        [".maze", ".config"]
            .iter()
            .any(|end| self.info().file.ends_with(end))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|code| code.name().eq_ignore_ascii_case(name))
    }

    pub const fn name(self) -> &'static str {
        self.info().name
    }

    /// Whether it is an error whatever the user allows.
    pub fn is_error(self) -> bool {
        self.info().level == ERROR
    }
}
