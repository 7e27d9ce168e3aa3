//! What a line says. A part is `None` where the line broke off before it.

use mdl_core::Color;

use crate::Span;
pub use crate::coordinate::Coordinate;
use crate::settings::Key;
use crate::steps::Steps;
use crate::style::Style;
use crate::value::{Invalid, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Nothing, or only a comment.
    Blank,
    /// Not even the start of a setting or statement.
    Unknown,
    Setting(Box<Setting>),
    Row(Row),
    Path(Path),
    Trail(Box<Trail>),
    Chain(Box<Chain>),
}

impl Item {
    pub fn is_statement(&self) -> bool {
        !matches!(self, Self::Blank | Self::Unknown | Self::Setting(_))
    }

    /// Whether it decides walls and open cells, unlike a trail, which only marks them.
    pub fn lays_cells(&self) -> bool {
        matches!(self, Self::Row(_) | Self::Path(_))
    }

    pub fn paint(&self) -> Option<&Paint> {
        match self {
            Self::Trail(trail) => trail.paint.as_ref(),
            Self::Chain(chain) => chain.paint.as_ref(),
            _ => None,
        }
    }
}

/// The first place where a line does not parse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The character at fault; empty at the end of the code.
    pub span: Span,
    pub expected: &'static str,
    /// The final `;` or `]`, if the line lacks nothing else.
    pub missing_closer: Option<char>,
    /// The line is complete, but has too many closers, as in `[unit:25]]` or `p1: er(3));`.
    pub has_extra_closers: bool,
}

/// An integer. Its value saturates, so messages quote its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: i64,
    pub span: Span,
}

/// One of the comma-separated parts of a setting's value, or a statement's colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Atom {
    pub kind: AtomKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AtomKind {
    /// A name, a number or a hex colour.
    Word,
    Quoted,
    Coordinate(Coordinate),
    /// `rgb(...)` with the words in it.
    Rgb(Vec<Span>),
}

/// `[name:value]`
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: Span,
    pub key: Option<Key>,
    pub atoms: Vec<Atom>,
    /// `None` where the name is unknown or the line is not whole.
    pub value: Option<Result<Value, Invalid>>,
}

impl Setting {
    /// The cells that its value names.
    pub fn cells(&self) -> &[Coordinate] {
        match &self.value {
            Some(Ok(Value::Cells(cells))) => cells,
            Some(Ok(Value::Actor(_, cell))) => std::slice::from_ref(cell),
            _ => &[],
        }
    }

    /// From the first atom to the last. If there are none, it is the span of the name.
    pub fn value_span(&self) -> Span {
        match (self.atoms.first(), self.atoms.last()) {
            (Some(first), Some(last)) => first.span.to(last.span),
            _ => self.name,
        }
    }
}

/// `r4: wpwwp;`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub number: Number,
    pub cells: Cells,
}

/// A row's letters, which may be spaced out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub span: Span,
    pub count: u32,
    /// Nothing but lower-case `w` and `p`, so a byte is a cell.
    pub plain: bool,
}

impl Cells {
    /// Each letter in lower case, with its span.
    pub fn letters(self, line: &str) -> impl Iterator<Item = (u8, Span)> {
        let bytes = line.as_bytes().get(self.span.range()).unwrap_or_default();
        bytes
            .iter()
            .zip(self.span.start as usize..)
            .filter(|(byte, _)| byte.is_ascii_alphabetic())
            .map(|(byte, start)| (byte.to_ascii_lowercase(), Span::new(start, start + 1)))
    }
}

/// `p3: START MOVES;`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub number: Number,
    pub start: Option<Start>,
    /// The moves stay text, which [`crate::moves::moves`] reads: a path of any length takes no
    /// memory here.
    pub moves: Span,
    /// The same moves, if they are few.
    pub steps: Option<Steps>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Entrance(Span),
    Exit(Span),
    Cell(Coordinate),
    Fork {
        path: Number,
        index: Number,
        span: Span,
    },
}

impl Start {
    pub fn span(self) -> Span {
        match self {
            Self::Entrance(span) | Self::Exit(span) | Self::Fork { span, .. } => span,
            Self::Cell(coordinate) => coordinate.span,
        }
    }
}

/// `v: p(4,3,7,COLOR);`
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub path: Option<Number>,
    pub from: Option<Number>,
    pub to: Option<Number>,
    pub paint: Option<Paint>,
    /// From `p` to `)`.
    pub span: Span,
}

/// `vc: COLOR, c(5,1) > c(6,1);` or `vs: COLOR, c(1,1), c(4,2);`
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// `vs`: the cells are a set to shade, and need not touch.
    pub is_shade: bool,
    pub paint: Option<Paint>,
    pub cells: Vec<Coordinate>,
}

/// How a trail is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    pub atom: Atom,
    pub color: Result<Color, Invalid>,
    /// The style words and the label after the colour.
    pub words: Vec<Atom>,
    pub style: Result<Style, Invalid>,
}

impl Paint {
    pub fn span(&self) -> Span {
        let last = self.words.last().unwrap_or(&self.atom);
        self.atom.span.to(last.span)
    }

    /// What is wrong with the colour and with the style.
    pub fn faults(&self) -> impl Iterator<Item = &Invalid> {
        [self.color.as_ref().err(), self.style.as_ref().err()]
            .into_iter()
            .flatten()
    }
}
