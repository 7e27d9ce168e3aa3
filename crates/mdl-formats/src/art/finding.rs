//! What comes of reading a text as art.

use std::ops::Range;

use mdl_core::Maze;

use crate::sketch::Sketch;

#[derive(Debug)]
pub struct Art {
    pub sketch: Sketch,
    pub kind: ArtKind,
    /// Such as "21x41 block art: # is wall, S the start, E the goal".
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArtKind {
    Blocks,
    Lines,
    Array,
    Micromouse,
}

#[derive(Debug)]
pub struct Doubt {
    /// From 0. Only a line feed ends a line, unless the text has none.
    pub line: usize,
    /// Within the line.
    pub bytes: Range<usize>,
    /// Names the cause and the place, and no flag.
    pub message: String,
    pub remedy: Remedy,
}

/// The option that would settle a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    None,
    NameTheWall,
}

#[derive(Debug)]
pub enum Finding {
    NotArt,
    Art(Art),
    Doubt(Doubt),
    TooLarge,
}

/// Why a reader gives no maze.
pub(super) enum Refusal {
    NotArt,
    TooLarge,
    Unclear {
        place: Place,
        cause: String,
        remedy: Remedy,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: usize,
    /// In characters from 0. Without it, the whole line is meant.
    pub column: Option<usize>,
}

impl Place {
    pub fn line(line: usize) -> Self {
        Self { line, column: None }
    }

    pub fn unclear(self, cause: impl Into<String>) -> Refusal {
        Refusal::Unclear {
            place: self,
            cause: cause.into(),
            remedy: Remedy::None,
        }
    }

    pub fn unclear_wall(self, cause: String) -> Refusal {
        Refusal::Unclear {
            place: self,
            cause,
            remedy: Remedy::NameTheWall,
        }
    }
}

impl Refusal {
    /// For a text whose rows have lost so many characters at their start.
    pub fn moved_by(mut self, columns: usize) -> Self {
        if let Self::Unclear { place, .. } = &mut self
            && let Some(column) = &mut place.column
        {
            *column += columns;
        }
        self
    }

    pub fn into_finding(self, text: &str) -> Finding {
        let (place, cause, remedy) = match self {
            Self::NotArt => return Finding::NotArt,
            Self::TooLarge => return Finding::TooLarge,
            Self::Unclear {
                place,
                cause,
                remedy,
            } => (place, cause, remedy),
        };
        let line = split_lines(text).nth(place.line).unwrap_or_default();
        let mut bytes = 0..line.len();
        let mut message = format!("{cause}, at line {}", place.line + 1);
        if let Some(column) = place.column {
            let mut visible = line
                .char_indices()
                .filter(|&(_, symbol)| !is_invisible(symbol));
            if let Some((start, symbol)) = visible.nth(column) {
                bytes = start..start + symbol.len_utf8();
            }
            message += &format!(", column {}", column + 1);
        }
        Finding::Doubt(Doubt {
            line: place.line,
            bytes,
            message,
            remedy,
        })
    }
}

/// The lines as a [`Place`] counts them.
pub(super) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    text.split(line_end)
        .map(|line| line.trim_end_matches(['\r', '\u{1a}']))
}

/// A byte order mark or an emoji's variation selector, which takes no column.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn check_size(rows: usize, cols: usize) -> Result<(), Refusal> {
    if (rows as u64).saturating_mul(cols as u64) > Maze::MAX_CELLS {
        return Err(Refusal::TooLarge);
    }
    Ok(())
}

impl Art {
    /// `form` is such as "block art", and `choices` is what was taken for what.
    pub(super) fn new(sketch: Sketch, kind: ArtKind, form: &str, choices: &str) -> Self {
        let mut description = format!("{}x{} {form}", sketch.rows, sketch.cols);
        if sketch.is_thin {
            description += &format!(" of {}x{} rooms", sketch.rows / 2, sketch.cols / 2);
        }
        description += &format!(": {choices}");
        Self {
            sketch,
            kind,
            description,
        }
    }
}
