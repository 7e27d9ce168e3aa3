//! `mdl.Analysis`

use std::sync::Arc;

use mdl_core::Statistics;
use mdl_formats::Format;
use mdl_ops::analyze::{AnalyzeOptions, Counts, Measures, RouteMeasures, analyze};
use mdl_ops::{OpenedMaze, Place};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::arrays::array;
use crate::drawing::Drawing;
use crate::errors::refuse;
use crate::loaded::{Loaded, State};
use crate::overlays::Scene;
use crate::values::{Any, count};
use crate::work;

type Position = Option<(u32, u32)>;

/// What `mdl analyze` finds. The measures of the route are `None` for a maze without one.
#[pyclass(frozen, module = "mdl")]
pub struct Analysis {
    loaded: Arc<Loaded>,
    /// As they were given.
    ends: [Position; 2],
    measures: Measures<'static>,
    route: PyOnceLock<RouteMeasures>,
    distances: PyOnceLock<Py<PyAny>>,
    directions: PyOnceLock<Py<PyAny>>,
}

impl Analysis {
    pub fn new(
        py: Python,
        loaded: &Arc<Loaded>,
        from_cell: Position,
        end: Position,
    ) -> PyResult<Self> {
        let options = AnalyzeOptions {
            start: from_cell.map(|(row, col)| Place::At(row, col)),
            end: end.map(|(row, col)| Place::At(row, col)),
        };
        let shared = Arc::clone(loaded);
        work::run(py, loaded.cell_count(), move || {
            let measures = analyze(&shared.opened, &options).map_err(refuse)?;
            Ok(Self {
                measures: measures.into_owned(),
                loaded: shared,
                ends: [from_cell, end],
                route: PyOnceLock::new(),
                distances: PyOnceLock::new(),
                directions: PyOnceLock::new(),
            })
        })?
    }

    fn statistics(&self, py: Python) -> &Statistics {
        py.detach(|| self.measures.statistics())
    }

    fn counts(&self, py: Python) -> &Counts {
        py.detach(|| self.measures.counts())
    }

    fn route(&self, py: Python) -> &RouteMeasures {
        self.route
            .get_or_init(py, || py.detach(|| self.measures.route_measures()))
    }

    fn table<'py, T: numpy::Element + Send>(
        &self,
        py: Python<'py>,
        values: impl FnOnce(&Measures) -> Vec<T> + Send,
    ) -> PyResult<Any<'py>> {
        let measures = &self.measures;
        array(
            py,
            py.detach(|| values(measures)),
            [measures.rows as usize, measures.cols as usize],
        )
    }
}

#[pymethods]
impl Analysis {
    /// The steps from each cell to its nearest goal, or -1 for a wall and a cell that is cut off.
    #[getter]
    fn distances(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.distances.get_or_try_init(py, || {
            Ok(self.table(py, |measures| measures.all_steps())?.unbind())
        })
    }

    /// Of dtype `S1`: `^ v < >` toward that goal, `X` a goal, `#` a wall, and a space if cut off.
    #[getter]
    fn directions(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.directions.get_or_try_init(py, || {
            let bytes = self.table(py, |measures| measures.all_arrows())?;
            Ok(bytes.call_method1("view", ("S1",))?.unbind())
        })
    }

    /// Whether every open cell reaches a goal.
    #[getter]
    fn is_reachable(&self) -> bool {
        self.measures.is_reachable()
    }

    /// The cells from this one to its nearest goal. It raises `MazeError` where there is no way.
    fn path(&self, row: &Any, col: &Any) -> PyResult<Vec<(u32, u32)>> {
        let start = Place::At(count("row", row, 0)?, count("col", col, 0)?);
        let route = self.measures.route_from(start).map_err(refuse)?;
        route.ok_or_else(|| refuse(format!("no route leads from {start} to a goal")))
    }

    /// The distances as colours, with a key.
    fn heat_map(&self, py: Python) -> PyResult<Drawing> {
        let figure = py.detach(|| self.measures.heat_map()).map_err(refuse)?;
        let loaded = self
            .loaded
            .picture(OpenedMaze::from_figure(figure, Format::Mdl));
        Ok(Drawing::new(Scene::bare(&Arc::new(loaded))))
    }

    /// Whether exactly one way leads between any two open cells.
    #[getter]
    fn perfect(&self, py: Python) -> bool {
        self.statistics(py).is_perfect()
    }

    /// Links - cells + components.
    #[getter]
    fn loops(&self, py: Python) -> u64 {
        self.statistics(py).loops()
    }

    /// The parts with no way between them.
    #[getter]
    fn components(&self, py: Python) -> u64 {
        self.statistics(py).components()
    }

    /// The cells with one open neighbour.
    #[getter]
    fn dead_ends(&self, py: Python) -> u64 {
        self.statistics(py).dead_ends()
    }

    /// The cells with three open neighbours or more.
    #[getter]
    fn junctions(&self, py: Python) -> u64 {
        self.statistics(py).junctions()
    }

    /// How many cells are no wall.
    #[getter]
    fn open(&self, py: Python) -> usize {
        self.counts(py).open
    }

    /// How many of them are goals.
    #[getter]
    fn goals(&self, py: Python) -> usize {
        self.counts(py).goals
    }

    /// How many of them reach no goal.
    #[getter]
    fn cut_off(&self, py: Python) -> usize {
        self.counts(py).cut_off
    }

    /// The greatest distance, or `None` without a goal.
    #[getter]
    fn farthest(&self, py: Python) -> Option<u32> {
        self.counts(py).farthest
    }

    /// The steps of the shortest route.
    #[getter]
    fn route_steps(&self, py: Python) -> Option<u32> {
        self.route(py).route_steps
    }

    /// The route's changes of direction.
    #[getter]
    fn turns(&self, py: Python) -> Option<u32> {
        self.route(py).turns
    }

    /// The route's cells, the goal aside, that have an open neighbour off it.
    #[getter]
    fn decisions(&self, py: Python) -> Option<u32> {
        self.route(py).decisions
    }

    /// The most steps from the route to a cell that can be reached.
    #[getter]
    fn longest_decoy(&self, py: Python) -> Option<u32> {
        self.route(py).longest_decoy
    }

    /// How many cells lie on every route.
    #[getter]
    fn chokepoints(&self, py: Python) -> Option<u32> {
        self.route(py).chokepoints
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (State, [Position; 2]))> {
        let restore = py.import("mdl._mdl")?.getattr("_restore_analysis")?;
        Ok((restore, (py.detach(|| self.loaded.state())?, self.ends)))
    }

    fn __repr__(&self, py: Python) -> String {
        let Measures { rows, cols, .. } = &self.measures;
        let counts = self.counts(py);
        format!(
            "<mdl.Analysis: {rows}x{cols}, {} open, {} cut off>",
            counts.open, counts.cut_off
        )
    }
}

#[pyfunction]
pub fn _restore_analysis(py: Python, maze: State, ends: [Position; 2]) -> PyResult<Analysis> {
    let [from_cell, end] = ends;
    Analysis::new(py, &Arc::new(Loaded::restore(py, maze)?), from_cell, end)
}
