//! The protocol's methods.

use std::sync::Arc;

use mdl_ide::{completion, formatting, hover, typing};
use serde_json::Value;
use tower_lsp::LanguageServer;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{self as lsp};

use crate::capabilities::Supports;
use crate::failure::{Failure, Reason};
use crate::handlers::{actions, annotations, lenses, navigation, rewrites};
use crate::server::Server;
use crate::state::Snapshot;
use crate::{commands, to_proto};

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: lsp::InitializeParams) -> Result<lsp::InitializeResult> {
        let supports = Supports::new(&params);
        let capabilities = supports.offer();
        let settings = params.initialization_options.unwrap_or_default();
        self.update(|state| {
            state.supports = Arc::new(supports);
            // `configure` reports the complaints.
            state.initial_config.apply(&settings);
        });
        self.configure(&settings);
        let server_info = Some(lsp::ServerInfo {
            name: "mdl".into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        Ok(lsp::InitializeResult {
            capabilities,
            server_info,
        })
    }

    async fn initialized(&self, _: lsp::InitializedParams) {
        self.pull_configuration().await;
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: lsp::DidChangeConfigurationParams) {
        if params
            .settings
            .as_object()
            .is_some_and(|settings| !settings.is_empty())
        {
            self.configure(&params.settings);
        } else {
            self.pull_configuration().await;
        }
    }

    async fn did_open(&self, params: lsp::DidOpenTextDocumentParams) {
        self.update(|state| state.open(params.text_document));
    }

    async fn did_change(&self, params: lsp::DidChangeTextDocumentParams) {
        let lsp::VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.update(|state| state.change(&uri, Some(version), params.content_changes));
    }

    async fn did_save(&self, params: lsp::DidSaveTextDocumentParams) {
        self.update(|state| state.change(&params.text_document.uri, None, Vec::new()));
    }

    async fn did_close(&self, params: lsp::DidCloseTextDocumentParams) {
        self.update(|state| state.close(&params.text_document.uri));
    }

    async fn hover(&self, params: lsp::HoverParams) -> Result<Option<lsp::Hover>> {
        self.answer_at(
            params.text_document_position_params,
            |snapshot, position| {
                Some(to_proto::hover(
                    snapshot,
                    hover::hover(&snapshot.document, position)?,
                ))
            },
        )
        .await
    }

    async fn completion(
        &self,
        params: lsp::CompletionParams,
    ) -> Result<Option<lsp::CompletionResponse>> {
        self.answer_at(params.text_document_position, |snapshot, position| {
            Some(to_proto::completions(
                snapshot,
                completion::complete(&snapshot.document, position)?,
            ))
        })
        .await
    }

    async fn formatting(
        &self,
        params: lsp::DocumentFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer(&params.text_document.uri, |snapshot| {
            Some(to_proto::text_edits(
                snapshot,
                formatting::format_document(snapshot.document.source()),
            ))
        })
        .await
    }

    async fn range_formatting(
        &self,
        params: lsp::DocumentRangeFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer(&params.text_document.uri, move |snapshot| {
            let lines = snapshot.positions.lines(params.range);
            Some(to_proto::text_edits(
                snapshot,
                formatting::format_lines(snapshot.document.source(), lines),
            ))
        })
        .await
    }

    async fn on_type_formatting(
        &self,
        params: lsp::DocumentOnTypeFormattingParams,
    ) -> Result<Option<Vec<lsp::TextEdit>>> {
        self.answer_at(params.text_document_position, move |snapshot, cursor| {
            Some(to_proto::text_edits(
                snapshot,
                typing::after_typing(snapshot.document.source(), cursor, &params.ch),
            ))
        })
        .await
    }

    async fn code_action(
        &self,
        params: lsp::CodeActionParams,
    ) -> Result<Option<lsp::CodeActionResponse>> {
        self.note_cursor(&params.text_document.uri, params.range.start);
        self.answer(&params.text_document.uri.clone(), |snapshot| {
            actions::code_actions(snapshot, params)
        })
        .await
    }

    async fn code_action_resolve(&self, action: lsp::CodeAction) -> Result<lsp::CodeAction> {
        let Some(Ok(deferred)) = action
            .data
            .clone()
            .map(serde_json::from_value::<rewrites::Deferred>)
        else {
            return Ok(action);
        };
        let resolve = move |snapshot: &Snapshot| {
            if snapshot.version != deferred.version {
                return Ok(None);
            }
            rewrites::resolve(snapshot, action).map(Some)
        };
        match self.attempt(&deferred.uri, resolve).await? {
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
        self.answer_at(params.text_document_position_params, navigation::definition)
            .await
    }

    async fn references(&self, params: lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
        self.answer_at(params.text_document_position, move |snapshot, position| {
            Some(navigation::references(
                snapshot,
                position,
                params.context.include_declaration,
            ))
        })
        .await
    }

    async fn document_highlight(
        &self,
        params: lsp::DocumentHighlightParams,
    ) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
        self.cursor_moved(params.text_document_position_params.clone())
            .await;
        self.answer_at(params.text_document_position_params, navigation::highlights)
            .await
    }

    async fn prepare_rename(
        &self,
        params: lsp::TextDocumentPositionParams,
    ) -> Result<Option<lsp::PrepareRenameResponse>> {
        self.answer_at(params, navigation::prepare_rename).await
    }

    async fn rename(&self, params: lsp::RenameParams) -> Result<Option<lsp::WorkspaceEdit>> {
        let lsp::TextDocumentPositionParams {
            text_document,
            position,
        } = params.text_document_position;
        self.attempt(&text_document.uri, move |snapshot| {
            let edits = mdl_ide::navigation::rename(
                &snapshot.document,
                snapshot.positions.read(position),
                &params.new_name,
            );
            Ok(Some(to_proto::workspace_edit(
                snapshot,
                edits.map_err(|why| Failure::new(Reason::Impossible, why))?,
            )))
        })
        .await
        .map_err(Error::from)
    }

    async fn document_symbol(
        &self,
        params: lsp::DocumentSymbolParams,
    ) -> Result<Option<lsp::DocumentSymbolResponse>> {
        self.answer(&params.text_document.uri, navigation::symbols)
            .await
    }

    async fn folding_range(
        &self,
        params: lsp::FoldingRangeParams,
    ) -> Result<Option<Vec<lsp::FoldingRange>>> {
        self.answer(&params.text_document.uri, navigation::folds)
            .await
    }

    async fn document_link(
        &self,
        params: lsp::DocumentLinkParams,
    ) -> Result<Option<Vec<lsp::DocumentLink>>> {
        self.answer(&params.text_document.uri, annotations::links)
            .await
    }

    async fn inlay_hint(
        &self,
        params: lsp::InlayHintParams,
    ) -> Result<Option<Vec<lsp::InlayHint>>> {
        if !self.state().config().inlay_hints {
            return Ok(Some(Vec::new()));
        }
        self.answer(&params.text_document.uri, move |snapshot| {
            Some(annotations::inlay_hints(snapshot, params.range))
        })
        .await
    }

    async fn document_color(
        &self,
        params: lsp::DocumentColorParams,
    ) -> Result<Vec<lsp::ColorInformation>> {
        self.answer(&params.text_document.uri, annotations::colors)
            .await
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
        self.answer(&params.text_document.uri, |snapshot| {
            Some(annotations::semantic_tokens(snapshot, 0..=u32::MAX).into())
        })
        .await
    }

    async fn semantic_tokens_range(
        &self,
        params: lsp::SemanticTokensRangeParams,
    ) -> Result<Option<lsp::SemanticTokensRangeResult>> {
        self.answer(&params.text_document.uri, move |snapshot| {
            Some(
                annotations::semantic_tokens(snapshot, snapshot.positions.lines(params.range))
                    .into(),
            )
        })
        .await
    }

    async fn code_lens(&self, params: lsp::CodeLensParams) -> Result<Option<Vec<lsp::CodeLens>>> {
        self.answer(&params.text_document.uri, lenses::lenses).await
    }

    async fn execute_command(&self, params: lsp::ExecuteCommandParams) -> Result<Option<Value>> {
        let result = commands::execute(self, &params.command, params.arguments).await?;
        Ok(Some(result))
    }
}
