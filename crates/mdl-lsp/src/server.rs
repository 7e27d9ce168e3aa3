//! The server's state, and how work is scheduled.
//!
//! A notification changes the workspace at once and never waits. A request takes a snapshot at once and then works
//! on another thread, so typing is never queued behind it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_preview::Preview;
use mdl_syntax::Edit;
use serde_json::Value;
use tokio::sync::{Notify, Semaphore, watch};
use tokio::task::spawn_blocking;
use tower_lsp::jsonrpc;
use tower_lsp::lsp_types::{self as lsp, Url};
use tower_lsp::{Client, ClientSocket, LspService};

use crate::failure::{Failure, Reason};
use crate::state::{Snapshot, State};
use crate::to_proto;

/// Further requests wait their turn, and cost nothing if they are cancelled meanwhile.
const REQUESTS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Server {
    pub client: Client,
    /// For the page that the editor itself shows.
    pub panel: Arc<Preview>,
    /// Counts the changes that a page in a browser should follow.
    pub revisions: watch::Sender<u64>,
    state: Arc<Mutex<State>>,
    changed: Arc<Notify>,
    workers: Arc<Semaphore>,
}

/// An edit for the editor to apply, with the version of the text that it was made for.
pub struct PendingEdit {
    uri: Url,
    version: i32,
    opening: u64,
    edit: lsp::WorkspaceEdit,
}

impl PendingEdit {
    pub fn new(snapshot: &Snapshot, edits: Vec<Edit>) -> Self {
        Self {
            uri: snapshot.uri.clone(),
            version: snapshot.version,
            opening: snapshot.opening,
            edit: to_proto::workspace_edit(snapshot, edits),
        }
    }
}

impl Server {
    pub fn service() -> (LspService<Self>, ClientSocket) {
        let service = LspService::build(|client| {
            let workers = Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
            let server = Self {
                client,
                state: Arc::default(),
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

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.notify_one();
        self.revisions.send_modify(|count| *count += 1);
        result
    }

    /// One task publishes all diagnostics, so they arrive in order, and a burst of edits is checked once.
    async fn publish_diagnostics(self) {
        loop {
            let next = self.state().next_stale();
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
    ) -> jsonrpc::Result<T> {
        let Some(snapshot) = self.state().get(uri) else {
            return Ok(T::default());
        };
        Ok(self.on_worker(move || work(&snapshot)).await?)
    }

    /// The same for work that can fail, as it does on a document that is not open.
    pub async fn attempt<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(snapshot) = self.state().get(uri) else {
            return Err(Failure::not_open(uri));
        };
        self.on_worker(move || work(&snapshot)).await?
    }

    /// Does the work on another thread, when it is its turn. It fails only if the work panics.
    pub async fn on_worker<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = Arc::clone(&self.workers).acquire_owned().await;
        let finished = spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        finished.await.map_err(Failure::internal)
    }

    /// Asks the editor to apply the edit, unless the text has changed since it was made.
    pub async fn apply_edit(&self, pending: PendingEdit) -> Result<(), Failure> {
        let Some(now) = self.state().get(&pending.uri) else {
            return Err(Failure::not_open(&pending.uri));
        };
        if now.version != pending.version || now.opening != pending.opening {
            return Err(Failure::text_changed());
        }
        if !now.supports.apply_edit {
            return Err(Failure::new(
                Reason::NotApplied,
                "This editor does not accept edits from a language server.",
            ));
        }
        // While we hold a snapshot, the coming change would have to copy the document.
        drop(now);

        // A task of its own receives the editor's answer even if our request is cancelled.
        let client = self.client.clone();
        let asking = tokio::spawn(async move { client.apply_edit(pending.edit).await });
        let why = match asking.await.map_err(Failure::internal)? {
            Ok(answer) if answer.applied => return Ok(()),
            Ok(answer) => answer.failure_reason,
            Err(error) => Some(error.message.into_owned()),
        };
        let message = match why {
            Some(why) => format!("The editor did not apply the edit: {why}"),
            None => "The editor did not apply the edit.".into(),
        };
        Err(Failure::new(Reason::NotApplied, message))
    }

    pub async fn answer_at<T: Default + Send + 'static>(
        &self,
        at: lsp::TextDocumentPositionParams,
        work: impl FnOnce(&Snapshot, mdl_syntax::Position) -> T + Send + 'static,
    ) -> jsonrpc::Result<T> {
        self.answer(&at.text_document.uri, move |snapshot| {
            work(snapshot, snapshot.positions.read(at.position))
        })
        .await
    }

    pub fn configure(&self, settings: &Value) {
        let mut config = self.state().initial_config.clone();
        let complaints = config.apply(settings);
        let refreshes = self.update(|state| state.configure(config) && state.supports.hint_refresh);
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
        if !self.state().supports.configuration {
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
                server.state().open(lsp::TextDocumentItem::new(
                    uri.clone(),
                    "mdl".into(),
                    3,
                    String::new(),
                ));
                for _ in 0..=REQUESTS_AT_ONCE {
                    let answer = server.answer::<()>(&uri, |_| panic!("on purpose")).await;
                    assert_eq!(answer.unwrap_err().code, jsonrpc::ErrorCode::InternalError);
                }
                assert_eq!(
                    server.answer(&uri, |snapshot| snapshot.version).await,
                    Ok(3)
                );
            });
    }
}
