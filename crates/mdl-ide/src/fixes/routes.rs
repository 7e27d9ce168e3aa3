//! Fixes that search the maze: for the cells that a `vc` trail skips, and for walls to open.

use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId};
use mdl_syntax::text::plural;
use mdl_syntax::tree::{Coordinate, Item};
use mdl_syntax::{Edit, Position};

use super::fix::{Fix, Site};
use crate::edits::{delete, insert};
use crate::{Document, cells};

/// For a cell of a `vc` trail that is not beside the one before it.
pub fn join_chain(Site { document, line, at }: Site) -> Option<Fix> {
    let Item::Chain(chain) = &line.item else {
        return None;
    };
    let index = chain
        .cells
        .iter()
        .position(|cell| cell.span.start == at.start)?;
    let previous = chain.cells[index.checked_sub(1)?];
    let reported = chain.cells[index];
    let from = previous.cell()?;
    let here = reported.cell()?;
    if from == here {
        let start = Position::new(at.line, previous.span.end);
        let end = Position::new(at.line, reported.span.end);
        return Some(Fix::new(
            format!("Remove the repeated {here}"),
            [delete(start, end)],
        ));
    }

    let maze = document.maze()?;
    let way_there = cells_between(maze, from, here)?;
    let mut edits = vec![insert_before(at.line, reported, &way_there)];
    let mut count = way_there.len();
    let mut to = here;

    // A cell far from both its neighbours is reported once, and needs a way back too.
    if let Some(&next) = chain.cells.get(index + 1)
        && let Some(next_cell) = next.cell()
        && let Some(way_back) = cells_between(maze, here, next_cell)
        && maze.direction(here, next_cell).is_none()
    {
        edits.push(insert_before(at.line, next, &way_back));
        count += way_back.len();
        to = next_cell;
    }

    let count = plural(count, "cell");
    let title = format!("Insert the shortest open route from {from} to {to} ({count})");
    Some(Fix::new(title, edits))
}

/// The shortest route without its two ends. `None` if there is none, or nothing is left of it.
fn cells_between(maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let route = maze.shortest_route(from, &[to])?;
    match route.cells() {
        [_, between @ .., _] if !between.is_empty() => Some(between.to_vec()),
        _ => None,
    }
}

fn insert_before(line: u32, coordinate: Coordinate, cells: &[Cell]) -> Edit {
    let text: String = cells.iter().map(|cell| format!("{cell} > ")).collect();
    insert(Position::new(line, coordinate.span.start), text)
}

/// Opens the fewest walls that make the maze solvable.
pub fn open_walls(document: &Document) -> Option<Fix> {
    let maze = document.maze()?;
    let route = with_walls_as_costs(maze)?.shortest_route(maze.entrance()?, maze.exits())?;
    let mut walls = route.cells().to_vec();
    walls.retain(|&cell| !maze.is_open(cell));
    let title = match walls[..] {
        [only] => format!("Open the wall at {only}"),
        _ => format!("Open the fewest walls ({})", walls.len()),
    };
    Some(Fix::new(title, cells::open(document, &walls)?))
}

/// A copy in which a wall costs 1 and an open cell 0, so the cheapest route has the fewest walls.
fn with_walls_as_costs(maze: &Maze) -> Option<Maze> {
    let mut copy = Maze::new(maze.rows(), maze.cols()).ok()?;
    copy.set_wrap(maze.wrap());
    copy.set_moves(Moves::Four);
    let costs_nothing = copy.add_terrain(Terrain::open(0.0)).ok()?;
    let costs_one = TerrainId::PATH;
    for row in 0..maze.rows() {
        for (copied, &id) in copy.row_mut(row).iter_mut().zip(maze.row(row)) {
            let is_open = maze.terrain(id).cost().is_some();
            *copied = if is_open { costs_nothing } else { costs_one };
        }
    }
    Some(copy)
}
