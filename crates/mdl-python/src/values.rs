//! Python's values as those of the engine.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use mdl_core::seed_from_text;
use mdl_ops::generate::Bounds;
use mdl_ops::open::{Override, has_extension};
use mdl_ops::{ExportFormat, Place};
use mdl_syntax::settings::Scope;
use mdl_workspace::ReadError;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyRange, PyRangeMethods, PyString};

use crate::errors::{os_error, refuse, wrong};

pub type Any<'py> = Bound<'py, PyAny>;

/// Looks a name up, if one was given.
pub fn named<T, E: Display>(
    keyword: &str,
    name: Option<&str>,
    find: impl Fn(&str) -> Result<T, E>,
) -> PyResult<Option<T>> {
    name.map(|name| find(name).map_err(|advice| wrong(keyword, advice)))
        .transpose()
}

/// A whole number from `least`, such as an `int` or one of NumPy's.
pub fn count(keyword: &str, value: &Any, least: u32) -> PyResult<u32> {
    let number = whole_number(keyword, value)?;
    match number.extract() {
        Ok(count) if count >= least => Ok(count),
        _ => Err(wrong(
            keyword,
            format!("give a number from {least} to {}, not {number}", u32::MAX),
        )),
    }
}

pub fn optional_count(keyword: &str, value: Option<&Any>, least: u32) -> PyResult<Option<u32>> {
    value.map(|value| count(keyword, value, least)).transpose()
}

fn whole_number<'py>(keyword: &str, value: &Any<'py>) -> PyResult<Any<'py>> {
    value
        .call_method0(pyo3::intern!(value.py(), "__index__"))
        .map_err(|_| wrong_type(keyword, "a whole number", value))
}

pub fn wrong_type(keyword: &str, wanted: &str, value: &Any) -> PyErr {
    let found = value
        .get_type()
        .name()
        .map(|name| name.to_string())
        .unwrap_or_default();
    PyTypeError::new_err(format!("`{keyword}` takes {wanted}, not {found}"))
}

/// Any sequence of two, such as a tuple or a row of an array.
pub fn two<'py>(keyword: &str, value: &Any<'py>) -> PyResult<[Any<'py>; 2]> {
    if value.is_instance_of::<PyString>() || value.len().ok() != Some(2) {
        return Err(wrong_type(keyword, "a pair of numbers", value));
    }
    Ok([value.get_item(0)?, value.get_item(1)?])
}

pub fn pair(keyword: &str, value: &Any, least: u32) -> PyResult<(u32, u32)> {
    let [first, second] = two(keyword, value)?;
    Ok((
        count(keyword, &first, least)?,
        count(keyword, &second, least)?,
    ))
}

pub fn position(keyword: &str, value: Option<&Any>) -> PyResult<Option<(u32, u32)>> {
    value.map(|value| pair(keyword, value, 0)).transpose()
}

pub fn place(keyword: &str, value: Option<&Any>) -> PyResult<Option<Place>> {
    Ok(position(keyword, value)?.map(|(row, col)| Place::At(row, col)))
}

/// Rows and columns that may lie anywhere.
pub fn cells(keyword: &str, value: &Any) -> PyResult<Vec<(i64, i64)>> {
    let mut cells = Vec::new();
    for cell in value
        .try_iter()
        .map_err(|_| wrong_type(keyword, "a list of cells", value))?
    {
        let [row, col] = two(keyword, &cell?)?;
        cells.push((
            whole_number(keyword, &row)?.extract()?,
            whole_number(keyword, &col)?.extract()?,
        ));
        // It may be endless.
        value.py().check_signals()?;
    }
    Ok(cells)
}

/// As `--seed` reads the same number or word.
pub fn seed(value: Option<&Any>) -> PyResult<Option<u64>> {
    let Some(value) = value else { return Ok(None) };
    if let Ok(word) = value.cast::<PyString>() {
        return Ok(Some(seed_from_text(word.to_str()?)));
    }
    let number = whole_number("seed", value)?;
    Ok(Some(
        number
            .extract()
            .unwrap_or_else(|_| seed_from_text(&number.to_string())),
    ))
}

/// A number, a text such as `40..60`, a `range`, or a pair with both ends inside.
pub fn bounds(keyword: &str, value: Option<&Any>) -> PyResult<Option<Bounds>> {
    let Some(value) = value else { return Ok(None) };
    let text = if value.is_instance_of::<PyString>() {
        value.to_string()
    } else if let Ok(range) = value.cast::<PyRange>() {
        if range.step()? != 1 {
            return Err(wrong(keyword, "a `range` must have the step 1"));
        }
        format!("{}..{}", range.start()?, range.stop()?.saturating_sub(1))
    } else if value.len().is_ok() {
        let end = |end: &Any| match end.is_none() {
            true => Ok(String::new()),
            false => count(keyword, end, 0).map(|count| count.to_string()),
        };
        let [min, max] = two(keyword, value)?;
        format!("{}..{}", end(&min)?, end(&max)?)
    } else {
        count(keyword, value, 0)?.to_string()
    };
    named(keyword, Some(&text), str::parse)
}

/// As it would stand after a flag: `True` as `true`, and `(3, 4)` as `3,4`.
pub fn as_argument(value: &Any) -> PyResult<String> {
    if value.is_instance_of::<PyBool>() {
        return Ok(value.to_string().to_lowercase());
    }
    if value.is_instance_of::<PyString>() || value.len().is_err() {
        return Ok(value.str()?.to_str()?.into());
    }
    let parts: PyResult<Vec<String>> = value
        .try_iter()?
        .map(|part| Ok(part?.to_string()))
        .collect();
    Ok(parts?.join(","))
}

/// `wall_color` is `wall-color`.
pub fn flag_name(keyword: &Any) -> PyResult<String> {
    Ok(keyword.extract::<String>()?.replace('_', "-"))
}

pub fn settings(given: Option<&Bound<PyDict>>) -> PyResult<Vec<Override>> {
    let mut settings = Vec::new();
    for (name, value) in given.into_iter().flatten() {
        let setting = Override::new(&flag_name(&name)?, &as_argument(&value)?)
            .map_err(|advice| wrong("set", advice))?;
        if setting.key().info().scope == Scope::Generator {
            return Err(wrong(
                "set",
                format!("`{name}` is an argument of `generate`"),
            ));
        }
        settings.push(setting);
    }
    Ok(settings)
}

pub fn read_file(py: Python, path: &Path) -> PyResult<Vec<u8>> {
    py.detach(|| mdl_workspace::read_bytes(path))
        .map_err(|error| match error {
            ReadError::Io(error) => os_error(path, &error),
            other => refuse(format!("{}: {other}", path.display())),
        })
}

/// What a file holds, or a text that stands for one.
pub struct Content {
    pub bytes: Vec<u8>,
    pub path: Option<PathBuf>,
}

impl Content {
    pub fn of_file(py: Python, path: PathBuf) -> PyResult<Self> {
        Ok(Self {
            bytes: read_file(py, &path)?,
            path: Some(path),
        })
    }

    /// A `str` or `bytes`.
    pub fn of_text(keyword: &str, value: &Any) -> PyResult<Self> {
        let bytes = if let Ok(text) = value.cast::<PyString>() {
            text.to_str()?.as_bytes()
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            bytes.as_bytes()
        } else {
            return Err(wrong_type(keyword, "str or bytes", value));
        };
        Ok(Self {
            bytes: bytes.into(),
            path: None,
        })
    }

    /// Either of them. A `str` is a path if it names a file, or looks as if it should.
    pub fn of(keyword: &str, value: &Any) -> PyResult<Self> {
        if let Ok(path) = value.extract::<PathBuf>()
            && !value.is_instance_of::<PyBytes>()
            && (!value.is_instance_of::<PyString>() || path.is_file() || is_like_a_file_name(&path))
        {
            return Self::of_file(value.py(), path);
        }
        Self::of_text(keyword, value)
    }

    pub fn is_one(value: &Any) -> bool {
        value.is_instance_of::<PyString>()
            || value.is_instance_of::<PyBytes>()
            || value.extract::<PathBuf>().is_ok()
    }

    pub fn name(&self) -> String {
        match &self.path {
            Some(path) => path.display().to_string(),
            None => "<text>".into(),
        }
    }
}

/// A mistyped name must not be taken for a text, nor a sentence for a name.
fn is_like_a_file_name(path: &Path) -> bool {
    const OTHER_EXTENSIONS: [&str; 7] = ["cfg", "config", "csv", "json", "md", "txt", "webp"];
    let text = path.to_string_lossy();
    let has_known_extension = !ExportFormat::for_path(path).is_empty()
        || OTHER_EXTENSIONS
            .iter()
            .any(|known| has_extension(path, known));
    let is_in_folder = text.contains('/') && !text.contains(char::is_whitespace);
    !text.contains('\n') && (has_known_extension || is_in_folder)
}
