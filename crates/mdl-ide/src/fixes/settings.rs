use mdl_syntax::code::Code;
use mdl_syntax::format;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;

use super::{Fix, Site};
use crate::Document;
use crate::edits::{edits_to, insert_lines};

pub fn add_version(document: &Document) -> Option<Fix> {
    if document.analysis().settings.last(Key::Version).is_some() {
        return None;
    }
    let add = |version: &str| {
        let line = format!("[version:{version}]");
        Fix::new(
            format!("Add `{line}`"),
            [insert_lines(document.source(), 0, [line])],
        )
    };
    let oldest = add("1.0");
    let needs_newer = document
        .with_edits(&oldest.edits)
        .analysis()
        .findings
        .count(Code::NeedsVersion)
        > 0;
    Some(if needs_newer { add("1.1") } else { oldest })
}

/// A file without `version` and `size` may be no maze at all.
pub fn add_unit(document: &Document) -> Option<Fix> {
    let keys = [Key::Size, Key::Version];
    let has_either = keys
        .iter()
        .any(|&key| document.analysis().settings.last(key).is_some());
    has_either.then(|| add_below(document, &keys, "[unit:25]".into()))
}

/// Adds a setting below the first of these that stands above the statements, or else at the top.
pub fn add_below(document: &Document, keys: &[Key], setting: String) -> Fix {
    let source = document.source();
    let statements = source
        .numbered()
        .find(|(_, line)| line.item.is_statement())
        .map_or(u32::MAX, |(number, _)| number);
    let mut lines = keys
        .iter()
        .filter_map(|&key| document.analysis().settings.last(key)?.number);
    let number = lines
        .find(|&number| number < statements)
        .map_or(0, |number| number + 1);
    Fix::new(
        format!("Add `{setting}`"),
        [insert_lines(source, number, [setting])],
    )
}

pub fn nearest_name(Site { line, at, .. }: Site) -> Option<Fix> {
    let name = line.slice(at.into());
    Some(Fix::replace(
        at,
        Key::nearest(name)
            .filter(|_| Key::from_name(name).is_none())?
            .name()
            .into(),
    ))
}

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

/// Moves all of them at once: moving one past another of its name would change which wins.
pub fn move_up(document: &Document) -> Fix {
    let source = document.source();
    let lines: Vec<&str> = format::in_order(source).map(|line| &*line.text).collect();
    Fix::new(
        "Move the settings to their place",
        edits_to(source, &lines.join(source.line_ending())),
    )
}

pub fn raise_version(document: &Document) -> Option<Fix> {
    Some(Fix::new(
        "Raise the version to 1.1",
        [crate::edits::raise_version(document)?],
    ))
}
