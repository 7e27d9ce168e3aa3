//! What the text under the cursor means.

use mdl_compiler::internal::{Leg, PathInfo};
use mdl_core::{Cell, Maze};
use mdl_syntax::moves;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::text::{is_space, plural};
use mdl_syntax::tree::{Item, Start};
use mdl_syntax::{Location, Position};

use crate::target::{Target, target_at};
use crate::{Document, minimap};

/// Expanded moves are cut after this many letters.
const LONGEST_EXPANSION: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    pub location: Location,
    /// Paragraphs whose only markup is `code`, so they read as plain text too. They hold no free text of the user's.
    pub text: String,
    /// The surroundings, for a fixed-width font.
    pub map: Option<String>,
}

pub fn hover(document: &Document, position: Position) -> Option<Hover> {
    let (target, span) = target_at(document, position)?;
    let text = match target {
        Target::Setting(key, _) => describe_setting(key),
        Target::Path(path) => format!(
            "{}\n\n`{}`",
            describe_path(path),
            expansion(document, path)?
        ),
        Target::Start(path, start) => {
            format!("{}\n\n{}", describe_start(path, start), describe_path(path))
        }
        Target::Move(path, leg) => {
            format!(
                "{}\n\n{}\n\n`{}`",
                describe_move(document.maze()?, leg)?,
                describe_path(path),
                expansion(document, path)?
            )
        }
        Target::Trail(path, from, to) => {
            let cell = |index: u32| document.walker()?.cell(path, index.into());
            let (first, last, steps) = (cell(from)?, cell(to)?, plural(to - from, "step"));
            format!(
                "A trail over cells {from} to {to} of path {}: {steps} from `{first}` to `{last}`.",
                path.number
            )
        }
        Target::Chain(set) if set.is_shade => {
            format!("A shade over {}.", plural(set.cells.len(), "cell"))
        }
        Target::Chain(chain) => {
            let (first, last) = (chain.cells.first()?.cell()?, chain.cells.last()?.cell()?);
            format!(
                "A trail of {} from `{first}` to `{last}`.",
                plural(chain.cells.len() - 1, "step")
            )
        }
        Target::Row(row) => {
            let maze = document.maze()?;
            let open = (0..maze.cols())
                .filter(|&col| maze.is_open(Cell::new(row, col)))
                .count();
            format!("Row {row}: {open} of {} open.", plural(maze.cols(), "cell"))
        }
        Target::Cell(cell) => describe_cell(document.maze()?, cell),
    };
    let map = document
        .walker()
        .and_then(|walker| minimap::draw(walker.maze, target.cells(walker)));
    Some(Hover {
        location: span.on(position.line),
        text,
        map,
    })
}

/// A setting's meaning, values and default.
pub(crate) fn describe_setting(key: Key) -> String {
    let info = key.info();
    let default = info.default.map_or("No default.".into(), |default| {
        format!("Default: `{default}`.")
    });
    let scope = match info.scope {
        Scope::Since(Version::V1_0) => "",
        Scope::Since(Version::V1_1) => " Needs version 1.1.",
        Scope::Generator => " In configs only.",
    };
    format!(
        "{}\n\n`{}` takes {}. {default}{scope}",
        info.doc,
        info.name,
        info.kind.describe()
    )
}

pub(crate) fn describe_path(path: &PathInfo) -> String {
    let number = path.number;
    let Some((start, end)) = path.ends else {
        return format!("Path {number}: its start is not known.");
    };
    let (steps, last) = (plural(path.steps, "step"), path.steps);
    match path.length {
        Some(length) if length > u64::from(last) => {
            format!("Path {number}: {steps} from `{start}` to `{end}`, where it leaves the maze.")
        }
        _ => format!("Path {number}: {steps} from `{start}` to `{end}`, cells 0 to {last}."),
    }
}

/// The start and a letter for each step, as in `euurrrr`.
fn expansion(document: &Document, path: &PathInfo) -> Option<String> {
    let line = document.source().line(path.line)?;
    let Item::Path(written) = line.item else {
        return None;
    };
    let start = written
        .start
        .map_or("?", |start| line.slice(start.span()))
        .chars()
        .filter(|&c| !is_space(c));
    let steps = moves::moves(&line.text, written.moves).flat_map(|step| {
        std::iter::repeat_n(
            moves::letter(step.direction),
            step.count.try_into().unwrap_or(usize::MAX),
        )
    });
    let mut letters = start.map(|letter| letter.to_ascii_lowercase()).chain(steps);
    let shown: String = letters.by_ref().take(LONGEST_EXPANSION).collect();
    Some(if letters.next().is_some() {
        shown + "..."
    } else {
        shown
    })
}

fn describe_start(path: &PathInfo, start: Start) -> String {
    let what = match start {
        Start::Entrance(_) => "The entrance".into(),
        Start::Exit(_) => "The exit".into(),
        Start::Cell(_) => "The start".into(),
        Start::Fork { path, index, .. } => format!("Cell {} of path {}", index.value, path.value),
    };
    match path.ends {
        Some((cell, _)) => format!("{what} is `{cell}`."),
        None => format!("{what} is not in the maze."),
    }
}

fn describe_move(maze: &Maze, leg: Leg) -> Option<String> {
    let way = moves::name(leg.written.direction);
    let covered = match leg.steps {
        0 => format!(
            "No step {way}: the path stays at `{}`, cell {}.",
            leg.from, leg.index
        ),
        1 => format!("1 step {way} onto `{}`, cell {}.", leg.to, leg.last_index()),
        steps => {
            let (first, from, to) = (
                maze.offset(leg.from, leg.written.direction, 1)?,
                leg.index + 1,
                leg.last_index(),
            );
            format!(
                "{steps} steps {way} over `{first}` to `{}`, cells {from} to {to}.",
                leg.to
            )
        }
    };
    Some(if leg.leaves_grid() {
        covered + " The next step leaves the maze."
    } else {
        covered
    })
}

fn describe_cell(maze: &Maze, cell: Cell) -> String {
    let terrain = maze.terrain(maze.get(cell));
    let what = match (terrain.cost(), terrain.symbol()) {
        _ if maze.entrance() == Some(cell) => "the entrance".into(),
        _ if maze.exits().contains(&cell) => "an exit".into(),
        (None, None) => "a wall".into(),
        (None, Some(letter)) => format!("terrain `{letter}`, a strong wall"),
        (Some(_), None) => "open".into(),
        (Some(cost), Some(letter)) => format!("terrain `{letter}`, of cost {cost}"),
    };
    format!("`{cell}` is {what}.")
}
