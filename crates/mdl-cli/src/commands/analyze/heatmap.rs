//! The distances as a picture.

use std::path::Path;

use mdl_compiler::{Figure, OutputMode};
use mdl_core::Color;
use mdl_files::Guard;
use mdl_render::{FigureParts, HeatKey, heat_map};
use mdl_syntax::text::plural;

use super::survey::Survey;
use crate::destination::Destination;
use crate::input::Input;
use crate::outcome::Failure;
use crate::output::{Kind, Target};
use crate::terminal;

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
        // Its sprites are not known yet, but the maze itself need not be measured to be refused.
        let mut guard = Guard::default();
        input.protect(&mut guard);
        Destination::new(&Target::File(path.into()), &guard)?;
        Ok(Self { path, mode })
    }

    /// Returns the legend.
    pub fn write(&self, survey: &Survey, source: &Figure, guard: &Guard) -> Result<String, Failure> {
        let refuse =
            |reason: &dyn std::fmt::Display| Failure::new(format!("not writing {}: {reason}", self.path.display()));
        let farthest = survey.farthest.ok_or_else(|| refuse(&"the maze has no goal to measure distances from"))?;
        let mut figure = Figure::new(heat_map(survey.maze, &survey.distances).map_err(|error| refuse(&error))?);
        figure.add_trail(survey.route.as_deref().unwrap_or_default(), ROUTE);
        let look = figure.look_mut();
        look.heat_key = Some(HeatKey::new(survey.maze, &survey.distances, farthest, survey.scale.divisor()));
        let fitting = (LONGEST_SIDE / survey.maze.rows().max(survey.maze.cols())).max(1);
        look.show_indices = fitting >= look.unit && survey.scale.divisor() == 1;
        (look.unit, look.thin, look.show_grid) = (look.unit.min(fitting), source.look().thin && fitting > 3, false);

        let destination = Destination::new(&Target::File(self.path.into()), guard)?;
        destination.write(|file| figure.write(self.mode, file))?;
        let name = terminal::escape(&self.path.display().to_string());
        let far = if farthest > 0 { format!(", purple {} away", plural(farthest, "step")) } else { String::new() };
        Ok(format!("Wrote {name}: yellow at a goal{far}{}\n", if survey.cut_off > 0 { ", grey cut off" } else { "" }))
    }
}
