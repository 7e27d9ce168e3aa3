//! `mdl.Drawing`, and the arguments that make one.

use std::path::PathBuf;
use std::sync::Arc;

use mdl_ops::diff::diff;
use mdl_ops::open::CheckedFile;
use mdl_ops::overlay::{RunKind, TrailStyle, parse_inches, parse_trail_style, read_run};
use mdl_ops::{ExportFormat, Scale};
use mdl_syntax::encoding::decode;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::arrays::array;
use crate::errors::{note, notes, refuse, refuse_file, wrong};
use crate::loaded::Loaded;
use crate::overlays::{Overlays, Run, Scene};
use crate::route::Route;
use crate::saving::{self, format_named};
use crate::values::{Any, Content, cells, named, optional_count, settings};

/// The arguments of `Maze.draw`.
pub struct DrawArguments<'a, 'py> {
    pub route: Option<&'a Route>,
    pub trace: bool,
    pub trail: Option<&'a Any<'py>>,
    pub trail_style: Option<&'a Any<'py>>,
    pub shade: Option<&'a Any<'py>>,
    pub set: Option<&'a Bound<'py, PyDict>>,
    pub unit: Option<&'a Any<'py>>,
    pub width: Option<&'a str>,
    pub dpi: Option<&'a Any<'py>>,
}

impl DrawArguments<'_, '_> {
    pub fn draw(&self, py: Python, loaded: &Arc<Loaded>) -> PyResult<Drawing> {
        let trails = runs("trail", self.trail, RunKind::Trail, loaded)?;
        let mut styles = self.trail_styles()?;
        if styles.len() > trails.len() {
            return Err(wrong("trail_style", "there are more styles than trails"));
        }
        styles.resize(trails.len(), TrailStyle::default());

        let mut solved = None;
        if let Some(route) = self.route {
            check_is_of(route, loaded)?;
            solved = Some(match self.trace {
                true => Arc::new(route.search.traced(py, loaded)?),
                false => Arc::clone(&route.solved),
            });
        } else if self.trace {
            return Err(wrong(
                "trace",
                "it shows the search for a `route`, so give one",
            ));
        }
        let overlays = Overlays {
            route: solved,
            trails: trails.into_iter().zip(styles).collect(),
            shades: runs("shade", self.shade, RunKind::Shade, loaded)?,
            settings: settings(self.set)?,
            unit: optional_count("unit", self.unit, 1)?,
            width: named("width", self.width, parse_inches)?,
            dpi: optional_count("dpi", self.dpi, 1)?,
        };
        Ok(Drawing::new(Scene {
            loaded: Arc::clone(loaded),
            overlays,
        }))
    }

    fn trail_styles(&self) -> PyResult<Vec<TrailStyle>> {
        let texts: Vec<String> = match self.trail_style {
            None => Vec::new(),
            Some(one) if one.is_instance_of::<PyString>() => vec![one.extract()?],
            Some(several) => several.extract()?,
        };
        let style =
            |text: &String| parse_trail_style(text).map_err(|advice| wrong("trail_style", advice));
        texts.iter().map(style).collect()
    }
}

fn check_is_of(route: &Route, loaded: &Arc<Loaded>) -> PyResult<()> {
    if Arc::ptr_eq(&route.loaded, loaded) || diff(&route.loaded.opened, &loaded.opened).is_same() {
        return Ok(());
    }
    Err(refuse("the route belongs to another maze"))
}

/// One run, or a `dict` of them by their names in the legend.
fn runs(
    keyword: &str,
    given: Option<&Any>,
    kind: RunKind,
    loaded: &Arc<Loaded>,
) -> PyResult<Vec<Run>> {
    let Some(given) = given else {
        return Ok(Vec::new());
    };
    let Ok(by_name) = given.cast::<PyDict>() else {
        return Ok(vec![run(keyword, given, kind, loaded)?]);
    };
    let mut runs = Vec::new();
    for (name, value) in by_name {
        runs.push(Run {
            name: Some(name.to_string()),
            ..run(keyword, &value, kind, loaded)?
        });
    }
    Ok(runs)
}

/// A route, a run file, or cells. Those are checked as a file's are.
fn run(keyword: &str, given: &Any, kind: RunKind, loaded: &Arc<Loaded>) -> PyResult<Run> {
    let py = given.py();
    if let Ok(route) = given.cast::<Route>() {
        check_is_of(route.get(), loaded)?;
        let cells = route.get().solved.route_cells().into();
        return Ok(Run {
            cells,
            name: None,
            file: None,
        });
    }
    let mut file = None;
    let (file_name, name, text) = if Content::is_one(given) {
        let content = Content::of_file(py, given.extract()?)?;
        file = content.path.as_ref().map(std::path::absolute).transpose()?;
        let stem = content.path.as_ref().and_then(|path| path.file_stem());
        let name = stem.map(|stem| stem.display().to_string());
        (
            content.name(),
            name,
            decode(content.bytes).map_err(refuse)?.0,
        )
    } else {
        let lines = cells(keyword, given)?
            .into_iter()
            .map(|(row, col)| format!("[{row},{col}]\n"));
        (format!("<{keyword}>"), None, lines.collect())
    };
    match read_run(&text, loaded.opened.figure.maze(), kind) {
        Ok(run) => {
            if let Some(line) = run.note {
                note(py, format!("{file_name}: {line}"))?;
            }
            Ok(Run {
                cells: run.cells,
                name,
                file,
            })
        }
        Err(findings) => {
            if loaded.opened.scale() == Scale::Rooms {
                note(
                    py,
                    format!("`{keyword}` counts cells, not rooms; see `in_cells()`"),
                )?;
            }
            let file = CheckedFile {
                findings,
                text,
                ..CheckedFile::default()
            };
            Err(refuse_file(py, &file_name, &file))
        }
    }
}

/// A maze with what is drawn over it. A notebook shows it.
#[pyclass(frozen, module = "mdl")]
pub struct Drawing {
    scene: Scene,
}

impl Drawing {
    pub fn new(scene: Scene) -> Self {
        Self { scene }
    }
}

#[pymethods]
impl Drawing {
    /// Writes a file, in the format of its extension or of `to`.
    #[pyo3(signature = (path=None, *, to=None))]
    pub fn save(&self, py: Python, path: Option<PathBuf>, to: Option<&str>) -> PyResult<()> {
        saving::save(py, &self.scene, path, to)
    }

    /// The bytes of that file, such as for `to="png"`.
    pub fn to_bytes<'py>(&self, py: Python<'py>, to: &str) -> PyResult<Bound<'py, PyBytes>> {
        let format = to.parse().map_err(|advice| wrong("to", advice))?;
        let (file, bytes) = self.scene.export(py, format, false)?;
        notes(py, &file.notes)?;
        Ok(PyBytes::new(py, &bytes))
    }

    /// The text of that file, such as for `to="hex"`. Without `to` it is MDL.
    #[pyo3(signature = (to=None))]
    pub fn to_text(&self, py: Python, to: Option<&str>) -> PyResult<String> {
        let format = format_named(to)?.unwrap_or(ExportFormat::MDL);
        if format.is_binary() {
            return Err(wrong(
                "to",
                format!("{} is not text; use `to_bytes`", format.name()),
            ));
        }
        let (file, bytes) = self.scene.export(py, format, to.is_none())?;
        notes(py, &file.notes)?;
        Ok(decode(bytes).map_err(refuse)?.0)
    }

    /// Its picture as an array of `uint8`, by height, width, and red, green and blue.
    pub fn render<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let ([height, width], pixels) = self.scene.pixels(py)?;
        array(py, pixels, [height, width, 3])
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        self.scene.for_notebook(py)
    }
}
