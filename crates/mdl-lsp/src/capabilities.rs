//! What the client says it supports, and what the server offers.

use serde_json::Value;
use tower_lsp::lsp_types as lsp;

use crate::commands;
use crate::positions::Units;

#[derive(Clone, Debug, Default)]
pub struct Supports {
    pub units: Units,
    pub configuration: bool,
    pub snippets: bool,
    pub markdown_hover: bool,
    pub markdown_completion: bool,
    pub related_information: bool,
    pub unnecessary_tag: bool,
}

impl Supports {
    pub fn new(capabilities: &lsp::ClientCapabilities) -> Self {
        let all = serde_json::to_value(capabilities).unwrap_or_default();
        let flag = |path: &str| all.pointer(path).and_then(Value::as_bool).unwrap_or(false);
        let lists = |path: &str, item: Value| {
            all.pointer(path).and_then(Value::as_array).is_some_and(|list| list.contains(&item))
        };
        let offers = |encoding: &str| lists("/general/positionEncodings", encoding.into());
        Self {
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
            unnecessary_tag: lists("/textDocument/publishDiagnostics/tagSupport/valueSet", 1.into()),
        }
    }

    pub fn offer(&self) -> lsp::ServerCapabilities {
        lsp::ServerCapabilities {
            position_encoding: Some(match self.units {
                Units::Utf8 => lsp::PositionEncodingKind::UTF8,
                Units::Utf16 => lsp::PositionEncodingKind::UTF16,
                Units::Utf32 => lsp::PositionEncodingKind::UTF32,
            }),
            text_document_sync: Some(lsp::TextDocumentSyncCapability::Options(lsp::TextDocumentSyncOptions {
                open_close: Some(true),
                change: Some(lsp::TextDocumentSyncKind::INCREMENTAL),
                save: Some(true.into()),
                ..Default::default()
            })),
            hover_provider: Some(true.into()),
            completion_provider: Some(lsp::CompletionOptions {
                trigger_characters: Some(["[", ":", "(", ">", ","].map(String::from).into()),
                ..Default::default()
            }),
            document_formatting_provider: Some(lsp::OneOf::Left(true)),
            execute_command_provider: Some(lsp::ExecuteCommandOptions {
                commands: commands::ALL.iter().map(|&name| name.into()).collect(),
                ..Default::default()
            }),
            ..Default::default()
        }
    }
}
