//! Pairs in brackets: JSON, the output of `mdl solve --json`, or what Python prints.

use std::collections::HashMap;

use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::{list, quote};
use serde_json::value::RawValue;

use super::Entry;
use crate::log::Log;
use crate::piece::{self, Piece};

type Object<'a> = HashMap<String, &'a RawValue>;

pub(super) fn read(text: &str, log: &mut Log) -> Option<Vec<Entry>> {
    let lines: Vec<Piece> = piece::lines(text)
        .filter(|line| !line.text.is_empty())
        .collect();
    let place = |part: &str| first_line_of(&lines, part);
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Object>();
    let first = objects.next();
    if let Some(Err(error)) = &first
        && text.trim_start().starts_with('{')
        && text.contains("\"path\"")
    {
        return log.fail(Code::Syntax, json_place(text, error), || {
            format!("this is not valid JSON: {}", cause(error))
        });
    }
    let list = match first
        .and_then(Result::ok)
        .and_then(|object| object.get("path").map(|path| path.get()))
    {
        Some(path) if objects.next().is_some() => {
            return log.fail(Code::Syntax, place(path).at(), || {
                "the file holds the runs of several mazes; keep one".into()
            });
        }
        Some(path @ "null") => {
            return log.fail(Code::Syntax, place(path).at(), || {
                "this run found no route".into()
            });
        }
        path => path.unwrap_or(text),
    };

    let mut entries = Vec::new();
    // The open brackets, and where the text since the last bracket starts.
    let (mut open, mut since, mut after_opening) = (Vec::new(), 0, false);
    for (offset, bracket) in list.match_indices(['[', '(', '{', ']', ')', '}']) {
        let closes = ["[]", "()", "{}"].iter().find_map(|pair| {
            pair.strip_suffix(bracket)
                .filter(|opener| !opener.is_empty())
        });
        let between = list[since..offset].trim_matches(|c: char| c.is_whitespace() || c == ',');
        if closes.is_some() && open.pop() != closes {
            return log.expected(
                "a bracket that matches the last open one",
                place(&list[offset..=offset]),
            );
        } else if closes.is_some() && after_opening && !between.is_empty() {
            let group = &list[since - 1..=offset];
            let (row, col) = if bracket == "}" {
                keyed(group, place, log)
            } else {
                pair(group, place, log)
            }?;
            entries.push(Entry {
                row,
                col,
                at: place(group).at(),
            });
        } else if !between.is_empty() {
            return log.expected(
                "a list of pairs such as `[3,12]`, or a JSON object with a `path`",
                place(between),
            );
        }
        open.extend(closes.is_none().then_some(bracket));
        (since, after_opening) = (offset + 1, closes.is_none());
    }
    let rest = list[since..].trim_matches(|c: char| c.is_whitespace() || c == ',');
    if !open.is_empty() {
        let end: Location = place(&list[list.trim_end().len()..]).at();
        return log.fail(Code::Syntax, end, || {
            "the file ends before its list does".into()
        });
    }
    if rest.is_empty() {
        Some(entries)
    } else {
        log.expected("a pair such as `[3,12]`", place(rest))
    }
}

/// The character at which the JSON parser stopped. Its lines end at LF alone.
fn json_place(text: &str, error: &serde_json::Error) -> Location {
    let above: usize = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let before = &text[..text.ceil_char_boundary(above + error.column())];
    piece::lines(before)
        .last()
        .unwrap_or_default()
        .last_character()
        .at()
}

/// Without the line and column, which the diagnostic has.
fn cause(error: &serde_json::Error) -> String {
    error
        .to_string()
        .split(" at line ")
        .next()
        .unwrap_or_default()
        .into()
}

fn integer(text: &str) -> Option<i64> {
    Piece {
        text,
        ..Piece::default()
    }
    .integer()
}

/// `[3,12]` or `(3, 12)`, which may span lines.
fn pair<'a>(
    group: &'a str,
    place: impl Fn(&str) -> Piece<'a>,
    log: &mut Log,
) -> Option<(i64, i64)> {
    let inner = &group[1..group.len() - 1];
    let mut values = inner
        .split(|c| piece::is_separator(c) || c == '\r' || c == '\n')
        .filter(|it| !it.is_empty());
    if let (Some(row), Some(col), None) = (values.next(), values.next(), values.next()) {
        let mut number = |value, what| integer(value).or_else(|| log.expected(what, place(value)));
        return Some((number(row, "a row")?, number(col, "a column")?));
    }
    log.fail(Code::Syntax, place(group).at(), || {
        let found: Vec<_> = group.split_whitespace().take(60).collect();
        format!(
            "expected a row and a column, such as `[3,12]`, found {}",
            quote(&found.join(" "))
        )
    })
}

/// `{"row": 3, "col": 12}` or `{'x': 12, 'y': 3}`. Other keys may hold what JSON does not know, such as `None`.
fn keyed<'a>(
    group: &'a str,
    place: impl Fn(&str) -> Piece<'a>,
    log: &mut Log,
) -> Option<(i64, i64)> {
    let mut number = |keys: &[&str], what| {
        let value_of = |wanted| {
            members(group)
                .find(|(key, _)| key == wanted)
                .map(|(_, value)| value)
        };
        let Some(value) = keys.iter().find_map(value_of) else {
            let message = || {
                format!(
                    "this cell has no {}",
                    list(keys.iter().map(|key| quote(key)), "or")
                )
            };
            return log.fail(Code::Syntax, place(group).at(), message);
        };
        integer(value).or_else(|| log.expected(what, place(value)))
    };
    Some((
        number(&["row", "y"], "a row as a whole number")?,
        number(&["col", "column", "x"], "a column as a whole number")?,
    ))
}

/// The keys and values between a pair of braces.
fn members(group: &str) -> impl Iterator<Item = (&str, &str)> {
    let (mut open_quote, mut is_escaped) = (None, false);
    let ends_member = move |character| {
        match character {
            _ if is_escaped => {}
            '"' | '\'' if open_quote.is_none() => open_quote = Some(character),
            _ if open_quote == Some(character) => open_quote = None,
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
        character == ',' && open_quote.is_none()
    };
    let members = group[1..group.len() - 1]
        .split(ends_member)
        .filter_map(|member| member.split_once(':'));
    members.map(|(key, value)| (key.trim().trim_matches(['"', '\'']), value.trim()))
}

/// As much of a slice of the text as lies on the line where it starts.
fn first_line_of<'a>(lines: &[Piece<'a>], part: &str) -> Piece<'a> {
    let address = |text: &str| text.as_ptr().addr();
    let line = lines[lines
        .partition_point(|line| address(line.text) <= address(part))
        .saturating_sub(1)];
    let start = (address(part) - address(line.text)).min(line.text.len());
    line.part(&line.text[start..line.text.len().min(start + part.len())])
}
