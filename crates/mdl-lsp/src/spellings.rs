//! Gives each document's URI back as the client wrote it.
//!
//! The protocol's types normalise a URI, so that `file://` becomes `file:///`. But a client may
//! compare the strings.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use serde::Serialize;
use serde_json::Value;
use tower_lsp::jsonrpc::Request;
use tower_lsp::lsp_types::Url;

/// The client's spelling for each normalised URI that differs from it.
///
/// An entry outlives its document, because the diagnostics are cleared after it closes.
#[derive(Default)]
pub struct Spellings {
    by_normalised: RwLock<HashMap<String, String>>,
}

impl Spellings {
    /// Notes the spelling in a message that opens a document.
    pub fn learn(&self, request: &Request) {
        let Some(sent) = opened_uri(request) else {
            return;
        };
        let Ok(normalised) = Url::parse(sent) else {
            return;
        };
        let mut spellings = self
            .by_normalised
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        if normalised.as_str() == sent {
            spellings.remove(sent);
        } else {
            spellings.insert(normalised.into(), sent.into());
        }
    }

    /// The message as JSON, with the client's spellings.
    pub fn serialize(&self, message: &impl Serialize) -> serde_json::Result<Vec<u8>> {
        // A copy, so that a huge message does not hold the lock.
        let spellings = self
            .by_normalised
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        if spellings.is_empty() {
            return serde_json::to_vec(message);
        }
        let mut message = serde_json::to_value(message)?;
        respell(&mut message, "", &spellings);
        serde_json::to_vec(&message)
    }
}

fn opened_uri(request: &Request) -> Option<&str> {
    if request.method() != "textDocument/didOpen" {
        return None;
    }
    request.params()?["textDocument"]["uri"].as_str()
}

/// `field` is the key that `value` stands under. Only some keys hold URIs, and a user's text that
/// looks like one must stay as it is.
fn respell(value: &mut Value, field: &str, spellings: &HashMap<String, String>) {
    match value {
        Value::String(uri) if matches!(field, "uri" | "arguments") => {
            if let Some(sent) = spellings.get(uri) {
                uri.clone_from(sent);
            }
        }
        Value::Object(edits_by_uri) if field == "changes" => {
            for (uri, edits) in std::mem::take(edits_by_uri) {
                let sent = spellings.get(&uri).cloned().unwrap_or(uri);
                edits_by_uri.insert(sent, edits);
            }
        }
        Value::Object(fields) => {
            for (field, value) in fields {
                respell(value, field, spellings);
            }
        }
        Value::Array(items) => {
            for item in items {
                respell(item, field, spellings);
            }
        }
        _ => {}
    }
}
