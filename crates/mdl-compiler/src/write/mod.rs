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
use crate::Figure;

/// Okabe and Ito's colours, which readers with any common colour blindness can tell apart. The first two
/// also differ in grey.
pub const TRAIL_COLORS: [Color; 7] = [
    Color::rgb(0, 114, 178),
    Color::rgb(230, 159, 0),
    Color::rgb(0, 158, 115),
    Color::rgb(204, 121, 167),
    Color::rgb(213, 94, 0),
    Color::rgb(86, 180, 233),
    Color::rgb(240, 228, 66),
];

/// A colour for one more trail.
pub fn unused_color(figure: &Figure) -> Color {
    unused_colors(figure).next().unwrap_or(TRAIL_COLORS[0])
}

/// Every colour that the figure does not use, the best for a trail first.
pub fn unused_colors(figure: &Figure) -> impl Iterator<Item = Color> {
    let look = &figure.look;
    let mut used = vec![look.path_color, look.wall_color, look.position_color, look.grid_color];
    used.extend(figure.trails.iter().map(|trail| trail.color));
    used.extend(figure.shades.iter().map(|shade| shade.color));
    used.extend(figure.maze.terrains().filter_map(|(_, terrain)| terrain.color()));
    // An odd stride visits every colour, each far from the one before.
    let others =
        (1..1_u32 << 24).map(|n| n.wrapping_mul(0x9e_37_79).to_be_bytes()).map(|[_, r, g, b]| Color::rgb(r, g, b));
    TRAIL_COLORS.into_iter().chain(others).filter(move |color| !used.contains(color))
}

/// A tint on which a trail of the colour itself stands out.
pub fn pale(color: Color) -> Color {
    let [red, green, blue] = color.channels().map(|channel| 255 - (255 - channel) / 4);
    Color::rgb(red, green, blue)
}

pub fn color(color: Color) -> String {
    let [red, green, blue] = color.channels();
    format!("rgb({red}:{green}:{blue})")
}

/// The value of `[terrain:...]`, for one that has a letter and a colour.
pub fn terrain(terrain: Terrain) -> Option<String> {
    let cost = terrain.cost().map_or("wall".into(), |cost| cost.to_string());
    Some(format!("{},{cost},{}", terrain.symbol()?, color(terrain.color()?)))
}

/// The row letter of a terrain.
pub fn letter(maze: &Maze, id: TerrainId) -> char {
    let terrain = maze.terrain(id);
    terrain.symbol().unwrap_or(if terrain.cost().is_some() { 'p' } else { 'w' })
}

/// `r4: ` with the spaces that line up the data of all rows.
pub fn row_label(maze: &Maze, row: u32) -> String {
    format!("{:<width$} ", format!("r{row}:"), width = (maze.rows() - 1).to_string().len() + 2)
}

/// A statement for each row. Every terrain's symbol must be its MDL letter.
pub fn rows(maze: &Maze) -> impl Iterator<Item = String> {
    let mut letters = [b'w'; 256];
    for (id, _) in maze.terrains() {
        letters[id.index()] = letter(maze, id) as u8;
    }
    (0..maze.rows()).map(move |row| {
        let data: Vec<u8> = maze.row(row).iter().map(|id| letters[id.index()]).collect();
        [&row_label(maze, row), str::from_utf8(&data).unwrap_or_default(), ";"].concat()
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
    if steps < COUNTED_RUN { letter.to_string().repeat(steps as usize) } else { format!("{letter}({steps})") }
}

/// The path over cells that lie side by side. `start` is how the first of them is written.
pub fn path(maze: &Maze, number: i64, start: &str, cells: &[Cell]) -> String {
    let steps: Vec<Direction> = cells.windows(2).filter_map(|pair| maze.direction(pair[0], pair[1])).collect();
    let moves: String = steps.chunk_by(|a, b| a == b).map(|same| run(same[0], same.len() as u64)).collect();
    format!("p{number}: {start}{moves};")
}
