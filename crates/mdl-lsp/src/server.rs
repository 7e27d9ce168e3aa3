//! The handle to the server's state, and how work is scheduled.
//!
//! A notification changes the state at once and never waits. A request takes a snapshot at once
//! and then works on another thread, so typing is never queued behind it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_preview::Preview;
use mdl_syntax::Position;
use mdl_workspace::Workspace;
use serde_json::Value;
use tokio::sync::{Notify, Semaphore, watch};
use tower_lsp::lsp_types::{self as lsp, Url};
use tower_lsp::{Client, jsonrpc};

use crate::failure::Failure;
use crate::snapshot::Snapshot;
use crate::state::State;
use crate::tasks;

/// Further requests wait their turn, and cost nothing if they are cancelled meanwhile.
const REQUESTS_AT_ONCE: usize = 4;

/// Tells an editor with a preview of its own to draw again.
enum Rechecked {}

impl lsp::notification::Notification for Rechecked {
    type Params = lsp::TextDocumentIdentifier;
    const METHOD: &'static str = "mdl/rechecked";
}

/// All its clones share one state.
#[derive(Clone)]
pub struct Server {
    pub client: Client,
    /// For the page that the editor itself shows.
    pub panel: Arc<Preview>,
    /// Counts the changes that a page in a browser should follow.
    pub revisions: watch::Sender<u64>,
    /// Wakes the task that publishes diagnostics.
    pub changed: Arc<Notify>,
    /// Held while diagnostics are sent, so that a file's on disk never follow its text's.
    pub publishing: Arc<tokio::sync::Mutex<()>>,
    state: Arc<Mutex<State>>,
    workers: Arc<Semaphore>,
}

impl Server {
    pub fn new(client: Client, workspace: Workspace) -> Self {
        Self {
            client,
            panel: Arc::default(),
            revisions: watch::Sender::new(0),
            changed: Arc::default(),
            publishing: Arc::default(),
            state: Arc::new(Mutex::new(State::new(workspace))),
            workers: Arc::new(Semaphore::new(REQUESTS_AT_ONCE)),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and lets the diagnostics and the browsers' pages follow.
    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.notify_one();
        self.revisions.send_modify(|count| *count += 1);
        result
    }

    /// After a document's `mdl.toml` or one of its sprites has changed.
    pub fn recheck(&self, uri: &Url) {
        self.update(|state| state.recheck(uri));
        if self.state().supports.preview_command {
            let client = self.client.clone();
            let document = lsp::TextDocumentIdentifier::new(uri.clone());
            tasks::spawn(async move { client.send_notification::<Rechecked>(document).await });
        }
    }

    pub fn move_cursor(&self, uri: &Url, position: lsp::Position) {
        self.update(|state| state.move_cursor(uri, position));
    }

    /// Works out an answer from the document as it is now. If it is not open, the answer is empty.
    pub async fn answer<T: Default + Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
    ) -> jsonrpc::Result<T> {
        let Some(snapshot) = self.state().snapshot(uri) else {
            return Ok(T::default());
        };
        Ok(self.on_worker(move || work(&snapshot)).await?)
    }

    /// The same for a question about one position.
    pub async fn answer_at<T: Default + Send + 'static>(
        &self,
        at: lsp::TextDocumentPositionParams,
        work: impl FnOnce(&Snapshot, Position) -> T + Send + 'static,
    ) -> jsonrpc::Result<T> {
        self.answer(&at.text_document.uri, move |snapshot| {
            work(snapshot, snapshot.positions.read(at.position))
        })
        .await
    }

    /// The same for work that can fail. If the document is not open, that is a failure.
    pub async fn attempt<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let Some(snapshot) = self.state().snapshot(uri) else {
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
        let finished = tasks::compute(move || {
            // The turn lasts as long as the work, even if the request is cancelled.
            let _turn = turn;
            work()
        });
        finished.await.map_err(Failure::internal)
    }

    /// Shows a message to the user without waiting for the editor.
    pub fn show_message(&self, kind: lsp::MessageType, message: String) {
        let client = self.client.clone();
        tasks::spawn(async move { client.show_message(kind, message).await });
    }

    /// Applies the user's settings, and tells the user of those that cannot be used.
    pub fn configure(&self, settings: &Value) {
        let mut config = self.state().initial_config.clone();
        let complaints = config.apply(settings);
        if !complaints.is_empty() {
            self.show_message(lsp::MessageType::WARNING, complaints.join("\n"));
        }
        if *self.state().config() == config {
            return;
        }
        self.update(|state| state.set_config(config));
        if self.state().supports.hint_refresh {
            let client = self.client.clone();
            tasks::spawn(async move { client.inlay_hint_refresh().await });
        }
    }

    /// Asks the editor for the settings, if it can answer that.
    pub async fn pull_configuration(&self) {
        if !self.state().supports.configuration {
            return;
        }
        let section = lsp::ConfigurationItem {
            scope_uri: None,
            section: Some("mdl".into()),
        };
        let answer = self.client.configuration(vec![section]).await;
        if let Ok([settings]) = answer.as_deref() {
            self.configure(settings);
        }
    }
}

#[cfg(test)]
mod tests {
    use tower_lsp::LspService;

    use super::*;

    #[test]
    fn a_panic_is_one_error_and_the_server_goes_on() {
        let (service, _socket) =
            LspService::new(|client| Server::new(client, Workspace::default()));
        let server = service.inner();
        let uri = Url::parse("untitled:a").unwrap();
        let item = lsp::TextDocumentItem::new(uri.clone(), "mdl".into(), 3, String::new());
        server.state().open(item);

        let runtime = tokio::runtime::Builder::new_current_thread()
            .build()
            .unwrap();
        for _ in 0..=REQUESTS_AT_ONCE {
            let answer = runtime.block_on(server.answer::<()>(&uri, |_| panic!("on purpose")));
            assert_eq!(answer.unwrap_err().code, jsonrpc::ErrorCode::InternalError);
        }
        let version = runtime.block_on(server.answer(&uri, |snapshot| snapshot.version));
        assert_eq!(version, Ok(3));
    }
}
