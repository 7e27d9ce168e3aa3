//! The distances as a figure.

use mdl_core::Color;
use mdl_render::{Figure, FigureParts, HeatKey, heat_map};

use super::{AnalyzeError, Measures};
use crate::Scale;

const ROUTE_COLOR: Color = Color::rgb(230, 30, 60);
/// In pixels. Cells shrink to fit it, down to one pixel each.
const LONGEST_SIDE: u32 = 2000;
/// A thin wall is a quarter of a cell, so below this it would vanish.
const LEAST_UNIT_WITH_THIN_WALLS: u32 = 4;

impl Measures<'_> {
    /// Yellow at a goal, purple farthest away and grey where cut off, with a key, and the route if
    /// there is one.
    pub fn heat_map(&self) -> Result<Figure, AnalyzeError> {
        let farthest = self.counts().farthest.ok_or(AnalyzeError::NoGoal)?;
        let mut figure = Figure::new(heat_map(&self.maze, &self.distances)?);
        figure.add_trail(self.route.as_deref().unwrap_or_default(), ROUTE_COLOR);

        let longest_side = self.maze.rows().max(self.maze.cols());
        let fitting_unit = (LONGEST_SIDE / longest_side).max(1);
        let look = figure.look_mut();
        look.heat_key = Some(HeatKey::new(
            &self.maze,
            &self.distances,
            farthest,
            self.scale.divisor(),
        ));
        look.show_indices = fitting_unit >= look.unit && self.scale == Scale::Cells;
        look.show_grid = false;
        look.thin = self.has_thin_walls && fitting_unit >= LEAST_UNIT_WITH_THIN_WALLS;
        look.unit = look.unit.min(fitting_unit);
        Ok(figure)
    }
}
