//! `workspace/executeCommand`: a file for each command.

mod arguments;
mod choices;
mod diff;
mod edit;
mod export;
mod generate;
mod grid;
mod import;
#[cfg(not(target_family = "wasm"))]
mod open_preview;
mod render_png;
mod solve;

use serde_json::Value;

use self::arguments::Arguments;
use crate::command_names::{
    CHOICES, DIFF, EDIT, EXPORT, GENERATE, GRID, IMPORT, OPEN_PREVIEW, RENDER_PNG, SOLVE,
};
use crate::failure::Failure;
use crate::server::Server;

pub async fn execute(
    server: &Server,
    command: &str,
    arguments: Vec<Value>,
) -> Result<Value, Failure> {
    let mut arguments = Arguments::new(arguments);
    match command {
        RENDER_PNG => {
            let uri = arguments.uri()?;
            let options = arguments.options()?;
            server
                .attempt(&uri, |snapshot| render_png::run(snapshot, options))
                .await
        }
        GRID => {
            let uri = arguments.uri()?;
            let options = arguments.options()?;
            server
                .attempt(&uri, |snapshot| grid::run(snapshot, options))
                .await
        }
        EXPORT => {
            let uri = arguments.uri()?;
            let options = arguments.options()?;
            server
                .attempt(&uri, |snapshot| export::run(snapshot, options))
                .await
        }
        SOLVE => {
            let uri = arguments.uri()?;
            solve::run(server, &uri, arguments.options()?).await
        }
        EDIT => {
            let uri = arguments.uri()?;
            edit::run(server, &uri, arguments.options()?).await
        }
        DIFF => {
            let uri = arguments.uri()?;
            let options = arguments.options()?;
            server
                .attempt(&uri, |snapshot| diff::run(snapshot, options))
                .await
        }
        GENERATE => {
            let options = arguments.options()?;
            server.on_worker(|| generate::run(options)).await?
        }
        IMPORT => {
            let uri = arguments.uri()?;
            let options = arguments.options()?;
            let document = server.state().snapshot(&uri);
            server
                .on_worker(move || import::run(&uri, document, options))
                .await?
        }
        CHOICES => Ok(choices::run()),
        #[cfg(not(target_family = "wasm"))]
        OPEN_PREVIEW => open_preview::run(server, arguments.uri().ok()),
        #[cfg(target_family = "wasm")]
        OPEN_PREVIEW => Err(Failure::new(
            crate::failure::Reason::CannotListen,
            "In WebAssembly, mdl has no port to serve a page on.",
        )),
        _ => Err(Failure::invalid_arguments(format!(
            "There is no command `{command}`."
        ))),
    }
}
