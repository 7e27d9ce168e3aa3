//! The meaning of a setting's value.

use mdl_core::{ActorKind, Color, Terrain};

use crate::parse::scan_number;
use crate::settings::{Key, Kind, Version};
use crate::style::{Stroke, Style, WORDS};
use crate::text::{list, nearest, quote};
use crate::tree::{Atom, AtomKind, Coordinate, Setting};
use crate::{Line, OutputMode, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Version(Version),
    /// Rows and columns, both at least 1.
    Size(i64, i64),
    Integer(u32),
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
    expected: Option<Kind>,
}

impl Invalid {
    fn new(span: Span, message: String) -> Self {
        Self {
            span,
            message,
            expected: None,
        }
    }

    fn expecting(self, kind: Kind) -> Self {
        Self {
            expected: Some(kind),
            ..self
        }
    }

    /// The word that was probably meant. Finding it is slow, so that waits until it is shown.
    pub fn suggestion(&self, line: &Line) -> Option<&'static str> {
        let (word, words) = (
            line.slice(self.span).to_ascii_lowercase(),
            self.expected?.words(),
        );
        let synonym = match word.as_str() {
            "yes" | "on" | "1" => words.iter().copied().find(|&word| word == "true"),
            "no" | "off" | "0" => words
                .iter()
                .copied()
                .find(|&word| word == "false" || word == "none"),
            _ => None,
        };
        // Any one digit is one slip away from any other.
        synonym.or_else(|| nearest(&word, words).filter(|_| word.starts_with(char::is_alphabetic)))
    }
}

pub(crate) fn read(key: Key, line: &str, setting: &Setting) -> Result<Value, Invalid> {
    let kind = key.info().kind;
    let text = |atom: &Atom| &line[atom.span.range()];
    let wrong = |span: Span| {
        Invalid::new(
            span,
            format!(
                "`{}` takes {}, not {}",
                key.name(),
                kind.describe(),
                quote(&line[span.range()])
            ),
        )
    };
    let whole = setting.value_span();
    let at_least = |least: i64, atom| {
        integer(text(atom))
            .filter(|&n| n >= least)
            .ok_or_else(|| wrong(atom.span))
    };
    let one_of = |atom: &Atom| {
        let word = kind
            .words()
            .into_iter()
            .find(|word| word.eq_ignore_ascii_case(text(atom)));
        word.ok_or_else(|| wrong(atom.span).expecting(kind))
    };
    Ok(match (kind, setting.atoms.as_slice()) {
        (Kind::Version, [word]) => Value::Version(if one_of(word)? == "1.0" {
            Version::V1_0
        } else {
            Version::V1_1
        }),
        (Kind::Size, [rows, cols]) => Value::Size(at_least(1, rows)?, at_least(1, cols)?),
        (Kind::Integer(least, most), [number]) => match at_least(least, number)? {
            value if value <= most => Value::Integer(value as u32),
            _ => {
                return Err(Invalid::new(
                    whole,
                    format!("`{}` can be at most {most}", key.name()),
                ));
            }
        },
        (Kind::Mode, [word]) => Value::Mode(
            OutputMode::from_name(text(word)).ok_or_else(|| wrong(word.span).expecting(kind))?,
        ),
        (Kind::Cell | Kind::Cells, atoms) => Value::Cells(
            cells(line, atoms)
                .filter(|cells| kind == Kind::Cells || cells.len() == 1)
                .ok_or_else(|| wrong(whole))?,
        ),
        // `mdlc` also takes the characters without quotes.
        (
            Kind::Characters,
            [
                atom @ Atom {
                    kind: AtomKind::Quoted | AtomKind::Word,
                    ..
                },
            ],
        ) => {
            let characters: Vec<char> = unquote(text(atom)).chars().collect();
            let message = || {
                format!(
                    "`{}` takes 2 or 4 characters, not {}",
                    key.name(),
                    characters.len()
                )
            };
            Value::Characters(
                placeholders(&characters).ok_or_else(|| Invalid::new(whole, message()))?,
            )
        }
        (Kind::Integers, atoms) => {
            let int = |atom: &Atom| {
                let message = || {
                    format!(
                        "a placeholder is a 32-bit integer, not {}",
                        quote(text(atom))
                    )
                };
                text(atom)
                    .parse()
                    .map_err(|_| Invalid::new(atom.span, message()))
            };
            let ints = atoms.iter().map(int).collect::<Result<Vec<i32>, _>>()?;
            Value::Integers(placeholders(&ints).ok_or_else(|| wrong(whole))?)
        }
        (
            Kind::File | Kind::Seed,
            [
                atom @ Atom {
                    kind: AtomKind::Quoted,
                    ..
                },
            ],
        ) => Value::Text(unquote(text(atom))),
        (
            Kind::Seed,
            [
                atom @ Atom {
                    kind: AtomKind::Word,
                    ..
                },
            ],
        ) => Value::Text(text(atom).to_ascii_lowercase()),
        (Kind::Color, [atom]) => Value::Color(color(line, atom)?),
        (Kind::Choice(_), [word]) => Value::Choice(one_of(word)?),
        (Kind::Terrain, [letter, cost, paint]) => {
            Value::Terrain(terrain(line, letter, cost)?.with_color(color(line, paint)?))
        }
        (Kind::Actor, [name, place @ ..]) => {
            let Some(&actor) = ActorKind::ALL
                .iter()
                .find(|actor| actor.name().eq_ignore_ascii_case(text(name)))
            else {
                let names = kind.words().into_iter().map(quote);
                let message = format!(
                    "an actor is {}, not {}",
                    list(names, "or"),
                    quote(text(name))
                );
                return Err(Invalid::new(name.span, message).expecting(kind));
            };
            match cells(line, place).as_deref() {
                Some(&[cell]) => Value::Actor(actor, cell),
                _ => return Err(wrong(whole)),
            }
        }
        _ => return Err(wrong(whole)),
    })
}

fn integer(text: &str) -> Option<i64> {
    scan_number(text.as_bytes())
        .filter(|&(_, length)| length == text.len())
        .map(|(value, _)| value)
}

/// `c(1,2),c(3,4)`, or one bare `1,2`.
fn cells(line: &str, atoms: &[Atom]) -> Option<Vec<Coordinate>> {
    if let [row, col] = atoms
        && let (Some(down), Some(across)) = (
            integer(&line[row.span.range()]),
            integer(&line[col.span.range()]),
        )
    {
        return Some(vec![Coordinate {
            row: down,
            col: across,
            span: row.span.to(col.span),
        }]);
    }
    atoms
        .iter()
        .map(|atom| {
            if let AtomKind::Coordinate(cell) = atom.kind {
                Some(cell)
            } else {
                None
            }
        })
        .collect()
}

fn placeholders<T: Copy>(given: &[T]) -> Option<[T; 4]> {
    match *given {
        [path, wall] => Some([path, wall, path, path]),
        [path, wall, visited, position] => Some([path, wall, visited, position]),
        _ => None,
    }
}

fn terrain(line: &str, letter: &Atom, cost: &Atom) -> Result<Terrain, Invalid> {
    let (letter_text, cost_text) = (&line[letter.span.range()], &line[cost.span.range()]);
    let symbol = letter_text
        .parse::<char>()
        .ok()
        .map(|symbol| symbol.to_ascii_lowercase());
    let Some(symbol) =
        symbol.filter(|symbol| symbol.is_ascii_lowercase() && !matches!(symbol, 'w' | 'p'))
    else {
        let message = format!(
            "a terrain is one letter other than `w` and `p`, not {}",
            quote(letter_text)
        );
        return Err(Invalid::new(letter.span, message));
    };
    match cost_text.parse::<f64>() {
        Ok(cost) if cost.is_finite() && cost >= 0.0 => {
            Ok(Terrain::open(cost.abs()).with_symbol(symbol))
        }
        _ if cost_text.eq_ignore_ascii_case("wall") => Ok(Terrain::wall().with_symbol(symbol)),
        _ => {
            let message = format!(
                "a cost is a number from 0 or `wall`, not {}",
                quote(cost_text)
            );
            Err(Invalid::new(cost.span, message).expecting(Kind::Choice(&["wall"])))
        }
    }
}

pub(crate) fn color(line: &str, atom: &Atom) -> Result<Color, Invalid> {
    let text = &line[atom.span.range()];
    let channel = |span: &Span| {
        let text = &line[span.range()];
        let message = || {
            format!(
                "a colour channel is a whole number from 0 to 255, not {}",
                quote(text)
            )
        };
        text.parse::<u8>()
            .map_err(|_| Invalid::new(*span, message()))
    };
    match &atom.kind {
        AtomKind::Rgb(channels) => match channels.as_slice() {
            [red, green, blue] => Ok(Color::rgb(channel(red)?, channel(green)?, channel(blue)?)),
            _ => Err(Invalid::new(
                atom.span,
                format!("`rgb` takes 3 numbers, not {}", channels.len()),
            )),
        },
        _ => color_word(text).ok_or_else(|| {
            let message = format!(
                "{} is no colour: write `rgb(r:g:b)`, `#rrggbb` or a CSS name",
                quote(text)
            );
            Invalid::new(atom.span, message).expecting(Kind::Color)
        }),
    }
}

pub(crate) fn style(line: &str, words: &[Atom], is_shade: bool) -> Result<Style, Invalid> {
    const STYLES: Kind = Kind::Choice(&[WORDS[0].0, WORDS[1].0, WORDS[2].0]);
    let mut style = Style::default();
    for word in words {
        let text = &line[word.span.range()];
        let wrong = |message: &str| Err(Invalid::new(word.span, message.into()));
        match text.to_ascii_lowercase().as_str() {
            _ if word.kind == AtomKind::Quoted && style.label.is_some() => {
                return wrong("there is already a label");
            }
            _ if word.kind == AtomKind::Quoted => style.label = Some(unquote(text)),
            _ if is_shade => return wrong("only a quoted label may follow a shade's colour"),
            "dashed" | "dotted" if style.stroke != Stroke::Solid => {
                return wrong("a trail is dashed or dotted, and only once");
            }
            "dashed" => style.stroke = Stroke::Dashed,
            "dotted" => style.stroke = Stroke::Dotted,
            "arrows" => style.arrows = true,
            _ => {
                let message = format!(
                    "a style is {}, and a label stands in quotes; {} is neither",
                    STYLES.describe(),
                    quote(text)
                );
                return Err(Invalid::new(word.span, message).expecting(STYLES));
            }
        }
    }
    style.label.take_if(|label| label.trim().is_empty());
    Ok(style)
}

/// `#rrggbb`, `#rgb` or a CSS name.
pub fn color_word(word: &str) -> Option<Color> {
    let [red, green, blue] = match word.strip_prefix('#') {
        Some(digits)
            if matches!(digits.len(), 3 | 6)
                && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) =>
        {
            let [red, green, blue, _] = csscolorparser::parse(word).ok()?.to_rgba8();
            [red, green, blue]
        }
        _ => *csscolorparser::NAMED_COLORS.get(word.into())?,
    };
    Some(Color::rgb(red, green, blue))
}

/// The text inside quotes. Only `\"` and `\\` are escapes, so a Windows path reads as it is written.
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
        plain.push(
            characters
                .next_if(|&next| character == '\\' && matches!(next, '"' | '\\'))
                .unwrap_or(character),
        );
    }
    plain
}

/// The inverse of [`unquote`].
pub fn enquote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
