//! Spells out a `v` trail as a `vc` line, which names each of its cells.

use mdl_render::Trail;
use mdl_syntax::tree::Item;
use mdl_syntax::{Line, Position};

use crate::Document;
use crate::compiler::write;
use crate::target::{Target, target_at};

/// The `vc` statement that draws what the `v` statement on this line does.
///
/// `None` if the file would be too large with all its trails spelled out.
pub(crate) fn trail_as_chain(document: &Document, number: u32) -> Option<String> {
    if write::check_size(spelled_bytes(document)?).is_err() {
        return None;
    }
    let line = document.source().line(number)?;
    if !line.is_whole() {
        return None;
    }
    let trail = trail_on(document, number, line)?;
    let paint = match line.item.paint() {
        Some(paint) => line.slice(paint.span()).into(),
        None => write::color(Trail::DEFAULT_COLOR),
    };
    Some(write::chain(&paint, trail.cells(document.walker()?)))
}

/// The most bytes that the text has with every `v` trail spelled out. `None` if it has none.
pub(crate) fn spelled_bytes(document: &Document) -> Option<u64> {
    *document
        .spelled_bytes_cache()
        .get_or_init(|| count_spelled_bytes(document))
}

fn count_spelled_bytes(document: &Document) -> Option<u64> {
    let maze = document.maze()?;
    let mut bytes: u64 = 0;
    let mut has_trail = false;
    for (number, line) in document.source().numbered() {
        bytes = bytes.saturating_add((line.text.len() + line.ending.len()) as u64);
        if let Some(Target::Trail { from, to, .. }) = trail_on(document, number, line) {
            bytes = bytes.saturating_add(write::chain_bytes(maze, (to - from).into()));
            has_trail = true;
        }
    }
    if has_trail { Some(bytes) } else { None }
}

fn trail_on<'a>(document: &'a Document, number: u32, line: &Line) -> Option<Target<'a>> {
    if !matches!(line.item, Item::Trail(_)) {
        return None;
    }
    let found = target_at(document, Position::new(number, line.code.start))?;
    Some(found.target)
}
