//! Distances as colours. The viridis scale looks even, also in grey and with colour blindness.

use mdl_core::internal::all_cells;
use mdl_core::{Color, Distances, Maze, MazeError, Terrain};

/// With the other colours, these still fit a palette of 256.
const LEVELS: u64 = 200;
/// The end of the scale that is left out, as it would be lost among black walls.
const TOO_DARK: f64 = 0.08;
const CUT_OFF: Color = Color::rgb(200, 200, 200);

/// The same walls, with a terrain for each colour: yellow at a goal, purple farthest, grey cut off.
pub fn heat_map(walls: &Maze, distances: &Distances) -> Result<Maze, MazeError> {
    let farthest = end_of_scale(walls, distances);
    let mut maze = Maze::new(walls.rows(), walls.cols())?;
    maze.set_wrap(walls.wrap());
    maze.set_moves(walls.moves());

    let open_terrain = |color| Terrain::open(1.0).with_color(color);
    let mut levels = Vec::new();
    for level in 0..=LEVELS {
        levels.push(maze.add_terrain(open_terrain(color_of(level)))?);
    }
    let cut_off = maze.add_terrain(open_terrain(CUT_OFF))?;

    for cell in all_cells(walls).filter(|&cell| walls.is_open(cell)) {
        let terrain = match distances.steps(cell) {
            Some(steps) => levels[level(steps.into(), farthest) as usize],
            None => cut_off,
        };
        maze.set(cell, terrain);
    }
    Ok(maze)
}

/// What the colours of a [`heat_map`] stand for.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatKey {
    pub(crate) caption: &'static str,
    pub farthest: u32,
    /// For distances evenly spread from 0 to `farthest`: for each of them, if there are few.
    pub colors: Vec<Color>,
    /// The colour of cells that reach no goal, if there are any.
    pub cut_off: Option<Color>,
}

impl HeatKey {
    /// The key counts up to `farthest`, in steps that each cross `cells_per_step` cells: 1, or 2
    /// from room to room.
    pub fn new(walls: &Maze, distances: &Distances, farthest: u32, cells_per_step: u32) -> Self {
        let end = end_of_scale(walls, distances);
        let last_band = u64::from(farthest).min(LEVELS);
        let color_of_band = |band: u64| {
            let steps = band * u64::from(farthest) / last_band.max(1);
            color_of(level(steps * u64::from(cells_per_step), end))
        };
        let has_cut_off =
            all_cells(walls).any(|cell| walls.is_open(cell) && distances.steps(cell).is_none());
        Self {
            caption: if cells_per_step == 1 {
                "Steps from a goal"
            } else {
                "Steps from a goal, room to room"
            },
            farthest,
            colors: (0..=last_band).map(color_of_band).collect(),
            cut_off: if has_cut_off { Some(CUT_OFF) } else { None },
        }
    }
}

/// The distance that gets the last colour. It is at least 1.
fn end_of_scale(walls: &Maze, distances: &Distances) -> u32 {
    all_cells(walls)
        .filter_map(|cell| distances.steps(cell))
        .max()
        .unwrap_or(0)
        .max(1)
}

fn level(steps: u64, end_of_scale: u32) -> u64 {
    steps * LEVELS / u64::from(end_of_scale)
}

fn color_of(level: u64) -> Color {
    let darkness = (1.0 - TOO_DARK) * level as f64 / LEVELS as f64;
    let color = colorous::VIRIDIS.eval_continuous(1.0 - darkness);
    Color::rgb(color.r, color.g, color.b)
}
