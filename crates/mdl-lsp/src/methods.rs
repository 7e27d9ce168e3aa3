//! The protocol's methods.
//!
//! A notification changes the workspace at once and never waits. A request takes a snapshot at once and then works
//! on another thread, so typing is never queued behind it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_ide::{completion, formatting, hover};
use serde_json::Value;
use tokio::sync::{Notify, Semaphore};
use tokio::task::spawn_blocking;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{self as lsp, Url};
use tower_lsp::{Client, ClientSocket, LanguageServer, LspService};

use crate::capabilities::Supports;
use crate::workspace::{Snapshot, Workspace};
use crate::{commands, to_proto};

/// Further requests wait their turn, and cost nothing if they are cancelled meanwhile.
const REQUESTS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Server {
    client: Client,
    workspace: Arc<Mutex<Workspace>>,
    changed: Arc<Notify>,
    workers: Arc<Semaphore>,
}

impl Server {
    pub fn service() -> (LspService<Self>, ClientSocket) {
        LspService::new(|client| {
            let workers = Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
            let server = Self { client, workspace: Arc::default(), changed: Arc::default(), workers };
            tokio::spawn(server.clone().publish_diagnostics());
            server
        })
    }

    fn workspace(&self) -> MutexGuard<'_, Workspace> {
        self.workspace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut Workspace) -> T) -> T {
        self.changed.notify_one();
        change(&mut self.workspace())
    }

    /// One task publishes all diagnostics, so they arrive in order, and a burst of edits is checked once.
    async fn publish_diagnostics(self) {
        loop {
            let next = self.workspace().next_stale();
            match next {
                None => self.changed.notified().await,
                Some((closed, None)) => self.client.publish_diagnostics(closed, Vec::new(), None).await,
                Some((_, Some(snapshot))) => {
                    let (uri, version) = (snapshot.uri.clone(), snapshot.version);
                    if let Ok(diagnostics) = spawn_blocking(move || to_proto::diagnostics(&snapshot)).await {
                        self.client.publish_diagnostics(uri, diagnostics, Some(version)).await;
                    }
                }
            }
        }
    }

    /// Works out an answer from the document as it is now. A document that is not open gets none.
    async fn answer<T: Default + Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
    ) -> Result<T> {
        let Some(snapshot) = self.workspace().get(uri) else { return Ok(T::default()) };
        let turn = Arc::clone(&self.workers).acquire_owned().await;
        let finished = spawn_blocking(move || {
            let _turn = turn;
            work(&snapshot)
        });
        finished.await.map_err(|_panic| Error::internal_error())
    }

    async fn answer_at<T: Default + Send + 'static>(
        &self,
        at: lsp::TextDocumentPositionParams,
        work: impl FnOnce(&Snapshot, mdl_syntax::Position) -> T + Send + 'static,
    ) -> Result<T> {
        self.answer(&at.text_document.uri, move |snapshot| work(snapshot, snapshot.positions.read(at.position))).await
    }

    fn configure(&self, settings: &Value) {
        let (config, complaints) = self.workspace().initial_config.with(settings);
        self.update(|workspace| workspace.configure(config));
        let client = self.client.clone();
        if !complaints.is_empty() {
            tokio::spawn(async move { client.show_message(lsp::MessageType::WARNING, complaints.join("\n")).await });
        }
    }

    async fn pull_configuration(&self) {
        if !self.workspace().supports.configuration {
            return;
        }
        let section = lsp::ConfigurationItem { scope_uri: None, section: Some("mdl".into()) };
        if let Ok([settings]) = self.client.configuration(vec![section]).await.as_deref() {
            self.configure(settings);
        }
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: lsp::InitializeParams) -> Result<lsp::InitializeResult> {
        let supports = Supports::new(&params.capabilities);
        let capabilities = supports.offer();
        let settings = params.initialization_options.unwrap_or_default();
        self.update(|workspace| {
            workspace.supports = Arc::new(supports);
            (workspace.initial_config, _) = workspace.initial_config.with(&settings);
        });
        self.configure(&settings);
        let server_info = Some(lsp::ServerInfo { name: "mdl".into(), version: Some(env!("CARGO_PKG_VERSION").into()) });
        Ok(lsp::InitializeResult { capabilities, server_info })
    }

    async fn initialized(&self, _: lsp::InitializedParams) {
        self.pull_configuration().await;
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: lsp::DidChangeConfigurationParams) {
        if params.settings.as_object().is_some_and(|settings| !settings.is_empty()) {
            self.configure(&params.settings);
        } else {
            self.pull_configuration().await;
        }
    }

    async fn did_open(&self, params: lsp::DidOpenTextDocumentParams) {
        self.update(|workspace| workspace.open(params.text_document));
    }

    async fn did_change(&self, params: lsp::DidChangeTextDocumentParams) {
        let lsp::VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.update(|workspace| workspace.change(&uri, Some(version), params.content_changes));
    }

    async fn did_save(&self, params: lsp::DidSaveTextDocumentParams) {
        self.update(|workspace| workspace.change(&params.text_document.uri, None, Vec::new()));
    }

    async fn did_close(&self, params: lsp::DidCloseTextDocumentParams) {
        self.update(|workspace| workspace.close(&params.text_document.uri));
    }

    async fn hover(&self, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
        self.answer_at(params.text_document_position_params, |snapshot, position| {
            Some(to_proto::hover(snapshot, hover::hover(&snapshot.document, position)?))
        })
        .await
    }

    async fn completion(&self, params: lsp::CompletionParams) -> Result<Option<lsp::CompletionResponse>> {
        self.answer_at(params.text_document_position, |snapshot, position| {
            Some(to_proto::completions(snapshot, completion::complete(&snapshot.document, position)?))
        })
        .await
    }

    async fn formatting(&self, params: lsp::DocumentFormattingParams) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer(&params.text_document.uri, |snapshot| {
            Some(snapshot.positions.edits(formatting::format_document(snapshot.document.source())))
        })
        .await
    }

    async fn execute_command(&self, params: lsp::ExecuteCommandParams) -> Result<Option<Value>> {
        let mut arguments = params.arguments.into_iter();
        let uri = arguments.next().and_then(|uri| Url::parse(uri.as_str()?).ok());
        let uri = uri.ok_or_else(|| Error::invalid_params("the first argument must be a document's URI"))?;
        let outcome =
            self.answer(&uri, move |snapshot| Some(commands::run(&params.command, snapshot, arguments.next()))).await?;
        outcome.unwrap_or_else(|| Err(commands::failure(format!("{uri} is not open")))).map(Some)
    }
}
