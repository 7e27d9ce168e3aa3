//! Pairs in brackets: JSON, the output of `mdl solve --json`, or what Python prints.
//!
//! `serde_json` takes the `path` out of a JSON object. The list itself is scanned here, because it
//! follows no one grammar. JSON and JSON5 have no tuples, sets or `None`. A parser of Python's
//! literals refuses `null`, NumPy's `[[0 1] [0 2]]`, and a pair on each line with no list around
//! them. All of these are read, and a wrong cell is reported at its own place in the file.

use std::collections::HashMap;

use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::{list, quote};
use serde_json::value::RawValue;

use super::entry::Entry;
use crate::line_slice::{self, LineSlice, is_separator};
use crate::reporter::Reporter;

pub const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];

/// More words than a message has room for.
const MOST_WORDS_SHOWN: usize = 60;

type JsonObject<'a> = HashMap<String, &'a RawValue>;

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Vec<Entry>> {
    let mut reader = ListReader {
        lines: line_slice::lines(text)
            .filter(|line| !line.text.is_empty())
            .collect(),
        reporter,
    };
    let list = reader.find_list(text)?;
    reader.entries(list)
}

/// Each `&str` that its methods take is a slice of the file's text.
struct ListReader<'a, 'r> {
    /// The lines that are not empty.
    lines: Vec<LineSlice<'a>>,
    reporter: &'r mut Reporter,
}

impl<'a> ListReader<'a, '_> {
    /// The `path` if the text is a JSON object that has one, and else the whole text.
    fn find_list(&mut self, text: &'a str) -> Option<&'a str> {
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<JsonObject>();
        let is_meant_as_object = || text.trim_start().starts_with('{') && text.contains("\"path\"");
        let object = match objects.next() {
            Some(Ok(object)) => object,
            Some(Err(error)) if is_meant_as_object() => {
                let at = json_error_location(text, &error);
                return self.reporter.fail(Code::Syntax, at, || {
                    format!("this is not valid JSON: {}", json_error_cause(&error))
                });
            }
            _ => return Some(text),
        };
        let Some(&path) = object.get("path") else {
            return Some(text);
        };
        let path = path.get();
        if objects.next().is_some() {
            return self.fail(path, "the file holds the runs of several mazes; keep one");
        }
        if path == "null" {
            return self.fail(path, "this run found no route");
        }
        Some(path)
    }

    /// Goes from bracket to bracket. Each innermost pair of them holds a cell, and only commas and
    /// spaces may stand elsewhere.
    fn entries(&mut self, list: &'a str) -> Option<Vec<Entry>> {
        let mut entries = Vec::new();
        let mut awaited_brackets = Vec::new();
        let mut after_last_bracket = 0;
        let mut was_last_opening = false;
        for (offset, bracket) in list.match_indices(BRACKETS) {
            let is_opening = bracket.starts_with(OPENING_BRACKETS);
            if is_opening {
                awaited_brackets.push(closing_bracket(bracket));
            } else if awaited_brackets.pop() != Some(bracket) {
                return self.expected("a bracket that matches the last open one", bracket);
            }

            let between = trim_commas(&list[after_last_bracket..offset]);
            if !between.is_empty() {
                let is_innermost = was_last_opening && !is_opening;
                if !is_innermost {
                    let what = "a list of pairs such as `[3,12]`, or a JSON object with a `path`";
                    return self.expected(what, between);
                }
                let with_brackets = &list[after_last_bracket - 1..=offset];
                entries.push(self.entry(with_brackets)?);
            }
            after_last_bracket = offset + 1;
            was_last_opening = is_opening;
        }

        if !awaited_brackets.is_empty() {
            let end = &list[list.trim_end().len()..];
            return self.fail(end, "the file ends before its list does");
        }
        let rest = trim_commas(&list[after_last_bracket..]);
        if !rest.is_empty() {
            return self.expected("a pair such as `[3,12]`", rest);
        }
        Some(entries)
    }

    fn entry(&mut self, group: &'a str) -> Option<Entry> {
        if group.starts_with('{') {
            self.keyed_entry(group)
        } else {
            self.pair_entry(group)
        }
    }

    /// `[3,12]` or `(3, 12)`, which may span lines.
    fn pair_entry(&mut self, group: &'a str) -> Option<Entry> {
        let at = self.locate(group).at();
        let mut values = without_brackets(group)
            .split(|character| is_separator(character) || matches!(character, '\r' | '\n'))
            .filter(|value| !value.is_empty());
        let (Some(row), Some(col), None) = (values.next(), values.next(), values.next()) else {
            return self.reporter.fail(Code::Syntax, at, || {
                let words: Vec<_> = group.split_whitespace().take(MOST_WORDS_SHOWN).collect();
                let found = quote(&words.join(" "));
                format!("expected a row and a column, such as `[3,12]`, found {found}")
            });
        };
        Some(Entry {
            row: self.integer("a row", row)?,
            col: self.integer("a column", col)?,
            at,
        })
    }

    /// `{"row": 3, "col": 12}` or `{'x': 12, 'y': 3}`. Other keys are ignored.
    fn keyed_entry(&mut self, group: &'a str) -> Option<Entry> {
        let row = self.member(group, &["row", "y"])?;
        let row = self.integer("a row as a whole number", row)?;
        let col = self.member(group, &["col", "column", "x"])?;
        let col = self.integer("a column as a whole number", col)?;
        Some(Entry {
            row,
            col,
            at: self.locate(group).at(),
        })
    }

    /// The value of the first of these keys that the group has.
    fn member(&mut self, group: &'a str, keys: &[&str]) -> Option<&'a str> {
        if let Some(value) = keys.iter().find_map(|key| value_of(group, key)) {
            return Some(value);
        }
        let keys = list(keys.iter().map(|key| quote(key)), "or");
        self.fail(group, &format!("this cell has no {keys}"))
    }

    fn integer(&mut self, what: &str, text: &'a str) -> Option<i64> {
        // It takes a search to locate the text, which only an error needs.
        let unlocated = LineSlice {
            text,
            ..LineSlice::default()
        };
        unlocated.integer().or_else(|| self.expected(what, text))
    }

    fn fail<T>(&mut self, part: &str, message: &str) -> Option<T> {
        let at = self.locate(part).at();
        self.reporter.fail(Code::Syntax, at, || message.into())
    }

    fn expected<T>(&mut self, what: &str, found: &str) -> Option<T> {
        let found = self.locate(found);
        self.reporter.expected(what, found)
    }

    /// As much of a part of the text as lies on the line where it starts.
    fn locate(&self, part: &str) -> LineSlice<'a> {
        let address = |text: &str| text.as_ptr().addr();
        let lines_up_to_part = self
            .lines
            .partition_point(|line| address(line.text) <= address(part));
        let line = self.lines[lines_up_to_part.saturating_sub(1)];
        let start = (address(part) - address(line.text)).min(line.text.len());
        let end = (start + part.len()).min(line.text.len());
        line.part(&line.text[start..end])
    }
}

fn closing_bracket(opening: &str) -> &'static str {
    match opening {
        "[" => "]",
        "(" => ")",
        _ => "}",
    }
}

fn without_brackets(group: &str) -> &str {
    &group[1..group.len() - 1]
}

fn trim_commas(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == ',')
}

/// The value of a key between a pair of braces.
fn value_of<'a>(group: &'a str, wanted: &str) -> Option<&'a str> {
    let mut rest = without_brackets(group);
    loop {
        let comma = comma_outside_strings(rest);
        let member = &rest[..comma.unwrap_or(rest.len())];
        if let Some((key, value)) = member.split_once(':')
            && key.trim().trim_matches(['"', '\'']) == wanted
        {
            return Some(value.trim());
        }
        rest = &rest[comma? + 1..];
    }
}

fn comma_outside_strings(text: &str) -> Option<usize> {
    let mut open_quote = None;
    let mut is_escaped = false;
    for (offset, character) in text.char_indices() {
        if character == ',' && open_quote.is_none() {
            return Some(offset);
        }
        if is_escaped {
            is_escaped = false;
        } else if character == '\\' {
            is_escaped = true;
        } else if open_quote == Some(character) {
            open_quote = None;
        } else if open_quote.is_none() && matches!(character, '"' | '\'') {
            open_quote = Some(character);
        }
    }
    None
}

/// The character at which the JSON parser stopped. Its lines end at LF alone.
fn json_error_location(text: &str, error: &serde_json::Error) -> Location {
    let lines_above = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let line_start: usize = lines_above.map(str::len).sum();
    let parsed = &text[..text.ceil_char_boundary(line_start + error.column())];
    let last_line = line_slice::lines(parsed).last().unwrap_or_default();
    last_line.last_character().at()
}

/// Without the line and column, which the diagnostic has.
fn json_error_cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.split_once(" at line ") {
        Some((cause, _)) => cause.into(),
        None => message,
    }
}
