//! `mdl.choices`: what an editor's menus offer, so that no plug-in keeps lists of its own.

use mdl_core::{Algorithm, Carving};
use mdl_ops::ExportFormat;
use mdl_ops::generate::difficulty_names;
use serde_json::{Value, json};

pub fn run() -> Value {
    let exports: Vec<Value> = ExportFormat::menu()
        .into_iter()
        .map(|format| json!({ "name": format.name(), "extension": format.suggested_extension() }))
        .collect();
    let generators: Vec<&str> = Carving::ALL.iter().map(|carving| carving.name()).collect();
    let solvers: Vec<&str> = Algorithm::ALL.iter().map(|solver| solver.name()).collect();
    json!({
        "exports": exports,
        "generators": generators,
        "difficulties": difficulty_names(),
        "solvers": solvers,
    })
}
