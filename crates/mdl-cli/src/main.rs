//! The `mdl` binary. The Python package runs the same command line.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    mdl_cli::run(&arguments).into()
}
