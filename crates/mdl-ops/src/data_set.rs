//! Many seeded mazes with their best routes, stacked for a program to learn from.
//!
//! Everything here counts cells, even for a maze of rooms, so a route indexes its walls.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use mdl_core::Cell;

use crate::array::of_cells;
use crate::generate::{GenerateError, Recipe};
use crate::solve::{SolveError, SolveOptions, solve};

/// Over all mazes, each of which takes a byte a cell.
const MOST_CELLS: u64 = 1 << 33;
/// The mazes that are made side by side have about so many cells, which bounds the memory.
const CELLS_A_ROUND: usize = 1 << 22;
/// After so many duplicates in a row, the size is taken to have no more mazes.
const MOST_DUPLICATES: usize = 20_000;
/// Fills a route's row after its end.
const NO_CELL: i32 = -1;

#[derive(Clone, Copy, Debug)]
pub struct DataSetOptions {
    pub count: usize,
    /// The others count up from it, so the result does not depend on the number of cores.
    pub first_seed: u64,
    /// Skip a seed whose maze came before.
    pub is_unique: bool,
    /// How many mazes the caller can make side by side.
    pub cores: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum DataSetError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("a data set must fit the memory, and have at most {MOST_CELLS} cells in all")]
    TooLarge,
    #[error("found only {0} different mazes; choose a larger size")]
    TooFew(usize),
    #[error("interrupted")]
    Interrupted,
}

pub struct Sample {
    seed: u64,
    shape: [usize; 2],
    walls: Vec<bool>,
    route: Vec<Cell>,
}

impl Sample {
    pub fn new(recipe: &Recipe, seed: u64) -> Result<Self, DataSetError> {
        let opened = recipe.generate(seed)?.open();
        let solved = solve(&opened, &SolveOptions::default())?;
        let maze = opened.figure.maze();
        Ok(Self {
            seed,
            shape: [maze.rows() as usize, maze.cols() as usize],
            walls: of_cells(maze, |cost| cost.is_none()),
            route: solved.route_cells().into(),
        })
    }
}

#[derive(Default)]
pub struct DataSet {
    /// The rows and the columns of each maze.
    pub shape: [usize; 2],
    pub seeds: Vec<u64>,
    /// Maze after maze, in reading order.
    pub walls: Vec<bool>,
    routes: Vec<Vec<Cell>>,
    /// The indices of the mazes, by a hash of their walls.
    by_hash: HashMap<u64, Vec<usize>>,
    hasher: RandomState,
}

/// `make_round` gives a [`Sample`] for each of the seeds, in their order.
pub fn data_set(
    options: &DataSetOptions,
    make_round: impl Fn(&[u64]) -> Result<Vec<Sample>, DataSetError>,
) -> Result<DataSet, DataSetError> {
    let count = options.count;
    // The first maze tells the size, so it is made even for an empty set.
    let mut round = make_round(&[options.first_seed])?;
    let shape = round.first().map(|first| first.shape).unwrap_or_default();
    let cells = shape[0] * shape[1];
    let mut set = DataSet {
        shape,
        ..DataSet::default()
    };
    if cells as u64 * count as u64 > MOST_CELLS
        || set.walls.try_reserve_exact(cells * count).is_err()
    {
        return Err(DataSetError::TooLarge);
    }

    let most_a_round = (CELLS_A_ROUND / cells.max(1)).max(options.cores);
    let mut tried: u64 = 1;
    let mut duplicates = 0;
    loop {
        for sample in round {
            if set.seeds.len() == count {
                break;
            }
            if options.is_unique && !set.note_as_new(&sample) {
                duplicates += 1;
            } else {
                duplicates = 0;
                set.push(sample);
            }
        }
        let missing = count - set.seeds.len();
        if missing == 0 {
            return Ok(set);
        }
        if duplicates >= MOST_DUPLICATES {
            return Err(DataSetError::TooFew(set.seeds.len()));
        }

        let wanted = missing.max(duplicates).min(most_a_round) as u64;
        let seeds = (tried..tried + wanted).map(|offset| options.first_seed.wrapping_add(offset));
        round = make_round(&seeds.collect::<Vec<_>>())?;
        tried += wanted;
    }
}

impl DataSet {
    /// Returns whether it was. It must then be pushed.
    fn note_as_new(&mut self, sample: &Sample) -> bool {
        let cells = sample.walls.len();
        let alike = self
            .by_hash
            .entry(self.hasher.hash_one(&sample.walls))
            .or_default();
        let is_new = alike
            .iter()
            .all(|&index| self.walls[index * cells..][..cells] != sample.walls);
        if is_new {
            alike.push(self.seeds.len());
        }
        is_new
    }

    fn push(&mut self, sample: Sample) {
        self.seeds.push(sample.seed);
        self.walls.extend(sample.walls);
        self.routes.push(sample.route);
    }

    /// In cells.
    pub fn longest_route(&self) -> usize {
        self.routes.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The row and the column of each cell of each route. All are filled up to the longest.
    pub fn padded_routes(&self) -> Vec<i32> {
        let numbers_a_route = self.longest_route() * 2;
        let mut numbers = Vec::with_capacity(self.routes.len() * numbers_a_route);
        for route in &self.routes {
            let end = numbers.len() + numbers_a_route;
            numbers.extend(
                route
                    .iter()
                    .flat_map(|cell| [cell.row as i32, cell.col as i32]),
            );
            numbers.resize(end, NO_CELL);
        }
        numbers
    }

    /// Of each route.
    pub fn steps(&self) -> Vec<i32> {
        self.routes
            .iter()
            .map(|route| route.len() as i32 - 1)
            .collect()
    }
}
