//! Pairs in brackets: JSON, the output of `mdl solve --json`, or what Python prints.

use std::collections::HashMap;

use mdl_syntax::Location;
use mdl_syntax::code::Code;
use serde_json::value::RawValue;

use super::Entry;
use crate::log::Log;
use crate::piece::{self, Piece};

type Object<'a> = HashMap<String, &'a RawValue>;

pub(super) fn read(text: &str, log: &mut Log) -> Option<Vec<Entry>> {
    let lines: Vec<Piece> = piece::lines(text).filter(|line| !line.text.is_empty()).collect();
    let place = |part: &str| first_line_of(&lines, part);
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Object>();
    let first = objects.next();
    if let Some(Err(error)) = &first
        && text.trim_start().starts_with('{')
        && text.contains("\"path\"")
    {
        return log.fail(Code::Syntax, json_place(text, error), || format!("this is not valid JSON: {}", cause(error)));
    }
    let list = match first.and_then(Result::ok).and_then(|object| object.get("path").map(|path| path.get())) {
        Some(path) if objects.next().is_some() => {
            return log
                .fail(Code::Syntax, place(path).at(), || "the file holds the runs of several mazes; keep one".into());
        }
        Some(path @ "null") => return log.fail(Code::Syntax, place(path).at(), || "this run found no route".into()),
        path => path.unwrap_or(text),
    };

    let mut entries = Vec::new();
    // The open brackets, and where the text since the last bracket starts.
    let (mut open, mut since, mut after_opening) = (Vec::new(), 0, false);
    for (offset, bracket) in list.match_indices(['[', '(', '{', ']', ')', '}']) {
        let closes =
            ["[]", "()", "{}"].iter().find_map(|pair| pair.strip_suffix(bracket).filter(|opener| !opener.is_empty()));
        let between = list[since..offset].trim_matches(|c: char| c.is_whitespace() || c == ',');
        if closes.is_some() && open.pop() != closes {
            return log.expected("a bracket that matches the last open one", place(&list[offset..=offset]));
        } else if closes.is_some() && after_opening && !between.is_empty() {
            let group = &list[since - 1..=offset];
            let (row, col) =
                pair(group).or_else(|| log.expected("a row and a column, such as `[3,12]`", place(group)))?;
            entries.push(Entry { row, col, at: place(group).at() });
        } else if !between.is_empty() {
            return log.expected("a list of pairs such as `[3,12]`, or an object with a `path`", place(between));
        }
        open.extend(closes.is_none().then_some(bracket));
        (since, after_opening) = (offset + 1, closes.is_none());
    }
    let rest = list[since..].trim_matches(|c: char| c.is_whitespace() || c == ',');
    if !open.is_empty() {
        let end: Location = place(&list[list.trim_end().len()..]).at();
        return log.fail(Code::Syntax, end, || "the file ends before its list does".into());
    }
    if rest.is_empty() { Some(entries) } else { log.expected("a pair such as `[3,12]`", place(rest)) }
}

/// The character at which the JSON parser stopped. Its lines end at LF alone.
fn json_place(text: &str, error: &serde_json::Error) -> Location {
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let before = &text[..text.ceil_char_boundary(above + error.column())];
    piece::lines(before).last().unwrap_or_default().last_character().at()
}

/// Without the line and column, which the diagnostic has.
fn cause(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().into()
}

fn pair(group: &str) -> Option<(i64, i64)> {
    let integer = |text: &str| Piece { text, ..Piece::default() }.integer();
    if let Ok(object) = serde_json::from_str::<Object>(group) {
        let field = |names: &[&str]| integer(names.iter().find_map(|&name| object.get(name))?.get());
        return field(&["row", "y"]).zip(field(&["col", "column", "x"]));
    }
    let text = group.replace(['\r', '\n'], " ");
    Piece { text: &text, ..Piece::default() }.pair()
}

/// As much of a slice of the text as lies on the line where it starts.
fn first_line_of<'a>(lines: &[Piece<'a>], part: &str) -> Piece<'a> {
    let address = |text: &str| text.as_ptr().addr();
    let line = lines[lines.partition_point(|line| address(line.text) <= address(part)).saturating_sub(1)];
    let start = (address(part) - address(line.text)).min(line.text.len());
    line.part(&line.text[start..line.text.len().min(start + part.len())])
}
