//! The fix that turns text art into rows.

use mdl_render::Figure;
use mdl_syntax::settings::Key;
use mdl_syntax::{Line, Source};

use super::fix::Fix;
use crate::Document;
use crate::art::{PastedArt, key_of};
use crate::compiler::write::{self, Method};
use crate::edits::edits_to;

/// The settings that describe the cells, so that the old text's values no longer hold.
const SET_BY_ART: [Key; 3] = [Key::Size, Key::Entrance, Key::Exit];

/// Puts rows where the art is, in place of any rows and paths. Comments and other settings stay.
pub fn to_rows(document: &Document, art: &PastedArt) -> Option<Fix> {
    let source = document.source();
    let written = write::text(&Figure::new(art.maze.clone()), Method::Rows).ok()?;
    let written = Source::parse(written.trim_end());

    let mut wanted: Vec<String> = Vec::new();
    let mut first_setting = None;
    for (number, line) in source.lines().iter().enumerate() {
        if first_setting.is_none() && (number == art.lines.start || key_of(line).is_some()) {
            first_setting = Some(wanted.len());
        }
        if number == art.lines.start {
            wanted.extend(missing_lines(document, &written));
        } else if !art.lines.contains(&number)
            && let Some(text) = updated_line(line, &written)
        {
            wanted.push(text);
        }
    }
    // The version must be the first setting.
    if !document.has_setting(Key::Version) {
        let version = setting_in(&written, Key::Version)?;
        wanted.insert(first_setting?, version.to_owned());
    }
    if wanted.last().is_some_and(|last| !last.is_empty()) {
        wanted.push(String::new());
    }

    let title = if source.lines().iter().any(|line| line.item.lays_cells()) {
        "Turn the art into rows, in place of the old maze"
    } else {
        "Turn the art into rows"
    };
    let edits = edits_to(source, &wanted.join(source.line_ending()));
    Some(Fix::new(title, edits))
}

/// The rows, below the settings that the document does not have yet, apart from the version.
fn missing_lines(document: &Document, written: &Source) -> Vec<String> {
    let mut lines = Vec::new();
    for line in written.lines() {
        let is_missing = match key_of(line) {
            Some(Key::Version) => false,
            Some(Key::Terrain) | None => true,
            Some(key) => setting_in(document.source(), key).is_none(),
        };
        if is_missing {
            lines.push(line.text.to_string());
        }
    }
    lines
}

/// What becomes of a line outside the art. `None` if it goes.
fn updated_line(line: &Line, written: &Source) -> Option<String> {
    let new_code = match key_of(line) {
        Some(key) if SET_BY_ART.contains(&key) => setting_in(written, key),
        Some(Key::Version) if needs_newer_version(written) => setting_in(written, Key::Version),
        _ if line.item.lays_cells() => None,
        _ => return Some(line.text.to_string()),
    };
    let Some(new_code) = new_code else {
        return Some(line.slice(line.comment()?).to_owned());
    };
    let mut text = line.text.to_string();
    text.replace_range(line.code.range(), new_code);
    Some(text)
}

fn needs_newer_version(written: &Source) -> bool {
    setting_in(written, Key::Version) != Some("[version:1.0]")
}

fn setting_in(source: &Source, key: Key) -> Option<&str> {
    let line = source.lines().iter().find(|line| key_of(line) == Some(key));
    line.map(|line| &*line.text)
}
