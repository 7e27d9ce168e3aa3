//! `mdl.Route`

use std::sync::Arc;

use mdl_ops::Place;
use mdl_ops::solve::{SolveOptions, Solved, algorithm_named, heuristic_named, solve};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyTuple};

use crate::errors::{refuse, solve_error};
use crate::loaded::{Loaded, State};
use crate::overlays::Scene;
use crate::values::{Any, named, position};
use crate::work;

/// The arguments of `Maze.solve`. A pickle holds them as a `dict`.
#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Search {
    algorithm: Option<String>,
    heuristic: Option<String>,
    start: Option<(u32, u32)>,
    end: Option<(u32, u32)>,
}

impl Search {
    pub fn new(
        algorithm: Option<String>,
        heuristic: Option<String>,
        start: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Self> {
        Ok(Self {
            algorithm,
            heuristic,
            start: position("start", start)?,
            end: position("end", end)?,
        })
    }

    fn options(&self) -> PyResult<SolveOptions> {
        Ok(SolveOptions {
            algorithm: named("algorithm", self.algorithm.as_deref(), algorithm_named)?,
            heuristic: named("heuristic", self.heuristic.as_deref(), heuristic_named)?,
            start: self.start.map(|(row, col)| Place::At(row, col)),
            end: self.end.map(|(row, col)| Place::At(row, col)),
            records_steps: false,
        })
    }

    /// `None` if there is no route.
    pub fn route(self, py: Python, loaded: &Arc<Loaded>) -> PyResult<Option<Route>> {
        let solved = run(py, loaded, self.options()?)?;
        Ok(solved.route().is_some().then(|| Route {
            loaded: Arc::clone(loaded),
            search: self,
            solved: Arc::new(solved),
            cells: PyOnceLock::new(),
        }))
    }

    /// With the cells that it explored.
    pub fn traced(&self, py: Python, loaded: &Arc<Loaded>) -> PyResult<Solved> {
        let options = SolveOptions {
            records_steps: true,
            ..self.options()?
        };
        run(py, loaded, options)
    }

    pub fn explored(&self, py: Python, loaded: &Arc<Loaded>) -> PyResult<Vec<(u32, u32)>> {
        Ok(loaded
            .opened
            .scale()
            .places(&self.traced(py, loaded)?.explored))
    }
}

fn run(py: Python, loaded: &Arc<Loaded>, options: SolveOptions) -> PyResult<Solved> {
    let shared = Arc::clone(loaded);
    work::run(py, loaded.cell_count(), move || {
        solve(&shared.opened, &options)
    })?
    .map_err(solve_error)
}

/// A way from a start to a goal, as `Maze.solve` finds it.
#[pyclass(frozen, module = "mdl")]
pub struct Route {
    pub loaded: Arc<Loaded>,
    pub search: Search,
    pub solved: Arc<Solved>,
    cells: PyOnceLock<Py<PyTuple>>,
}

impl Route {
    fn places(&self) -> Vec<(u32, u32)> {
        self.loaded.opened.scale().places(self.solved.route_cells())
    }
}

#[pymethods]
impl Route {
    /// A new list of `(row, col)`, with both ends.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let make = || PyTuple::new(py, self.places()).map(Bound::unbind);
        Ok(self.cells.get_or_try_init(py, make)?.bind(py).to_list())
    }

    /// One less than its cells.
    #[getter]
    fn steps(&self) -> Option<usize> {
        self.solved.steps()
    }

    /// The sum of its steps' costs.
    #[getter]
    fn cost(&self) -> Option<f64> {
        self.solved.cost()
    }

    /// The name of the solver that found it.
    #[getter]
    fn algorithm(&self) -> &'static str {
        self.solved.algorithm.name()
    }

    /// How many cells the solver took up.
    #[getter]
    fn expanded(&self) -> u64 {
        self.solved.expanded
    }

    /// Those cells in order. Each use runs the search again.
    #[getter]
    fn explored(&self, py: Python) -> PyResult<Vec<(u32, u32)>> {
        self.search.explored(py, &self.loaded)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.places() == other.places() && self.cost() == other.cost()
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        PyTuple::new(py, self.places())?.hash()
    }

    fn __repr__(&self) -> String {
        format!("<mdl.Route: {}>", self.solved.headline())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (State, Search))> {
        let restore = py.import("mdl._mdl")?.getattr("_restore_route")?;
        Ok((restore, (self.loaded.state()?, self.search.clone())))
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let mut scene = Scene::bare(&self.loaded);
        scene.overlays.route = Some(Arc::clone(&self.solved));
        scene.for_notebook(py)
    }
}

#[pyfunction]
pub fn _restore_route(py: Python, maze: State, search: Search) -> PyResult<Route> {
    let loaded = Arc::new(Loaded::restore(py, maze)?);
    search
        .route(py, &loaded)?
        .ok_or_else(|| refuse("the pickled route no longer exists"))
}
