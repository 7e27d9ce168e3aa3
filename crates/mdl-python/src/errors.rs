//! The engine's errors as exceptions, and its notes as lines in the log.

use std::fmt::Display;
use std::io;
use std::path::Path;

use mdl_ops::generate::GenerateError;
use mdl_ops::open::CheckedFile;
use mdl_ops::record::{Lines, Record};
use mdl_ops::solve::SolveError;
use mdl_syntax::Severity;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyType;

pyo3::import_exception!(mdl._records, MazeError);

/// The words of the command line for an option, and those of Python.
const OPTION_NAMES: [(&str, &str); 5] = [
    ("--wall", "wall="),
    ("--grid", "grid="),
    ("--start", "start="),
    ("--end", "end="),
    ("--from", "from_="),
];

pub fn refuse(cause: impl Display) -> PyErr {
    MazeError::new_err(cause.to_string())
}

/// For a keyword argument whose value is wrong.
pub fn wrong(keyword: &str, advice: impl Display) -> PyErr {
    refuse(format!("`{keyword}` is wrong: {advice}"))
}

/// Python picks the subclass by the number, such as `FileNotFoundError`.
pub fn os_error(path: &Path, error: &io::Error) -> PyErr {
    let words = mdl_workspace::describe(error);
    match error.raw_os_error() {
        Some(number) if cfg!(unix) => {
            PyOSError::new_err((number, words, path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), format!("{}: {words}", path.display())).into(),
    }
}

/// A class of `mdl._records`.
pub fn record_class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyType>> {
    Ok(py.import("mdl._records")?.getattr(name)?.cast_into()?)
}

/// A `Diagnostic` for each finding.
pub fn diagnostics<'py>(
    py: Python<'py>,
    name: &str,
    file: &CheckedFile,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let lines = match &file.source {
        Some(source) => Lines::of_source(source, &file.findings),
        None => Lines::of_text(&file.text, &file.findings),
    };
    let class = record_class(py, "Diagnostic")?;
    let mut records = Vec::new();
    for diagnostic in &file.findings.diagnostics {
        let record = Record::new(name, &lines, diagnostic);
        records.push(class.call1((
            record.file,
            record.line,
            record.column,
            record.end_line,
            record.end_column,
            record.severity.to_string(),
            record.code,
            in_our_terms(&record.message),
            record.help.map(in_our_terms),
        ))?);
    }
    Ok(records)
}

/// The readers of art and pictures name the option that would settle a doubt.
fn in_our_terms(message: &str) -> String {
    let mut message = message.to_owned();
    for (flag, keyword) in OPTION_NAMES {
        message = message.replace(&format!("`{flag} "), &format!("`{keyword}"));
        message = message.replace(&format!("`{flag}`"), &format!("`{keyword}`"));
    }
    message
}

/// It carries the diagnostics, and prints as the first error among them.
pub fn refuse_file(py: Python, name: &str, file: &CheckedFile) -> PyErr {
    let build = || -> PyResult<PyErr> {
        let all = diagnostics(py, name, file)?;
        let mut found = file.findings.diagnostics.iter();
        let message = match found.position(|found| found.severity() == Severity::Error) {
            Some(index) => all[index].to_string(),
            None => format!("{name} is a config, not a maze; give it to `generate` as `config`"),
        };
        Ok(PyErr::from_value(
            record_class(py, "MazeError")?.call1((message, all))?,
        ))
    };
    build().unwrap_or_else(|error| error)
}

pub fn solve_error(error: SolveError) -> PyErr {
    match error {
        SolveError::NoEntrance => refuse(format!("{error}; give one as `start=(row, col)`")),
        SolveError::NoExit => refuse(format!("{error}; give one as `end=(row, col)`")),
        other => refuse(other),
    }
}

pub fn generate_error(error: GenerateError) -> PyErr {
    match error {
        GenerateError::TooSlow(_) => refuse(format!("{error}, or wait with `allow_slow=True`")),
        other => refuse(other),
    }
}

/// What the command line would say on stderr. Python's log prints it there too, unless told not to.
pub fn note(py: Python, line: impl Display) -> PyResult<()> {
    let log = py.import("logging")?.call_method1("getLogger", ("mdl",))?;
    log.call_method1("warning", ("%s", in_our_terms(&line.to_string())))?;
    Ok(())
}

pub fn notes(py: Python, lines: &[String]) -> PyResult<()> {
    lines.iter().try_for_each(|line| note(py, line))
}

/// Logs a file's warnings, but not its hints.
pub fn note_warnings(py: Python, name: &str, file: &CheckedFile) -> PyResult<()> {
    if file.findings.warnings == 0 {
        return Ok(());
    }
    for (found, record) in file
        .findings
        .diagnostics
        .iter()
        .zip(diagnostics(py, name, file)?)
    {
        if found.severity() == Severity::Warning {
            note(py, record)?;
        }
    }
    Ok(())
}
