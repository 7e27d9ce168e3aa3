//! `mdl.dataset`

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use mdl_ops::Scale;
use mdl_ops::generate::Recipe;
use mdl_ops::solve::{SolveOptions, solve};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arrays::{array, of_cells, shape_of};
use crate::errors::{generate_error, record_class, refuse, solve_error};
use crate::generating::Arguments;
use crate::values::{self, Any};
use crate::work::{self, Interrupt};

/// Over all mazes, each of which takes a byte a cell.
const MOST_CELLS: u64 = 1 << 33;
/// The mazes that are made side by side have about so many cells, which bounds the memory.
const CELLS_A_ROUND: usize = 1 << 22;
/// After so many duplicates in a row, the size is taken to have no more mazes.
const MOST_DUPLICATES: usize = 20_000;
/// Fills a route's row after its end.
const NO_CELL: i32 = -1;

struct Sample {
    seed: u64,
    shape: [usize; 2],
    walls: Vec<bool>,
    route: Vec<(u32, u32)>,
}

impl Sample {
    fn new(recipe: &Recipe, seed: u64) -> PyResult<Self> {
        let maze = recipe.generate(seed).map_err(generate_error)?.open();
        let solved = solve(&maze, &SolveOptions::default()).map_err(solve_error)?;
        Ok(Self {
            seed,
            shape: shape_of(maze.figure.maze()),
            walls: of_cells(maze.figure.maze(), |cost| cost.is_none()),
            route: Scale::Cells.places(solved.route_cells()),
        })
    }
}

#[derive(Default)]
struct Stack {
    shape: [usize; 2],
    seeds: Vec<u64>,
    walls: Vec<bool>,
    routes: Vec<Vec<(u32, u32)>>,
    /// The indices of the mazes, by a hash of their walls.
    by_hash: HashMap<u64, Vec<usize>>,
    hasher: RandomState,
}

impl Stack {
    /// The seeds count up, so the result does not depend on the number of cores.
    fn fill(
        recipe: &Recipe,
        first_seed: u64,
        count: usize,
        unique: bool,
        interrupt: &Interrupt,
    ) -> PyResult<Self> {
        let first = Sample::new(recipe, first_seed)?;
        let cells = first.walls.len();
        let mut stack = Self {
            shape: first.shape,
            ..Self::default()
        };
        if cells as u64 * count as u64 > MOST_CELLS
            || stack.walls.try_reserve_exact(cells * count).is_err()
        {
            return Err(refuse(format!(
                "a data set must fit the memory, and have at most {MOST_CELLS} cells in all"
            )));
        }

        // A pool that outlived the call would have no threads in a forked process.
        let pool = rayon::ThreadPoolBuilder::new().build().map_err(refuse)?;
        let most_a_round = (CELLS_A_ROUND / cells).max(pool.current_num_threads());
        let mut round = vec![first];
        let mut tried: u64 = 1;
        let mut duplicates = 0;
        loop {
            for sample in round {
                if stack.seeds.len() == count {
                    break;
                }
                if unique && !stack.note_as_new(&sample) {
                    duplicates += 1;
                } else {
                    duplicates = 0;
                    stack.push(sample);
                }
            }
            if stack.seeds.len() == count {
                return Ok(stack);
            }
            if duplicates >= MOST_DUPLICATES {
                return Err(refuse(format!(
                    "found only {} different mazes; choose a larger size",
                    stack.seeds.len()
                )));
            }

            let wanted = (count - stack.seeds.len())
                .max(duplicates)
                .min(most_a_round);
            let sample = |index: usize| match interrupt.has_come() {
                true => Err(refuse("interrupted")),
                false => Sample::new(recipe, first_seed.wrapping_add(tried + index as u64)),
            };
            round = pool.install(|| {
                (0..wanted)
                    .into_par_iter()
                    .map(sample)
                    .collect::<PyResult<_>>()
            })?;
            tried += wanted as u64;
        }
    }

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

    fn into_record(self, py: Python) -> PyResult<Any> {
        let count = self.seeds.len();
        let longest = self.routes.iter().map(Vec::len).max().unwrap_or(0);
        let mut routes = vec![NO_CELL; count * longest * 2];
        for (index, route) in self.routes.iter().enumerate() {
            let numbers = route
                .iter()
                .flat_map(|&(row, col)| [row as i32, col as i32]);
            for (slot, number) in routes[index * longest * 2..].iter_mut().zip(numbers) {
                *slot = number;
            }
        }
        let steps: Vec<i32> = self
            .routes
            .iter()
            .map(|route| route.len() as i32 - 1)
            .collect();
        let [rows, cols] = self.shape;
        record_class(py, "Dataset")?.call1((
            array(py, self.walls, [count, rows, cols])?,
            array(py, routes, [count, longest, 2])?,
            array(py, steps, [count])?,
            array(py, self.seeds, [count])?,
        ))
    }
}

/// A `Dataset` of `count` mazes with their best routes, made on all cores.
///
/// The seeds count up from `seed`. With `unique`, a seed whose maze came before is skipped. The
/// other arguments are those of `generate`.
#[pyfunction]
#[pyo3(signature = (
    count, rows=None, cols=None, *, unique=false, seed=None, algorithm=None, loops=None,
    difficulty=None, route_steps=None, decisions=None, longest_decoy=None, mask=None, config=None,
    rooms=false, allow_slow=false
))]
pub fn dataset<'py>(
    count: &Any<'py>,
    rows: Option<&Any<'py>>,
    cols: Option<&Any<'py>>,
    unique: bool,
    seed: Option<&Any<'py>>,
    algorithm: Option<&str>,
    loops: Option<&Any<'py>>,
    difficulty: Option<&str>,
    route_steps: Option<&Any<'py>>,
    decisions: Option<&Any<'py>>,
    longest_decoy: Option<&Any<'py>>,
    mask: Option<&Any<'py>>,
    config: Option<&Any<'py>>,
    rooms: bool,
    allow_slow: bool,
) -> PyResult<Any<'py>> {
    let py = count.py();
    let count = values::count("count", count, 0)? as usize;
    let arguments = Arguments {
        rows,
        cols,
        algorithm,
        loops,
        difficulty,
        route_steps,
        decisions,
        longest_decoy,
        mask,
        config,
        rooms,
        allow_slow,
    };
    let plan = arguments.plan(py)?;
    let seed = plan.seed(seed)?;
    let recipe = Arc::clone(&plan.recipe);
    let fill = move |interrupt: &Interrupt| Stack::fill(&recipe, seed, count, unique, interrupt);
    work::run_in_parts(py, fill)??.into_record(py)
}
