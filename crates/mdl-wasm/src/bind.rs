//! Writes the JavaScript for the compiled module. Usage: mdl-bind MODULE FOLDER
//!
//! The `wasm-bindgen` program does the same, but must have exactly the version of our lock file.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: mdl-bind MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
