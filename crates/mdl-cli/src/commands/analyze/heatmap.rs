//! The distances as a picture, in the viridis scale: even to the eye, also in grey and with colour blindness.

use std::path::Path;

use mdl_compiler::internal::{look_mut, parts};
use mdl_compiler::{Figure, OutputMode, RenderError};
use mdl_core::{Cell, Color, Maze, MazeError, Terrain};
use mdl_syntax::text::plural;

use super::survey::Survey;
use crate::input::Input;
use crate::outcome::Failure;
use crate::output::{Claims, Kind, Target};
use crate::terminal;

/// With the other colours, these still fit a palette of 256.
const LEVELS: u64 = 200;
/// The end of the scale that is left out, as it would be lost among black walls.
const TOO_DARK: f64 = 0.08;
const CUT_OFF: Color = Color::rgb(200, 200, 200);
const ROUTE: Color = Color::rgb(230, 30, 60);
/// In pixels. Cells shrink to fit it, down to one pixel each.
const LONGEST_SIDE: u32 = 2000;

pub struct Heatmap<'a> {
    path: &'a Path,
    mode: OutputMode,
}

impl<'a> Heatmap<'a> {
    pub fn new(path: &'a Path, inputs: &[Input]) -> Result<Self, Failure> {
        let mode = match Kind::of(path) {
            Some(Kind::Mode(mode)) if mode.extension() != OutputMode::Text.extension() => mode,
            _ => {
                return Err(Failure::new("`-o` draws a heat map, so it takes a picture's name, such as `heatmap.png`"));
            }
        };
        let [input] = inputs else {
            return Err(Failure::new(format!("`-o` draws one maze, but there are {}", inputs.len())));
        };
        let mut claims = Claims::default();
        input.path.iter().for_each(|source| claims.read(source, "the maze itself".into()));
        let key = claims.write(path, input.name());
        claims.allow(path, &key)?;
        Ok(Self { path, mode })
    }

    /// Returns the legend.
    pub fn write(&self, survey: &Survey, source: &Figure) -> Result<String, Failure> {
        let refuse =
            |reason: &dyn std::fmt::Display| Failure::new(format!("not writing {}: {reason}", self.path.display()));
        let farthest = survey.farthest.ok_or_else(|| refuse(&"the maze has no goal to measure distances from"))?;
        let mut figure =
            Figure::new(colored(survey, farthest * survey.scale.divisor()).map_err(|error| refuse(&error))?);
        figure.add_trail(survey.route.as_deref().unwrap_or_default(), ROUTE);
        let look = look_mut(&mut figure);
        let fitting = (LONGEST_SIDE / survey.maze.rows().max(survey.maze.cols())).max(1);
        look.show_indices = fitting >= look.unit && survey.scale.divisor() == 1;
        (look.unit, look.thin, look.show_grid) = (look.unit.min(fitting), parts(source).0.thin && fitting > 3, false);

        match Target::File(self.path.into()).write(|file| figure.write(self.mode, file)) {
            Err(RenderError::Io(error)) => return Err(Failure::writing(self.path, &error)),
            other => other.map_err(|error| refuse(&error))?,
        }
        let name = terminal::escape(&self.path.display().to_string());
        let far = if farthest > 0 { format!(", purple {} away", plural(farthest, "step")) } else { String::new() };
        Ok(format!("Wrote {name}: yellow at a goal{far}{}\n", if survey.cut_off > 0 { ", grey cut off" } else { "" }))
    }
}

/// The same walls, with a terrain for each colour.
fn colored(survey: &Survey, farthest: u32) -> Result<Maze, MazeError> {
    let mut maze = Maze::new(survey.maze.rows(), survey.maze.cols())?;
    maze.set_wrap(survey.maze.wrap());
    let mut paint = |color| maze.add_terrain(Terrain::open(1.0).with_color(color));
    let levels = (0..=LEVELS).map(|level| paint(color_of(level))).collect::<Result<Vec<_>, _>>()?;
    let cut_off = paint(CUT_OFF)?;
    let level_of = |steps: u32| levels[(u64::from(steps) * LEVELS / u64::from(farthest.max(1))).min(LEVELS) as usize];
    for row in 0..maze.rows() {
        for cell in (0..maze.cols()).map(|col| Cell::new(row, col)).filter(|&cell| survey.maze.is_open(cell)) {
            maze.set(cell, survey.distances.steps(cell).map_or(cut_off, level_of));
        }
    }
    Ok(maze)
}

fn color_of(level: u64) -> Color {
    let color = colorous::VIRIDIS.eval_continuous(1.0 - (1.0 - TOO_DARK) * level as f64 / LEVELS as f64);
    Color::rgb(color.r, color.g, color.b)
}
