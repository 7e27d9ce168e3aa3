//! The one table of diagnostics. It feeds the checker's levels, `mdl explain` and the reference
//! page.
//!
//! A new diagnostic is a row here, and a check that calls `Report::add` with its code.

use crate::Severity;

/// A row of the table.
#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    /// `None` if it is off until asked for.
    pub level: Option<Severity>,
    /// Markdown.
    pub doc: &'static str,
    /// The name of the file that the examples are in.
    pub file: &'static str,
    /// A whole file that has this diagnostic.
    pub wrong: &'static str,
    /// The same file, corrected.
    pub right: &'static str,
}

/// Makes the enum `Code`, with a variant for each row, and `Code::info`, which returns the row.
macro_rules! codes {
    ($($variant:ident { $($field:ident: $value:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($variant),* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$variant => &Info { $($field: $value),* }),*
                }
            }
        }
    };
}

/// An example that starts with the usual settings.
macro_rules! maze {
    ($($line:literal),*) => {
        concat!("[version:1.0]\n[size:2,4]\n[unit:25]\n" $(, $line, "\n")*)
    };
}

const ERROR: Option<Severity> = Some(Severity::Error);
const WARNING: Option<Severity> = Some(Severity::Warning);
const HINT: Option<Severity> = Some(Severity::Hint);
const OFF: Option<Severity> = None;

const MAZE: &str = "example.maze";
const HEX: &str = "example.hex";

codes! {
    Syntax {
        name: "syntax",
        level: ERROR,
        doc: "The line does not parse. A line holds one setting in square brackets, or one \
              statement that ends in `;`.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr"),
        right: maze!("p1: c(0,0)rr;"),
    }
    UnknownCell {
        name: "unknown-cell",
        level: ERROR,
        doc: "A row has a letter that is not `w` (wall) or `p` (open), and that no `terrain` \
              setting declares.",
        file: MAZE,
        wrong: maze!("r0: wpow;", "r1: wwpw;"),
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    MissingSetting {
        name: "missing-setting",
        level: ERROR,
        doc: "Every file needs `version` and `size`.",
        file: MAZE,
        wrong: "[version:1.0]\n[unit:25]\n",
        right: maze!(),
    }
    UnsupportedVersion {
        name: "unsupported-version",
        level: ERROR,
        doc: "The versions of the language are 1.0 and 1.1.",
        file: MAZE,
        wrong: "[version:2.0]\n[size:2,4]\n[unit:25]\n",
        right: maze!(),
    }
    UnknownSetting {
        name: "unknown-setting",
        level: ERROR,
        doc: "There is no setting with this name, or a setting of the generator is used outside a \
              config.",
        file: MAZE,
        wrong: maze!("[wall-colour:navy]"),
        right: maze!("[wall-color:navy]"),
    }
    InvalidValue {
        name: "invalid-value",
        level: ERROR,
        doc: "A value is of the wrong kind, has the wrong number of parts, or is out of range.",
        file: MAZE,
        wrong: maze!("[show-grid:no]"),
        right: maze!("[show-grid:false]"),
    }
    OutOfBounds {
        name: "out-of-bounds",
        level: ERROR,
        doc: "A path, a row or a coordinate leaves the grid. Rows and columns count from 0, and \
              the row comes first.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)r(4);"),
        right: maze!("p1: c(0,0)r(3);"),
    }
    UnknownPath {
        name: "unknown-path",
        level: ERROR,
        doc: "A fork or a `v` trail names a path that the file does not have.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(7,1)d;"),
        right: maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;"),
    }
    ForwardReference {
        name: "forward-reference",
        level: ERROR,
        doc: "A fork or a `v` trail uses a path that is not defined yet. It can only use a path \
              on an earlier line.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "p2: p(1,1)d;", "p1: err;"),
        right: maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;"),
    }
    IndexOutOfRange {
        name: "index-out-of-range",
        level: ERROR,
        doc: "A cell index is past the end of its path, or a trail ends before it starts. A \
              path's start is cell 0, so a path of 2 steps has cells 0 to 2.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;", "v: p(1,0,3);"),
        right: maze!("p1: c(0,0)rr;", "v: p(1,0,2);"),
    }
    DuplicatePath {
        name: "duplicate-path",
        level: ERROR,
        doc: "Two paths have the same number.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;", "p1: c(1,2)r;"),
        right: maze!("p1: c(0,0)rr;", "p2: c(1,2)r;"),
    }
    MissingEndpoint {
        name: "missing-endpoint",
        level: ERROR,
        doc: "A path starts at `e` or `x`, but the file has no `entrance` or no `exit`.",
        file: MAZE,
        wrong: maze!("p1: err;"),
        right: maze!("[entrance:c(0,0)]", "p1: err;"),
    }
    BrokenChain {
        name: "broken-chain",
        level: ERROR,
        doc: "Each cell of a `vc` trail must be a neighbour of the one before. Diagonal cells are \
              neighbours only with `[moves:8]`, and not across a wall's corner.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;", "vc: red, c(0,0) > c(0,2);"),
        right: maze!("p1: c(0,0)rr;", "vc: red, c(0,0) > c(0,1) > c(0,2);"),
    }
    LongRow {
        name: "long-row",
        level: ERROR,
        doc: "A row has more cells than the maze has columns.",
        file: MAZE,
        wrong: maze!("r0: wppww;", "r1: wwpw;"),
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    TransposedSize {
        name: "transposed-size",
        level: ERROR,
        doc: "The two numbers of `size` are in the wrong order: the rows fit if you swap them. \
              The number of rows comes first. The Java generator `mdlg` makes this mistake in \
              every maze that is not square.",
        file: MAZE,
        wrong: "[version:1.0]\n[size:4,2]\n[unit:25]\nr0: wppw;\nr1: wwpw;\n",
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    MissingSprite {
        name: "missing-sprite",
        level: ERROR,
        doc: "A sprite cannot be found or read. It must be a PNG, JPEG, GIF, TIFF or BMP file, \
              beside the maze or in the working directory.",
        file: MAZE,
        wrong: maze!("[position-sprite:\"nowhere.png\"]"),
        right: maze!(),
    }
    StatementInConfig {
        name: "statement-in-config",
        level: ERROR,
        doc: "A config holds settings only. Statements belong in a `.maze` file.",
        file: "maze.config",
        wrong: maze!("p1: c(0,0)rr;"),
        right: maze!(),
    }
    TooLarge {
        name: "too-large",
        level: ERROR,
        doc: "The file exceeds a limit on its bytes, cells, steps or pixels. The message names \
              the limit.",
        file: MAZE,
        wrong: "[version:1.0]\n[size:20000,20000]\n[unit:1]\n",
        right: "[version:1.0]\n[size:2000,2000]\n[unit:1]\n",
    }
    DefaultUnit {
        name: "default-unit",
        level: WARNING,
        doc: "The file has no `unit`, which the language's manual requires. Cells are drawn 25 \
              pixels wide.",
        file: MAZE,
        wrong: "[version:1.0]\n[size:2,4]\n",
        right: maze!(),
    }
    DuplicateSetting {
        name: "duplicate-setting",
        level: WARNING,
        doc: "A setting or a terrain letter is given twice. The last one wins.",
        file: MAZE,
        wrong: maze!("[unit:10]"),
        right: maze!(),
    }
    DuplicateRow {
        name: "duplicate-row",
        level: WARNING,
        doc: "A row is given twice. The last one wins.",
        file: MAZE,
        wrong: maze!("r0: wwww;", "r0: wppw;", "r1: wwpw;"),
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    MisplacedSetting {
        name: "misplaced-setting",
        level: WARNING,
        doc: "A setting follows a statement, or `version` is not first. It still takes effect.",
        file: MAZE,
        wrong: maze!("p1: err;", "[entrance:c(0,0)]"),
        right: maze!("[entrance:c(0,0)]", "p1: err;"),
    }
    ShortRow {
        name: "short-row",
        level: WARNING,
        doc: "A row has fewer cells than the maze has columns. The rest of the row is left as it \
              was.",
        file: MAZE,
        wrong: maze!("r0: wpp;", "r1: wwpw;"),
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    MissingRow {
        name: "missing-row",
        level: WARNING,
        doc: "A file that has rows and no paths does not give every row. The missing rows are all \
              wall.",
        file: MAZE,
        wrong: maze!("r0: wppw;"),
        right: maze!("r0: wppw;", "r1: wwww;"),
    }
    MixedMethods {
        name: "mixed-methods",
        level: WARNING,
        doc: "The file has both rows and paths. They apply in order, so a row overwrites the \
              paths above it.",
        file: MAZE,
        wrong: maze!("r0: wppw;", "p1: c(1,2);"),
        right: maze!("r0: wppw;", "r1: wwpw;"),
    }
    Reversal {
        name: "reversal",
        level: WARNING,
        doc: "A move undoes the one before it. That opens nothing new, and `mdlc` rejects it. To \
              make a side branch, use a fork.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "p1: errld;"),
        right: maze!("[entrance:c(0,0)]", "p1: err;", "p2: p(1,1)d;"),
    }
    VisitedWall {
        name: "visited-wall",
        level: WARNING,
        doc: "A trail, `current-position` or a character lies on a wall. A trail opens nothing, \
              and is not drawn on walls.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)r;", "vc: red, c(0,1) > c(0,2);"),
        right: maze!("p1: c(0,0)rr;", "vc: red, c(0,1) > c(0,2);"),
    }
    Unsolvable {
        name: "unsolvable",
        level: WARNING,
        doc: "No route leads from the entrance to an exit. This is checked only in a file without \
              errors.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(1,3)]", "p1: err;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(1,3)]", "p1: errr;"),
    }
    NeedsVersion {
        name: "needs-version",
        level: WARNING,
        doc: "A file of version 1.0 uses something that came with 1.1. It still takes effect.",
        file: MAZE,
        wrong: maze!("[wrap:both]"),
        right: "[version:1.1]\n[size:2,4]\n[unit:25]\n[wrap:both]\n",
    }
    Unreachable {
        name: "unreachable",
        level: HINT,
        doc: "A path, or a corridor in the rows, cannot be reached from the entrance.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "p1: er;", "p2: c(1,2)r;"),
        right: maze!("[entrance:c(0,0)]", "p1: err;", "p2: c(1,2)r;"),
    }
    MdlcDiffers {
        name: "mdlc-differs",
        level: HINT,
        doc: "The Java compiler would start this path elsewhere. Unlike what its manual says, it \
              counts a fork from the end of a path that starts with `c(..)` or `p(..)`, and from \
              the end of a `v` trail. Start the path with `c(row,col)`, which both compilers read \
              the same way.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;", "p2: p(1,1)d;"),
        right: maze!("p1: c(0,0)rr;", "p2: c(0,1)d;"),
    }
    CommentedArt {
        name: "commented-art",
        level: HINT,
        doc: "The file has no rows or paths, but has a maze drawn with `#`. A line that starts \
              with `#` is a comment, so the drawing opens no cell. In an editor, a quick fix \
              turns it into rows.",
        file: MAZE,
        wrong: "[version:1.0]\n[size:5,5]\n[unit:25]\n#####\n#S  #\n### #\n#E  #\n#####\n",
        right: "[version:1.0]\n[size:5,5]\n[unit:25]\n[entrance:c(1,1)]\n[exit:c(3,1)]\n\
                r0: wwwww;\nr1: wpppw;\nr2: wwwpw;\nr3: wpppw;\nr4: wwwww;\n",
    }
    ForkMoved {
        name: "fork-moved",
        level: HINT,
        doc: "A fork or a `v` trail counts the cells of a path, so it moves when that path is \
              retyped. Only an editor reports this, as information, by comparing with the text as \
              it was last saved or opened. A quick fix keeps it where it was. In the example, \
              path 1 was `c(1,1)rr`.",
        file: MAZE,
        wrong: maze!("p1: c(1,0)rrr;", "p2: p(1,1)u;"),
        right: maze!("p1: c(1,0)rrr;", "p2: p(1,2)u;"),
    }
    UnusedAllow {
        name: "unused-allow",
        level: HINT,
        doc: "A `// mdl: allow(...)` comment silences nothing. Its code does not occur there, \
              does not exist, or is that of an error.",
        file: MAZE,
        wrong: maze!("// mdl: allow(reversal)", "p1: c(0,0)rr;"),
        right: maze!("p1: c(0,0)rr;"),
    }
    RulePerfect {
        name: "rule-perfect",
        level: ERROR,
        doc: "The maze has a loop or a sealed corridor, against its `mdl.toml`. The example is \
              for `perfect = true`.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rrdll;"),
        right: maze!("p1: c(0,0)rrd;"),
    }
    RuleConnected {
        name: "rule-connected",
        level: ERROR,
        doc: "The maze has a sealed corridor, against its `mdl.toml`. The example is for \
              `connected = true`.",
        file: MAZE,
        wrong: maze!("r0: ppwp;", "r1: wpwp;"),
        right: maze!("r0: pppp;", "r1: wpwp;"),
    }
    RuleClosedBorder {
        name: "rule-closed-border",
        level: ERROR,
        doc: "The border is open away from the entrance and the exits, against its `mdl.toml`. \
              The example is for `closed-border = true`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,1)]", "[exit:c(1,1)]", "p1: edr;"),
        right: maze!("[entrance:c(0,1)]", "[exit:c(1,1)]", "p1: ed;"),
    }
    RuleSize {
        name: "rule-size",
        level: ERROR,
        doc: "The maze has too few or too many rows or columns for its `mdl.toml`. The example is \
              for `rows = { min = 3 }`.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;"),
        right: "[version:1.0]\n[size:3,4]\n[unit:25]\np1: c(0,0)rr;\n",
    }
    RuleRouteSteps {
        name: "rule-route-steps",
        level: ERROR,
        doc: "The shortest route is too short or too long for the maze's `mdl.toml`, or there \
              is none. The example is for `route-steps = { min = 3 }`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(0,2)]", "p1: errr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;"),
    }
    RuleTurns {
        name: "rule-turns",
        level: ERROR,
        doc: "The shortest route changes direction too seldom or too often for the maze's \
              `mdl.toml`, or there is no route. The example is for `turns = { min = 1 }`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(1,3)]", "p1: errrd;"),
    }
    RuleDecisions {
        name: "rule-decisions",
        level: ERROR,
        doc: "Another way leads off the shortest route at too few or too many of its cells for \
              the maze's `mdl.toml`, or there is no route. The example is for \
              `decisions = { min = 1 }`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;", "p2: p(1,1)d;"),
    }
    RuleLongestDecoy {
        name: "rule-longest-decoy",
        level: ERROR,
        doc: "The cell farthest from the shortest route is too near or too far for the maze's \
              `mdl.toml`, or there is no route. The example is for `longest-decoy = { min = 2 }`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(0,2)]", "p1: errr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(0,1)]", "p1: errr;"),
    }
    RuleChokepoints {
        name: "rule-chokepoints",
        level: ERROR,
        doc: "Too few or too many cells lie on every route for the maze's `mdl.toml`, or there is \
              no route. The example is for `chokepoints = { max = 2 }`.",
        file: MAZE,
        wrong: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;", "p2: edrrru;"),
    }
    RuleSetting {
        name: "rule-setting",
        level: ERROR,
        doc: "A setting lacks the value that the maze's `mdl.toml` asks for. The example is for \
              `settings = { show-grid = false }`.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rr;"),
        right: maze!("[show-grid:false]", "p1: c(0,0)rr;"),
    }
    NotPortable {
        name: "not-portable",
        level: OFF,
        doc: "The Java compiler would reject or misread this line. `--portable` turns this on, as \
              a warning.",
        file: MAZE,
        wrong: maze!("[wall-color:navy]"),
        right: maze!("[wall-color:rgb(0:0:128)]"),
    }
    NoEndpoints {
        name: "no-endpoints",
        level: OFF,
        doc: "The maze has no `entrance` or no `exit`, so nothing checks that it can be solved. \
              `--deny no-endpoints` turns this on, as an error.",
        file: MAZE,
        wrong: maze!("p1: c(0,0)rrr;"),
        right: maze!("[entrance:c(0,0)]", "[exit:c(0,3)]", "p1: errr;"),
    }
    SwappedAxes {
        name: "swapped-axes",
        level: ERROR,
        doc: "A position or a size fits only if its two numbers are swapped. `hex`, `wrap` and \
              A-Maze-ing configs give x, the column, first; `terrain` gives the row first.",
        file: HEX,
        wrong: "D53\nD56\n\n0,0\n1,2\n",
        right: "D53\nD56\n\n0,0\n2,1\n",
    }
    WallMismatch {
        name: "wall-mismatch",
        level: WARNING,
        doc: "Two neighbouring rooms disagree about the wall between them. `mdl check` makes this \
              an error; other commands count the wall as closed.",
        file: HEX,
        wrong: "D53\nD46\n",
        right: "D53\nD56\n",
    }
    BorderGap {
        name: "border-gap",
        level: WARNING,
        doc: "A room has no wall where the maze ends. No route leads through the gap.",
        file: HEX,
        wrong: "C53\nD56\n",
        right: "D53\nD56\n",
    }
    OpenArea {
        name: "open-area",
        level: WARNING,
        doc: "An area of 3 by 3 rooms has no wall inside it, which A-Maze-ing forbids.",
        file: HEX,
        wrong: "913\n802\nC46\n",
        right: "913\n86A\nC56\n",
    }
    WrongRoute {
        name: "wrong-route",
        level: WARNING,
        doc: "The stored route crosses a wall, misses the exit or is not the shortest.",
        file: HEX,
        wrong: "D53\nD56\n\n0,0\n2,1\nESE\n",
        right: "D53\nD56\n\n0,0\n2,1\nEES\n",
    }
    DoubtfulMatrix {
        name: "doubtful-matrix",
        level: WARNING,
        doc: "A matrix is valid, but probably does not mean what you intended. There are three \
              causes. It has many goals and no wall (`1` is a goal, and a wall is `-1`). Its \
              first row or column counts up, like a header or an index. Or it has an empty row, \
              which is left out.",
        file: "example.csv",
        wrong: "0,1,2\n0,-1,1\n0,0,0\n",
        right: "0,-1,1\n0,0,0\n",
    }
    IgnoredSetting {
        name: "ignored-setting",
        level: WARNING,
        doc: "An A-Maze-ing config has a key, or names an `ALGORITHM`, that `mdl` does not know.",
        file: "config.txt",
        wrong: "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\n\
                OUTPUT_FILE=maze.txt\nPERFECT=True\nSEAD=1\n",
        right: "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\n\
                OUTPUT_FILE=maze.txt\nPERFECT=True\nSEED=1\n",
    }
}

impl Code {
    /// Whether an MDL file can have it. The rest belong to the other formats.
    pub fn is_mdl(self) -> bool {
        let file = self.info().file;
        file.ends_with(".maze") || file.ends_with(".config")
    }

    /// Whether the compiler finds it. Art takes a reader, a moved fork the saved text and a rule a
    /// project, so `mdl-ide` looks for those.
    pub fn is_from_compiler(self) -> bool {
        self.is_mdl() && !self.is_rule() && !matches!(self, Self::CommentedArt | Self::ForkMoved)
    }

    /// Whether it is about a rule of an `mdl.toml`. The maze is sound, and may be used.
    pub fn is_rule(self) -> bool {
        self.name().starts_with("rule-")
    }

    /// Whether to offer a comment that silences it. A moved fork ends with the next save.
    pub fn can_be_allowed_in_text(self) -> bool {
        !self.is_error() && !matches!(self, Self::UnusedAllow | Self::ForkMoved)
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
