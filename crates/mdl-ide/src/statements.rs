//! Finds rows, paths and the references to paths in the syntax tree.

use mdl_syntax::tree::{Item, Number, Path, Row, Start};
use mdl_syntax::{Edit, Line, Source, Span};

/// An `r` statement, and where it is.
#[derive(Clone, Copy)]
pub struct WrittenRow<'a> {
    pub line: u32,
    pub row: Row,
    text: &'a str,
}

impl WrittenRow<'_> {
    /// Whether it lays this row of the maze.
    pub fn is_for(self, row: u32) -> bool {
        self.row.number.value == i64::from(row)
    }

    /// The span of each letter, from column 0 on.
    pub fn letter_spans(self) -> impl Iterator<Item = Span> {
        self.row.cells.letters(self.text).map(|(_, span)| span)
    }
}

pub fn rows(source: &Source) -> impl DoubleEndedIterator<Item = WrittenRow<'_>> {
    source
        .numbered()
        .filter_map(|(number, line)| match line.item {
            Item::Row(row) => Some(WrittenRow {
                line: number,
                row,
                text: &line.text,
            }),
            _ => None,
        })
}

pub fn path_on(source: &Source, line: u32) -> Option<Path> {
    match source.line(line)?.item {
        Item::Path(path) => Some(path),
        _ => None,
    }
}

/// The first of the comment lines right above this line, or else the line itself.
pub fn first_comment_above(source: &Source, number: u32) -> u32 {
    let above = source.lines()[..number as usize].iter().rev();
    let comments = above.take_while(|line| line.code.is_empty() && line.comment().is_some());
    number - comments.count() as u32
}

/// Cells of a path, from one index to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Anchor {
    pub path: i64,
    pub first: u32,
    pub last: u32,
}

/// A fork or a `v` trail: the path that it names, and the cells that it takes from that path.
#[derive(Clone, Copy)]
pub struct PathReference {
    pub path: Number,
    /// `None` where the line broke off.
    pub first_index: Option<Number>,
    /// A fork has one index, which is both its first and its last.
    pub last_index: Option<Number>,
    /// The text of the fork or the trail.
    pub span: Span,
}

impl PathReference {
    pub fn of(line: &Line) -> Option<Self> {
        match &line.item {
            Item::Path(written) => {
                let Start::Fork { path, index, span } = written.start? else {
                    return None;
                };
                Some(Self {
                    path,
                    first_index: Some(index),
                    last_index: Some(index),
                    span,
                })
            }
            Item::Trail(trail) => Some(Self {
                path: trail.path?,
                first_index: trail.from,
                last_index: trail.to,
                span: line.code,
            }),
            _ => None,
        }
    }

    /// `None` unless its indexes are all there, and in order.
    pub fn anchor(self) -> Option<Anchor> {
        let first = self.first_index?.value.try_into().ok()?;
        let last = self.last_index?.value.try_into().ok()?;
        (first <= last).then_some(Anchor {
            path: self.path.value,
            first,
            last,
        })
    }

    /// Changes those of its numbers that differ. `line` is the number of its line.
    pub fn edits_to(self, line: u32, anchor: Anchor) -> Vec<Edit> {
        let old = [self.path].into_iter().chain(self.indexes());
        let new = [anchor.path, anchor.first.into(), anchor.last.into()];
        old.zip(new)
            .filter(|(old, new)| old.value != *new)
            .map(|(old, new)| Edit::replace(old.span.on(line), new.to_string()))
            .collect()
    }

    /// The indexes that are written: one for a fork, and two for a whole trail.
    pub fn indexes(self) -> Vec<Number> {
        let mut indexes = Vec::from_iter(self.first_index);
        if let Some(last) = self.last_index
            && self.last_index != self.first_index
        {
            indexes.push(last);
        }
        indexes
    }
}

/// A path's number in the text.
#[derive(Clone, Copy)]
pub struct PathMention {
    pub line: u32,
    pub number: Number,
    /// Whether it is the `3` of `p3:`, and not of a fork or a trail.
    pub is_definition: bool,
}

pub fn path_mentions(source: &Source) -> Vec<PathMention> {
    let mut mentions = Vec::new();
    for (number, line) in source.numbered() {
        if let Item::Path(path) = line.item {
            mentions.push(PathMention {
                line: number,
                number: path.number,
                is_definition: true,
            });
        }
        if let Some(reference) = PathReference::of(line) {
            mentions.push(PathMention {
                line: number,
                number: reference.path,
                is_definition: false,
            });
        }
    }
    mentions
}
