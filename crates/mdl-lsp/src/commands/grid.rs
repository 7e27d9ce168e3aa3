//! `mdl.grid`: the maze as data, for a preview made of text.

use mdl_core::{Cell, Maze};
use mdl_ide::target::cells_at;
use mdl_render::{Figure, FigureParts, Window};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::lsp_types as lsp;

use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;

const MOST_CELLS: u64 = 1 << 22;

const WHOLE_MAZE: Window = Window {
    row: 0,
    col: 0,
    rows: u32::MAX,
    cols: u32::MAX,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    window: Option<Window>,
    position: Option<lsp::Position>,
}

pub fn run(snapshot: &Snapshot, options: Options) -> Result<Value, Failure> {
    let figure = snapshot.figure()?;
    let maze = figure.maze();
    let window = options.window.unwrap_or(WHOLE_MAZE).within(maze);
    if u64::from(window.rows) * u64::from(window.cols) > MOST_CELLS {
        let message = format!(
            "{} x {} cells are more than the limit of {MOST_CELLS}. Ask for a smaller `window`.",
            window.rows, window.cols
        );
        return Err(Failure::new(Reason::TooLarge, message));
    }

    let mut selected = Vec::new();
    let mut focus = None;
    if let Some(position) = options.position {
        let position = snapshot.positions.read(position);
        let mut cells = cells_at(&snapshot.document, position).peekable();
        focus = cells.peek().copied().map(pair);
        selected = cells_within(window, cells);
    }
    let exits: Vec<_> = maze.exits().iter().copied().map(pair).collect();
    Ok(json!({
        "version": snapshot.version,
        "rows": maze.rows(),
        "cols": maze.cols(),
        "window": window,
        "palette": palette(figure),
        "cells": palette_indices(maze, window),
        "trails": trails(figure, window),
        "entrance": maze.entrance().map(pair),
        "exits": exits,
        "current": current_position(figure),
        "selected": selected,
        "focus": focus,
    }))
}

fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

fn cells_within(window: Window, cells: impl Iterator<Item = Cell>) -> Vec<[u32; 2]> {
    cells
        .filter(|&cell| window.contains(cell))
        .map(pair)
        .take(MOST_CELLS as usize)
        .collect()
}

fn palette(figure: &Figure) -> Vec<Value> {
    let mut palette = Vec::new();
    for (_, terrain) in figure.maze().terrains() {
        let color = figure.look().color_of(terrain);
        palette.push(json!({ "color": color.to_string(), "wall": terrain.cost().is_none() }));
    }
    palette
}

fn palette_indices(maze: &Maze, window: Window) -> Vec<Vec<usize>> {
    let first_col = window.col as usize;
    let end_col = first_col + window.cols as usize;
    let mut rows = Vec::new();
    for row in window.row..window.row + window.rows {
        let cells = &maze.row(row)[first_col..end_col];
        rows.push(cells.iter().map(|terrain| terrain.index()).collect());
    }
    rows
}

fn trails(figure: &Figure, window: Window) -> Vec<Value> {
    let mut trails = Vec::new();
    for trail in figure.trails() {
        let cells = cells_within(window, trail.cells(figure.maze()));
        trails.push(json!({ "color": trail.color.to_string(), "cells": cells }));
    }
    trails
}

fn current_position(figure: &Figure) -> Option<Value> {
    let cell = figure.position()?;
    let color = figure.look().position_color;
    Some(json!({ "cell": pair(cell), "color": color.to_string() }))
}
