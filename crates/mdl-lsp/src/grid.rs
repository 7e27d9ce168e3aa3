//! `mdl.grid`: the maze as data, for a preview made of text.

use mdl_compiler::Figure;
use mdl_core::Cell;
use mdl_ide::target::cells_at;
use mdl_render::{FigureParts, Window};
use mdl_syntax::Position;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;

use crate::commands::failure;
use crate::workspace::Snapshot;

const MOST_CELLS: u64 = 1 << 22;

pub fn grid(
    snapshot: &Snapshot,
    figure: &Figure,
    window: Option<Window>,
    position: Option<Position>,
) -> Result<Value> {
    let maze = figure.maze();
    let look = figure.look();
    let trails = figure.trails();
    let current = figure.position();
    let asked = window.unwrap_or(Window {
        row: 0,
        col: 0,
        rows: u32::MAX,
        cols: u32::MAX,
    });
    let window @ Window {
        row,
        col,
        rows,
        cols,
    } = asked.within(maze);
    if u64::from(rows) * u64::from(cols) > MOST_CELLS {
        return Err(failure(format!(
            "{rows} x {cols} cells are more than {MOST_CELLS}: ask for a smaller `window`"
        )));
    }
    let pair = |cell: Cell| [cell.row, cell.col];
    let is_shown = |cell: &Cell| window.contains(*cell);
    let shown = |cells: &mut dyn Iterator<Item = Cell>| {
        cells
            .filter(is_shown)
            .map(pair)
            .take(MOST_CELLS as usize)
            .collect::<Vec<_>>()
    };

    let palette = maze
        .terrains()
        .map(|(_, terrain)| json!({ "color": look.color_of(terrain).to_string(), "wall": terrain.cost().is_none() }));
    let cells = (row..row + rows).map(|row| {
        maze.row(row)[col as usize..][..cols as usize]
            .iter()
            .map(|id| id.index())
            .collect()
    });
    let trails = trails.iter().map(
        |trail| json!({ "color": trail.color.to_string(), "cells": shown(&mut trail.cells(maze)) }),
    );
    let selected = || {
        position
            .into_iter()
            .flat_map(|position| cells_at(&snapshot.document, position))
    };
    Ok(json!({
        "version": snapshot.version,
        "rows": maze.rows(),
        "cols": maze.cols(),
        "window": window,
        "palette": palette.collect::<Vec<_>>(),
        "cells": cells.collect::<Vec<Vec<usize>>>(),
        "trails": trails.collect::<Vec<_>>(),
        "entrance": maze.entrance().map(pair),
        "exits": maze.exits().iter().copied().map(pair).collect::<Vec<_>>(),
        "current": current.map(|cell| json!({ "cell": pair(cell), "color": look.position_color.to_string() })),
        "selected": shown(&mut selected()),
        "focus": selected().next().map(pair),
    }))
}
