//! `mdl.dataset`

use std::sync::Arc;

use mdl_ops::data_set::{DataSet, DataSetError, DataSetOptions, Sample, data_set};
use mdl_ops::generate::Recipe;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arrays::array;
use crate::errors::{generate_error, record_class, refuse, solve_error};
use crate::generating::Arguments;
use crate::values::{self, Any};
use crate::work::{self, Interrupt};

fn on_all_cores(
    recipe: &Recipe,
    first_seed: u64,
    count: usize,
    is_unique: bool,
    interrupt: &Interrupt,
) -> PyResult<DataSet> {
    // A pool that outlived the call would have no threads in a forked process.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(refuse)?;
    let options = DataSetOptions {
        count,
        first_seed,
        is_unique,
        cores: pool.current_num_threads(),
    };
    let sample = |&seed: &u64| match interrupt.has_come() {
        true => Err(DataSetError::Interrupted),
        false => Sample::new(recipe, seed),
    };
    let make_round = |seeds: &[u64]| pool.install(|| seeds.par_iter().map(sample).collect());
    data_set(&options, make_round).map_err(|error| match error {
        DataSetError::Generate(error) => generate_error(error),
        DataSetError::Solve(error) => solve_error(error),
        other => refuse(other),
    })
}

fn record(py: Python, set: DataSet) -> PyResult<Any> {
    let count = set.seeds.len();
    let [rows, cols] = set.shape;
    let routes = array(py, set.padded_routes(), [count, set.longest_route(), 2])?;
    let steps = array(py, set.steps(), [count])?;
    let walls = array(py, set.walls, [count, rows, cols])?;
    let seeds = array(py, set.seeds, [count])?;
    record_class(py, "Dataset")?.call1((walls, routes, steps, seeds))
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
    let fill = move |interrupt: &Interrupt| on_all_cores(&recipe, seed, count, unique, interrupt);
    record(py, work::run_in_parts(py, fill)??)
}
