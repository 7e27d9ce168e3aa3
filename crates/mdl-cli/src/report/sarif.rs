//! Reports in SARIF 2.1.0, which code scanning services read.

use mdl_ops::record::Record;
use mdl_syntax::Severity;
use mdl_syntax::code::Code;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::machine::to_json_text;

pub const CLOSING: &str = "]}]}\n";

const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

/// All before the first result, so that the results can be printed as they come.
pub fn opening() -> String {
    let describe = |code: &Code| {
        let doc = code.info().doc;
        let first_sentence = doc.split_inclusive(". ").next().unwrap_or(doc).trim_end();
        json!({
            "id": code.name(),
            "shortDescription": { "text": first_sentence },
            "fullDescription": { "text": doc },
        })
    };
    let rules: Vec<Value> = Code::ALL.iter().map(describe).collect();
    let driver = json!({ "name": "mdl", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    format!(
        "{{\"version\":\"2.1.0\",\"runs\":[{{\"tool\":{{\"driver\":{driver}}},\
         \"columnKind\":\"unicodeCodePoints\",\"results\":["
    )
}

pub fn result(record: &Record) -> String {
    let level = match record.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "note",
    };
    let path = record.file.replace(std::path::MAIN_SEPARATOR, "/");
    let place = json!({
        "artifactLocation": { "uri": utf8_percent_encode(&path, ESCAPED_IN_PATHS).to_string() },
        "region": {
            "startLine": record.line,
            "startColumn": record.column,
            "endLine": record.end_line,
            "endColumn": record.end_column,
        },
    });
    to_json_text(&json!({
        "ruleId": record.code,
        "level": level,
        "message": { "text": record.message_with_help() },
        "locations": [{ "physicalLocation": place }],
    }))
}
