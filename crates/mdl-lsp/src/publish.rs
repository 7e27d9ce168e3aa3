//! Publishes diagnostics. One task does it all, so they arrive in order, and a burst of edits is
//! checked once.

use tower_lsp::lsp_types::Url;

use crate::handlers::diagnostics::diagnostics;
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::state::Stale;
use crate::tasks;
use crate::uris::file_path;

pub async fn keep_diagnostics_fresh(server: Server) {
    loop {
        let next = server.state().next_stale();
        match next {
            Some(Stale::Open(snapshot)) => publish(&server, snapshot).await,
            Some(Stale::Closed(uri)) => clear(&server, uri).await,
            None => server.changed.notified().await,
        }
    }
}

/// If the file is in the workspace, the survey then reports what it holds on disk.
async fn clear(server: &Server, uri: Url) {
    let path = file_path(&uri);
    server
        .client
        .publish_diagnostics(uri, Vec::new(), None)
        .await;
    let folders = &mut server.state().folders;
    folders.closed.extend(path);
    folders.look_again();
}

async fn publish(server: &Server, snapshot: Snapshot) {
    let uri = snapshot.uri.clone();
    let version = snapshot.version;
    // After a panic the earlier diagnostics stay, and the next edit tries again.
    if let Ok(found) = tasks::compute(move || diagnostics(&snapshot)).await {
        let _turn = server.publishing.lock().await;
        server
            .client
            .publish_diagnostics(uri, found, Some(version))
            .await;
    }
}
