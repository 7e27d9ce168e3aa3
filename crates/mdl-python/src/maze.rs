//! `mdl.Maze`

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use mdl_formats::Format;
use mdl_ops::adjust::Adjustments;
use mdl_ops::array::of_cells;
use mdl_ops::diff::diff;
use mdl_ops::edit::{Change, edit, new_document};
use mdl_ops::grade::GradeOptions;
use mdl_ops::{OpenedMaze, Scale};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict};

use crate::analysis::Analysis;
use crate::arrays::{Numbers, array, read_only, shape_of};
use crate::drawing::{DrawArguments, Drawing};
use crate::errors::{MazeError, notes, refuse, wrong};
use crate::loaded::{Loaded, ReadOptions, Source, State};
use crate::overlays::Scene;
use crate::route::{Route, Search};
use crate::values::{Any, Content, as_argument, flag_name, place, position};
use crate::{grading, work};

/// A maze, which never changes. Get one from `generate`, `read`, `parse` or `Maze.from_array`.
///
/// Two are equal if `mdl diff` finds no difference. A position is `(row, col)`, counted from 0.
#[pyclass(frozen, weakref, module = "mdl")]
pub struct Maze {
    pub loaded: Arc<Loaded>,
    walls: PyOnceLock<Py<PyAny>>,
    costs: PyOnceLock<Py<PyAny>>,
}

impl From<Loaded> for Maze {
    fn from(loaded: Loaded) -> Self {
        Self {
            loaded: Arc::new(loaded),
            walls: PyOnceLock::new(),
            costs: PyOnceLock::new(),
        }
    }
}

impl Maze {
    fn grid(&self) -> &mdl_core::Maze {
        self.loaded.opened.figure.maze()
    }

    fn scale(&self) -> Scale {
        self.loaded.opened.scale()
    }

    /// Another maze that comes from the same files.
    fn changed(&self, opened: OpenedMaze) -> Self {
        let mut provenance = self.loaded.provenance.clone();
        provenance.seed = None;
        provenance.first_format = Some(self.loaded.first_format().name().into());
        Self::from(Loaded {
            opened,
            source: Source::Made,
            provenance,
        })
    }

    fn drawing<'py>(
        this: &Bound<'py, Self>,
        arguments: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Drawing>> {
        Ok(this.call_method("draw", (), arguments)?.cast_into()?)
    }
}

#[pymethods]
impl Maze {
    /// A maze from a two-dimensional array, or from a list of lists.
    ///
    /// `wall` is the value of a wall. Without it, that is `True` among bools, and anything below 0
    /// where there is such a number: 1 is then a goal. Any other array is read as it would be from
    /// a file. `start` and `end` give the ends, which are otherwise two openings in the border.
    #[staticmethod]
    #[pyo3(signature = (array, *, wall=None, start=None, end=None))]
    pub fn from_array(
        array: &Any,
        wall: Option<i64>,
        start: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Self> {
        let numbers = Numbers::new(array)?;
        let values = numbers.array()?;
        let opened = match wall {
            Some(wall) => values.with_wall(wall),
            None if numbers.are_bools => values.with_wall(true.into()),
            None if values.has_negatives() => values.as_matrix(),
            None => {
                let content = Content {
                    bytes: values.to_json().into(),
                    path: None,
                };
                let options = ReadOptions {
                    start: position("start", start)?,
                    end: position("end", end)?,
                    ..ReadOptions::default()
                };
                let py = array.py();
                return match Loaded::read(py, content, options) {
                    Ok(loaded) => Ok(loaded.into()),
                    Err(cause) if cause.is_instance_of::<MazeError>(py) => {
                        let error = refuse(
                            "this array shows no maze by itself; say which value is a wall, \
                             such as `wall=1`",
                        );
                        error.set_cause(py, Some(cause));
                        Err(error)
                    }
                    Err(other) => Err(other),
                };
            }
        };
        let ends = Adjustments {
            start: place("start", start)?,
            end: place("end", end)?,
            settings: Vec::new(),
        };
        let plain = Loaded::made(opened.map_err(refuse)?);
        notes(array.py(), plain.opened.read_as.as_slice())?;
        Ok(Loaded::made(plain.adjusted(&ends)?).into())
    }

    /// A read-only array of `bool`, with `True` for each cell that is a wall.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.walls.get_or_try_init(py, || {
            let walls = of_cells(self.grid(), |cost| cost.is_none());
            read_only(array(py, walls, shape_of(self.grid()))?)
        })
    }

    /// A read-only array of what each cell costs, with infinity for a wall.
    #[getter]
    fn costs(&self, py: Python) -> PyResult<&Py<PyAny>> {
        self.costs.get_or_try_init(py, || {
            let costs = of_cells(self.grid(), |cost| cost.unwrap_or(f64::INFINITY));
            read_only(array(py, costs, shape_of(self.grid()))?)
        })
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> u32 {
        self.scale().size(self.grid()).0
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> u32 {
        self.scale().size(self.grid()).1
    }

    /// Where a solver starts, or `None`.
    #[getter]
    fn entrance(&self) -> Option<(u32, u32)> {
        self.scale().from_cell(self.grid().entrance()?)
    }

    /// The goals. Reaching any one solves the maze.
    #[getter]
    fn exits(&self) -> Vec<(u32, u32)> {
        self.scale().places(self.grid().exits())
    }

    /// The name of the format that it came in.
    #[getter]
    fn format(&self) -> &'static str {
        self.loaded.opened.format.name()
    }

    /// The seed that it was generated with, or `None`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.loaded.provenance.seed
    }

    /// What was chosen in reading art, an array or a picture, or `None`.
    #[getter]
    fn read_as(&self) -> Option<&str> {
        self.loaded.opened.read_as.as_deref()
    }

    /// Whether its size, positions and steps count rooms, as in `hex` and `micromouse`.
    ///
    /// Room `(r, c)` is then `walls[2 * r + 1, 2 * c + 1]`.
    #[getter]
    fn counts_rooms(&self) -> bool {
        self.scale() == Scale::Rooms
    }

    /// The same maze, counted in the cells of `walls`.
    fn in_cells(&self) -> Self {
        let mut opened = self.loaded.opened.clone();
        if self.counts_rooms() {
            opened.format = Format::Mdl;
        }
        self.changed(opened)
    }

    /// A `Route` from the entrance or `start` to an exit or `end`, or `None` if none is found.
    ///
    /// It is a cheapest one, unless `algorithm` is `bfs`, `dfs`, `wall-follower` or `tremaux`.
    /// The others are `dijkstra`, and `a-star` with its `heuristic`.
    #[pyo3(signature = (*, algorithm=None, heuristic=None, start=None, end=None))]
    fn solve(
        &self,
        py: Python,
        algorithm: Option<String>,
        heuristic: Option<String>,
        start: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Option<Route>> {
        Search::new(algorithm, heuristic, start, end)?.route(py, &self.loaded)
    }

    /// The cells that the same search takes up, in order, whether it finds a route or not.
    #[pyo3(signature = (*, algorithm=None, heuristic=None, start=None, end=None))]
    fn explore(
        &self,
        py: Python,
        algorithm: Option<String>,
        heuristic: Option<String>,
        start: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Vec<(u32, u32)>> {
        Search::new(algorithm, heuristic, start, end)?.explored(py, &self.loaded)
    }

    /// Its distances, statistics and measures. `from_cell` and `end` take the place of its ends.
    #[pyo3(signature = (*, from_cell=None, end=None))]
    fn analyze(
        &self,
        py: Python,
        from_cell: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Analysis> {
        Analysis::new(
            py,
            &self.loaded,
            position("from_cell", from_cell)?,
            position("end", end)?,
        )
    }

    /// The `Grade` of an answer: moves such as `"RRDD"`, a list of moves or of cells, or a file.
    #[pyo3(signature = (answer, *, start=None, end=None))]
    fn grade<'py>(
        &self,
        answer: &Any<'py>,
        start: Option<&Any>,
        end: Option<&Any>,
    ) -> PyResult<Any<'py>> {
        let options = GradeOptions {
            start: place("start", start)?,
            end: place("end", end)?,
        };
        grading::grade(&self.loaded, answer, options)
    }

    /// A new maze, after changes such as `rotate=90, insert_row=3, wall=(1, 2)` in their order.
    ///
    /// The others are `mirror`, `insert_col`, `delete_row`, `delete_col`, `resize` and `open`.
    /// They count cells, and so does the result.
    #[pyo3(signature = (**changes))]
    fn edit(&self, py: Python, changes: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut parsed = Vec::new();
        for (name, value) in changes.into_iter().flatten() {
            let change = Change::new(&flag_name(&name)?, &as_argument(&value)?);
            parsed.push(change.map_err(|advice| wrong(&name.to_string(), advice))?);
        }
        let loaded = Arc::clone(&self.loaded);
        let (opened, warnings) = work::run(py, work::LONG, move || -> PyResult<_> {
            let document = new_document(&loaded.opened, &loaded.open_options()).map_err(refuse)?;
            let edited = edit(&Arc::new(document), &parsed).map_err(refuse)?;
            Ok((
                OpenedMaze::from_document(edited.document).map_err(refuse)?,
                edited.notes,
            ))
        })??;
        notes(py, &warnings)?;
        Ok(self.changed(opened))
    }

    /// A `Drawing` of it, with a `route` and, if `trace` is set, what its search explored.
    ///
    /// `trail` and `shade` take a run of your own: cells, a `Route` or a file. A `dict` gives
    /// several, with their names in a legend. `trail_style` is such as `"red dashed arrows"`, or a
    /// list with one for each. `set` holds settings such as `{"wall-color": "navy"}`. `unit` is the
    /// pixels of a cell, and `width`, such as `"8.5cm"`, and `dpi` are for paper.
    #[pyo3(signature = (
        *, route=None, trace=false, trail=None, trail_style=None, shade=None, set=None, unit=None,
        width=None, dpi=None
    ))]
    fn draw<'py>(
        &self,
        py: Python<'py>,
        route: Option<&Route>,
        trace: bool,
        trail: Option<&Any<'py>>,
        trail_style: Option<&Any<'py>>,
        shade: Option<&Any<'py>>,
        set: Option<&Bound<'py, PyDict>>,
        unit: Option<&Any<'py>>,
        width: Option<&str>,
        dpi: Option<&Any<'py>>,
    ) -> PyResult<Drawing> {
        let arguments = DrawArguments {
            route,
            trace,
            trail,
            trail_style,
            shade,
            set,
            unit,
            width,
            dpi,
        };
        arguments.draw(py, &self.loaded)
    }

    /// Writes a file, in the format of its extension or of `to`. It takes the arguments of `draw`.
    ///
    /// A GIF plays the search if `trace` is set. Without a path, a maze from an A-Maze-ing config
    /// goes to its `OUTPUT_FILE`.
    #[pyo3(signature = (path=None, *, to=None, **drawing))]
    fn save<'py>(
        this: &Bound<'py, Self>,
        path: Option<PathBuf>,
        to: Option<&str>,
        drawing: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<()> {
        Self::drawing(this, drawing)?
            .get()
            .save(this.py(), path, to)
    }

    /// The bytes of that file, such as for `to="png"`. It takes the arguments of `draw`.
    #[pyo3(signature = (to, **drawing))]
    fn to_bytes<'py>(
        this: &Bound<'py, Self>,
        to: &str,
        drawing: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        Self::drawing(this, drawing)?.get().to_bytes(this.py(), to)
    }

    /// The text of that file, which without `to` is MDL. It takes the arguments of `draw`.
    #[pyo3(signature = (to=None, **drawing))]
    fn to_text<'py>(
        this: &Bound<'py, Self>,
        to: Option<&str>,
        drawing: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<String> {
        Self::drawing(this, drawing)?.get().to_text(this.py(), to)
    }

    /// Its picture as an RGB array of `uint8`. It takes the arguments of `draw`.
    #[pyo3(signature = (**drawing))]
    fn render<'py>(
        this: &Bound<'py, Self>,
        drawing: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        Self::drawing(this, drawing)?.get().render(this.py())
    }

    fn __eq__(&self, py: Python, other: &Self) -> bool {
        py.detach(|| diff(&self.loaded.opened, &other.loaded.opened).is_same())
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        of_cells(self.grid(), |cost| u8::from(cost.is_none())).hash(&mut hasher);
        hasher.finish()
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Any) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (State,))> {
        let restore = py.import("mdl._mdl")?.getattr("_restore_maze")?;
        Ok((restore, (py.detach(|| self.loaded.state())?,)))
    }

    fn __repr__(&self) -> String {
        let unit = if self.counts_rooms() {
            "rooms"
        } else {
            "cells"
        };
        let seed = self
            .seed()
            .map(|seed| format!(", seed {seed}"))
            .unwrap_or_default();
        format!("<mdl.Maze: {}x{} {unit}{seed}>", self.rows(), self.cols())
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        Scene::bare(&self.loaded).for_notebook(py)
    }
}

#[pyfunction]
pub fn _restore_maze(py: Python, state: State) -> PyResult<Maze> {
    Ok(Loaded::restore(py, state)?.into())
}
