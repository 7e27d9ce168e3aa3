//! Checks the mazes in the workspace's folders that are not open, on threads of its own.
//!
//! An event only prompts a new look. What is checked again follows from the files' stamps, so it
//! does not matter who watches, or how an editor saves.

mod checking;
mod known;
mod outlet;
mod progress;
mod surveyor;

use std::thread;

use mdl_workspace::FolderWatch;
use serde_json::json;
use tokio::runtime::Handle;
use tower_lsp::lsp_types as lsp;

use self::surveyor::Surveyor;
use crate::server::Server;

/// Call it once the client is initialized.
pub fn start(server: &Server) {
    let watch = FolderWatch::default();
    server.state().folders.set_waker(watch.waker());
    let surveyor = Surveyor::new(server.clone(), watch);
    let runtime = Handle::current();
    let started = thread::Builder::new().spawn(move || {
        let _may_spawn_tasks = runtime.enter();
        surveyor.run();
    });
    if let Err(error) = started {
        let message = format!("Only open mazes are checked: {error}");
        server.show_message(lsp::MessageType::WARNING, message);
    }
    if server.state().supports.watches_files {
        tokio::spawn(ask_client_to_watch(server.clone()));
    }
}

/// Any file may be a sprite, and a folder that moves is one event with its own name.
async fn ask_client_to_watch(server: Server) {
    let registration = lsp::Registration {
        id: "files".into(),
        method: "workspace/didChangeWatchedFiles".into(),
        register_options: Some(json!({ "watchers": [{ "globPattern": "**/*" }] })),
    };
    let registered = server.client.register_capability(vec![registration]).await;
    server
        .state()
        .folders
        .set_client_watches(registered.is_ok());
}
