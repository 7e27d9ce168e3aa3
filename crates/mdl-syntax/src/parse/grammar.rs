//! The grammar of a line. It commits to a form at its first token, and every part after that is [`required`].

use chumsky::prelude::*;
use mdl_core::Color;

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
        chain(false).boxed(),
        chain(true).boxed(),
        trail().boxed(),
    ));
    let expected =
        "a setting such as `[size:9,9]`, or a statement such as `r0:`, `p1:`, `v:` or `vc:`";
    spaces()
        .ignore_then(required(item, expected))
        .map(|item| item.unwrap_or(Item::Unknown))
}

fn setting<'a>() -> impl Part<'a, Item> {
    let atom = required(atom(), "a value");
    symbol(b'[')
        .ignore_then(required(name(), "the name of a setting"))
        .then_ignore(required(symbol(b':'), "`:`"))
        .then(atom.separated_by(symbol(b',')).collect::<Vec<_>>())
        .then_ignore(closer(b']', "`,` or `]`"))
        .map(|(name, atoms)| {
            let atoms = atoms.into_iter().flatten().flatten().collect();
            let setting = |name| {
                Item::Setting(Box::new(Setting {
                    name,
                    key: None,
                    atoms,
                    value: None,
                }))
            };
            name.map_or(Item::Unknown, setting)
        })
}

fn row<'a>() -> impl Part<'a, Item> {
    label(b'r')
        .then(cells())
        .then_ignore(closer(b';', "`w`, `p` or `;`"))
        .map(|(number, cells)| Item::Row(Row { number, cells }))
}

fn path<'a>() -> impl Part<'a, Item> {
    let start = choice((
        pair(b'p', "a path number", "a cell index")
            .map(|fork| fork.map(|(path, index, span)| Start::Fork { path, index, span })),
        coordinate().map(|coordinate| coordinate.map(Start::Cell)),
        symbol(b'e').map(|span| Some(Start::Entrance(span))),
        symbol(b'x').map(|span| Some(Start::Exit(span))),
    ));
    // A move is left over only if its count is broken, so this says how.
    let broken_move = choice([b'l', b'u', b'r', b'd'].map(symbol))
        .then(symbol(b'('))
        .then(required(
            number().filter(|count| count.value >= 0),
            "a count from 0",
        ))
        .then(required(symbol(b')'), "`)`"));
    label(b'p')
        .then(required(
            start,
            "a start: `e`, `x`, `c(row,col)` or `p(path,index)`",
        ))
        .then(moves())
        .then_ignore(
            symbol(b';')
                .rewind()
                .ignored()
                .or(broken_move.or_not().ignored()),
        )
        .then_ignore(closer(b';', "a move (`l`, `u`, `r`, `d`) or `;`"))
        .map(|((number, start), (steps, moves))| {
            Item::Path(Path {
                number,
                start: start.flatten(),
                moves,
                steps,
            })
        })
}

fn trail<'a>() -> impl Part<'a, Item> {
    let next_number = |what| required(symbol(b','), "`,`").ignore_then(required(number(), what));
    symbol(b'v')
        .ignore_then(symbol(b':').or(symbol(b'p')).rewind())
        .ignore_then(required(symbol(b':'), "`:`"))
        .ignore_then(required(symbol(b'p'), "`p(path,from,to)`"))
        .then_ignore(required(symbol(b'('), "`(`"))
        .then(required(number(), "a path number"))
        .then(next_number("the index of the first cell"))
        .then(next_number("the index of the last cell"))
        .then(symbol(b',').ignore_then(paint()).or_not())
        .then(required(symbol(b')'), "`)`"))
        .then_ignore(closer(b';', "`;`"))
        .map(|(((((open, path), from), to), paint), close)| {
            let span = open
                .zip(close)
                .map(|(open, close)| open.to(close))
                .unwrap_or_default();
            Item::Trail(Box::new(Trail {
                path,
                from,
                to,
                paint: paint.flatten(),
                span,
            }))
        })
}

fn chain<'a>(is_shade: bool) -> impl Part<'a, Item> {
    let (label, joint, ending) = if is_shade {
        ("vs", b',', "`,` or `;`")
    } else {
        ("vc", b'>', "`>` or `;`")
    };
    let cell = required(coordinate(), "a cell: `c(row,col)`").map(Option::flatten);
    let stretch = plain_cells(joint).then(cell).map(|(mut cells, last)| {
        cells.extend(last);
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

fn coordinate<'a>() -> impl Part<'a, Option<Coordinate>> {
    pair(b'c', "a row", "a column").map(|pair| {
        pair.map(|(row, col, span)| Coordinate {
            row: row.value,
            col: col.value,
            span,
        })
    })
}

/// `c(1,2)` or `p(1,2)`
fn pair<'a>(
    letter: u8,
    first: &'static str,
    second: &'static str,
) -> impl Part<'a, Option<(Number, Number, Span)>> {
    symbol(letter)
        .then_ignore(symbol(b'('))
        .then(required(number(), first))
        .then_ignore(required(symbol(b','), "`,`"))
        .then(required(number(), second))
        .then(required(symbol(b')'), "`)`"))
        .map(|(((open, first), second), close)| Some((first?, second?, open.to(close?))))
}

fn paint<'a>() -> impl Part<'a, Option<Paint>> {
    let name = word().then_ignore(symbol(b'(').not()).map(|span| {
        Some(Atom {
            kind: AtomKind::Word,
            span,
        })
    });
    // Colour and style are read once the line is parsed.
    required(
        rgb().or(name.clone()),
        "a colour such as `rgb(255:0:0)`, `#0072b2` or `red`",
    )
    .then(quoted().or(name).repeated().collect::<Vec<_>>())
    .map(|(atom, words)| {
        let words = words.into_iter().flatten().collect();
        Some(Paint {
            atom: atom??,
            color: Ok(Color::BLACK),
            words,
            style: Ok(Style::default()),
        })
    })
    .boxed()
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

fn atom<'a>() -> impl Part<'a, Option<Atom>> {
    choice((
        coordinate().map(|cell| {
            cell.map(|cell| Atom {
                kind: AtomKind::Coordinate(cell),
                span: cell.span,
            })
        }),
        rgb(),
        quoted(),
        word().map(|span| {
            Some(Atom {
                kind: AtomKind::Word,
                span,
            })
        }),
    ))
    .boxed()
}
