//! The functions of the package that take or give whole mazes, and the command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use mdl_ops::adjust::Adjustments;
use mdl_ops::sheet::{MOST_PANELS, Paper, Puzzle, SheetOptions};
use mdl_syntax::encoding::MAX_SOURCE_BYTES;
use mdl_workspace::{Durability, ReadError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::analysis::Analysis;
use crate::arrays::Numbers;
use crate::errors::{note, notes, refuse, wrong};
use crate::loaded::{Loaded, ReadOptions};
use crate::maze::Maze;
use crate::values::{Any, Content, as_argument, pair, position, settings};
use crate::{saving, work};

pub fn read_options(
    from: Option<String>,
    wall: Option<&Any>,
    grid: Option<&Any>,
    start: Option<&Any>,
    end: Option<&Any>,
) -> PyResult<ReadOptions> {
    Ok(ReadOptions {
        from,
        wall: wall.map(as_argument).transpose()?,
        grid: grid.map(|size| pair("grid", size, 1)).transpose()?,
        start: position("start", start)?,
        end: position("end", end)?,
    })
}

/// The maze in a file of any format: MDL, text art, an array, a picture and more.
///
/// `from_` names the format, `wall` what is wall, and `grid` the size of a picture's maze. `start`
/// and `end` take the place of its ends.
#[pyfunction]
#[pyo3(signature = (path, *, from_=None, wall=None, grid=None, start=None, end=None))]
pub fn read(
    py: Python,
    path: PathBuf,
    from_: Option<String>,
    wall: Option<&Any>,
    grid: Option<&Any>,
    start: Option<&Any>,
    end: Option<&Any>,
) -> PyResult<Maze> {
    let options = read_options(from_, wall, grid, start, end)?;
    Ok(Loaded::read(py, Content::of_file(py, path)?, options)?.into())
}

/// The same as `read`, for a file's text or its bytes.
#[pyfunction]
#[pyo3(signature = (text, *, from_=None, wall=None, grid=None, start=None, end=None))]
pub fn parse(
    text: &Any,
    from_: Option<String>,
    wall: Option<&Any>,
    grid: Option<&Any>,
    start: Option<&Any>,
    end: Option<&Any>,
) -> PyResult<Maze> {
    let content = Content::of_text("text", text)?;
    if content.bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(refuse(ReadError::TooLarge));
    }
    let options = read_options(from_, wall, grid, start, end)?;
    Ok(Loaded::read(text.py(), content, options)?.into())
}

/// The `Analysis` of a `Maze`, or of an array in which a wall is below 0 and a goal is 1.
///
/// Among bools `True` is a wall, and `wall` names another value. `from_cell` and `end` take the
/// place of the maze's ends.
#[pyfunction]
#[pyo3(signature = (maze, *, wall=None, from_cell=None, end=None))]
pub fn analyze(
    maze: &Any,
    wall: Option<i64>,
    from_cell: Option<&Any>,
    end: Option<&Any>,
) -> PyResult<Analysis> {
    let py = maze.py();
    let from_cell = position("from_cell", from_cell)?;
    let end = position("end", end)?;
    if let Ok(maze) = maze.cast::<Maze>() {
        if wall.is_some() {
            return Err(wrong(
                "wall",
                "it is for an array, and a maze knows its walls",
            ));
        }
        return Analysis::new(py, &maze.get().loaded, from_cell, end);
    }
    let numbers = Numbers::new(maze)?;
    let values = numbers.array()?;
    let opened = match wall {
        Some(wall) => values.with_wall(wall),
        None if numbers.are_bools => values.with_wall(true.into()),
        None => values.as_matrix(),
    };
    let opened = opened.map_err(refuse)?;
    if let Some(read_as) = &opened.read_as {
        note(py, read_as)?;
    }
    Analysis::new(py, &Arc::new(Loaded::made(opened)), from_cell, end)
}

/// How two mazes differ, as the `dict` that `mdl diff --json` prints.
#[pyfunction]
pub fn diff<'py>(py: Python<'py>, old: &Maze, new: &Maze) -> PyResult<Any<'py>> {
    let (old, new) = (Arc::clone(&old.loaded), Arc::clone(&new.loaded));
    let json = work::run(py, old.cell_count().max(new.cell_count()), move || {
        let [old_name, new_name] = [&old, &new].map(|loaded| name_of(loaded));
        serde_json::to_string(
            &mdl_ops::diff::diff(&old.opened, &new.opened).report(&old_name, &new_name),
        )
    })?;
    py.import("json")?
        .call_method1("loads", (json.map_err(refuse)?,))
}

fn name_of(loaded: &Loaded) -> String {
    let stem = loaded
        .provenance
        .path
        .as_ref()
        .and_then(|path| path.file_stem());
    match (stem, loaded.provenance.seed) {
        (Some(stem), _) => stem.display().to_string(),
        (None, Some(seed)) => format!("seed {seed}"),
        (None, None) => String::new(),
    }
}

/// Writes mazes to a PDF for printing, as `mdl sheet` does. A `dict` gives them their names.
#[pyfunction]
#[pyo3(signature = (mazes, path, *, paper="a4", per_page=1, title=None, answers=false, set=None))]
pub fn sheet(
    mazes: &Any,
    path: PathBuf,
    paper: &str,
    per_page: i64,
    title: Option<String>,
    answers: bool,
    set: Option<&Bound<PyDict>>,
) -> PyResult<()> {
    let py = mazes.py();
    let named = named_mazes(mazes)?;
    if named.is_empty() {
        return Err(wrong("mazes", "give at least one"));
    }
    if !(1..=MOST_PANELS as i64).contains(&per_page) {
        return Err(wrong(
            "per_page",
            format!("give a number from 1 to {MOST_PANELS}"),
        ));
    }
    if !mdl_ops::open::has_extension(&path, "pdf") {
        return Err(wrong(
            "path",
            "a sheet is a PDF, so give a name such as `class.pdf`",
        ));
    }
    let options = SheetOptions {
        paper: Paper::from_name(paper).map_err(|advice| wrong("paper", advice))?,
        per_page: per_page as usize,
        title,
        has_answers: answers,
    };
    let adjustments = Adjustments {
        settings: settings(set)?,
        ..Adjustments::default()
    };
    let sheet = work::run(py, work::LONG, move || {
        let mut puzzles = Vec::new();
        for (name, loaded) in named {
            puzzles.push(Puzzle::new(name, &loaded.adjusted(&adjustments)?).map_err(refuse)?);
        }
        mdl_ops::sheet::sheet(&puzzles, &options, || {}).map_err(refuse)
    })??;
    saving::write(py, &path, &sheet.pdf, Durability::Output)?;
    notes(py, &sheet.notes)
}

fn named_mazes(mazes: &Any) -> PyResult<Vec<(String, Arc<Loaded>)>> {
    let loaded = |maze: &Any| -> PyResult<_> { Ok(Arc::clone(&maze.cast::<Maze>()?.get().loaded)) };
    let mut named = Vec::new();
    if let Ok(by_name) = mazes.cast::<PyDict>() {
        for (name, maze) in by_name {
            named.push((name.to_string(), loaded(&maze)?));
        }
    } else {
        for maze in mazes.try_iter()? {
            let loaded = loaded(&maze?)?;
            named.push((name_of(&loaded), loaded));
        }
    }
    Ok(named)
}

/// Returns the exit status. It takes over the process's streams and signals.
#[pyfunction]
pub fn _run_command_line(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| mdl_cli::run(&arguments))
}
