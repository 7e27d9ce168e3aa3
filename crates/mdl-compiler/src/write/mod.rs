//! Writes MDL. Every line comes out as `mdl fmt` would leave it, in spellings that the Java compiler reads too.

mod cover;
mod file;
mod unwritable;

use std::fmt::Write;

use mdl_core::{Cell, Color, Direction, Maze, Terrain, TerrainId};
use mdl_syntax::format::COUNTED_RUN;
use mdl_syntax::moves;

pub use self::cover::paths;
pub use self::file::{Method, text};
pub use self::unwritable::{Unwritable, chain_bytes, check_size};

pub fn color(color: Color) -> String {
    let [red, green, blue] = color.channels();
    format!("rgb({red}:{green}:{blue})")
}

/// The value of `[terrain:...]`, for one that has a letter and a colour.
pub fn terrain(terrain: Terrain) -> Option<String> {
    let cost = terrain
        .cost()
        .map_or("wall".into(), |cost| cost.to_string());
    Some(format!(
        "{},{cost},{}",
        terrain.symbol()?,
        color(terrain.color()?)
    ))
}

/// The row letter of a terrain.
pub fn letter(maze: &Maze, id: TerrainId) -> char {
    let terrain = maze.terrain(id);
    terrain
        .symbol()
        .unwrap_or(if terrain.cost().is_some() { 'p' } else { 'w' })
}

/// `r4: ` with the spaces that line up the data of all rows.
pub fn row_label(maze: &Maze, row: u32) -> String {
    format!(
        "{:<width$} ",
        format!("r{row}:"),
        width = (maze.rows() - 1).to_string().len() + 2
    )
}

/// A statement for each row. Every terrain's symbol must be its MDL letter.
pub fn rows(maze: &Maze) -> impl Iterator<Item = String> {
    let mut letters = [b'w'; 256];
    for (id, _) in maze.terrains() {
        letters[id.index()] = letter(maze, id) as u8;
    }
    (0..maze.rows()).map(move |row| {
        let data: Vec<u8> = maze.row(row).iter().map(|id| letters[id.index()]).collect();
        [
            &row_label(maze, row),
            str::from_utf8(&data).unwrap_or_default(),
            ";",
        ]
        .concat()
    })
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
        _ = write!(line, "{} {cell}", if index == 0 { "" } else { joint });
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
        .chunk_by(|a, b| a == b)
        .map(|same| run(same[0], same.len() as u64))
        .collect();
    format!("p{number}: {start}{moves};")
}
