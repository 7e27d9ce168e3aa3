//! Fixes that add, correct or move settings.

use mdl_syntax::code::Code;
use mdl_syntax::format;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;

use super::fix::{Fix, Site};
use crate::Document;
use crate::edits::{self, edits_to, insert_lines};

/// Adds the oldest version that has all that the file uses.
pub fn add_version(document: &Document) -> Option<Fix> {
    if document.has_setting(Key::Version) {
        return None;
    }
    let oldest = add_on_line(document, 0, "[version:1.0]");
    if document.with_edits(&oldest.edits).count(Code::NeedsVersion) == 0 {
        return Some(oldest);
    }
    Some(add_on_line(document, 0, "[version:1.1]"))
}

pub fn add_unit(document: &Document) -> Option<Fix> {
    // A file with neither of these may not be a maze at all.
    if !document.has_setting(Key::Size) && !document.has_setting(Key::Version) {
        return None;
    }
    Some(add_below(document, &[Key::Size, Key::Version], "[unit:25]"))
}

/// Adds a setting below the first of these that is above the statements, or else at the top.
pub fn add_below(document: &Document, keys: &[Key], setting: &str) -> Fix {
    let lines = document.source().lines();
    let lines_above_statements = lines
        .iter()
        .take_while(|line| !line.item.is_statement())
        .count();
    for &key in keys {
        if let Some(given) = document.settings().last(key)
            && let Some(number) = given.number
            && (number as usize) < lines_above_statements
        {
            return add_on_line(document, number + 1, setting);
        }
    }
    add_on_line(document, 0, setting)
}

fn add_on_line(document: &Document, number: u32, setting: &str) -> Fix {
    let edit = insert_lines(document.source(), number, [setting.to_owned()]);
    Fix::new(format!("Add `{setting}`"), [edit])
}

/// For a misspelled name of a setting.
pub fn nearest_name(Site { line, at, .. }: Site) -> Option<Fix> {
    let name = line.slice(at.into());
    if Key::from_name(name).is_some() {
        return None;
    }
    let nearest = Key::nearest(name)?;
    Some(Fix::replace(at, nearest.name().into()))
}

/// For a misspelled word in a setting's value, or in a trail's colour or style.
pub fn nearest_word(Site { line, at, .. }: Site) -> Option<Fix> {
    let invalid = match &line.item {
        Item::Setting(setting) => setting.value.as_ref()?.as_ref().err()?,
        item => item
            .paint()?
            .faults()
            .find(|invalid| invalid.span == at.into())?,
    };
    Some(Fix::replace(at, invalid.suggestion(line)?.into()))
}

/// Moves all misplaced settings at once: moving one past another of its name changes which wins.
pub fn move_up(document: &Document) -> Fix {
    let source = document.source();
    let lines: Vec<&str> = format::in_order(source).map(|line| &*line.text).collect();
    let edits = edits_to(source, &lines.join(source.line_ending()));
    Fix::new("Move the settings to their place", edits)
}

pub fn raise_version(document: &Document) -> Option<Fix> {
    let edit = edits::raise_version(document)?;
    Some(Fix::new("Raise the version to 1.1", [edit]))
}
