//! Entrance, exits and characters, which are settings.

use mdl_compiler::internal::Given;
use mdl_core::{Cell, Maze};
use mdl_syntax::Edit;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;

use super::{Brush, gaps, remove_line};
use crate::edits::{append_settings, edits_to, raise_version};
use crate::{Document, cells};

pub fn place(document: &Document, brush: Brush, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let maze = document.maze()?;
    let Some(&cell) = stroke.last() else {
        return Some(Vec::new());
    };
    let settings = setting_edits(document, brush, stroke)?;

    // A cell that was open only as an endpoint stays open, and a character needs ground to stand on.
    let mut ground: Vec<Cell> = maze
        .entrance()
        .into_iter()
        .chain(maze.exits().iter().copied())
        .collect();
    if matches!(brush, Brush::Actor(_)) && !ground.contains(&cell) {
        ground.push(cell);
    }
    let edits = keeping_open(document, settings.clone(), &ground)?;
    if !matches!(brush, Brush::Entrance | Brush::Exit) {
        return Some(edits);
    }

    // But the border closes behind an endpoint that moves, where it can.
    let moved = document.with_edits(&edits);
    let after = moved.maze()?;
    let (gaps, ground): (Vec<Cell>, Vec<Cell>) = ground
        .into_iter()
        .partition(|&cell| gaps::is_gap(maze, cell) && !has_marker(after, cell));
    if !gaps.is_empty()
        && let Some(closed) = gaps::closed(
            &document.with_edits(&keeping_open(document, settings, &ground)?),
            &gaps,
        )
        && gaps::is_harmless(&moved, &closed, &gaps)
    {
        return Some(edits_to(document.source(), &closed.source().to_string()));
    }
    Some(edits)
}

pub fn has_marker(maze: &Maze, cell: Cell) -> bool {
    maze.entrance() == Some(cell)
        || maze.exits().contains(&cell)
        || maze.actors().iter().any(|actor| actor.cell == cell)
}

/// The edits, and those that open whichever of these cells would be closed after them.
fn keeping_open(document: &Document, mut edits: Vec<Edit>, ground: &[Cell]) -> Option<Vec<Edit>> {
    let after = document.with_edits(&edits);
    let is_closed = |&cell: &Cell| after.maze().is_some_and(|maze| !maze.is_open(cell));
    let closed: Vec<Cell> = ground.iter().copied().filter(is_closed).collect();
    if !closed.is_empty() {
        edits.extend(cells::open(document, &closed)?);
    }
    Some(edits)
}

fn setting_edits(document: &Document, brush: Brush, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let (maze, settings) = (document.maze()?, &document.analysis().settings);
    let cell = *stroke.last()?;
    let old_entrance = Vec::from_iter(maze.entrance());
    let mut entrance = old_entrance.clone();
    let mut exits = maze.exits().to_vec();
    let mut added = Vec::new();
    let mut without_actors: &[Cell] = &[];
    match brush {
        Brush::Entrance => entrance = vec![cell],
        Brush::Exit => exits = vec![cell],
        Brush::ExtraExit if !exits.contains(&cell) => exits.push(cell),
        Brush::Actor(kind)
            if !maze
                .actors()
                .iter()
                .any(|actor| (actor.kind, actor.cell) == (kind, cell)) =>
        {
            added.push(format!("[actor:{},{cell}]", kind.name()));
            without_actors = std::slice::from_ref(&cell);
        }
        Brush::Erase => {
            entrance.retain(|cell| !stroke.contains(cell));
            exits.retain(|cell| !stroke.contains(cell));
            without_actors = stroke;
        }
        _ => {}
    }

    let mut edits = Vec::new();
    let places_actor = !added.is_empty();
    if places_actor || exits.len() > maze.exits().len().max(1) {
        edits.extend(raise_version(document));
    }
    for given in settings.all(Key::Actor) {
        if let Some(Value::Actor(_, at)) = given.value()
            && at.cell().is_some_and(|at| without_actors.contains(&at))
        {
            edits.extend(remove(given));
        }
    }
    for (key, old, new) in [
        (Key::Entrance, &old_entrance[..], &entrance),
        (Key::Exit, maze.exits(), &exits),
    ] {
        let value = new
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(",");
        match settings.location(key) {
            _ if old == new => {}
            _ if new.is_empty() => edits.extend(settings.all(key).iter().filter_map(remove)),
            Some(at) => edits.push(Edit::replace(at, value)),
            None => added.push(format!("[{}:{value}]", key.name())),
        }
        if let Some(was) = old.first()
            && new.first() != Some(was)
        {
            edits.extend(pin_starts(document, key, *was));
        }
    }
    if !added.is_empty() {
        edits.insert(0, append_settings(document.source(), added));
    }
    Some(edits)
}

/// Paths that start at an endpoint stay where they are when it moves.
fn pin_starts(document: &Document, key: Key, was: Cell) -> impl Iterator<Item = Edit> {
    document
        .source()
        .numbered()
        .filter_map(move |(number, line)| {
            let Item::Path(path) = line.item else {
                return None;
            };
            match (path.start?, key) {
                (Start::Entrance(span), Key::Entrance) | (Start::Exit(span), Key::Exit) => {
                    Some(Edit::replace(span.on(number), was.to_string()))
                }
                _ => None,
            }
        })
}

fn remove(given: &Given) -> Option<Edit> {
    Some(remove_line(given.number?, &given.line))
}
