use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId};
use mdl_syntax::text::plural;
use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, Span};

use super::{Fix, Site};
use crate::{Document, cells};

pub fn join_chain(Site { document, line, at }: Site) -> Option<Fix> {
    let Item::Chain(chain) = &line.item else {
        return None;
    };
    let index = chain
        .cells
        .iter()
        .position(|cell| cell.span.start == at.start)?;
    let (before, here) = (chain.cells[index.checked_sub(1)?], chain.cells[index]);
    if before.cell() == here.cell() {
        let repeat = Span {
            start: before.span.end,
            end: here.span.end,
        };
        let title = format!("Remove the repeated {}", here.cell()?);
        return Some(Fix::new(title, [Edit::replace(repeat.on(at.line), "")]));
    }
    let maze = document.maze()?;
    let (mut edits, mut count) = (Vec::new(), 0);
    // A cell far from both its neighbours is reported once, and needs a route to it and one back.
    for (place, pair) in chain.cells[index - 1..].windows(2).take(2).enumerate() {
        let Some(route) = pair[0]
            .cell()
            .zip(pair[1].cell())
            .and_then(|(from, to)| maze.shortest_route(from, &[to]))
        else {
            break;
        };
        if route.steps() < 2
            || (place > 0
                && maze
                    .direction(route.cells()[0], route.cells()[route.steps()])
                    .is_some())
        {
            break;
        }
        let between = &route.cells()[1..route.steps()];
        let text: String = between.iter().map(|cell| format!("{cell} > ")).collect();
        edits.push(Edit::replace(
            Span {
                end: pair[1].span.start,
                ..pair[1].span
            }
            .on(at.line),
            text,
        ));
        count += between.len();
    }
    if count == 0 {
        return None;
    }
    let from = before.cell()?;
    let to = chain.cells[index - 1 + edits.len()].cell()?;
    Some(Fix::new(
        format!(
            "Insert the shortest open route from {from} to {to} ({})",
            plural(count, "cell")
        ),
        edits,
    ))
}

/// The cheapest route where only a wall costs anything passes the fewest walls.
pub fn open_walls(document: &Document) -> Option<Fix> {
    let maze = document.maze()?;
    let mut priced = Maze::new(maze.rows(), maze.cols()).ok()?;
    priced.set_wrap(maze.wrap());
    priced.set_moves(Moves::Four);
    let free = priced.add_terrain(Terrain::open(0.0)).ok()?;
    for row in 0..maze.rows() {
        for (price, &id) in priced.row_mut(row).iter_mut().zip(maze.row(row)) {
            *price = if maze.terrain(id).cost().is_some() {
                free
            } else {
                TerrainId::PATH
            };
        }
    }
    let route = priced.shortest_route(maze.entrance()?, maze.exits())?;
    let walls: Vec<Cell> = route
        .cells()
        .iter()
        .copied()
        .filter(|&cell| !maze.is_open(cell))
        .collect();
    let title = match walls[..] {
        [only] => format!("Open the wall at {only}"),
        _ => format!("Open the fewest walls ({})", walls.len()),
    };
    Some(Fix::new(title, cells::open(document, &walls)?))
}
