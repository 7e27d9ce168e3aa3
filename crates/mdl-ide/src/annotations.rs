//! What an editor draws in and around the text.

use std::iter;
use std::ops::RangeInclusive;

use mdl_core::Color;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Line, Location, Position, Source};

use crate::Document;
use crate::cells::{PATH_LETTER, WALL_LETTER};
use crate::compiler::write;

/// A label that the editor shows inside a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlayHint {
    pub position: Position,
    pub label: String,
}

/// The cell where each fork starts, and where each path ends.
pub fn inlay_hints(document: &Document, lines: RangeInclusive<u32>) -> Vec<InlayHint> {
    let mut hints = Vec::new();
    for (number, line) in document.source().numbered_in(lines) {
        let Item::Path(written) = line.item else {
            continue;
        };
        let Some(path) = document.paths().on_line(number) else {
            continue;
        };
        let Some((start, end)) = path.ends else {
            continue;
        };
        if let Some(Start::Fork { span, .. }) = written.start {
            hints.push(InlayHint {
                position: Position::new(number, span.end),
                label: format!("= {start}"),
            });
        }
        let stays_in_maze = path.length == Some(path.steps.into());
        if path.steps > 0 && stays_in_maze {
            hints.push(InlayHint {
                position: Position::new(number, line.code.end),
                label: format!("→ {end}"),
            });
        }
    }
    hints
}

/// A colour, and where the text spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub location: Location,
    pub color: Color,
}

pub fn colors(source: &Source) -> impl Iterator<Item = Swatch> {
    source
        .numbered()
        .filter_map(|(number, line)| swatch_on(number, line))
}

fn swatch_on(number: u32, line: &Line) -> Option<Swatch> {
    if let Some(paint) = line.item.paint() {
        let color = *paint.color.as_ref().ok()?;
        return Some(Swatch {
            location: paint.atom.span.on(number),
            color,
        });
    }
    let Item::Setting(setting) = &line.item else {
        return None;
    };
    let color = match &setting.value {
        Some(Ok(Value::Color(color))) => *color,
        Some(Ok(Value::Terrain(terrain))) => terrain.color()?,
        _ => return None,
    };
    let last_part = setting.atoms.last()?;
    Some(Swatch {
        location: last_part.span.on(number),
        color,
    })
}

/// Ways to write a picked colour, with the notation of the text that it replaces first.
pub fn color_spellings(color: Color, replaced: &str) -> [String; 2] {
    let rgb = write::color(color);
    let hex = color.to_string();
    if replaced.starts_with('#') {
        [hex, rgb]
    } else {
        [rgb, hex]
    }
}

/// A sprite's file name, as a setting gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteName<'a> {
    pub location: Location,
    pub name: &'a str,
}

pub fn sprite_names(document: &Document) -> impl Iterator<Item = SpriteName<'_>> {
    let mut names = Vec::new();
    for key in [Key::VisitedSprite, Key::PositionSprite] {
        for setting in document.settings().all(key) {
            if let Some(Value::Text(name)) = setting.value() {
                names.push(SpriteName {
                    location: setting.value_location(),
                    name,
                });
            }
        }
    }
    names.into_iter()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Wall,
    Path,
    Terrain,
}

/// Letters of a row that are the same and have no space between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRun {
    pub location: Location,
    pub kind: CellKind,
}

/// A large maze has millions of these, so each is found only when it is asked for.
pub fn cell_runs(source: &Source, lines: RangeInclusive<u32>) -> impl Iterator<Item = CellRun> {
    let rows = source
        .numbered_in(lines)
        .filter_map(|(number, line)| runs_in_row(number, line));
    rows.flatten()
}

/// `None` if the line is not a row.
fn runs_in_row(number: u32, line: &Line) -> Option<impl Iterator<Item = CellRun>> {
    let Item::Row(row) = line.item else {
        return None;
    };
    let mut letters = row.cells.letters(&line.text).peekable();
    Some(iter::from_fn(move || {
        let (letter, mut span) = letters.next()?;
        while let Some(&(next_letter, next_span)) = letters.peek()
            && next_letter == letter
            && next_span.start == span.end
        {
            span = span.to(next_span);
            letters.next();
        }
        let kind = match char::from(letter) {
            WALL_LETTER => CellKind::Wall,
            PATH_LETTER => CellKind::Path,
            _ => CellKind::Terrain,
        };
        Some(CellRun {
            location: span.on(number),
            kind,
        })
    }))
}
