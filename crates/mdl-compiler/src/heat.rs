//! Distances as colours, in the viridis scale: even to the eye, also in grey and with colour blindness.

use mdl_core::internal::all_cells;
use mdl_core::{Color, Distances, Maze, MazeError, Terrain};

/// With the other colours, these still fit a palette of 256.
const LEVELS: u64 = 200;
/// The end of the scale that is left out, as it would be lost among black walls.
const TOO_DARK: f64 = 0.08;
const CUT_OFF: Color = Color::rgb(200, 200, 200);

/// The same walls, with a terrain for each colour: yellow at a goal, purple farthest, grey cut off.
pub fn heat_map(walls: &Maze, distances: &Distances) -> Result<Maze, MazeError> {
    let farthest = all_cells(walls).filter_map(|cell| distances.steps(cell)).max().unwrap_or(0).max(1);
    let mut maze = Maze::new(walls.rows(), walls.cols())?;
    maze.set_wrap(walls.wrap());
    maze.set_moves(walls.moves());
    let mut paint = |color| maze.add_terrain(Terrain::open(1.0).with_color(color));
    let levels = (0..=LEVELS).map(|level| paint(color_of(level))).collect::<Result<Vec<_>, _>>()?;
    let cut_off = paint(CUT_OFF)?;
    let level_of = |steps: u32| levels[(u64::from(steps) * LEVELS / u64::from(farthest)) as usize];
    for cell in all_cells(walls).filter(|&cell| walls.is_open(cell)) {
        maze.set(cell, distances.steps(cell).map_or(cut_off, level_of));
    }
    Ok(maze)
}

fn color_of(level: u64) -> Color {
    let color = colorous::VIRIDIS.eval_continuous(1.0 - (1.0 - TOO_DARK) * level as f64 / LEVELS as f64);
    Color::rgb(color.r, color.g, color.b)
}
