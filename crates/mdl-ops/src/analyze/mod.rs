//! Measures a maze: its statistics, and how far each cell is from a goal.

mod heat_map;
mod report;
mod route;

use std::borrow::Cow;
use std::sync::OnceLock;

use mdl_core::internal::{ShortestRoute, all_cells, all_marks, all_steps};
use mdl_core::{Cell, Distances, Maze, Moves, Statistics};
use mdl_render::FigureParts;

pub use self::report::AnalyzeReport;
pub use self::route::RouteMeasures;
use crate::{OpenedMaze, Place, PlaceError, Scale};

#[derive(Clone, Copy, Debug, Default)]
pub struct AnalyzeOptions {
    /// Also find the route from here to the nearest goal.
    pub start: Option<Place>,
    /// The goal, in place of the exits.
    pub end: Option<Place>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum AnalyzeError {
    #[error("the start {0} {1}")]
    Start(Place, PlaceError),
    #[error("the end {0} {1}")]
    End(Place, PlaceError),
    /// Only a heat map needs one.
    #[error("the maze has no goal to measure distances from")]
    NoGoal,
    #[error(transparent)]
    Maze(#[from] mdl_core::MazeError),
}

/// What is known of one maze. The numbers are in the file's own units: rooms or cells.
pub struct Measures<'a> {
    pub maze: Cow<'a, Maze>,
    pub scale: Scale,
    pub rows: u32,
    pub cols: u32,
    // These two take longer than the distances, so they wait until they are asked for.
    statistics: OnceLock<Statistics>,
    counts: OnceLock<Counts>,
    /// These count cells, whatever the file does. See [`Self::steps`].
    distances: Distances,
    start: Option<Cell>,
    /// Every cell from the start on, the doors between rooms too.
    route: Option<Vec<Cell>>,
    has_thin_walls: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub open: usize,
    pub goals: usize,
    /// The open places that reach no goal.
    pub cut_off: usize,
    /// The greatest distance; `None` without a goal.
    pub farthest: Option<u32>,
}

pub fn analyze<'a>(
    opened: &'a OpenedMaze,
    options: &AnalyzeOptions,
) -> Result<Measures<'a>, AnalyzeError> {
    let scale = opened.scale();
    let mut maze = opened.walkable();
    if let Some(place) = options.end {
        let goal = place
            .cell(&maze, scale)
            .map_err(|error| AnalyzeError::End(place, error))?;
        maze.to_mut().set_exits(vec![goal]);
    }
    let start = match options.start {
        Some(place) => Some(
            place
                .cell(&maze, scale)
                .map_err(|error| AnalyzeError::Start(place, error))?,
        ),
        None => None,
    };

    let (rows, cols) = scale.size(&maze);
    let distances = maze.distances(maze.exits());
    Ok(Measures {
        scale,
        rows,
        cols,
        statistics: OnceLock::new(),
        counts: OnceLock::new(),
        start,
        route: start.and_then(|start| distances.route_from(start)),
        distances,
        maze,
        has_thin_walls: opened.figure.look().thin,
    })
}

fn count(maze: &Maze, scale: Scale, distances: &Distances) -> Counts {
    let (rows, cols) = scale.size(maze);
    let mut counts = Counts::default();
    for row in 0..rows {
        for col in 0..cols {
            let Some(cell) = scale.to_cell(row, col) else {
                continue;
            };
            if !maze.is_open(cell) {
                continue;
            }
            counts.open += 1;
            let steps = distances.steps(cell);
            match steps {
                Some(0) => counts.goals += 1,
                Some(_) => {}
                None => counts.cut_off += 1,
            }
            counts.farthest = counts.farthest.max(steps);
        }
    }
    counts.farthest = counts.farthest.map(|steps| steps / scale.divisor());
    counts
}

impl Measures<'_> {
    /// The same with a copy of the maze, so that it can be kept.
    pub fn into_owned(self) -> Measures<'static> {
        Measures {
            maze: Cow::Owned(self.maze.into_owned()),
            scale: self.scale,
            rows: self.rows,
            cols: self.cols,
            statistics: self.statistics,
            counts: self.counts,
            distances: self.distances,
            start: self.start,
            route: self.route,
            has_thin_walls: self.has_thin_walls,
        }
    }

    pub fn statistics(&self) -> &Statistics {
        self.statistics.get_or_init(|| self.maze.statistics())
    }

    pub fn counts(&self) -> &Counts {
        self.counts
            .get_or_init(|| count(&self.maze, self.scale, &self.distances))
    }

    /// Of the route from the start, or else from the entrance. Each call works them out anew.
    pub fn route_measures(&self) -> RouteMeasures {
        let start = self.start.or(self.maze.entrance());
        let step_length = self.scale.divisor();
        RouteMeasures::of(start.and_then(|start| {
            ShortestRoute::along(&self.maze, start, step_length, &self.distances)
        }))
    }

    /// Whether every open cell reaches a goal.
    pub fn is_reachable(&self) -> bool {
        self.distances.is_reachable()
    }

    /// Distances count steps between side-by-side cells. This says whether solving would count
    /// something else.
    pub fn ignores_costs_or_diagonals(&self) -> bool {
        self.maze.moves() == Moves::Eight || self.maze.has_costs()
    }

    /// The cells of a row, as the file counts them.
    pub fn row(&self, row: u32) -> impl Iterator<Item = Cell> {
        (0..self.cols).filter_map(move |col| self.scale.to_cell(row, col))
    }

    /// How far the nearest goal is.
    pub fn steps(&self, cell: Cell) -> Option<u32> {
        Some(self.distances.steps(cell)? / self.scale.divisor())
    }

    /// The steps of each place in reading order, and -1 where there are none.
    pub fn all_steps(&self) -> Vec<i32> {
        let mut table = self.of_places(all_steps(&self.distances));
        if self.scale == Scale::Rooms {
            for steps in &mut table {
                *steps = steps.div_euclid(self.scale.divisor().cast_signed());
            }
        }
        table
    }

    /// For each cell in reading order, the doors between rooms too, an arrow toward the nearest
    /// goal. A goal is `X`, a wall `#`, and a cell that is cut off a space.
    pub fn cell_arrows(&self) -> Vec<u8> {
        let mut arrows = all_marks(&self.distances, *b"v^><#X");
        if !self.is_reachable() {
            for (cell, arrow) in all_cells(&self.maze).zip(&mut arrows) {
                if *arrow == b'#' && self.maze.is_open(cell) {
                    *arrow = b' ';
                }
            }
        }
        arrows
    }

    /// The same for each place.
    pub fn all_arrows(&self) -> Vec<u8> {
        self.of_places(self.cell_arrows())
    }

    /// Leaves the doors and posts out of a table of cells.
    fn of_places<T: Copy>(&self, of_cells: Vec<T>) -> Vec<T> {
        if self.scale == Scale::Cells {
            return of_cells;
        }
        let cols = self.maze.cols() as usize;
        let rooms = (0..self.rows).flat_map(|row| self.row(row));
        rooms
            .map(|cell| of_cells[cell.row as usize * cols + cell.col as usize])
            .collect()
    }

    /// The rows and columns from this place to its nearest goal, if it reaches one.
    pub fn route_from(&self, start: Place) -> Result<Option<Vec<(u32, u32)>>, AnalyzeError> {
        let cell = start
            .cell(&self.maze, self.scale)
            .map_err(|error| AnalyzeError::Start(start, error))?;
        Ok(self
            .distances
            .route_from(cell)
            .map(|cells| self.scale.places(&cells)))
    }

    /// The rows and columns of the route from the start, if one was given and it reaches a goal.
    pub fn route(&self) -> Option<Vec<(u32, u32)>> {
        Some(self.scale.places(self.route.as_ref()?))
    }
}
