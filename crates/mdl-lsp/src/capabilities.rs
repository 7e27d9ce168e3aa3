//! What the server offers to a client.

use mdl_ide::typing::TRIGGERS;
use tower_lsp::lsp_types as lsp;

use crate::handlers::{actions, semantic_tokens};
use crate::positions::Units;
use crate::supports::Supports;

pub fn offer(supports: &Supports) -> lsp::ServerCapabilities {
    lsp::ServerCapabilities {
        position_encoding: Some(position_encoding(supports.units)),
        text_document_sync: Some(text_sync().into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(completion()),
        document_formatting_provider: Some(lsp::OneOf::Left(true)),
        document_range_formatting_provider: Some(lsp::OneOf::Left(true)),
        document_on_type_formatting_provider: Some(on_type_formatting()),
        code_action_provider: code_actions(supports),
        definition_provider: Some(lsp::OneOf::Left(true)),
        references_provider: Some(lsp::OneOf::Left(true)),
        document_highlight_provider: Some(lsp::OneOf::Left(true)),
        rename_provider: Some(rename(supports)),
        document_symbol_provider: Some(lsp::OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        document_link_provider: Some(lsp::DocumentLinkOptions {
            resolve_provider: None,
            work_done_progress_options: Default::default(),
        }),
        inlay_hint_provider: Some(lsp::OneOf::Left(true)),
        color_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens().into()),
        code_lens_provider: Some(lsp::CodeLensOptions {
            resolve_provider: None,
        }),
        execute_command_provider: Some(lsp::ExecuteCommandOptions {
            commands: strings(supports.quirks.commands()),
            ..Default::default()
        }),
        workspace: Some(workspace()),
        ..Default::default()
    }
}

fn workspace() -> lsp::WorkspaceServerCapabilities {
    // Any file may be a sprite, and any folder may hold one.
    let every_file = lsp::FileOperationFilter {
        scheme: Some("file".into()),
        pattern: lsp::FileOperationPattern {
            glob: "**/*".into(),
            ..Default::default()
        },
    };
    lsp::WorkspaceServerCapabilities {
        workspace_folders: Some(lsp::WorkspaceFoldersServerCapabilities {
            supported: Some(true),
            change_notifications: Some(lsp::OneOf::Left(true)),
        }),
        file_operations: Some(lsp::WorkspaceFileOperationsServerCapabilities {
            will_rename: Some(lsp::FileOperationRegistrationOptions {
                filters: vec![every_file],
            }),
            ..Default::default()
        }),
    }
}

fn position_encoding(units: Units) -> lsp::PositionEncodingKind {
    match units {
        Units::Utf8 => lsp::PositionEncodingKind::UTF8,
        Units::Utf16 => lsp::PositionEncodingKind::UTF16,
        Units::Utf32 => lsp::PositionEncodingKind::UTF32,
    }
}

fn text_sync() -> lsp::TextDocumentSyncOptions {
    lsp::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(lsp::TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    }
}

fn completion() -> lsp::CompletionOptions {
    lsp::CompletionOptions {
        trigger_characters: Some(strings(&["[", ":", "(", ">", ","])),
        ..Default::default()
    }
}

fn on_type_formatting() -> lsp::DocumentOnTypeFormattingOptions {
    lsp::DocumentOnTypeFormattingOptions {
        first_trigger_character: TRIGGERS[0].into(),
        more_trigger_character: Some(strings(&TRIGGERS[1..])),
    }
}

fn code_actions(supports: &Supports) -> Option<lsp::CodeActionProviderCapability> {
    if !supports.action_literals {
        return None;
    }
    let options = lsp::CodeActionOptions {
        code_action_kinds: Some(actions::KINDS.into()),
        resolve_provider: Some(true),
        ..Default::default()
    };
    Some(options.into())
}

fn rename(supports: &Supports) -> lsp::OneOf<bool, lsp::RenameOptions> {
    if !supports.prepare_rename {
        return lsp::OneOf::Left(true);
    }
    lsp::OneOf::Right(lsp::RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: Default::default(),
    })
}

fn tokens() -> lsp::SemanticTokensOptions {
    lsp::SemanticTokensOptions {
        legend: semantic_tokens::legend(),
        range: Some(true),
        full: Some(lsp::SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    }
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}
