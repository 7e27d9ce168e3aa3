//! What is drawn over a maze, and the files and pictures that result.

use std::path::PathBuf;
use std::sync::Arc;

use mdl_core::Cell;
use mdl_ops::adjust::Adjustments;
use mdl_ops::export::{Export, ExportOptions, export};
use mdl_ops::open::Override;
use mdl_ops::overlay::{self, TrailStyle};
use mdl_ops::solve::{AnimationOptions, RouteColors, Solved};
use mdl_ops::{ExportFormat, OpenedMaze};
use mdl_render::{FigureParts, View, rgb_pixels, write_png};
use mdl_syntax::OutputMode;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors::refuse;
use crate::loaded::Loaded;
use crate::work;

const PNG: ExportFormat = ExportFormat::Drawing(OutputMode::Png);
/// In a notebook, cells shrink until the picture's longer side has about this many pixels.
const NOTEBOOK_SIDE: u32 = 480;
/// Below this, the grid and the indices would only blur the picture.
const LEAST_DETAILED_UNIT: u32 = 12;

#[derive(Clone)]
pub struct Run {
    pub cells: Vec<Cell>,
    pub name: Option<String>,
    /// It is absolute.
    pub file: Option<PathBuf>,
}

#[derive(Clone, Default)]
pub struct Overlays {
    pub route: Option<Arc<Solved>>,
    pub trails: Vec<(Run, TrailStyle)>,
    pub shades: Vec<Run>,
    pub settings: Vec<Override>,
    pub unit: Option<u32>,
    /// In inches.
    pub width: Option<f64>,
    pub dpi: Option<u32>,
}

/// A maze under its overlays. Cloning it is cheap, unless it has long runs.
#[derive(Clone)]
pub struct Scene {
    pub loaded: Arc<Loaded>,
    pub overlays: Overlays,
}

impl Scene {
    pub fn bare(loaded: &Arc<Loaded>) -> Self {
        Self {
            loaded: Arc::clone(loaded),
            overlays: Overlays::default(),
        }
    }

    fn has_runs(&self) -> bool {
        !self.overlays.trails.is_empty() || !self.overlays.shades.is_empty()
    }

    pub fn run_files(&self) -> impl Iterator<Item = &PathBuf> {
        let trails = self.overlays.trails.iter().map(|(run, _)| run);
        let runs = trails.chain(&self.overlays.shades);
        runs.filter_map(|run| run.file.as_ref())
    }

    /// Ready to be exported in this format.
    fn drawn(&self, format: ExportFormat) -> PyResult<OpenedMaze> {
        let maze = self.without_route()?;
        match &self.overlays.route {
            Some(solved) => Ok(solved.add_to(maze, &RouteColors::default(), format).maze),
            None => Ok(maze),
        }
    }

    fn without_route(&self) -> PyResult<OpenedMaze> {
        let overlays = &self.overlays;
        let mut maze = self.loaded.adjusted(&Adjustments {
            settings: overlays.settings.clone(),
            ..Adjustments::default()
        })?;
        if let Some(unit) = overlays.unit {
            maze.figure.set_unit(unit);
        }
        maze.figure.look_mut().width = overlays.width;
        maze.figure.look_mut().dpi = overlays.dpi;
        for (index, run) in overlays.shades.iter().enumerate() {
            overlay::add_shade(&mut maze.figure, &run.cells, index, run.name.clone());
        }
        for (run, style) in &overlays.trails {
            overlay::add_trail(
                &mut maze.figure,
                &run.cells,
                style.clone(),
                run.name.clone(),
            );
        }
        // The runs are on the figure, and neither in the maze's text nor on its picture.
        if self.has_runs() {
            maze.document = None;
        }
        if self.has_runs()
            || overlays.unit.is_some()
            || overlays.width.is_some()
            || overlays.dpi.is_some()
        {
            maze.original = None;
        }
        Ok(maze)
    }

    /// The file, with its bytes.
    pub fn export(
        &self,
        py: Python,
        to: ExportFormat,
        keeps_paths: bool,
    ) -> PyResult<(Export, Vec<u8>)> {
        let scene = self.clone();
        work::run(py, work::LONG, move || {
            let overlays = &scene.overlays;
            let options = ExportOptions {
                to,
                unit: overlays.unit,
                keeps_paths,
            };
            let is_bare =
                overlays.route.is_none() && !scene.has_runs() && overlays.settings.is_empty();
            let file = if is_bare && !to.is_picture() {
                scene.loaded.export(&options)?
            } else {
                export(scene.drawn(to)?, &options).map_err(refuse)?
            };
            let bytes = match &overlays.route {
                Some(solved) if to == ExportFormat::GIF && !solved.explored.is_empty() => {
                    let figure = scene.without_route()?.figure;
                    let mut gif = Vec::new();
                    solved
                        .animate(&figure, &AnimationOptions::DEFAULT, &mut gif, |_| {})
                        .map_err(refuse)?;
                    gif
                }
                _ => file.to_bytes().map_err(refuse)?,
            };
            Ok((file, bytes))
        })?
    }

    /// Its height and width, and three bytes a pixel.
    pub fn pixels(&self, py: Python) -> PyResult<([usize; 2], Vec<u8>)> {
        let scene = self.clone();
        let unit = self
            .overlays
            .unit
            .unwrap_or(self.loaded.opened.figure.look().unit) as usize;
        let is_resized = !self.overlays.settings.is_empty() || self.overlays.dpi.is_some();
        let size = if is_resized {
            work::LONG
        } else {
            self.loaded.cell_count().saturating_mul(unit * unit)
        };
        work::run(py, size, move || {
            rgb_pixels(&scene.drawn(PNG)?.figure).map_err(refuse)
        })?
    }

    /// A PNG that fits a notebook, unless a unit was asked for. `None` if no picture can hold it.
    pub fn for_notebook<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let scene = self.clone();
        let png = work::run(py, self.loaded.cell_count(), move || -> PyResult<_> {
            let mut figure = scene.drawn(PNG)?.figure;
            let longest_side = figure.maze().rows().max(figure.maze().cols());
            let look = figure.look_mut();
            if scene.overlays.unit.is_none() {
                look.unit = look.unit.min(NOTEBOOK_SIDE.div_ceil(longest_side));
                look.show_grid &= look.unit >= LEAST_DETAILED_UNIT;
                look.show_indices &= look.unit >= LEAST_DETAILED_UNIT;
            }
            let mut png = Vec::new();
            Ok(write_png(&figure, View::default(), &mut png)
                .ok()
                .map(|_| png))
        })??;
        Ok(png.map(|png| PyBytes::new(py, &png)))
    }
}
