//! A change made to the cells alone. The text is then made to give these cells.

use mdl_core::{Cell, Direction, Maze, TerrainId, Wrap};

use super::change::Change;

/// The cells after the change, without endpoints and characters.
pub fn changed(old: &Maze, change: Change) -> Result<Maze, String> {
    let (rows, cols) = size_after(old, change)?;
    let mut new = Maze::new(rows, cols).map_err(|error| error.to_string())?;
    // The first two are in every palette.
    for (_, terrain) in old.terrains().skip(2) {
        new.add_terrain(terrain)
            .map_err(|error| error.to_string())?;
    }
    new.set_moves(old.moves());
    new.set_wrap(match old.wrap() {
        Wrap::Horizontal if change.transposes() => Wrap::Vertical,
        Wrap::Vertical if change.transposes() => Wrap::Horizontal,
        wrap => wrap,
    });

    let old_rows: Vec<&[TerrainId]> = (0..old.rows()).map(|row| old.row(row)).collect();
    for row in 0..rows {
        let cells = row_after(old, &old_rows, change, row);
        let length = cells.len().min(cols as usize);
        new.row_mut(row)[..length].copy_from_slice(&cells[..length]);
    }
    match change {
        Change::Open(cell) if !old.is_open(cell) => new.set(cell, TerrainId::PATH),
        Change::Wall(cell) if old.is_open(cell) => new.set(cell, TerrainId::WALL),
        _ => {}
    }
    Ok(new)
}

fn size_after(maze: &Maze, change: Change) -> Result<(u32, u32), String> {
    let (rows, cols) = (maze.rows(), maze.cols());
    let (last_row, last_col) = (rows - 1, cols - 1);
    match change {
        Change::InsertRow(row) if row > rows => Err(format!(
            "the rows are 0 to {last_row}, and {rows} adds one below them"
        )),
        Change::InsertCol(col) if col > cols => Err(format!(
            "the columns are 0 to {last_col}, and {cols} adds one after them"
        )),
        Change::DeleteRow(row) if row >= rows => Err(format!("the rows are 0 to {last_row}")),
        Change::DeleteCol(col) if col >= cols => Err(format!("the columns are 0 to {last_col}")),
        Change::Open(cell) | Change::Wall(cell) if !maze.contains(cell) => Err(format!(
            "the rows are 0 to {last_row}, and the columns 0 to {last_col}"
        )),
        Change::InsertRow(_) => Ok((rows + 1, cols)),
        Change::InsertCol(_) => Ok((rows, cols + 1)),
        Change::DeleteRow(_) => Ok((last_row, cols)),
        Change::DeleteCol(_) => Ok((rows, last_col)),
        Change::Resize { rows, cols } => Ok((rows, cols)),
        Change::Rotate90 | Change::Rotate270 => Ok((cols, rows)),
        _ => Ok((rows, cols)),
    }
}

/// What it lacks at its end is wall. `old_rows` spares a quarter turn a look-up for each cell.
fn row_after(old: &Maze, old_rows: &[&[TerrainId]], change: Change, row: u32) -> Vec<TerrainId> {
    let mut cells = match change {
        Change::Rotate90 => {
            let col = row as usize;
            old_rows.iter().rev().map(|cells| cells[col]).collect()
        }
        Change::Rotate270 => {
            let col = (old.cols() - 1 - row) as usize;
            old_rows.iter().map(|cells| cells[col]).collect()
        }
        Change::MirrorVertically | Change::Rotate180 => old.row(old.rows() - 1 - row).to_vec(),
        Change::InsertRow(at) if row == at => (0..old.cols())
            .map(|col| inserted_before(old, Cell::new(at, col), Direction::Up))
            .collect(),
        Change::InsertRow(at) if row > at => old.row(row - 1).to_vec(),
        Change::DeleteRow(at) if row >= at => old.row(row + 1).to_vec(),
        _ => old.row(row).to_vec(),
    };
    match change {
        Change::MirrorHorizontally | Change::Rotate180 => cells.reverse(),
        Change::InsertCol(at) => {
            let cell = inserted_before(old, Cell::new(row, at), Direction::Left);
            cells.insert(at as usize, cell);
        }
        Change::DeleteCol(at) => _ = cells.remove(at as usize),
        _ => {}
    }
    cells
}

/// What comes between a cell, which may lie just past the edge, and the one before it.
fn inserted_before(maze: &Maze, cell: Cell, backwards: Direction) -> TerrainId {
    // Where the edge wraps, a move of no steps brings the cell inside.
    let sides = [0, 1].map(|steps| maze.offset(cell, backwards, steps));
    let [Some(after), Some(before)] = sides else {
        return TerrainId::WALL;
    };
    if maze.get(before) == maze.get(after) {
        maze.get(before)
    } else if maze.is_open(before) && maze.is_open(after) {
        TerrainId::PATH
    } else {
        TerrainId::WALL
    }
}
