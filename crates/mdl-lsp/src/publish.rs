//! Publishes diagnostics. One task does it all, so they arrive in order, and a burst of edits is
//! checked once.

use tokio::task::spawn_blocking;
use tower_lsp::Client;

use crate::handlers::diagnostics::diagnostics;
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::state::Stale;

pub async fn keep_diagnostics_fresh(server: Server) {
    let client = &server.client;
    loop {
        let next = server.state().next_stale();
        match next {
            Some(Stale::Open(snapshot)) => publish(client, snapshot).await,
            Some(Stale::Closed(uri)) => client.publish_diagnostics(uri, Vec::new(), None).await,
            None => server.changed.notified().await,
        }
    }
}

async fn publish(client: &Client, snapshot: Snapshot) {
    let uri = snapshot.uri.clone();
    let version = snapshot.version;
    // After a panic the earlier diagnostics stay, and the next edit tries again.
    if let Ok(found) = spawn_blocking(move || diagnostics(&snapshot)).await {
        client.publish_diagnostics(uri, found, Some(version)).await;
    }
}
