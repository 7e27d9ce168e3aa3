//! Passes each of the protocol's methods to the code that handles it.

use std::sync::Arc;

use mdl_workspace::Workspace;
use serde::Deserialize;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::{ClientSocket, LanguageServer, LspService, lsp_types as lsp};

use crate::failure::Failure;
use crate::handlers::{
    actions, annotations, completion, formatting, hover, lenses, navigation, outline, renames,
    rewrites, semantic_tokens,
};
use crate::preview::{self, PageMessage};
use crate::server::Server;
use crate::snapshot::Snapshot;
use crate::supports::Supports;
use crate::{capabilities, commands, publish, tasks};

/// A new server with the protocol's methods and our own, and its channel to the client.
pub fn service(workspace: Workspace) -> (LspService<Server>, ClientSocket) {
    let (service, socket) = LspService::build(|client| Server::new(client, workspace))
        .custom_method("mdl/preview", page_message)
        .custom_method("mdl/cursor", cursor_moved)
        .finish();
    tasks::spawn(publish::keep_diagnostics_fresh(service.inner().clone()));
    (service, socket)
}

async fn page_message(server: &Server, params: PageMessage) -> Result<Value> {
    Ok(preview::answer_panel(server, params).await?)
}

async fn cursor_moved(server: &Server, at: lsp::TextDocumentPositionParams) {
    server.move_cursor(&at.text_document.uri, at.position);
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: lsp::InitializeParams) -> Result<lsp::InitializeResult> {
        let supports = Supports::new(&params);
        let capabilities = capabilities::offer(&supports);
        self.state().folders.set_first(&params);
        let settings = params.initialization_options.unwrap_or_default();
        self.update(|state| {
            state.supports = Arc::new(supports);
            // `configure` reports the complaints.
            state.initial_config.apply(&settings);
        });
        self.configure(&settings);

        let server_info = lsp::ServerInfo {
            name: "mdl".into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        };
        Ok(lsp::InitializeResult {
            capabilities,
            server_info: Some(server_info),
        })
    }

    async fn initialized(&self, _: lsp::InitializedParams) {
        #[cfg(not(target_family = "wasm"))]
        crate::survey::start(self);
        self.pull_configuration().await;
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: lsp::DidChangeConfigurationParams) {
        // Some clients send the settings, and others only say that we should ask for them.
        let has_settings = matches!(&params.settings, Value::Object(fields) if !fields.is_empty());
        if has_settings {
            self.configure(&params.settings);
        } else {
            self.pull_configuration().await;
        }
    }

    async fn did_change_workspace_folders(&self, params: lsp::DidChangeWorkspaceFoldersParams) {
        let lsp::WorkspaceFoldersChangeEvent { added, removed } = params.event;
        self.state().folders.change(&added, &removed);
    }

    async fn did_change_watched_files(&self, _: lsp::DidChangeWatchedFilesParams) {
        self.state().folders.look_again();
    }

    async fn will_rename_files(
        &self,
        params: lsp::RenameFilesParams,
    ) -> Result<Option<lsp::WorkspaceEdit>> {
        let open = self.state().snapshots();
        let closed = self.state().folders.with_sprites.clone();
        let supports = Arc::clone(&self.state().supports);
        let work = move || renames::edit(&params.files, &open, &closed, &supports);
        Ok(self.on_worker(work).await?)
    }

    async fn did_open(&self, params: lsp::DidOpenTextDocumentParams) {
        self.update(|state| state.open(params.text_document));
    }

    async fn did_change(&self, params: lsp::DidChangeTextDocumentParams) {
        let lsp::VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.update(|state| state.change(&uri, version, params.content_changes));
    }

    async fn did_save(&self, params: lsp::DidSaveTextDocumentParams) {
        self.update(|state| state.save(&params.text_document.uri));
    }

    async fn did_close(&self, params: lsp::DidCloseTextDocumentParams) {
        self.update(|state| state.close(&params.text_document.uri));
    }

    async fn hover(&self, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
        let at = params.text_document_position_params;
        self.answer_at(at, hover::hover).await
    }

    async fn completion(
        &self,
        params: lsp::CompletionParams,
    ) -> Result<Option<lsp::CompletionResponse>> {
        let at = params.text_document_position;
        self.answer_at(at, completion::completions).await
    }

    async fn formatting(
        &self,
        params: lsp::DocumentFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        let uri = params.text_document.uri;
        self.answer(&uri, formatting::document).await
    }

    async fn range_formatting(
        &self,
        params: lsp::DocumentRangeFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer(&params.text_document.uri, move |snapshot| {
            formatting::range(snapshot, params.range)
        })
        .await
    }

    async fn on_type_formatting(
        &self,
        params: lsp::DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer_at(params.text_document_position, move |snapshot, cursor| {
            formatting::on_type(snapshot, cursor, &params.ch)
        })
        .await
    }

    async fn code_action(
        &self,
        params: lsp::CodeActionParams,
    ) -> Result<Option<lsp::CodeActionResponse>> {
        let uri = params.text_document.uri.clone();
        // An editor asks this at its cursor, which the preview follows.
        self.move_cursor(&uri, params.range.start);
        self.answer(&uri, |snapshot| actions::code_actions(snapshot, params))
            .await
    }

    async fn code_action_resolve(&self, action: lsp::CodeAction) -> Result<lsp::CodeAction> {
        let data = action.data.clone().unwrap_or_default();
        let Ok(deferred) = rewrites::Deferred::deserialize(data) else {
            return Ok(action);
        };
        let resolve_if_current = move |snapshot: &Snapshot| {
            if snapshot.version != deferred.version {
                return Ok(None);
            }
            rewrites::resolve(snapshot, deferred.cursor, action).map(Some)
        };
        match self.attempt(&deferred.uri, resolve_if_current).await? {
            Some(action) => Ok(action),
            None => Err(Error {
                code: ErrorCode::ContentModified,
                ..Failure::text_changed().into()
            }),
        }
    }

    async fn goto_definition(
        &self,
        params: lsp::GotoDefinitionParams,
    ) -> Result<Option<lsp::GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        self.answer_at(at, navigation::definition).await
    }

    async fn references(&self, params: lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
        self.answer_at(params.text_document_position, move |snapshot, position| {
            navigation::references(snapshot, position, params.context)
        })
        .await
    }

    async fn document_highlight(
        &self,
        params: lsp::DocumentHighlightParams,
    ) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
        let at = params.text_document_position_params;
        // An editor asks this at its cursor, which the preview follows.
        self.move_cursor(&at.text_document.uri, at.position);
        self.answer_at(at, navigation::highlights).await
    }

    async fn prepare_rename(
        &self,
        at: lsp::TextDocumentPositionParams,
    ) -> Result<Option<lsp::PrepareRenameResponse>> {
        self.answer_at(at, navigation::prepare_rename).await
    }

    async fn rename(&self, params: lsp::RenameParams) -> Result<Option<lsp::WorkspaceEdit>> {
        let at = params.text_document_position;
        let edit = self
            .attempt(&at.text_document.uri, move |snapshot| {
                navigation::rename(snapshot, at.position, &params.new_name)
            })
            .await?;
        Ok(Some(edit))
    }

    async fn document_symbol(
        &self,
        params: lsp::DocumentSymbolParams,
    ) -> Result<Option<lsp::DocumentSymbolResponse>> {
        let uri = params.text_document.uri;
        self.answer(&uri, outline::symbols).await
    }

    async fn folding_range(
        &self,
        params: lsp::FoldingRangeParams,
    ) -> Result<Option<Vec<lsp::FoldingRange>>> {
        let uri = params.text_document.uri;
        self.answer(&uri, outline::folds).await
    }

    async fn document_link(
        &self,
        params: lsp::DocumentLinkParams,
    ) -> Result<Option<Vec<lsp::DocumentLink>>> {
        let uri = params.text_document.uri;
        self.answer(&uri, annotations::links).await
    }

    async fn inlay_hint(
        &self,
        params: lsp::InlayHintParams,
    ) -> Result<Option<Vec<lsp::InlayHint>>> {
        if !self.state().config().inlay_hints {
            return Ok(Some(Vec::new()));
        }
        self.answer(&params.text_document.uri, move |snapshot| {
            annotations::inlay_hints(snapshot, params.range)
        })
        .await
    }

    async fn document_color(
        &self,
        params: lsp::DocumentColorParams,
    ) -> Result<Vec<lsp::ColorInformation>> {
        let uri = params.text_document.uri;
        self.answer(&uri, annotations::colors).await
    }

    async fn color_presentation(
        &self,
        params: lsp::ColorPresentationParams,
    ) -> Result<Vec<lsp::ColorPresentation>> {
        self.answer(&params.text_document.uri, move |snapshot| {
            annotations::color_presentations(snapshot, params.color, params.range)
        })
        .await
    }

    async fn semantic_tokens_full(
        &self,
        params: lsp::SemanticTokensParams,
    ) -> Result<Option<lsp::SemanticTokensResult>> {
        let uri = params.text_document.uri;
        self.answer(&uri, semantic_tokens::full).await
    }

    async fn semantic_tokens_range(
        &self,
        params: lsp::SemanticTokensRangeParams,
    ) -> Result<Option<lsp::SemanticTokensRangeResult>> {
        self.answer(&params.text_document.uri, move |snapshot| {
            semantic_tokens::range(snapshot, params.range)
        })
        .await
    }

    async fn code_lens(&self, params: lsp::CodeLensParams) -> Result<Option<Vec<lsp::CodeLens>>> {
        let uri = params.text_document.uri;
        self.answer(&uri, lenses::lenses).await
    }

    async fn execute_command(&self, params: lsp::ExecuteCommandParams) -> Result<Option<Value>> {
        let result = commands::execute(self, &params.command, params.arguments).await?;
        Ok(Some(result))
    }
}
