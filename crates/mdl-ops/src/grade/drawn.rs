//! Puts a route that is drawn into a copy of the maze in order. A drawing has no direction, so it
//! is followed from the start.

use std::collections::HashSet;

use mdl_core::{Cell, Maze, Moves};
use mdl_ide::Document;
use mdl_render::{Figure, FigureParts};
use mdl_syntax::Severity;

/// Each trail is compared with all others, and nobody answers with more.
const MOST_TRAILS: usize = 10_000;

/// The trails of an MDL text, joined end to end. Those that the maze has itself do not count,
/// unless there are no others.
pub fn follow_trails(document: &Document, own: &Figure, start: Cell) -> Result<Vec<Cell>, String> {
    let findings = &document.analysis().findings;
    if let Some(error) = findings
        .diagnostics
        .iter()
        .find(|found| found.severity() == Severity::Error)
        && findings.has_faults()
    {
        return Err(format!(
            "line {}: {}",
            error.location().line + 1,
            error.message()
        ));
    }
    let figure = document.figure()?;
    let maze = figure.maze();
    if (maze.rows(), maze.cols()) != (own.maze().rows(), own.maze().cols()) {
        return Err(format!(
            "it is another maze, of {} x {} cells",
            maze.rows(),
            maze.cols()
        ));
    }
    if figure.trails().len() > MOST_TRAILS {
        return Err(format!("it has more than {MOST_TRAILS} trails"));
    }
    let mut trails: Vec<_> = figure.trails().iter().collect();
    if trails.iter().any(|trail| !own.trails().contains(trail)) {
        trails.retain(|trail| !own.trails().contains(trail));
    }
    let mut pieces: Vec<Vec<Cell>> = trails
        .iter()
        .map(|trail| trail.cells(maze).collect())
        .collect();
    if pieces.is_empty() {
        return Err("it is a maze without a trail".into());
    }

    let mut route: Vec<Cell> = Vec::new();
    while !pieces.is_empty() {
        let head = route.last().copied().unwrap_or(start);
        let Some(mut piece) = take_next(&mut pieces, head, maze)? else {
            // The walk will say that it jumps, unless the route has ended before.
            if !own.maze().exits().contains(&head) || route.is_empty() {
                route.extend(&pieces[0]);
            }
            break;
        };
        if !route.is_empty() && piece[0] == head {
            piece.remove(0);
        }
        route.extend(piece);
    }
    Ok(route)
}

/// The piece that goes on from the head, turned so that it starts there.
fn take_next(
    pieces: &mut Vec<Vec<Cell>>,
    head: Cell,
    maze: &Maze,
) -> Result<Option<Vec<Cell>>, String> {
    let is_at = |cell: Cell| cell == head;
    let is_beside = |cell: Cell| maze.direction(head, cell).is_some();
    for joins in [&is_at as &dyn Fn(Cell) -> bool, &is_beside] {
        let has_joint = |piece: &Vec<Cell>| joins(piece[0]) || joins(piece[piece.len() - 1]);
        let Some(index) = pieces.iter().position(has_joint) else {
            continue;
        };
        let mut piece = pieces.remove(index);
        if pieces.iter().any(has_joint) {
            return Err(format!(
                "several of its trails go on from {},{}; keep one",
                head.row, head.col
            ));
        }
        if !joins(piece[0]) {
            piece.reverse();
        }
        return Ok(Some(piece));
    }
    Ok(None)
}

/// The marks of a plain text, as far as they lie side by side.
pub fn follow_marks(
    mut marks: HashSet<Cell>,
    maze: &Maze,
    start: Cell,
) -> Result<Vec<Cell>, String> {
    let mut route = vec![start];
    let mut head = start;
    loop {
        marks.remove(&head);
        let marked = |moves: Moves| -> Vec<Cell> {
            let around = moves
                .directions()
                .iter()
                .filter_map(|&side| maze.offset(head, side, 1));
            around.filter(|cell| marks.contains(cell)).collect()
        };
        let mut next = marked(Moves::Four);
        if next.is_empty() {
            next = marked(maze.moves());
        }
        match next[..] {
            [] if route.len() == 1 => {
                return Err("it is a maze with no route drawn from its entrance".into());
            }
            [] => return Ok(route),
            [only] => head = only,
            _ => {
                return Err(format!(
                    "its drawn route forks at {},{}",
                    head.row, head.col
                ));
            }
        }
        route.push(head);
    }
}
