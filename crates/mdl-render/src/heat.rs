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
    let farthest = end_of_scale(walls, distances);
    let mut maze = Maze::new(walls.rows(), walls.cols())?;
    maze.set_wrap(walls.wrap());
    maze.set_moves(walls.moves());
    let mut paint = |color| maze.add_terrain(Terrain::open(1.0).with_color(color));
    let levels = (0..=LEVELS)
        .map(|level| paint(color_of(level)))
        .collect::<Result<Vec<_>, _>>()?;
    let cut_off = paint(CUT_OFF)?;
    let level_of = |steps: u32| levels[level(steps.into(), farthest) as usize];
    for cell in all_cells(walls).filter(|&cell| walls.is_open(cell)) {
        maze.set(cell, distances.steps(cell).map_or(cut_off, level_of));
    }
    Ok(maze)
}

/// What the colours of a [`heat_map`] stand for.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatKey {
    pub(crate) caption: &'static str,
    pub(crate) farthest: u32,
    /// For distances evenly spread from 0 to `farthest`: for each of them, if there are few.
    pub(crate) colors: Vec<Color>,
    /// The colour of cells that reach no goal, if there are any.
    pub(crate) cut_off: Option<Color>,
}

impl HeatKey {
    /// The key counts up to `farthest`, in steps that each cross `cells_a_step` cells: 1, or 2 from room to room.
    pub fn new(walls: &Maze, distances: &Distances, farthest: u32, cells_a_step: u32) -> Self {
        let end = end_of_scale(walls, distances);
        let last_band = u64::from(farthest).min(LEVELS);
        let color_of_band = |band: u64| {
            let steps = band * u64::from(farthest) / last_band.max(1);
            color_of(level(steps * u64::from(cells_a_step), end))
        };
        let has_cut_off =
            all_cells(walls).any(|cell| walls.is_open(cell) && distances.steps(cell).is_none());
        Self {
            caption: if cells_a_step == 1 {
                "Steps from a goal"
            } else {
                "Steps from a goal, room to room"
            },
            farthest,
            colors: (0..=last_band).map(color_of_band).collect(),
            cut_off: has_cut_off.then_some(CUT_OFF),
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
    let color =
        colorous::VIRIDIS.eval_continuous(1.0 - (1.0 - TOO_DARK) * level as f64 / LEVELS as f64);
    Color::rgb(color.r, color.g, color.b)
}
