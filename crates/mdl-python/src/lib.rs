//! Internal to `mdl`, with no promise of stability: the native part of the Python package.
//!
//! It turns Python's values into the options of `mdl-ops`, and the results back. The comments on
//! its classes and functions are their docstrings. `python/mdl` has the rest, and the type stubs.
#![cfg(feature = "extension")]
// A function has a parameter for each flag of its command.
#![allow(clippy::too_many_arguments)]

mod analysis;
mod arrays;
mod commands;
mod data_set;
mod drawing;
mod errors;
mod generating;
mod grading;
mod loaded;
mod maze;
mod overlays;
mod route;
mod saving;
mod text;
mod values;
mod work;

#[pyo3::pymodule]
mod _mdl {
    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::analysis::{_restore_analysis, Analysis};
    #[pymodule_export]
    use crate::commands::{_run_command_line, analyze, diff, parse, read, sheet};
    #[pymodule_export]
    use crate::data_set::dataset;
    #[pymodule_export]
    use crate::drawing::Drawing;
    #[pymodule_export]
    use crate::generating::generate;
    #[pymodule_export]
    use crate::maze::{_restore_maze, Maze};
    #[pymodule_export]
    use crate::route::{_restore_route, Route};
    #[pymodule_export]
    use crate::text::{check, fix, format};
}
