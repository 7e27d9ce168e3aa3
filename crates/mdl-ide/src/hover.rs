//! What the text under the cursor means.

use std::iter;

use mdl_core::{Cell, Maze};
use mdl_syntax::moves;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::text::{is_space, plural};
use mdl_syntax::tree::{Chain, Item, Start};
use mdl_syntax::{Location, Position};

use crate::compiler::{Leg, PathInfo, Walker};
use crate::target::{Found, Target, target_at};
use crate::{Document, minimap};

/// Expanded moves are cut after this many letters.
const LONGEST_EXPANSION: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    pub location: Location,
    /// Paragraphs whose only markup is `code`, so they read as plain text too. They hold no free
    /// text of the user's.
    pub text: String,
    /// The surroundings, for a fixed-width font.
    pub map: Option<String>,
}

pub fn hover(document: &Document, position: Position) -> Option<Hover> {
    let Found { target, span } = target_at(document, position)?;
    let text = paragraphs(document, target)?.join("\n\n");
    let map = match document.walker() {
        Some(walker) => minimap::draw(walker.maze, target.cells(walker)),
        None => None,
    };
    Some(Hover {
        location: span.on(position.line),
        text,
        map,
    })
}

fn paragraphs(document: &Document, target: Target) -> Option<Vec<String>> {
    let paragraphs = match target {
        Target::Setting { key, .. } => vec![describe_setting(key)],
        Target::Path(path) => vec![describe_path(path), expansion(document, path)?],
        Target::Start { path, start } => vec![describe_start(path, start), describe_path(path)],
        Target::Move { path, leg } => vec![
            describe_move(document.maze()?, leg)?,
            describe_path(path),
            expansion(document, path)?,
        ],
        Target::Trail { path, from, to } => {
            vec![describe_trail(document.walker()?, path, from, to)?]
        }
        Target::Chain(chain) => vec![describe_chain(chain)?],
        Target::Row(row) => vec![describe_row(document.maze()?, row)],
        Target::Cell(cell) => vec![describe_cell(document.maze()?, cell)],
    };
    Some(paragraphs)
}

/// A setting's meaning, values and default.
pub(crate) fn describe_setting(key: Key) -> String {
    let info = key.info();
    let values = info.kind.describe();
    let default = match info.default {
        Some(default) => format!("Default: `{default}`."),
        None => "No default.".into(),
    };
    let scope = match info.scope {
        Scope::Since(Version::V1_0) => "",
        Scope::Since(Version::V1_1) => " Needs version 1.1.",
        Scope::Generator => " In configs only.",
    };
    format!(
        "{}\n\n`{}` takes {values}. {default}{scope}",
        info.doc, info.name
    )
}

pub(crate) fn describe_path(path: &PathInfo) -> String {
    let number = path.number;
    let Some((start, end)) = path.ends else {
        return format!("Path {number}: its start is not known.");
    };
    let steps = plural(path.steps, "step");
    let summary = format!("Path {number}: {steps} from `{start}` to `{end}`");
    let leaves_maze = path
        .length
        .is_some_and(|length| length > u64::from(path.steps));
    if leaves_maze {
        format!("{summary}, where it leaves the maze.")
    } else {
        format!("{summary}, cells 0 to {}.", path.steps)
    }
}

/// The start and a letter for each step, as in `euurrrr`.
fn expansion(document: &Document, path: &PathInfo) -> Option<String> {
    let line = document.source().line(path.line)?;
    let Item::Path(written) = line.item else {
        return None;
    };
    let mut letters = match written.start {
        Some(start) => line.slice(start.span()).to_ascii_lowercase(),
        None => "?".into(),
    };
    letters.retain(|character| !is_space(character));

    // One move can have billions of steps, so stop as soon as there are too many to show.
    for written_move in moves::moves(&line.text, written.moves) {
        if letters.len() > LONGEST_EXPANSION {
            break;
        }
        let count = written_move.count.min(LONGEST_EXPANSION as u64) as usize;
        letters.extend(iter::repeat_n(moves::letter(written_move.direction), count));
    }
    if letters.len() > LONGEST_EXPANSION {
        let shown: String = letters.chars().take(LONGEST_EXPANSION).collect();
        return Some(format!("`{shown}...`"));
    }
    Some(format!("`{letters}`"))
}

fn describe_start(path: &PathInfo, start: Start) -> String {
    let subject = match start {
        Start::Entrance(_) => "The entrance".into(),
        Start::Exit(_) => "The exit".into(),
        Start::Cell(_) => "The start".into(),
        Start::Fork { path, index, .. } => format!("Cell {} of path {}", index.value, path.value),
    };
    match path.ends {
        Some((cell, _)) => format!("{subject} is `{cell}`."),
        None => format!("{subject} is not in the maze."),
    }
}

fn describe_move(maze: &Maze, leg: Leg) -> Option<String> {
    let direction = moves::name(leg.written.direction);
    let last = leg.to;
    let last_index = leg.last_index();
    let mut text = match leg.steps {
        0 => format!("No step {direction}: the path stays at `{last}`, cell {last_index}."),
        1 => format!("1 step {direction} onto `{last}`, cell {last_index}."),
        steps => {
            let first = maze.offset(leg.from, leg.written.direction, 1)?;
            let indexes = format!("{} to {last_index}", leg.index + 1);
            format!("{steps} steps {direction} over `{first}` to `{last}`, cells {indexes}.")
        }
    };
    if leg.leaves_grid() {
        text.push_str(" The next step leaves the maze.");
    }
    Some(text)
}

fn describe_trail(walker: Walker, path: &PathInfo, from: u32, to: u32) -> Option<String> {
    let first = walker.cell(path, from.into())?;
    let last = walker.cell(path, to.into())?;
    let steps = plural(to - from, "step");
    Some(format!(
        "A trail over cells {from} to {to} of path {}: {steps} from `{first}` to `{last}`.",
        path.number
    ))
}

fn describe_chain(chain: &Chain) -> Option<String> {
    if chain.is_shade {
        let cells = plural(chain.cells.len(), "cell");
        return Some(format!("A shade over {cells}."));
    }
    let first = chain.cells.first()?.cell()?;
    let last = chain.cells.last()?.cell()?;
    let steps = plural(chain.cells.len() - 1, "step");
    Some(format!("A trail of {steps} from `{first}` to `{last}`."))
}

fn describe_row(maze: &Maze, row: u32) -> String {
    let open = (0..maze.cols())
        .filter(|&col| maze.is_open(Cell::new(row, col)))
        .count();
    format!("Row {row}: {open} of {} open.", plural(maze.cols(), "cell"))
}

fn describe_cell(maze: &Maze, cell: Cell) -> String {
    if maze.entrance() == Some(cell) {
        return format!("`{cell}` is the entrance.");
    }
    if maze.exits().contains(&cell) {
        return format!("`{cell}` is an exit.");
    }
    let terrain = maze.terrain(maze.get(cell));
    match (terrain.cost(), terrain.symbol()) {
        (None, None) => format!("`{cell}` is a wall."),
        (None, Some(letter)) => format!("`{cell}` is terrain `{letter}`, a strong wall."),
        (Some(_), None) => format!("`{cell}` is open."),
        (Some(cost), Some(letter)) => format!("`{cell}` is terrain `{letter}`, of cost {cost}."),
    }
}
