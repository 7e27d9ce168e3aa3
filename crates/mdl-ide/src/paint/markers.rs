//! The brushes for the entrance, exits and characters, which change settings.

use mdl_core::{ActorKind, Cell, Maze};
use mdl_syntax::Edit;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::value::Value;

use super::brush::Brush;
use super::gaps;
use crate::compiler::Given;
use crate::edits::{append_settings, edits_to, raise_version, remove_line};
use crate::{Document, cells};

/// Puts a marker on the last cell of the stroke, or erases the markers on all of its cells.
pub fn place(document: &Document, brush: Brush, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let maze = document.maze()?;
    let Some(&cell) = stroke.last() else {
        return Some(Vec::new());
    };
    let setting_edits = setting_edits(document, brush, stroke)?;

    // A cell that was open only as an endpoint stays open, and a character needs an open cell.
    let mut stay_open = Vec::from_iter(maze.entrance());
    stay_open.extend_from_slice(maze.exits());
    if matches!(brush, Brush::Actor(_)) && !stay_open.contains(&cell) {
        stay_open.push(cell);
    }
    let edits = keeping_open(document, &setting_edits, &stay_open)?;
    if !matches!(brush, Brush::Entrance | Brush::Exit) {
        return Some(edits);
    }

    // But the border closes behind an endpoint that moves, if that changes nothing else.
    let moved = document.with_edits(&edits);
    let moved_maze = moved.maze()?;
    let mut gaps = stay_open.clone();
    gaps.retain(|&cell| gaps::is_gap(maze, cell) && !has_marker(moved_maze, cell));
    if gaps.is_empty() {
        return Some(edits);
    }
    stay_open.retain(|cell| !gaps.contains(cell));
    let without_gaps = keeping_open(document, &setting_edits, &stay_open)?;
    if let Some(closed) = gaps::close(&document.with_edits(&without_gaps), &gaps)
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

fn has_actor(maze: &Maze, kind: ActorKind, cell: Cell) -> bool {
    maze.actors()
        .iter()
        .any(|actor| actor.kind == kind && actor.cell == cell)
}

/// The edits, and those that open whichever of these cells would be closed after them.
fn keeping_open(document: &Document, edits: &[Edit], stay_open: &[Cell]) -> Option<Vec<Edit>> {
    let edited = document.with_edits(edits);
    let mut closed = Vec::new();
    for &cell in stay_open {
        if edited.maze().is_some_and(|maze| !maze.is_open(cell)) {
            closed.push(cell);
        }
    }
    let mut edits = edits.to_vec();
    if !closed.is_empty() {
        edits.extend(cells::open(document, &closed)?);
    }
    Some(edits)
}

fn setting_edits(document: &Document, brush: Brush, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let maze = document.maze()?;
    let cell = *stroke.last()?;
    let old_entrance = Vec::from_iter(maze.entrance());
    let mut entrance = old_entrance.clone();
    let mut exits = maze.exits().to_vec();
    let mut changes = SettingChanges {
        document,
        edits: Vec::new(),
        new_lines: Vec::new(),
    };

    match brush {
        Brush::Entrance => entrance = vec![cell],
        Brush::Exit => exits = vec![cell],
        Brush::ExtraExit => {
            if !exits.contains(&cell) {
                exits.push(cell);
                if exits.len() > 1 {
                    changes.need_version_1_1();
                }
            }
        }
        Brush::Actor(kind) => {
            if !has_actor(maze, kind, cell) {
                changes.need_version_1_1();
                changes.remove_actors(&[cell]);
                changes
                    .new_lines
                    .push(format!("[actor:{},{cell}]", kind.name()));
            }
        }
        Brush::Erase => {
            entrance.retain(|cell| !stroke.contains(cell));
            exits.retain(|cell| !stroke.contains(cell));
            changes.remove_actors(stroke);
        }
        Brush::Path | Brush::Wall | Brush::Terrain(_) => {}
    }

    changes.move_endpoints(Key::Entrance, &old_entrance, &entrance);
    changes.move_endpoints(Key::Exit, maze.exits(), &exits);
    Some(changes.into_edits())
}

/// Collects the changes to a document's settings.
struct SettingChanges<'a> {
    document: &'a Document,
    edits: Vec<Edit>,
    new_lines: Vec<String>,
}

impl SettingChanges<'_> {
    fn need_version_1_1(&mut self) {
        if let Some(edit) = raise_version(self.document) {
            self.edits.push(edit);
        }
    }

    fn remove(&mut self, setting: &Given) {
        if let Some(number) = setting.number {
            self.edits.push(remove_line(number, &setting.line));
        }
    }

    fn remove_actors(&mut self, cells: &[Cell]) {
        for setting in self.document.settings().all(Key::Actor) {
            if let Some(Value::Actor(_, coordinate)) = setting.value()
                && let Some(cell) = coordinate.cell()
                && cells.contains(&cell)
            {
                self.remove(setting);
            }
        }
    }

    /// Changes the cells of the `entrance` or `exit` setting, and adds or removes it as needed.
    fn move_endpoints(&mut self, key: Key, old: &[Cell], new: &[Cell]) {
        if old == new {
            return;
        }
        let settings = self.document.settings();
        if new.is_empty() {
            for setting in settings.all(key) {
                self.remove(setting);
            }
        } else {
            let coordinates: Vec<String> = new.iter().map(Cell::to_string).collect();
            let value = coordinates.join(",");
            match settings.location(key) {
                Some(at) => self.edits.push(Edit::replace(at, value)),
                None => self.new_lines.push(format!("[{}:{value}]", key.name())),
            }
        }

        // `e` and `x` mean the first cell of their setting.
        if let Some(old_first) = old.first()
            && new.first() != Some(old_first)
        {
            self.pin_starts(key, *old_first);
        }
    }

    /// Paths that start at an endpoint stay where they are when it moves.
    fn pin_starts(&mut self, key: Key, cell: Cell) {
        for (number, line) in self.document.source().numbered() {
            let Item::Path(path) = line.item else {
                continue;
            };
            let span = match path.start {
                Some(Start::Entrance(span)) if key == Key::Entrance => span,
                Some(Start::Exit(span)) if key == Key::Exit => span,
                _ => continue,
            };
            self.edits
                .push(Edit::replace(span.on(number), cell.to_string()));
        }
    }

    fn into_edits(mut self) -> Vec<Edit> {
        if !self.new_lines.is_empty() {
            let addition = append_settings(self.document.source(), self.new_lines);
            self.edits.insert(0, addition);
        }
        self.edits
    }
}
