//! Edits made as the user types, so that a line ends with the right closers.
//!
//! The user, the editor and a snippet may each have written some of them.

use mdl_syntax::text::is_closer_or_space;
use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, Line, Position, Source, Span};

use crate::closers::{closed, closed_line};
use crate::edits::line_edit;

/// The characters that [`after_typing`] answers.
pub const TRIGGERS: [&str; 3] = ["\n", ";", "]"];

/// `cursor` is after the character, which is in the text already.
pub fn after_typing(source: &Source, cursor: Position, typed: &str) -> Vec<Edit> {
    let edits = match typed {
        "\n" => finish_line_above(source, cursor.line),
        ";" | "]" => drop_extra_closers(source, cursor.line),
        _ => None,
    };
    edits.unwrap_or_default()
}

/// Gives the line that Enter ended its closers, and takes back those that Enter pushed down.
fn finish_line_above(source: &Source, new_line: u32) -> Option<Vec<Edit>> {
    let number_above = new_line.checked_sub(1)?;
    let above = source.line(number_above)?;
    let pushed_down = &source.line(new_line)?.text;
    let pushed_only_closers = pushed_down
        .chars()
        .all(|character| character == '"' || is_closer_or_space(character));
    if above.comment().is_some() || !pushed_only_closers {
        return None;
    }
    let closers = pushed_down.trim_start();
    if closers.is_empty() && above.error.is_none() {
        return None;
    }

    let finished = closed(&format!("{}{}{closers}", above.text, lost_example(above)))?;
    let mut edits = Vec::new();
    if let Some(edit) = line_edit(number_above, above, &finished) {
        edits.push(edit);
    }
    if !closers.is_empty() {
        let span = Span::new(pushed_down.len() - closers.len(), pushed_down.len());
        edits.push(Edit::replace(span.on(new_line), ""));
    }
    Some(edits)
}

/// Enter replaces the selected example of a completion, so a setting with no value gets it back.
fn lost_example(line: &Line) -> &'static str {
    if let Item::Setting(setting) = &line.item
        && let Some(key) = setting.key
        && line.text[setting.name.end as usize..] == *":"
    {
        return key.info().example;
    }
    ""
}

fn drop_extra_closers(source: &Source, number: u32) -> Option<Vec<Edit>> {
    let line = source.line(number)?;
    let error = line.error.as_ref()?;
    if !error.has_extra_closers {
        return None;
    }
    let edit = line_edit(number, line, &closed_line(line)?)?;
    Some(vec![edit])
}
