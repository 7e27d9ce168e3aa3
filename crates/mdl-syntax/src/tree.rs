//! What a line says. A part is `None` where the line broke off before it.

use mdl_core::{Cell, Color};

use crate::Span;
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

    /// Whether it decides walls and open cells, where a trail only marks them.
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
    /// The `;` or `]` that is all the line lacks.
    pub missing_closer: Option<char>,
    /// The line is complete but for closers too many, as in `[unit:25]]` or `p1: er(3));`.
    pub has_extra_closers: bool,
}

/// An integer, which saturates: messages quote its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: i64,
    pub span: Span,
}

/// `c(row,col)`, which may lie outside any grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate {
    pub row: i64,
    pub col: i64,
    pub span: Span,
}

impl Coordinate {
    #[inline]
    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(
            self.row.try_into().ok()?,
            self.col.try_into().ok()?,
        ))
    }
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

    pub fn value_span(&self) -> Span {
        self.atoms
            .first()
            .zip(self.atoms.last())
            .map_or(self.name, |(first, last)| first.span.to(last.span))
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
        let bytes = line
            .as_bytes()
            .get(self.span.range())
            .unwrap_or_default()
            .iter()
            .zip(self.span.start..);
        let letters = bytes.filter(|(byte, _)| byte.is_ascii_alphabetic());
        letters.map(|(byte, start)| {
            (
                byte.to_ascii_lowercase(),
                Span {
                    start,
                    end: start + 1,
                },
            )
        })
    }
}

/// `p3: START MOVES;`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    pub number: Number,
    pub start: Option<Start>,
    /// The moves stay text, which [`crate::moves::moves`] reads: a path of any length takes no memory here.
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
        self.atom
            .span
            .to(self.words.last().unwrap_or(&self.atom).span)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Invalid> {
        self.color
            .as_ref()
            .err()
            .into_iter()
            .chain(self.style.as_ref().err())
    }
}
