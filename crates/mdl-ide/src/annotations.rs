//! What an editor draws in and around the text.

use std::ops::RangeInclusive;

use mdl_compiler::internal::write;
use mdl_core::Color;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Line, Location, Position, Source};

use crate::Document;

/// The cell where each fork starts, and where each path ends.
pub fn inlay_hints(document: &Document, lines: RangeInclusive<u32>) -> Vec<(Position, String)> {
    let hints = |(number, line): (u32, &Line)| {
        let (&Item::Path(written), path) = (&line.item, document.analysis().paths.on_line(number)?)
        else {
            return None;
        };
        let (start, end) = path.ends?;
        let fork = written
            .start
            .filter(|start| matches!(start, Start::Fork { .. }));
        let arrives = path.steps > 0 && path.length == Some(path.steps.into());
        Some([
            fork.map(|fork| (Position::new(number, fork.span().end), format!("= {start}"))),
            arrives.then(|| (Position::new(number, line.code.end), format!("→ {end}"))),
        ])
    };
    document
        .source()
        .numbered_in(lines)
        .filter_map(hints)
        .flatten()
        .flatten()
        .collect()
}

pub fn colors(source: &Source) -> impl Iterator<Item = (Location, Color)> {
    source.numbered().filter_map(|(number, line)| {
        let (atom, color) = match &line.item {
            Item::Setting(setting) => match setting.value.as_ref()?.as_ref().ok()? {
                Value::Color(color) => (setting.atoms.last()?, *color),
                Value::Terrain(terrain) => (setting.atoms.last()?, terrain.color()?),
                _ => return None,
            },
            item => (&item.paint()?.atom, *item.paint()?.color.as_ref().ok()?),
        };
        Some((atom.span.on(number), color))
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

/// Each sprite's path, as the file gives it.
pub fn sprite_names(document: &Document) -> impl Iterator<Item = (Location, &str)> {
    let given = [Key::VisitedSprite, Key::PositionSprite]
        .into_iter()
        .flat_map(|key| document.analysis().settings.all(key));
    given.filter_map(|given| {
        if let Value::Text(name) = given.value()? {
            Some((given.value_location(), &**name))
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

/// Each run of like cells in the rows.
pub fn cell_runs(
    source: &Source,
    lines: RangeInclusive<u32>,
) -> impl Iterator<Item = (Location, CellKind)> {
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
            Some((span.on(number), kind))
        })
    })
}
