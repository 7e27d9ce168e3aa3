//! Entrance, exits and characters, which are settings.

use mdl_compiler::internal::Given;
use mdl_core::Cell;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Position};

use super::Brush;
use crate::edits::{append_settings, raise_version};
use crate::{Document, cells};

pub fn place(document: &Document, brush: Brush, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let (maze, settings) = (document.maze()?, &document.analysis().settings);
    let Some(&cell) = stroke.last() else { return Some(Vec::new()) };
    let old_entrance = Vec::from_iter(maze.entrance());
    let (mut entrance, mut exits) = (old_entrance.clone(), maze.exits().to_vec());
    let (mut added, mut cleared) = (Vec::new(), &[][..]);
    match brush {
        Brush::Entrance => entrance = vec![cell],
        Brush::Exit => exits = vec![cell],
        Brush::ExtraExit if !exits.contains(&cell) => exits.push(cell),
        Brush::Actor(kind) if !maze.actors().iter().any(|actor| (actor.kind, actor.cell) == (kind, cell)) => {
            added.push(format!("[actor:{},{cell}]", kind.name()));
            cleared = &stroke[stroke.len() - 1..];
        }
        Brush::Erase => {
            entrance.retain(|cell| !stroke.contains(cell));
            exits.retain(|cell| !stroke.contains(cell));
            cleared = stroke;
        }
        _ => {}
    }

    let places_actor = !added.is_empty();
    let mut edits =
        Vec::from_iter(raise_version(document).filter(|_| places_actor || exits.len() > maze.exits().len().max(1)));
    let is_cleared = |given: &&Given| matches!(given.value(), Some(Value::Actor(_, at)) if at.cell().is_some_and(|at| cleared.contains(&at)));
    edits.extend(settings.all(Key::Actor).iter().filter(is_cleared).filter_map(remove));
    for (key, old, new) in [(Key::Entrance, &old_entrance[..], &entrance), (Key::Exit, maze.exits(), &exits)] {
        let value = new.iter().map(Cell::to_string).collect::<Vec<_>>().join(",");
        match settings.location(key) {
            _ if old == new => {}
            _ if new.is_empty() => edits.extend(settings.all(key).iter().filter_map(remove)),
            Some(at) => edits.push(Edit::replace(at, value)),
            None => added.push(format!("[{}:{value}]", key.name())),
        }
        if let Some(&was) = old.first().filter(|&first| Some(first) != new.first()) {
            edits.extend(pin_starts(document, key, was));
        }
    }
    if !added.is_empty() {
        edits.insert(0, append_settings(document.source(), added));
    }

    // A cell that was open only as an endpoint stays open, and a character needs ground to stand on.
    let after = document.with_edits(&edits);
    let wanted = old_entrance.iter().chain(maze.exits()).copied().chain(places_actor.then_some(cell));
    let closed: Vec<Cell> = wanted.filter(|&cell| after.maze().is_some_and(|maze| !maze.is_open(cell))).collect();
    if !closed.is_empty() {
        edits.extend(cells::open(document, &closed)?);
    }
    Some(edits)
}

/// Paths that start at an endpoint stay where they are when it moves.
fn pin_starts(document: &Document, key: Key, was: Cell) -> impl Iterator<Item = Edit> {
    document.source().numbered().filter_map(move |(number, line)| {
        let Item::Path(path) = line.item else { return None };
        match (path.start?, key) {
            (Start::Entrance(span), Key::Entrance) | (Start::Exit(span), Key::Exit) => {
                Some(Edit::replace(span.on(number), was.to_string()))
            }
            _ => None,
        }
    })
}

/// The setting's line goes, but for its comment.
fn remove(given: &Given) -> Option<Edit> {
    let number = given.number?;
    let end = match given.line.comment() {
        Some(comment) => Position::new(number, comment.start),
        None if given.line.ending.is_empty() => Position::new(number, given.line.text.len() as u32),
        None => Position::new(number + 1, 0),
    };
    Some(Edit { start: Position::new(number, 0), end, text: String::new() })
}
