//! The ways in which a format is recognised, read and written. Its row names one of each.

use mdl_compiler::internal::write::Method;
use mdl_core::Maze;

use crate::fitting::Fitted;
use crate::interpretation::Interpretation;
use crate::reporter::Reporter;

/// A text whose format is not known yet.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub text: &'a str,
    /// The file's name says that it is MDL.
    pub is_named_mdl: bool,
}

/// What a recogniser goes by, from the strongest evidence to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Words that only this format has, such as `type octile`.
    Keywords,
    /// Characters that draw walls, such as `o---o`.
    Drawing,
    /// `KEY=value` lines.
    Settings,
    /// A fixed number of lines of numbers above the rows.
    NumericHeader,
    /// Rows that keep to a small set of symbols.
    Alphabet,
    /// Names in or above a table's columns.
    NamedColumns,
    /// Nothing but numbers, which many files have.
    Numbers,
}

/// How to tell that a file is in a format.
#[derive(Clone, Copy)]
pub enum Recogniser {
    /// Only `--from` chooses the format.
    Never,
    /// It is what a file turns out to be after another reader has tried it.
    ByReading,
    /// Looks at the bytes, before they are decoded as text.
    Bytes(fn(&[u8]) -> bool),
    Text(Evidence, fn(Candidate) -> bool),
}

/// Gives the maze, or reports why there is none.
pub type ReadText = fn(&str, &mut Reporter) -> Option<Maze>;
pub type ReadBytes = fn(&[u8], &mut Reporter) -> Option<Interpretation>;

#[derive(Clone, Copy)]
pub enum Reader {
    /// The MDL compiler.
    Compiler,
    Text(ReadText),
    /// For a map whose water is a second maze.
    LandAndWater {
        land: ReadText,
        water: fn(&str) -> Option<Maze>,
    },
    Bytes(ReadBytes),
    /// Makes out a drawing or an array in a text.
    Art,
    /// Makes out a drawing in a picture.
    Picture,
}

#[derive(Clone, Copy)]
pub enum Writer {
    /// The format can only be read. This is what to use in its place.
    None { advice: &'static str },
    /// The compiler's own writer, which checks for itself what it can hold.
    Compiler(Method),
    /// Is given a maze that fits the format's capabilities. It fails with a reason.
    Text(fn(&mut Fitted) -> Result<String, String>),
}
