//! The answer that `Maze.grade` gets, and its record.

use std::sync::Arc;

use mdl_ops::Scale;
use mdl_ops::grade::{GradeOptions, Grader};
use mdl_workspace::Workspace;
use pyo3::prelude::*;

use crate::errors::{record_class, solve_error};
use crate::loaded::Loaded;
use crate::route::Route;
use crate::values::{Any, Content, cells};
use crate::work;

enum Answer {
    Written(Content),
    Cells(Vec<(i64, i64)>),
}

impl Answer {
    fn new(given: &Any, scale: Scale) -> PyResult<Self> {
        if let Ok(route) = given.cast::<Route>() {
            let places = scale.places(route.get().solved.route_cells()).into_iter();
            return Ok(Self::Cells(
                places.map(|(row, col)| (row.into(), col.into())).collect(),
            ));
        }
        if Content::is_one(given) {
            return Ok(Self::Written(Content::of("answer", given)?));
        }
        match given.extract::<Vec<String>>() {
            Ok(moves) => Ok(Self::Written(Content {
                bytes: moves.join(",").into(),
                path: None,
            })),
            Err(_) => Ok(Self::Cells(cells("answer", given)?)),
        }
    }
}

pub fn grade<'py>(
    loaded: &Arc<Loaded>,
    answer: &Any<'py>,
    options: GradeOptions,
) -> PyResult<Any<'py>> {
    let py = answer.py();
    let answer = Answer::new(answer, loaded.opened.scale())?;
    let shared = Arc::clone(loaded);
    let grade = work::run(py, loaded.cell_count(), move || {
        let grader = Grader::new(&shared.opened, &options)?;
        Ok(match answer {
            Answer::Written(Content { bytes, path }) => {
                grader.grade_file(bytes, &Workspace::default().options_for(path.as_deref()))
            }
            Answer::Cells(cells) => grader.grade_cells(&cells),
        })
    })?
    .map_err(solve_error)?;

    let fault = match grade.fault {
        Some(fault) => {
            Some(record_class(py, "Fault")?.call1((fault.step, fault.cell, fault.reason))?)
        }
        None => None,
    };
    record_class(py, "Grade")?.call1((
        grade.is_solved,
        grade.is_optimal,
        grade.steps,
        grade.best_steps,
        fault,
    ))
}
