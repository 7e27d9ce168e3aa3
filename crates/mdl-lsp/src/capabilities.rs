//! What the client says it supports, and what the server offers.

use mdl_ide::typing::TRIGGERS;
use serde_json::Value;
use tower_lsp::lsp_types as lsp;

use crate::handlers::{actions, annotations};
use crate::positions::Units;
use crate::quirks::Quirks;

#[derive(Clone, Debug, Default)]
pub struct Supports {
    pub quirks: Quirks,
    pub units: Units,
    pub configuration: bool,
    pub snippets: bool,
    pub markdown_hover: bool,
    pub markdown_completion: bool,
    pub related_information: bool,
    pub unnecessary_tag: bool,
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub deferred_edits: bool,
    pub versioned_edits: bool,
    pub prepare_rename: bool,
    pub symbol_details: bool,
    pub hint_refresh: bool,
    pub apply_edit: bool,
    pub show_document: bool,
    /// The editor has a preview of its own, behind `mdl.preview`.
    pub preview_command: bool,
}

impl Supports {
    pub fn new(params: &lsp::InitializeParams) -> Self {
        let all = serde_json::to_value(&params.capabilities).unwrap_or_default();
        let flag = |path: &str| all.pointer(path).and_then(Value::as_bool).unwrap_or(false);
        let lists = |path: &str, item: Value| {
            all.pointer(path)
                .and_then(Value::as_array)
                .is_some_and(|list| list.contains(&item))
        };
        let offers = |encoding: &str| lists("/general/positionEncodings", encoding.into());
        Self {
            quirks: Quirks::of(params.client_info.as_ref()),
            units: match () {
                () if offers("utf-8") => Units::Utf8,
                () if offers("utf-32") && !offers("utf-16") => Units::Utf32,
                () => Units::Utf16,
            },
            configuration: flag("/workspace/configuration"),
            snippets: flag("/textDocument/completion/completionItem/snippetSupport"),
            markdown_hover: lists("/textDocument/hover/contentFormat", "markdown".into()),
            markdown_completion: lists(
                "/textDocument/completion/completionItem/documentationFormat",
                "markdown".into(),
            ),
            related_information: flag("/textDocument/publishDiagnostics/relatedInformation"),
            unnecessary_tag: lists(
                "/textDocument/publishDiagnostics/tagSupport/valueSet",
                1.into(),
            ),
            action_literals: all
                .pointer("/textDocument/codeAction/codeActionLiteralSupport")
                .is_some(),
            preferred_actions: flag("/textDocument/codeAction/isPreferredSupport"),
            deferred_edits: flag("/textDocument/codeAction/dataSupport")
                && lists(
                    "/textDocument/codeAction/resolveSupport/properties",
                    "edit".into(),
                ),
            versioned_edits: flag("/workspace/workspaceEdit/documentChanges"),
            prepare_rename: flag("/textDocument/rename/prepareSupport"),
            symbol_details: flag("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            apply_edit: flag("/workspace/applyEdit"),
            show_document: flag("/window/showDocument/support"),
            preview_command: flag("/experimental/previewCommand"),
            hint_refresh: flag("/workspace/inlayHint/refreshSupport"),
        }
    }

    pub fn offer(&self) -> lsp::ServerCapabilities {
        lsp::ServerCapabilities {
            position_encoding: Some(match self.units {
                Units::Utf8 => lsp::PositionEncodingKind::UTF8,
                Units::Utf16 => lsp::PositionEncodingKind::UTF16,
                Units::Utf32 => lsp::PositionEncodingKind::UTF32,
            }),
            text_document_sync: Some(lsp::TextDocumentSyncCapability::Options(
                lsp::TextDocumentSyncOptions {
                    open_close: Some(true),
                    change: Some(lsp::TextDocumentSyncKind::INCREMENTAL),
                    save: Some(true.into()),
                    ..Default::default()
                },
            )),
            hover_provider: Some(true.into()),
            completion_provider: Some(lsp::CompletionOptions {
                trigger_characters: Some(["[", ":", "(", ">", ","].map(String::from).into()),
                ..Default::default()
            }),
            document_formatting_provider: Some(lsp::OneOf::Left(true)),
            document_range_formatting_provider: Some(lsp::OneOf::Left(true)),
            document_on_type_formatting_provider: Some(lsp::DocumentOnTypeFormattingOptions {
                first_trigger_character: TRIGGERS[0].into(),
                more_trigger_character: Some(
                    TRIGGERS[1..]
                        .iter()
                        .map(|&trigger| trigger.into())
                        .collect(),
                ),
            }),
            code_action_provider: self.action_literals.then(|| {
                let code_action_kinds = Some(actions::KINDS.into());
                lsp::CodeActionOptions {
                    code_action_kinds,
                    resolve_provider: Some(true),
                    ..Default::default()
                }
                .into()
            }),
            definition_provider: Some(lsp::OneOf::Left(true)),
            references_provider: Some(lsp::OneOf::Left(true)),
            document_highlight_provider: Some(lsp::OneOf::Left(true)),
            rename_provider: Some(if self.prepare_rename {
                lsp::OneOf::Right(lsp::RenameOptions {
                    prepare_provider: Some(true),
                    work_done_progress_options: Default::default(),
                })
            } else {
                lsp::OneOf::Left(true)
            }),
            document_symbol_provider: Some(lsp::OneOf::Left(true)),
            folding_range_provider: Some(true.into()),
            document_link_provider: Some(lsp::DocumentLinkOptions {
                resolve_provider: None,
                work_done_progress_options: Default::default(),
            }),
            inlay_hint_provider: Some(lsp::OneOf::Left(true)),
            color_provider: Some(true.into()),
            semantic_tokens_provider: Some(
                lsp::SemanticTokensOptions {
                    legend: annotations::legend(),
                    range: Some(true),
                    full: Some(lsp::SemanticTokensFullOptions::Bool(true)),
                    ..Default::default()
                }
                .into(),
            ),
            code_lens_provider: Some(lsp::CodeLensOptions {
                resolve_provider: None,
            }),
            execute_command_provider: Some(lsp::ExecuteCommandOptions {
                commands: self
                    .quirks
                    .commands()
                    .iter()
                    .map(|&name| name.into())
                    .collect(),
                ..Default::default()
            }),
            ..Default::default()
        }
    }
}
