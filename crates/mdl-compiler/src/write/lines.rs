//! Writes single values and statements.

use std::fmt::Write;
use std::ops::Range;

use mdl_core::{Cell, Color, Direction, Maze, Terrain, TerrainId};
use mdl_syntax::format::COUNTED_RUN;
use mdl_syntax::moves;

/// `rgb(0:114:178)`
pub fn color(color: Color) -> String {
    let [red, green, blue] = color.channels();
    format!("rgb({red}:{green}:{blue})")
}

/// The value of `[terrain:...]`, for one that has a letter and a colour.
pub fn terrain(terrain: Terrain) -> Option<String> {
    let letter = terrain.symbol()?;
    let color = color(terrain.color()?);
    match terrain.cost() {
        Some(cost) => Some(format!("{letter},{cost},{color}")),
        None => Some(format!("{letter},wall,{color}")),
    }
}

/// The row letter of a terrain.
pub fn letter(maze: &Maze, id: TerrainId) -> char {
    let terrain = maze.terrain(id);
    let plain = if terrain.cost().is_some() { 'p' } else { 'w' };
    terrain.symbol().unwrap_or(plain)
}

/// `r4: ` with the spaces that line up the data of all rows.
pub fn row_label(maze: &Maze, row: u32) -> String {
    let label = format!("r{row}:");
    let width = format!("r{}:", maze.rows() - 1).len();
    format!("{label:<width$} ")
}

/// A statement for each row. Every terrain's symbol must be its MDL letter.
pub fn rows(maze: &Maze) -> impl Iterator<Item = String> {
    (0..maze.rows()).map(|row| row_statement(maze, row))
}

pub fn row_statement(maze: &Maze, row: u32) -> String {
    row_label(maze, row) + &letters(maze, row, 0..maze.cols()) + ";"
}

/// The letters of these cells of a row. There are none for a row that the maze lacks.
pub fn letters(maze: &Maze, row: u32, cols: Range<u32>) -> String {
    let cells = maze.row(row).get(cols.start as usize..cols.end as usize);
    let cells = cells.unwrap_or_default();
    // Without a table, many cells are done at once.
    let plain_letter = |&id: &TerrainId| if id == TerrainId::PATH { b'p' } else { b'w' };
    let mut data: Vec<u8> = cells.iter().map(plain_letter).collect();

    let has_other_terrains = maze.terrains().nth(2).is_some();
    if has_other_terrains {
        // A letter for each possible terrain id.
        let mut letters = [b'w'; 256];
        for (id, _) in maze.terrains() {
            letters[id.index()] = letter(maze, id) as u8;
        }
        data = cells.iter().map(|id| letters[id.index()]).collect();
    }
    String::from_utf8(data).unwrap_or_default()
}

/// `vc: PAINT, c(1,1) > c(1,2);`
pub fn chain(paint: &str, cells: impl IntoIterator<Item = Cell>) -> String {
    cell_list(format!("vc: {paint},"), " >", cells)
}

/// `vs: PAINT, c(1,1), c(4,2);`
pub fn shade(paint: &str, cells: impl IntoIterator<Item = Cell>) -> String {
    cell_list(format!("vs: {paint},"), ",", cells)
}

fn cell_list(mut line: String, joint: &str, cells: impl IntoIterator<Item = Cell>) -> String {
    for (index, cell) in cells.into_iter().enumerate() {
        if index > 0 {
            line.push_str(joint);
        }
        _ = write!(line, " {cell}");
    }
    line + ";"
}

/// `rrr`, or `r(7)`.
pub fn run(direction: Direction, steps: u64) -> String {
    let letter = moves::letter(direction);
    if steps < COUNTED_RUN {
        letter.to_string().repeat(steps as usize)
    } else {
        format!("{letter}({steps})")
    }
}

/// The path over cells that lie side by side. `start` is how the first of them is written.
pub fn path(maze: &Maze, number: i64, start: &str, cells: &[Cell]) -> String {
    let steps: Vec<Direction> = cells
        .windows(2)
        .filter_map(|pair| maze.direction(pair[0], pair[1]))
        .collect();
    let moves: String = steps
        .chunk_by(|step, next| step == next)
        .map(|same| run(same[0], same.len() as u64))
        .collect();
    format!("p{number}: {start}{moves};")
}
