//! Reports for programs.

use std::io::{self, Write};

use mdl_syntax::text::is_invisible;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::terminal::escape;

/// An indented item of a list.
pub fn to_json_text(value: &impl Serialize) -> String {
    format!("  {}", String::from_utf8_lossy(&to_json(value)))
}

/// A file's name as a CSV field. `./` keeps a spreadsheet from running it as a formula, and names
/// the same file.
pub fn csv_file_name(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        return csv_text(&format!("./{name}"));
    }
    csv_text(name)
}

/// A text that starts with our own words, as a CSV field.
pub fn csv_text(text: &str) -> String {
    let field = escape(text);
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
