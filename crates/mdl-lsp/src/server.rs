//! The server's state, and how work is scheduled.
//!
//! A notification changes the workspace at once and never waits. A request takes a snapshot at once and then works
//! on another thread, so typing is never queued behind it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_preview::Preview;
use serde_json::Value;
use tokio::sync::{Notify, Semaphore, watch};
use tokio::task::spawn_blocking;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};
use tower_lsp::{Client, ClientSocket, LspService};

use crate::to_proto;
use crate::workspace::{Snapshot, Workspace};

/// Further requests wait their turn, and cost nothing if they are cancelled meanwhile.
const REQUESTS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Server {
    pub client: Client,
    /// For the page that the editor itself shows.
    pub panel: Arc<Preview>,
    /// Counts the changes that a page in a browser should follow.
    pub revisions: watch::Sender<u64>,
    workspace: Arc<Mutex<Workspace>>,
    changed: Arc<Notify>,
    workers: Arc<Semaphore>,
}

impl Server {
    pub fn service() -> (LspService<Self>, ClientSocket) {
        let service = LspService::build(|client| {
            let workers = Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
            let server = Self {
                client,
                workspace: Arc::default(),
                changed: Arc::default(),
                workers,
                panel: Arc::default(),
                revisions: watch::Sender::new(0),
            };
            tokio::spawn(server.clone().publish_diagnostics());
            server
        });
        service
            .custom_method("mdl/preview", Self::page_message)
            .custom_method("mdl/cursor", Self::cursor_moved)
            .finish()
    }

    pub fn workspace(&self) -> MutexGuard<'_, Workspace> {
        self.workspace
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut Workspace) -> T) -> T {
        let result = change(&mut self.workspace());
        self.changed.notify_one();
        self.revisions.send_modify(|count| *count += 1);
        result
    }

    /// One task publishes all diagnostics, so they arrive in order, and a burst of edits is checked once.
    async fn publish_diagnostics(self) {
        loop {
            let next = self.workspace().next_stale();
            match next {
                None => self.changed.notified().await,
                Some((closed, None)) => {
                    self.client
                        .publish_diagnostics(closed, Vec::new(), None)
                        .await
                }
                Some((_, Some(snapshot))) => {
                    let (uri, version) = (snapshot.uri.clone(), snapshot.version);
                    if let Ok(diagnostics) =
                        spawn_blocking(move || to_proto::diagnostics(&snapshot)).await
                    {
                        self.client
                            .publish_diagnostics(uri, diagnostics, Some(version))
                            .await;
                    }
                }
            }
        }
    }

    /// Works out an answer from the document as it is now. A document that is not open gets none.
    pub async fn answer<T: Default + Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
    ) -> Result<T> {
        let Some(snapshot) = self.workspace().get(uri) else {
            return Ok(T::default());
        };
        let turn = Arc::clone(&self.workers).acquire_owned().await;
        let finished = spawn_blocking(move || {
            let _turn = turn;
            work(&snapshot)
        });
        finished.await.map_err(|_panic| Error::internal_error())
    }

    /// The same for work that can fail, as it does on a document that is not open.
    pub async fn attempt<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let outcome = self.answer(uri, |snapshot| Some(work(snapshot))).await?;
        outcome.unwrap_or_else(|| Err(crate::commands::failure(format!("{uri} is not open"))))
    }

    pub async fn answer_at<T: Default + Send + 'static>(
        &self,
        at: lsp::TextDocumentPositionParams,
        work: impl FnOnce(&Snapshot, mdl_syntax::Position) -> T + Send + 'static,
    ) -> Result<T> {
        self.answer(&at.text_document.uri, move |snapshot| {
            work(snapshot, snapshot.positions.read(at.position))
        })
        .await
    }

    pub fn configure(&self, settings: &Value) {
        let (config, complaints) = self.workspace().initial_config.with(settings);
        let refreshes =
            self.update(|workspace| workspace.configure(config) && workspace.supports.hint_refresh);
        if refreshes {
            let client = self.client.clone();
            tokio::spawn(async move { client.inlay_hint_refresh().await });
        }
        let client = self.client.clone();
        if !complaints.is_empty() {
            tokio::spawn(async move {
                client
                    .show_message(lsp::MessageType::WARNING, complaints.join("\n"))
                    .await
            });
        }
    }

    pub async fn pull_configuration(&self) {
        if !self.workspace().supports.configuration {
            return;
        }
        let section = lsp::ConfigurationItem {
            scope_uri: None,
            section: Some("mdl".into()),
        };
        if let Ok([settings]) = self.client.configuration(vec![section]).await.as_deref() {
            self.configure(settings);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_one_error_and_the_server_goes_on() {
        tokio::runtime::Builder::new_current_thread()
            .build()
            .unwrap()
            .block_on(async {
                let (service, _socket) = Server::service();
                let (server, uri) = (service.inner(), Url::parse("untitled:a").unwrap());
                server.workspace().open(lsp::TextDocumentItem::new(
                    uri.clone(),
                    "mdl".into(),
                    3,
                    String::new(),
                ));
                for _ in 0..=REQUESTS_AT_ONCE {
                    assert_eq!(
                        server.answer::<()>(&uri, |_| panic!("on purpose")).await,
                        Err(Error::internal_error())
                    );
                }
                assert_eq!(
                    server.answer(&uri, |snapshot| snapshot.version).await,
                    Ok(3)
                );
            });
    }
}
