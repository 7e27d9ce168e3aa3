//! Completes new statements, and the starts, path numbers and cells in them.

use std::collections::HashSet;

use mdl_core::Maze;
use mdl_syntax::moves;
use mdl_syntax::settings::{Key, Version};
use mdl_syntax::tree::Chain;

use super::cursor::Cursor;
use super::item::{Completion, CompletionKind};
use super::values::coordinate;
use crate::hover::describe_path;
use crate::statements;

/// The most path numbers offered at once; typing a digit narrows them.
const MOST_PATHS: usize = 200;
/// The widest row that its snippet fills in.
const WIDEST_ROW: u32 = 500;

pub fn new_statements(cursor: &Cursor) -> Vec<Completion> {
    let document = cursor.document;
    let path_label = format!("p{}: ", next_path_number(cursor));
    let start = if document.has_setting(Key::Entrance) {
        "e"
    } else {
        "c(0,0)"
    };

    // Moves or cells follow the example of a path or a chain, so it has no `;`.
    let mut items = vec![statement(&path_label, start, "a path")];
    if let Some(last) = cursor.paths_above().last() {
        let fork = format!("{},0)", last.number);
        items.push(statement(
            &format!("{path_label}p("),
            &fork,
            "a fork of an earlier path",
        ));
        let trail = format!("p({},0,{},rgb(0:114:178));", last.number, last.steps);
        items.push(statement("v: ", &trail, "a trail over part of a path"));
    }
    items.push(statement(
        "vc: ",
        "rgb(0:114:178), c(0,0)",
        "a trail over a chain of cells",
    ));
    if document.settings().version() == Some(Version::V1_1) {
        items.push(statement(
            "vs: ",
            "rgb(200:225:245), c(0,0)",
            "a shade over a set of cells",
        ));
    }

    // In a file that has rows, another row is likeliest.
    let mut written_rows = HashSet::new();
    for written in statements::rows(document.source()) {
        if written.line != cursor.line_number {
            written_rows.insert(written.row.number.value);
        }
    }
    if let Some(row) = first_missing_row(document.maze(), &written_rows) {
        if written_rows.is_empty() {
            items.push(row);
        } else {
            items.insert(0, row);
        }
    }
    items
}

fn statement(text: &str, example: &str, detail: &str) -> Completion {
    Completion::new(CompletionKind::Statement, text, detail).with_example(example)
}

fn next_path_number(cursor: &Cursor) -> i64 {
    // The `p4` being typed is itself a path with that number, and does not count.
    let paths = cursor.document.paths().all().iter();
    let others = paths.filter(|path| path.line != cursor.line_number);
    let highest = others.map(|path| path.number).max().unwrap_or(0);
    highest.saturating_add(1)
}

fn first_missing_row(maze: Option<&Maze>, written_rows: &HashSet<i64>) -> Option<Completion> {
    let rows = maze.map_or(u32::MAX, Maze::rows);
    let cols = maze.map_or(1, Maze::cols);
    let row = (0..rows).find(|&row| !written_rows.contains(&row.into()))?;
    let walls = "w".repeat(cols.min(WIDEST_ROW) as usize);
    Some(statement(
        &format!("r{row}: "),
        &format!("{walls};"),
        "a row of cells",
    ))
}

pub fn path_starts(cursor: &Cursor) -> Vec<Completion> {
    let mut items = Vec::new();
    if let Some(maze) = cursor.document.maze() {
        if let Some(entrance) = maze.entrance() {
            let detail = format!("the entrance, {entrance}");
            items.push(Completion::new(CompletionKind::Cell, "e", detail));
        }
        if let Some(exit) = maze.exits().first() {
            let detail = format!("the exit, {exit}");
            items.push(Completion::new(CompletionKind::Cell, "x", detail));
        }
    }
    items.push(coordinate(""));
    if !cursor.paths_above().is_empty() {
        let fork = Completion::new(CompletionKind::Path, "p(", "a fork: p(path,index)");
        items.push(fork.with_example("1,0)"));
    }
    items
}

/// The numbers of the paths above, the nearest first.
pub fn path_numbers(cursor: &Cursor) -> Vec<Completion> {
    let mut items = Vec::new();
    for path in cursor.paths_above().iter().rev() {
        let number = path.number.to_string();
        if number.starts_with(cursor.typed) {
            let detail = describe_path(path).replace('`', "");
            items.push(Completion::new(CompletionKind::Path, number, detail));
        }
        if items.len() == MOST_PATHS {
            break;
        }
    }
    items
}

/// The open cells beside the one before the cursor, with the way back last.
pub fn next_cells(cursor: &Cursor, chain: &Chain) -> Vec<Completion> {
    let Some(maze) = cursor.document.maze() else {
        return Vec::new();
    };
    let mut earlier = chain
        .cells
        .iter()
        .rev()
        .filter(|cell| cell.span.end <= cursor.word.start);
    let Some(from) = earlier.next().and_then(|coordinate| coordinate.cell()) else {
        return Vec::new();
    };
    if !maze.contains(from) {
        return Vec::new();
    }
    let came_from = earlier.next().and_then(|coordinate| coordinate.cell());
    let lacks_space = cursor.line.text[..cursor.word.start as usize].ends_with('>');
    let space = if lacks_space { " " } else { "" };

    let mut onward = Vec::new();
    let mut back = Vec::new();
    for &direction in maze.moves().directions() {
        let Some(cell) = maze.step(from, direction) else {
            continue;
        };
        let text = format!("{space}{cell}");
        let item = Completion::new(CompletionKind::Cell, text, moves::name(direction));
        if Some(cell) == came_from {
            back.push(item);
        } else {
            onward.push(item);
        }
    }
    [onward, back].concat()
}
