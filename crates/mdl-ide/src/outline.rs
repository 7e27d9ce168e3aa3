//! The shape of a file, for its outline and for folding.

use std::ops::RangeInclusive;

use mdl_syntax::tree::Item;
use mdl_syntax::{Line, Location, Source, Span};

/// An outline longer than this is of no use to a reader, and slows the editor.
const MOST_ENTRIES: usize = 10_000;
const LONGEST_DETAIL: usize = 40;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: Kind,
    pub name: String,
    pub detail: String,
    pub code: Location,
    pub label: Location,
}

fn kind_of(line: &Line) -> Option<Kind> {
    match line.item {
        Item::Blank => line.comment().map(|_| Kind::Comment),
        Item::Unknown => None,
        Item::Setting(_) => Some(Kind::Setting),
        Item::Row(_) => Some(Kind::Row),
        Item::Path(_) => Some(Kind::Path),
        Item::Trail(_) | Item::Chain(_) => Some(Kind::Trail),
    }
}

/// The blocks of more than one line, by their first line. A block of comments may lie inside another.
pub fn folds(source: &Source) -> Vec<Block> {
    let (mut code, mut comments): (Vec<Block>, Vec<Block>) = Default::default();
    for (number, kind) in source
        .numbered()
        .filter_map(|(number, line)| Some((number, kind_of(line)?)))
    {
        let blocks = if kind == Kind::Comment {
            &mut comments
        } else {
            &mut code
        };
        match blocks.last_mut() {
            Some(last)
                if last.kind == kind
                    && (kind != Kind::Comment || last.lines.end() + 1 == number) =>
            {
                last.lines = *last.lines.start()..=number;
            }
            _ => blocks.push(Block {
                kind,
                lines: number..=number,
            }),
        }
    }
    code.append(&mut comments);
    code.retain(|block| block.lines.start() < block.lines.end());
    code.sort_by_key(|block| *block.lines.start());
    code
}

/// An entry for each setting and statement.
pub fn entries(source: &Source) -> Vec<Entry> {
    let entry = |(number, line): (u32, &Line)| {
        let kind = kind_of(line).filter(|&kind| kind != Kind::Comment)?;
        let code = line.slice(line.code);
        let (head, rest) = code.split_once(':').unwrap_or((code, ""));
        let label = match &line.item {
            Item::Setting(setting) => setting.name,
            _ => Span {
                end: line.code.start + head.trim_end().len() as u32,
                ..line.code
            },
        };
        let short = |text: &str| match text.char_indices().nth(LONGEST_DETAIL) {
            Some((cut, _)) => format!("{}...", &text[..cut]),
            None => text.into(),
        };
        let name = short(line.slice(label)).to_lowercase();
        let detail = short(rest.trim_end_matches([';', ']']).trim());
        (!name.trim().is_empty()).then(|| Entry {
            kind,
            name,
            detail,
            code: line.code.on(number),
            label: label.on(number),
        })
    };
    source
        .numbered()
        .filter_map(entry)
        .take(MOST_ENTRIES)
        .collect()
}
