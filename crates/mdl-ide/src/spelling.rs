//! A `v` trail spelled out as a `vc` line.

use mdl_compiler::internal::write;
use mdl_render::Trail;
use mdl_syntax::Position;
use mdl_syntax::tree::Item;

use crate::Document;
use crate::target::{Target, target_at};

/// The `vc` statement that draws what the `v` on this line does. `None` unless the file has room for them all.
pub(crate) fn trail_as_chain(document: &Document, number: u32) -> Option<String> {
    write::check_size(document.spelled_bytes()?).ok()?;
    let line = document
        .source()
        .line(number)
        .filter(|line| line.is_whole())?;
    let (trail, _) = target_at(document, Position::new(number, line.code.start))?;
    let paint = line.item.paint().map_or_else(
        || write::color(Trail::DEFAULT_COLOR),
        |paint| line.slice(paint.span()).into(),
    );
    Some(write::chain(&paint, trail.cells(document.walker()?)))
}

/// The most bytes that the text has with every `v` trail spelled out. `None` if it has none.
pub(crate) fn bytes(document: &Document) -> Option<u64> {
    let (source, maze) = (document.source(), document.maze()?);
    let trails = source
        .numbered()
        .filter(|(_, line)| matches!(line.item, Item::Trail(_)));
    let chains = trails.filter_map(|(number, line)| {
        match target_at(document, Position::new(number, line.code.start))? {
            (Target::Trail(_, from, to), _) => Some(write::chain_bytes(maze, (to - from).into())),
            _ => None,
        }
    });
    let text: usize = source
        .lines()
        .iter()
        .map(|line| line.text.len() + line.ending.len())
        .sum();
    Some(
        chains
            .reduce(u64::saturating_add)?
            .saturating_add(text as u64),
    )
}
