//! The path brush, which opens cells: by their letters in a file of rows, and else by new paths.

use std::collections::{HashMap, HashSet};

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::Edit;
use mdl_syntax::settings::Version;

use crate::Document;
use crate::cells::{self, PATH_LETTER};
use crate::compiler::{Misreading, misreadings, write};
use crate::edits::append_rows_or_paths;
use crate::origin::first_visit;

struct NewPath {
    number: i64,
    start: NewStart,
    cells: Vec<Cell>,
}

/// How the first cell of a new path is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NewStart {
    Entrance,
    Exit,
    Fork { path: i64, index: usize },
    Coordinate,
}

pub fn lay(document: &Document, maze: &Maze, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let mut changed = stroke.to_vec();
    changed.retain(|&cell| maze.get(cell) != TerrainId::PATH);
    if changed.is_empty() {
        return Some(Vec::new());
    }
    if cells::is_made_of_rows(document) {
        return cells::set_letters(document, &changed, PATH_LETTER);
    }
    let mut paths = paths_over(document, maze, stroke)?;
    avoid_misread_starts(document, maze, &mut paths);
    Some(vec![append(document, maze, &paths)])
}

/// Where the stroke goes back over itself and sets out again, a new path forks off.
fn paths_over(document: &Document, maze: &Maze, stroke: &[Cell]) -> Option<Vec<NewPath>> {
    let first = *stroke.first()?;
    let mut finished = Vec::new();
    let mut path = NewPath {
        number: document.paths().next_number(),
        start: start_at(document, maze, first),
        cells: vec![first],
    };

    // For each cell that a new path covers, the fork that would start there.
    let mut forks = HashMap::new();
    forks.insert(
        first,
        NewStart::Fork {
            path: path.number,
            index: 0,
        },
    );

    for (&from, &to) in stroke.iter().zip(&stroke[1..]) {
        if forks.contains_key(&to) {
            continue;
        }
        if path.cells.last() != Some(&from) {
            let branch = NewPath {
                number: path.number.saturating_add(1),
                start: *forks.get(&from)?,
                cells: vec![from],
            };
            finished.push(path);
            path = branch;
        }
        let index = path.cells.len();
        forks.insert(
            to,
            NewStart::Fork {
                path: path.number,
                index,
            },
        );
        path.cells.push(to);
    }
    finished.push(path);
    Some(finished)
}

fn start_at(document: &Document, maze: &Maze, cell: Cell) -> NewStart {
    if maze.entrance() == Some(cell) {
        return NewStart::Entrance;
    }
    if maze.exits().first() == Some(&cell) {
        return NewStart::Exit;
    }
    match first_visit(document, cell, 0) {
        Some(visit) => NewStart::Fork {
            path: visit.path.number,
            index: visit.index as usize,
        },
        None => NewStart::Coordinate,
    }
}

/// Starts a path at a coordinate wherever the Java compiler would start it on another cell.
fn avoid_misread_starts(document: &Document, maze: &Maze, paths: &mut [NewPath]) {
    // The Java compiler reads only version 1.0.
    if document.settings().version() != Some(Version::V1_0) {
        return;
    }
    if paths.iter().all(|path| path.start == NewStart::Coordinate) {
        return;
    }
    let trial = document.with_edits(&[append(document, maze, paths)]);
    let Some(walker) = trial.walker() else {
        return;
    };

    let mut misread_numbers = HashSet::new();
    for misreading in misreadings(walker) {
        if let Misreading::Start(at, _) = misreading
            && let Some(path) = trial.paths().on_line(at.line)
        {
            misread_numbers.insert(path.number);
        }
    }
    for path in paths {
        if misread_numbers.contains(&path.number) {
            path.start = NewStart::Coordinate;
        }
    }
}

fn append(document: &Document, maze: &Maze, paths: &[NewPath]) -> Edit {
    let lines = paths.iter().map(|path| statement(maze, path));
    append_rows_or_paths(document.source(), lines)
}

fn statement(maze: &Maze, path: &NewPath) -> String {
    let start = match path.start {
        NewStart::Entrance => "e".into(),
        NewStart::Exit => "x".into(),
        NewStart::Fork { path, index } => format!("p({path},{index})"),
        NewStart::Coordinate => path.cells[0].to_string(),
    };
    write::path(maze, path.number, &start, &path.cells)
}
