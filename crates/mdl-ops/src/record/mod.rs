//! Diagnostics for programs. The keys of a record are promised.

mod lines;

use mdl_syntax::{Diagnostic, Location, Severity};
use serde::Serialize;

pub use self::lines::Lines;

/// A diagnostic with its lines and columns, which count from 1.
#[derive(Serialize)]
pub struct Record<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: usize,
    pub end_line: u32,
    pub end_column: usize,
    #[serde(serialize_with = "as_text")]
    pub severity: Severity,
    pub code: &'a str,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<&'a str>,
}

fn as_text<S: serde::Serializer>(severity: &Severity, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(severity)
}

impl<'a> Record<'a> {
    pub fn new(file: &'a str, lines: &Lines, diagnostic: &'a Diagnostic) -> Self {
        let Location { line, start, end } = diagnostic.location();
        Self {
            file,
            line: line + 1,
            column: lines.column(line, start),
            end_line: line + 1,
            end_column: lines.column(line, end),
            severity: diagnostic.severity(),
            code: diagnostic.code(),
            message: diagnostic.message(),
            help: diagnostic.help(),
        }
    }

    /// An error about a file as a whole, at its start.
    pub fn for_file(file: &'a str, code: &'a str, message: &str) -> Self {
        Self {
            file,
            line: 1,
            column: 1,
            end_line: 1,
            end_column: 1,
            severity: Severity::Error,
            code,
            message: message.into(),
            help: None,
        }
    }

    pub fn message_with_help(&self) -> String {
        match self.help {
            Some(help) => format!("{}\nhelp: {help}", self.message),
            None => self.message.clone(),
        }
    }
}
