//! Reports for programs.

use std::io::{self, Write};

use mdl_syntax::text::is_invisible;
use mdl_syntax::{Diagnostic, Location, Severity};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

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
        format!("  {}", String::from_utf8_lossy(&to_json(self)))
    }
}

pub fn json(file: &str, lines: &Lines, diagnostic: &Diagnostic) -> String {
    Record::new(file, lines, diagnostic).to_json()
}

/// A record about a file as a whole, at its start.
pub fn file_record(file: &str, code: &str, message: &str) -> String {
    Record {
        file,
        line: 1,
        column: 1,
        end_line: 1,
        end_column: 1,
        severity: Severity::Error.to_string(),
        code,
        message: message.into(),
        help: None,
    }
    .to_json()
}

/// A file's name as a CSV field. `./` keeps a spreadsheet from running it as a formula, and names
/// the same file.
pub fn csv_file_name(name: &str) -> String {
    let mut field = escape(name);
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        field.insert_str(0, "./");
    }
    // Spreadsheets also split at semicolons and tabs.
    if field.contains([',', ';', '\t', '"']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

/// A number as a CSV field, which is empty if there is none.
pub fn csv_optional(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A value as a line of JSON.
pub fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = to_json(value);
    line.push(b'\n');
    line
}

/// All JSON that the command line prints is written here.
fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::new();
    // Strings, numbers and lists always serialise.
    _ = value.serialize(&mut Serializer::with_formatter(&mut json, SpellInvisible));
    json
}

/// Escapes what JSON allows raw, but a terminal would act on.
struct SpellInvisible;

impl Formatter for SpellInvisible {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (offset, invisible) in fragment.match_indices(is_invisible) {
            out.write_all(&fragment.as_bytes()[written..offset])?;
            for unit in invisible.encode_utf16() {
                write!(out, "\\u{unit:04x}")?;
            }
            written = offset + invisible.len();
        }
        out.write_all(&fragment.as_bytes()[written..])
    }
}
