//! Gives a setting a value in the text.

use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, Position};

use crate::edits::{append_settings, with_needed_version};
use crate::{Document, Override};

/// Rewrites the setting's line, and keeps its comment. A missing or repeatable one is added.
pub fn edits(document: &Document, new: &Override) -> Vec<Edit> {
    let source = document.source();
    let old = source.numbered().rfind(
        |(_, line)| matches!(&line.item, Item::Setting(setting) if setting.key == Some(new.key())),
    );
    let edit = match old {
        Some((number, line)) if !new.key().is_repeatable() => Edit {
            start: Position::new(number, line.code.start),
            end: Position::new(number, line.code.end),
            text: new.text().into(),
        },
        _ => append_settings(source, [new.text().to_owned()]),
    };
    with_needed_version(document, vec![edit])
}
