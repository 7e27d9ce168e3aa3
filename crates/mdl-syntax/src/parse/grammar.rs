//! The grammar of a line. It commits to a form at its first token, and every part after that is
//! [`required`].
//!
//! A required part is an `Option`, which is `None` if the line broke off before it. A part that can
//! also break off inside is therefore an `Option` in an `Option`, and is flattened.

use chumsky::prelude::*;
use mdl_core::Color;

use super::paint::Drawing;
use super::token::{
    Part, cells, closer, keyword, moves, name, number, plain_cells, required, spaces, string,
    symbol, word,
};
use crate::Span;
use crate::style::Style;
use crate::tree::{
    Atom, AtomKind, Chain, Coordinate, Item, Number, Paint, Path, Row, Setting, Start, Trail,
};

pub(super) fn item<'a>() -> impl Part<'a, Item> {
    let item = choice((
        row().boxed(),
        path().boxed(),
        setting().boxed(),
        chain(Drawing::Trail).boxed(),
        chain(Drawing::Shade).boxed(),
        trail().boxed(),
    ));
    let expected =
        "a setting such as `[size:9,9]`, or a statement such as `r0:`, `p1:`, `v:` or `vc:`";
    spaces()
        .ignore_then(required(item, expected))
        .map(|item| item.unwrap_or(Item::Unknown))
}

/// `[name:value]`
fn setting<'a>() -> impl Part<'a, Item> {
    let atom = required(atom(), "a value").map(Option::flatten);
    symbol(b'[')
        .ignore_then(required(name(), "the name of a setting"))
        .then_ignore(required(symbol(b':'), "`:`"))
        .then(atom.separated_by(symbol(b',')).collect::<Vec<_>>())
        .then_ignore(closer(b']', "`,` or `]`"))
        .map(|(name, atoms)| {
            let Some(name) = name else {
                return Item::Unknown;
            };
            // The key and the value are read once the line is parsed.
            Item::Setting(Box::new(Setting {
                name,
                key: None,
                atoms: atoms.into_iter().flatten().collect(),
                value: None,
            }))
        })
}

/// `r4: wpwwp;`
fn row<'a>() -> impl Part<'a, Item> {
    label(b'r')
        .then(cells())
        .then_ignore(closer(b';', "`w`, `p` or `;`"))
        .map(|(number, cells)| Item::Row(Row { number, cells }))
}

/// `p3: START MOVES;`
fn path<'a>() -> impl Part<'a, Item> {
    let start = required(
        start(),
        "a start: `e`, `x`, `c(row,col)` or `p(path,index)`",
    );
    label(b'p')
        .then(start.map(Option::flatten))
        .then(moves())
        .then_ignore(broken_move())
        .then_ignore(closer(b';', "a move (`l`, `u`, `r`, `d`) or `;`"))
        .map(|((number, start), (steps, moves))| {
            Item::Path(Path {
                number,
                start,
                moves,
                steps,
            })
        })
}

/// `e`, `x`, `c(4,2)` or `p(2,8)`
fn start<'a>() -> impl Part<'a, Option<Start>> {
    let fork = pair(b'p', "a path number", "a cell index").map(|pair| {
        let Pair {
            first,
            second,
            span,
        } = pair?;
        Some(Start::Fork {
            path: first,
            index: second,
            span,
        })
    });
    choice((
        fork,
        coordinate().map(|coordinate| coordinate.map(Start::Cell)),
        symbol(b'e').map(|span| Some(Start::Entrance(span))),
        symbol(b'x').map(|span| Some(Start::Exit(span))),
    ))
}

/// A move is left over after [`moves`] only if its count is broken. This reports how, and otherwise
/// reads nothing.
fn broken_move<'a>() -> impl Part<'a, ()> {
    let count = number().filter(|count| count.value >= 0);
    let counted_move = choice([b'l', b'u', b'r', b'd'].map(symbol))
        .then(symbol(b'('))
        .then(required(count, "a count from 0"))
        .then(required(symbol(b')'), "`)`"));
    // Nearly every path ends here, so that is tried first.
    let end_of_path = symbol(b';').rewind().ignored();
    end_of_path.or(counted_move.or_not().ignored())
}

/// `v: p(4,3,7,COLOR);`
fn trail<'a>() -> impl Part<'a, Item> {
    // A `v` starts a trail only before `:`, or before `p` if the colon was forgotten.
    let label = symbol(b'v')
        .then(symbol(b':').or(symbol(b'p')).rewind())
        .then(required(symbol(b':'), "`:`"));
    let open =
        required(symbol(b'p'), "`p(path,from,to)`").then_ignore(required(symbol(b'('), "`(`"));
    let next_number = |what| required(symbol(b','), "`,`").ignore_then(required(number(), what));
    let parts = group((
        open,
        required(number(), "a path number"),
        next_number("the index of the first cell"),
        next_number("the index of the last cell"),
        symbol(b',').ignore_then(paint()).or_not(),
        required(symbol(b')'), "`)`"),
    ));
    label
        .ignore_then(parts)
        .then_ignore(closer(b';', "`;`"))
        .map(|(open, path, from, to, paint, close)| {
            let span = match (open, close) {
                (Some(open), Some(close)) => open.to(close),
                _ => Span::default(),
            };
            Item::Trail(Box::new(Trail {
                path,
                from,
                to,
                paint: paint.flatten(),
                span,
            }))
        })
}

/// `vc: COLOR, c(5,1) > c(6,1);` or `vs: COLOR, c(1,1), c(4,2);`
fn chain<'a>(drawing: Drawing) -> impl Part<'a, Item> {
    let is_shade = drawing == Drawing::Shade;
    let label = if is_shade { "vs" } else { "vc" };
    let joint = if is_shade { b',' } else { b'>' };
    let ending = if is_shade { "`,` or `;`" } else { "`>` or `;`" };

    // A stretch is many cells in the plain spelling, which are quick to read, and then one in any
    // spelling.
    let cell = required(coordinate(), "a cell: `c(row,col)`").map(Option::flatten);
    let stretch = plain_cells(joint).then(cell).map(|(mut cells, last)| {
        if let Some(last) = last {
            cells.push(last);
        }
        cells
    });
    let cells = stretch.clone().foldl(
        symbol(joint).ignore_then(stretch).repeated(),
        |mut cells, more| {
            cells.extend(more);
            cells
        },
    );
    keyword(label)
        .ignore_then(required(symbol(b':'), "`:`"))
        .ignore_then(paint())
        .then_ignore(required(symbol(b','), "`,`"))
        .then(cells)
        .then_ignore(closer(b';', ending))
        .map(move |(paint, cells)| {
            Item::Chain(Box::new(Chain {
                is_shade,
                paint,
                cells,
            }))
        })
}

/// `r4:` or `p3:`
fn label<'a>(letter: u8) -> impl Part<'a, Number> {
    symbol(letter)
        .ignore_then(number().filter(|number| number.value >= 0))
        .then_ignore(required(symbol(b':'), "`:`"))
}

/// `c(1,2)`
fn coordinate<'a>() -> impl Part<'a, Option<Coordinate>> {
    pair(b'c', "a row", "a column").map(|pair| {
        let Pair {
            first,
            second,
            span,
        } = pair?;
        Some(Coordinate {
            row: first.value,
            col: second.value,
            span,
        })
    })
}

struct Pair {
    first: Number,
    second: Number,
    span: Span,
}

/// `c(1,2)` or `p(1,2)`. `first` and `second` are what an error calls the two numbers.
fn pair<'a>(letter: u8, first: &'static str, second: &'static str) -> impl Part<'a, Option<Pair>> {
    symbol(letter)
        .then_ignore(symbol(b'('))
        .then(required(number(), first))
        .then_ignore(required(symbol(b','), "`,`"))
        .then(required(number(), second))
        .then(required(symbol(b')'), "`)`"))
        .map(|(((open, first), second), close)| {
            Some(Pair {
                first: first?,
                second: second?,
                span: open.to(close?),
            })
        })
}

/// `red dashed "label"`
fn paint<'a>() -> impl Part<'a, Option<Paint>> {
    // Before `(`, a word is the `c` of a cell and not a name.
    let name = word_atom().then_ignore(symbol(b'(').not());
    let color = required(
        rgb().or(name.clone()),
        "a colour such as `rgb(255:0:0)`, `#0072b2` or `red`",
    );
    let words = quoted().or(name).repeated().collect::<Vec<_>>();
    color
        .map(Option::flatten)
        .then(words)
        .map(|(atom, words)| {
            // The colour and the style are read once the line is parsed.
            Some(Paint {
                atom: atom?,
                color: Ok(Color::BLACK),
                words: words.into_iter().flatten().collect(),
                style: Ok(Style::default()),
            })
        })
        .boxed()
}

fn word_atom<'a>() -> impl Part<'a, Option<Atom>> {
    word().map(|span| {
        Some(Atom {
            kind: AtomKind::Word,
            span,
        })
    })
}

fn quoted<'a>() -> impl Part<'a, Option<Atom>> {
    let text = symbol(b'"')
        .rewind()
        .ignore_then(required(string(), "a closing `\"` for this string"));
    text.map(|span| {
        span.map(|span| Atom {
            kind: AtomKind::Quoted,
            span,
        })
    })
}

/// `rgb(0:114:178)` or `rgb(0,114,178)`
fn rgb<'a>() -> impl Part<'a, Option<Atom>> {
    let channels =
        required(word(), "a number from 0 to 255").separated_by(symbol(b':').or(symbol(b',')));
    keyword("rgb")
        .then_ignore(symbol(b'('))
        .then(channels.collect::<Vec<_>>())
        .then(required(symbol(b')'), "`)`"))
        .map(|((open, channels), close)| {
            Some(Atom {
                kind: AtomKind::Rgb(channels.into_iter().flatten().collect()),
                span: open.to(close?),
            })
        })
}

/// One of the parts of a setting's value.
fn atom<'a>() -> impl Part<'a, Option<Atom>> {
    let cell = coordinate().map(|cell| {
        let cell = cell?;
        Some(Atom {
            kind: AtomKind::Coordinate(cell),
            span: cell.span,
        })
    });
    choice((cell, rgb(), quoted(), word_atom())).boxed()
}
