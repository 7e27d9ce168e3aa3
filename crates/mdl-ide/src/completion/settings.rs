//! Completes the names and values of settings.

use mdl_syntax::settings::{Key, Kind, Scope};

use super::cursor::Cursor;
use super::item::{Completion, CompletionKind};
use super::values::{colors, coordinate};
use crate::hover::describe_setting;

/// The settings that the file can still take. `open` and `close` are the brackets that it lacks.
pub fn names(cursor: &Cursor, open: &str, close: &str) -> Vec<Completion> {
    let mut items = Vec::new();
    for &key in Key::ALL.iter() {
        if !can_be_added(cursor, key) {
            continue;
        }
        let name = key.name();
        let example = key.info().example;
        let detail = format!("[{name}:{example}]");
        let has_value = cursor.after.starts_with(':');
        let mut item = if has_value {
            Completion::new(CompletionKind::Setting, name, detail)
        } else {
            Completion::new(CompletionKind::Setting, format!("{open}{name}:"), detail)
                .with_example(format!("{example}{close}"))
        };
        item.label = name.into();
        item.doc = Some(describe_setting(key));
        items.push(item);
    }
    items
}

fn can_be_added(cursor: &Cursor, key: Key) -> bool {
    if key.info().scope == Scope::Generator && !cursor.is_in_config() {
        return false;
    }
    let given = cursor.document.settings().all(key);
    let is_set_elsewhere = given
        .iter()
        .any(|given| given.number != Some(cursor.line_number));
    key.is_repeatable() || !is_set_elsewhere
}

/// Completes the part of the value that the cursor is in. Commas separate the parts.
pub fn values(cursor: &Cursor, key: Key) -> Vec<Completion> {
    if cursor.before.contains('(') {
        return Vec::new();
    }
    let kind = key.info().kind;
    let close = if cursor.after.is_empty() { "]" } else { "" };
    match (kind, cursor.commas_before()) {
        (Kind::Color, 0) => colors(close),
        (Kind::Cell, 0) | (Kind::Cells, _) => coordinate_unless_number(cursor, close),
        (Kind::Version | Kind::Mode | Kind::Choice(_), 0) => words(key, &kind.words(), close),
        // [terrain:letter,cost,colour]
        (Kind::Terrain, 1) => words(key, &["wall"], ""),
        (Kind::Terrain, 2) => colors(close),
        // [actor:kind,cell]
        (Kind::Actor, 0) => words(key, &kind.words(), ""),
        (Kind::Actor, 1) => coordinate_unless_number(cursor, close),
        _ => Vec::new(),
    }
}

/// A cell can also be written as `3,4`, and whoever types that does not want `c(`.
fn coordinate_unless_number(cursor: &Cursor, close: &str) -> Vec<Completion> {
    if cursor.typed.parse::<u32>().is_ok() {
        return Vec::new();
    }
    vec![coordinate(close)]
}

fn words(key: Key, words: &[&str], close: &str) -> Vec<Completion> {
    let mut items = Vec::new();
    for &word in words {
        let is_default = key.info().default == Some(word);
        let detail = if is_default { "the default" } else { "" };
        items.push(Completion::new(CompletionKind::Value, word, detail).with_example(close));
    }
    items
}
