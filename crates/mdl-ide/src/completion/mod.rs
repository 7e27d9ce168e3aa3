//! What could be typed at the cursor. It goes by the text before the cursor, which seldom parses.
//!
//! A completion leaves nothing to the right of the cursor, where typing on would double it and
//! Enter would push it down. What it suggests beyond its own text, closers included, is one
//! selected example: typing replaces it and Tab keeps it.

mod cursor;
mod item;
mod settings;
mod statements;
mod values;

use mdl_syntax::Position;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;

use self::cursor::Cursor;
pub use self::item::{Completion, CompletionKind, Completions};
use crate::Document;

/// In `v: p(path,from,to,colour)`, the commas before the colour.
const COMMAS_BEFORE_COLOR: usize = 3;

pub fn complete(document: &Document, position: Position) -> Option<Completions> {
    let cursor = Cursor::at(document, position)?;
    let items = items(&cursor);
    if items.is_empty() {
        return None;
    }
    Some(Completions {
        replace: cursor.word.on(cursor.line_number),
        items,
    })
}

fn items(cursor: &Cursor) -> Vec<Completion> {
    let before = cursor.before.as_str();
    if is_after_color(cursor) {
        return values::styles();
    }
    if before.is_empty() && cursor.after.is_empty() {
        return line_starts(cursor);
    }
    if before == "[" {
        let close = if cursor.after.starts_with(']') {
            ""
        } else {
            "]"
        };
        return settings::names(cursor, "", close);
    }
    if before == "vc:" || before == "vs:" {
        return values::colors("");
    }

    match &cursor.line.item {
        Item::Setting(setting) => {
            let is_in_value = before.contains(':') && !before.contains(']');
            if is_in_value && let Some(key) = setting.key {
                return settings::values(cursor, key);
            }
        }
        Item::Path(_) => {
            if before.ends_with(":p(") {
                return statements::path_numbers(cursor);
            }
            let has_no_moves = cursor.after.is_empty() || cursor.after.starts_with(';');
            if before.ends_with(':') && cursor.typed.len() <= 1 && has_no_moves {
                return statements::path_starts(cursor);
            }
        }
        Item::Trail(_) => {
            if before.ends_with(":p(") {
                return statements::path_numbers(cursor);
            }
            if before.ends_with(',') && cursor.commas_before() == COMMAS_BEFORE_COLOR {
                return values::colors("");
            }
        }
        Item::Chain(chain) => {
            if before.ends_with('>') && !cursor.after.starts_with('(') {
                return statements::next_cells(cursor, chain);
            }
        }
        Item::Blank | Item::Unknown | Item::Row(_) => {}
    }
    Vec::new()
}

/// Whether the cursor follows a trail's colour, where its style may go.
///
/// A half-typed line has no colour in its tree yet, so only the text can tell.
fn is_after_color(cursor: &Cursor) -> bool {
    let from_color_on = match &cursor.line.item {
        Item::Trail(_) => cursor
            .before
            .splitn(COMMAS_BEFORE_COLOR + 1, ',')
            .nth(COMMAS_BEFORE_COLOR),
        _ => cursor.before.strip_prefix("vc:"),
    };
    let Some(text) = from_color_on else {
        return false;
    };
    let is_balanced = text.matches('(').count() == text.matches(')').count();
    let has_moved_on = text.contains("c(") || text.ends_with([',', ';']);
    !text.is_empty() && is_balanced && !has_moved_on
}

/// Settings come first until the maze has a size, and statements after that.
fn line_starts(cursor: &Cursor) -> Vec<Completion> {
    let settings = settings::names(cursor, "[", "]");
    if cursor.is_in_config() {
        return settings;
    }
    let statements = statements::new_statements(cursor);
    if cursor.document.has_setting(Key::Size) {
        [statements, settings].concat()
    } else {
        [settings, statements].concat()
    }
}
