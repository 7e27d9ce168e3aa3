//! Reports for programs.

use mdl_syntax::{Diagnostic, Location, Severity};
use serde::Serialize;

use super::lines::Lines;
use crate::terminal::escape;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    line: u32,
    column: usize,
    end_line: u32,
    end_column: usize,
    severity: String,
    code: &'a str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
}

impl<'a> Record<'a> {
    fn new(file: &'a str, lines: &Lines, diagnostic: &'a Diagnostic) -> Self {
        let Location { line, start, end } = diagnostic.location();
        Self {
            file,
            line: line + 1,
            column: lines.column(line, start),
            end_line: line + 1,
            end_column: lines.column(line, end),
            severity: diagnostic.severity().to_string(),
            code: diagnostic.code(),
            message: diagnostic.message(),
            help: diagnostic.help(),
        }
    }

    fn to_json(&self) -> String {
        // Strings and numbers always serialise.
        format!("  {}", serde_json::to_string(self).unwrap_or_default())
    }
}

pub fn json(file: &str, lines: &Lines, diagnostic: &Diagnostic) -> String {
    Record::new(file, lines, diagnostic).to_json()
}

/// A record about a file as a whole, at its start.
pub fn file_record(file: &str, code: &str, message: &str) -> String {
    let (severity, message) = (Severity::Error.to_string(), message.into());
    Record { file, line: 1, column: 1, end_line: 1, end_column: 1, severity, code, message, help: None }.to_json()
}

pub fn csv_field(text: &str) -> String {
    let text = escape(text);
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
