//! Gives each document's URI back as the client wrote it.
//!
//! The protocol's types normalise a URI, so that `file://` becomes `file:///`, but a client may compare the strings.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use serde::Serialize;
use serde_json::Value;
use tower_lsp::jsonrpc::Request;
use tower_lsp::lsp_types::Url;

/// The client's spelling for each normalised URI that differs from it.
///
/// One outlives its document, whose diagnostics are cleared after it closes.
#[derive(Default)]
pub struct Spellings(RwLock<HashMap<String, String>>);

impl Spellings {
    pub fn learn(&self, request: &Request) {
        if request.method() == "textDocument/didOpen"
            && let Some(sent) = request
                .params()
                .and_then(|params| params["textDocument"]["uri"].as_str())
            && let Ok(normalised) = Url::parse(sent)
        {
            let mut spellings = self.0.write().unwrap_or_else(PoisonError::into_inner);
            if normalised.as_str() == sent {
                spellings.remove(sent);
            } else {
                spellings.insert(normalised.into(), sent.into());
            }
        }
    }

    /// The message as JSON, with the client's spellings.
    pub fn serialize(&self, message: &impl Serialize) -> serde_json::Result<Vec<u8>> {
        let spellings = self
            .0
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

/// `field` is the name that `value` stands under. It keeps us from changing a user's text that looks like a URI.
fn respell(value: &mut Value, field: &str, spellings: &HashMap<String, String>) {
    match value {
        Value::String(uri) if matches!(field, "uri" | "arguments") => {
            if let Some(sent) = spellings.get(uri) {
                uri.clone_from(sent);
            }
        }
        Value::Object(edits_by_uri) if field == "changes" => {
            for (uri, edits) in std::mem::take(edits_by_uri) {
                edits_by_uri.insert(spellings.get(&uri).cloned().unwrap_or(uri), edits);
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
