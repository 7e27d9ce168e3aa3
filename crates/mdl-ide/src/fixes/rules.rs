//! Fixes for broken rules: one wall, or one setting.

use std::sync::Arc;

use mdl_core::internal::{Region, all_cells, reachable_from};
use mdl_core::{Cell, Maze, Moves, TerrainId};
use mdl_syntax::RulePlace;
use mdl_syntax::text::capitalized;

use super::fix::Fix;
use crate::edits::edits_to;
use crate::reshape::{Change, reshape};
use crate::rules::{Bounds, Rule};
use crate::{Document, set};

fn changed(document: &Document, change: Change) -> Option<Fix> {
    let result = reshape(&Arc::new(document.clone()), &[change]).ok()?;
    let edits = edits_to(document.source(), &result.source().to_string());
    Some(Fix::new(capitalized(&change.to_string()), edits))
}

pub fn close_gap(document: &Document, cell: Cell) -> Option<Fix> {
    changed(document, Change::Wall(cell))
}

/// For a cell that closes a loop, or lies in a sealed corridor.
pub fn one_wall(document: &Document, cell: Cell) -> Option<Fix> {
    let maze = document.maze()?;
    let main = Region::main_part(maze, maze.entrance());
    if main.contains(cell) {
        return changed(
            document,
            Change::Wall(passage_on_loop(maze, cell).unwrap_or(cell)),
        );
    }
    match door(maze, &main, &reachable_from(maze, cell)) {
        Some(door) => changed(document, Change::Open(door)),
        None => changed(document, Change::Wall(cell)),
    }
}

/// A cell of a loop through `cell` that nothing else hangs on. That is `cell` itself if it can be.
fn passage_on_loop(maze: &Maze, cell: Cell) -> Option<Cell> {
    let ways_from = |cell| neighbours(maze, cell).filter(|&next| maze.is_open(next));
    let mut cut = maze.clone();
    cut.set_moves(Moves::Four);
    cut.set(cell, TerrainId::WALL);
    let ways: Vec<Cell> = ways_from(cell).collect();
    let way_round =
        (1..ways.len()).find_map(|next| cut.shortest_route(ways[next - 1], &ways[next..]))?;

    let is_endpoint = |cell| maze.entrance() == Some(cell) || maze.exits().contains(&cell);
    let mut on_loop = [cell].into_iter().chain(way_round.cells().iter().copied());
    on_loop.find(|&cell| ways_from(cell).count() == 2 && !is_endpoint(cell))
}

/// A wall inside the maze that touches each part once, so that opening it makes no loop.
fn door(maze: &Maze, one: &Region, other: &Region) -> Option<Cell> {
    all_cells(maze).find(|&cell| {
        let touches = |part: &Region| {
            neighbours(maze, cell)
                .filter(|&it| part.contains(it))
                .count()
        };
        !maze.is_open(cell)
            && touches(other) == 1
            && touches(one) == 1
            && neighbours(maze, cell).count() == Moves::Four.directions().len()
    })
}

fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let sides = Moves::Four.directions().iter();
    sides.filter_map(move |&side| maze.offset(cell, side, 1))
}

pub fn nearest_size(document: &Document) -> Option<Fix> {
    let maze = document.maze()?;
    let nearest = |rule: &Option<Rule<Bounds>>, count| match rule {
        Some(rule) => rule.wanted.nearest(count),
        None => count,
    };
    let rows = nearest(&document.rules().rows, maze.rows());
    let cols = nearest(&document.rules().cols, maze.cols());
    changed(document, Change::Resize { rows, cols })
}

pub fn wanted_setting(document: &Document, place: &RulePlace) -> Option<Fix> {
    let mut rules = document.rules().settings.iter();
    let wanted = &rules.find(|rule| rule.place == *place)?.wanted;
    let title = format!("Set `{}`", wanted.text());
    Some(Fix::new(title, set::edits(document, wanted)))
}
