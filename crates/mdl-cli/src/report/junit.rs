//! Reports as JUnit XML: a suite for each file, and a test for each diagnostic.

use mdl_ops::record::Record;
use mdl_syntax::Severity;

use crate::terminal;

pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mdl\">\n";
pub const CLOSING: &str = "</testsuites>\n";

/// What fails the command is a failed test. A file without diagnostics is one test that passes.
pub fn suite(file: &str, records: &[Record], deny_warnings: bool) -> String {
    let file = xml(file);
    let mut cases = String::new();
    let mut failures = 0;
    for record in records {
        let Record {
            line,
            column,
            code,
            severity,
            ..
        } = record;
        let message = xml(&record.message);
        let details = record
            .message_with_help()
            .lines()
            .map(xml)
            .collect::<Vec<_>>()
            .join("\n");
        let text = format!("{file}:{line}:{column}: {severity}[{code}]: {details}");
        let fails =
            *severity == Severity::Error || (deny_warnings && *severity == Severity::Warning);
        let content = if fails {
            failures += 1;
            format!(r#"<failure type="{code}" message="{message}">{text}</failure>"#)
        } else {
            format!("<system-out>{text}</system-out>")
        };
        cases += &case(&file, &format!("{code} at {line}:{column}"), &content);
    }
    if records.is_empty() {
        cases = case(&file, "no problems", "");
    }
    let tests = records.len().max(1);
    format!(
        "  <testsuite name=\"{file}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\">\n\
         {cases}  </testsuite>\n"
    )
}

fn case(file: &str, name: &str, content: &str) -> String {
    format!("    <testcase classname=\"{file}\" name=\"{name}\">{content}</testcase>\n")
}

/// XML cannot hold control characters at all, nor the last two of the basic plane.
fn xml(text: &str) -> String {
    let visible = terminal::escape(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    quick_xml::escape::escape(visible).into_owned()
}
