//! The shape of a file, for its outline and for folding.

use std::ops::RangeInclusive;

use mdl_syntax::tree::Item;
use mdl_syntax::{Line, Location, Source, Span};

/// An outline longer than this is of no use to a reader, and slows the editor.
const MOST_ENTRIES: usize = 10_000;

/// Names and details are cut after this many characters.
const LONGEST_TEXT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Comment,
    Setting,
    Row,
    Path,
    Trail,
}

/// Lines of one kind, with nothing but blank lines and comments between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: Kind,
    pub lines: RangeInclusive<u32>,
}

/// A setting or statement in the outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: Kind,
    /// What comes before the colon, such as `size` or `p1`.
    pub name: String,
    /// What comes after it.
    pub detail: String,
    /// The line without its comment.
    pub code: Location,
    /// Where the name is.
    pub label: Location,
}

fn kind_of(line: &Line) -> Option<Kind> {
    match line.item {
        Item::Blank if line.comment().is_some() => Some(Kind::Comment),
        Item::Blank | Item::Unknown => None,
        Item::Setting(_) => Some(Kind::Setting),
        Item::Row(_) => Some(Kind::Row),
        Item::Path(_) => Some(Kind::Path),
        Item::Trail(_) | Item::Chain(_) => Some(Kind::Trail),
    }
}

/// The blocks of more than one line, from the top. A block of comments may lie inside another.
pub fn folds(source: &Source) -> Vec<Block> {
    let mut code_blocks = Vec::new();
    let mut comment_blocks = Vec::new();
    for (number, line) in source.numbered() {
        match kind_of(line) {
            Some(Kind::Comment) => add_line(&mut comment_blocks, Kind::Comment, number),
            Some(kind) => add_line(&mut code_blocks, kind, number),
            None => {}
        }
    }

    let mut blocks = code_blocks;
    blocks.append(&mut comment_blocks);
    blocks.retain(|block| block.lines.start() < block.lines.end());
    blocks.sort_by_key(|block| *block.lines.start());
    blocks
}

/// Adds the line to the last block, or starts a new block with it.
fn add_line(blocks: &mut Vec<Block>, kind: Kind, number: u32) {
    if let Some(last) = blocks.last_mut()
        && last.kind == kind
    {
        // Any other line, even a blank one, ends a block of comments.
        let follows_directly = last.lines.end() + 1 == number;
        if kind != Kind::Comment || follows_directly {
            last.lines = *last.lines.start()..=number;
            return;
        }
    }
    blocks.push(Block {
        kind,
        lines: number..=number,
    });
}

/// An entry for each setting and statement.
pub fn entries(source: &Source) -> Vec<Entry> {
    source
        .numbered()
        .filter_map(|(number, line)| entry(number, line))
        .take(MOST_ENTRIES)
        .collect()
}

fn entry(number: u32, line: &Line) -> Option<Entry> {
    let kind = kind_of(line)?;
    if kind == Kind::Comment {
        return None;
    }
    let code = line.slice(line.code);
    let (before_colon, after_colon) = code.split_once(':').unwrap_or((code, ""));
    let label = match &line.item {
        Item::Setting(setting) => setting.name,
        _ => Span {
            start: line.code.start,
            end: line.code.start + before_colon.trim_end().len() as u32,
        },
    };
    let name = shortened(line.slice(label)).to_lowercase();
    if name.trim().is_empty() {
        return None;
    }
    Some(Entry {
        kind,
        name,
        detail: shortened(after_colon.trim_end_matches([';', ']']).trim()),
        code: line.code.on(number),
        label: label.on(number),
    })
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.into(),
    }
}
