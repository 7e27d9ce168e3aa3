use std::collections::HashMap;

use mdl_compiler::internal::write;
use mdl_core::{Cell, Maze};
use mdl_syntax::Edit;

use crate::Document;
use crate::edits::append_rows_or_paths;
use crate::origin::path_through;

/// No hand draws more than this.
const LONGEST: usize = 1 << 20;

/// The samples inside the maze, joined into a walk of side-by-side cells: a quick pointer skips some.
pub fn joined(maze: &Maze, samples: &[Cell]) -> Vec<Cell> {
    let mut walk: Vec<Cell> = Vec::new();
    for &to in samples.iter().filter(|&&cell| maze.contains(cell)) {
        let Some(&from) = walk.last() else {
            walk.push(to);
            continue;
        };
        let (rows, cols) = (
            u64::from(from.row.abs_diff(to.row)),
            u64::from(from.col.abs_diff(to.col)),
        );
        let towards = |from: u32, to: u32, done: u64| {
            if to > from {
                from + done as u32
            } else {
                from - done as u32
            }
        };
        let (mut down, mut across) = (0, 0);
        while (down, across) != (rows, cols) && walk.len() < LONGEST {
            // Whichever border the straight line crosses first.
            if (2 * down + 1) * cols < (2 * across + 1) * rows {
                down += 1
            } else {
                across += 1
            }
            walk.push(Cell::new(
                towards(from.row, to.row, down),
                towards(from.col, to.col, across),
            ));
        }
    }
    walk
}

/// New paths over the walk. Where it goes back over itself and sets out anew, that is a fork.
pub fn as_paths(document: &Document, walk: &[Cell]) -> Option<Edit> {
    let (maze, first) = (document.maze()?, *walk.first()?);
    let start = match path_through(document, first, 0) {
        _ if maze.entrance() == Some(first) => "e".into(),
        _ if maze.exits().first() == Some(&first) => "x".into(),
        Some((path, index, _)) => format!("p({},{index})", path.number),
        None => first.to_string(),
    };
    let mut paths = vec![(start, vec![first])];
    let number = |place: usize| {
        document
            .analysis()
            .paths
            .next_number()
            .saturating_add(place as i64)
    };
    let mut places = HashMap::from([(first, (0, 0))]);
    for (&from, &to) in walk.iter().zip(&walk[1..]) {
        if places.contains_key(&to) {
            continue;
        }
        if paths.last()?.1.last() != Some(&from) {
            let &(path, index) = places.get(&from)?;
            paths.push((format!("p({},{index})", number(path)), vec![from]));
        }
        let path = paths.len() - 1;
        places.insert(to, (path, paths[path].1.len()));
        paths[path].1.push(to);
    }
    let lines = paths
        .iter()
        .enumerate()
        .map(|(place, (start, cells))| write::path(maze, number(place), start, cells));
    Some(append_rows_or_paths(document.source(), lines))
}
