//! Reads a colour, and the style words and label that may follow it in a statement.

use mdl_core::Color;

use crate::Span;
use crate::settings::Kind;
use crate::style::{Stroke, Style, WORDS};
use crate::text::quote;
use crate::tree::{Atom, AtomKind};
use crate::value::{Invalid, color_word, unquote};

/// The words of [`WORDS`], without their descriptions.
const STYLE_WORDS: Kind = Kind::Choice(&[WORDS[0].0, WORDS[1].0, WORDS[2].0]);

/// What a statement draws, which decides the words that it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drawing {
    Trail,
    Shade,
}

pub(super) fn read_color(line: &str, atom: &Atom) -> Result<Color, Invalid> {
    if let AtomKind::Rgb(channels) = &atom.kind {
        let [red, green, blue] = channels[..] else {
            let message = format!("`rgb` takes 3 numbers, not {}", channels.len());
            return Err(Invalid::new(atom.span, message));
        };
        return Ok(Color::rgb(
            read_channel(line, red)?,
            read_channel(line, green)?,
            read_channel(line, blue)?,
        ));
    }
    let word = &line[atom.span.range()];
    color_word(word).ok_or_else(|| {
        let found = quote(word);
        let message =
            format!("{found} is not a colour: write `rgb(r:g:b)`, `#rrggbb` or a CSS name");
        Invalid::new(atom.span, message).expecting(Kind::Color)
    })
}

fn read_channel(line: &str, span: Span) -> Result<u8, Invalid> {
    let text = &line[span.range()];
    text.parse().map_err(|_| {
        let found = quote(text);
        let message = format!("a colour channel is a whole number from 0 to 255, not {found}");
        Invalid::new(span, message)
    })
}

pub(super) fn read_style(line: &str, words: &[Atom], drawing: Drawing) -> Result<Style, Invalid> {
    let mut style = Style::default();
    for word in words {
        let text = &line[word.span.range()];
        let invalid = |message: &str| Invalid::new(word.span, message.into());
        if word.kind == AtomKind::Quoted {
            if style.label.is_some() {
                return Err(invalid("there is already a label"));
            }
            style.label = Some(unquote(text));
            continue;
        }
        if drawing == Drawing::Shade {
            return Err(invalid("only a quoted label may follow a shade's colour"));
        }
        match text.to_ascii_lowercase().as_str() {
            "dashed" | "dotted" if style.stroke != Stroke::Solid => {
                return Err(invalid("a trail is dashed or dotted, and only once"));
            }
            "dashed" => style.stroke = Stroke::Dashed,
            "dotted" => style.stroke = Stroke::Dotted,
            "arrows" => style.arrows = true,
            _ => {
                let styles = STYLE_WORDS.describe();
                let message = format!(
                    "expected a style ({styles}) or a label in quotes, found {}",
                    quote(text)
                );
                return Err(invalid(&message).expecting(STYLE_WORDS));
            }
        }
    }
    if let Some(label) = &style.label
        && label.trim().is_empty()
    {
        style.label = None;
    }
    Ok(style)
}
