//! What the client says that it supports.

use serde_json::{Value, json};
use tower_lsp::lsp_types as lsp;

use crate::positions::Units;
use crate::quirks::Quirks;

#[derive(Clone, Debug, Default)]
pub struct Supports {
    pub quirks: Quirks,
    pub units: Units,
    /// We can ask it for the settings.
    pub configuration: bool,
    pub snippets: bool,
    pub markdown_hover: bool,
    pub markdown_completion: bool,
    pub related_information: bool,
    /// It can show text as faded.
    pub unnecessary_tag: bool,
    /// A code action may carry an edit, and not only a command.
    pub action_literals: bool,
    pub preferred_actions: bool,
    /// It can ask for a code action's edit when the user chooses the action.
    pub deferred_edits: bool,
    /// An edit may name the version of the text that it was made for.
    pub versioned_edits: bool,
    pub prepare_rename: bool,
    pub symbol_details: bool,
    pub hint_refresh: bool,
    pub apply_edit: bool,
    pub show_document: bool,
    pub progress: bool,
    /// It can tell us of changes on disk.
    pub watches_files: bool,
    /// The editor has a preview of its own, behind `mdl.preview`.
    pub preview_command: bool,
}

impl Supports {
    pub fn new(params: &lsp::InitializeParams) -> Self {
        // As JSON, a deep field is one path, and not a chain of options.
        let all = serde_json::to_value(&params.capabilities).unwrap_or_default();
        let workspace = &all["workspace"];
        let document = &all["textDocument"];
        let completion_item = &document["completion"]["completionItem"];
        let diagnostics = &document["publishDiagnostics"];
        let actions = &document["codeAction"];
        let symbols = &document["documentSymbol"];
        let unnecessary_tag = json!(lsp::DiagnosticTag::UNNECESSARY);
        let quirks = Quirks::of(params.client_info.as_ref());
        Self {
            quirks,
            units: best_units(&all["general"]["positionEncodings"]),
            configuration: is_set(&workspace["configuration"]),
            snippets: is_set(&completion_item["snippetSupport"]),
            markdown_hover: lists(&document["hover"]["contentFormat"], "markdown"),
            markdown_completion: lists(&completion_item["documentationFormat"], "markdown"),
            related_information: is_set(&diagnostics["relatedInformation"]),
            unnecessary_tag: lists(&diagnostics["tagSupport"]["valueSet"], unnecessary_tag),
            action_literals: actions["codeActionLiteralSupport"].is_object(),
            preferred_actions: is_set(&actions["isPreferredSupport"]),
            deferred_edits: is_set(&actions["dataSupport"])
                && lists(&actions["resolveSupport"]["properties"], "edit"),
            versioned_edits: is_set(&workspace["workspaceEdit"]["documentChanges"]),
            prepare_rename: is_set(&document["rename"]["prepareSupport"]),
            symbol_details: is_set(&symbols["hierarchicalDocumentSymbolSupport"]),
            hint_refresh: is_set(&workspace["inlayHint"]["refreshSupport"]),
            apply_edit: is_set(&workspace["applyEdit"]),
            show_document: is_set(&all["window"]["showDocument"]["support"]),
            progress: is_set(&all["window"]["workDoneProgress"]),
            watches_files: quirks.sees_all_changes()
                && is_set(&workspace["didChangeWatchedFiles"]["dynamicRegistration"]),
            preview_command: is_set(&all["experimental"]["previewCommand"]),
        }
    }
}

/// UTF-8 needs no converting, and UTF-16 is the protocol's default.
fn best_units(encodings: &Value) -> Units {
    if lists(encodings, "utf-8") {
        Units::Utf8
    } else if lists(encodings, "utf-32") && !lists(encodings, "utf-16") {
        Units::Utf32
    } else {
        Units::Utf16
    }
}

fn is_set(flag: &Value) -> bool {
    flag.as_bool() == Some(true)
}

fn lists(list: &Value, item: impl Into<Value>) -> bool {
    list.as_array()
        .is_some_and(|items| items.contains(&item.into()))
}
