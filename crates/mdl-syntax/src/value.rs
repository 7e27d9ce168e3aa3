//! The values that settings can have, and how strings and colours are spelled.

use mdl_core::internal::Bounds;
use mdl_core::{ActorKind, Color, Terrain};

use crate::coordinate::Coordinate;
use crate::settings::{Kind, Version};
use crate::{OutputMode, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Version(Version),
    /// Rows and columns, both at least 1.
    Size(i64, i64),
    Integer(u32),
    Range(Bounds),
    Mode(OutputMode),
    Cells(Vec<Coordinate>),
    /// Path, wall, visited and position, as are `Integers`.
    Characters([char; 4]),
    Integers([i32; 4]),
    /// A path or a seed.
    Text(String),
    Color(Color),
    /// One of the words of a [`Kind::Choice`].
    Choice(&'static str),
    /// Its symbol is a lower-case letter.
    Terrain(Terrain),
    Actor(ActorKind, Coordinate),
}

/// A value of the wrong kind, count or range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub span: Span,
    pub message: String,
    /// The kind whose words were expected here.
    pub(crate) expected: Option<Kind>,
}

impl Invalid {
    pub(crate) fn new(span: Span, message: String) -> Self {
        Self {
            span,
            message,
            expected: None,
        }
    }

    pub(crate) fn expecting(self, kind: Kind) -> Self {
        Self {
            expected: Some(kind),
            ..self
        }
    }
}

/// `#rrggbb`, `#rgb` or a CSS name.
pub fn color_word(word: &str) -> Option<Color> {
    if is_hex_color(word) {
        let [red, green, blue, _] = csscolorparser::parse(word).ok()?.to_rgba8();
        return Some(Color::rgb(red, green, blue));
    }
    let [red, green, blue] = *csscolorparser::NAMED_COLORS.get(word.into())?;
    Some(Color::rgb(red, green, blue))
}

fn is_hex_color(word: &str) -> bool {
    let Some(digits) = word.strip_prefix('#') else {
        return false;
    };
    matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The text inside quotes. Only `\"` and `\\` are escapes, so a Windows path reads as it is
/// written.
pub fn unquote(text: &str) -> String {
    let Some(inner) = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
    else {
        return text.into();
    };
    let mut characters = inner.chars().peekable();
    let mut plain = String::new();
    while let Some(character) = characters.next() {
        if character == '\\'
            && let Some(escaped) = characters.next_if(|next| matches!(next, '"' | '\\'))
        {
            plain.push(escaped);
        } else {
            plain.push(character);
        }
    }
    plain
}

/// The inverse of [`unquote`].
pub fn enquote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
