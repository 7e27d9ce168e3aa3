//! What an editor draws in and around the text.

use std::ops::RangeInclusive;

use mdl_compiler::internal::write;
use mdl_core::Color;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Location, Position, Source};

use crate::Document;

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
        let Some(path) = document.analysis().paths.on_line(number) else {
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
    source.numbered().filter_map(|(number, line)| {
        let (atom, color) = match &line.item {
            Item::Setting(setting) => match setting.value.as_ref()?.as_ref().ok()? {
                Value::Color(color) => (setting.atoms.last()?, *color),
                Value::Terrain(terrain) => (setting.atoms.last()?, terrain.color()?),
                _ => return None,
            },
            item => (&item.paint()?.atom, *item.paint()?.color.as_ref().ok()?),
        };
        Some(Swatch {
            location: atom.span.on(number),
            color,
        })
    })
}

/// Ways to write a picked colour, with the notation of the text that it replaces first.
pub fn color_spellings(color: Color, replaced: &str) -> [String; 2] {
    let (rgb, hex) = (write::color(color), color.to_string());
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
    let given = [Key::VisitedSprite, Key::PositionSprite]
        .into_iter()
        .flat_map(|key| document.analysis().settings.all(key));
    given.filter_map(|given| {
        if let Value::Text(name) = given.value()? {
            Some(SpriteName {
                location: given.value_location(),
                name,
            })
        } else {
            None
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Wall,
    Path,
    Terrain,
}

/// Letters of a row that are the same and stand side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRun {
    pub location: Location,
    pub kind: CellKind,
}

pub fn cell_runs(source: &Source, lines: RangeInclusive<u32>) -> impl Iterator<Item = CellRun> {
    let rows = source
        .numbered_in(lines)
        .filter_map(|(number, line)| match line.item {
            Item::Row(row) => Some((number, row.cells.letters(&line.text))),
            _ => None,
        });
    rows.flat_map(|(number, letters)| {
        let mut letters = letters.peekable();
        std::iter::from_fn(move || {
            let (letter, mut span) = letters.next()?;
            while let Some((_, next)) =
                letters.next_if(|&(next, at)| next == letter && at.start == span.end)
            {
                span = span.to(next);
            }
            let kind = match letter {
                b'w' => CellKind::Wall,
                b'p' => CellKind::Path,
                _ => CellKind::Terrain,
            };
            Some(CellRun {
                location: span.on(number),
                kind,
            })
        })
    })
}
