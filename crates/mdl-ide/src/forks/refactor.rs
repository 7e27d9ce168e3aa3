//! Rewrites of the path under the cursor. The forks and trails on it stay on their cells.

use mdl_core::Cell;
use mdl_syntax::tree::{Item, Path, Start};
use mdl_syntax::{Edit, Line, Position, Span};

use crate::Document;
use crate::compiler::{Leg, Origin, PathInfo, Walker};
use crate::edits::{delete, insert, insert_lines, remove_line};
use crate::moves::Runs;
use crate::origin::first_visit;
use crate::spelling::trail_as_chain;
use crate::statements::{Anchor, PathReference, first_comment_above, path_on};
use crate::target::{Target, target_at};

/// One that can be made. Finding it is quick, where [`Self::edits`] reads every line.
#[derive(Clone, Copy)]
pub struct PathRefactor<'a> {
    path: Statement<'a>,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    StartAtCell,
    StartAsFork(Anchor),
    /// Before this move.
    Split(Leg),
    /// With this path, which starts where the first one ends.
    Join(Statement<'a>),
    Reverse,
    Delete,
}

/// A path, with its text.
#[derive(Clone, Copy)]
struct Statement<'a> {
    document: &'a Document,
    walker: Walker<'a>,
    info: &'a PathInfo,
    line: &'a Line,
    written: Path,
    start: Start,
    first_cell: Cell,
    last_cell: Cell,
}

impl<'a> PathRefactor<'a> {
    /// None if the text has errors.
    pub fn all_at(document: &'a Document, cursor: Position) -> Vec<Self> {
        let info = document.paths().on_line(cursor.line);
        let path = match info.and_then(|info| Statement::of(document, info)) {
            Some(path) if !document.has_faults() => path,
            _ => return Vec::new(),
        };
        let mut kinds = Vec::new();
        match path.start {
            Start::Fork { .. } => kinds.push(Kind::StartAtCell),
            Start::Cell(_) => kinds.extend(path.fork_at_start().map(Kind::StartAsFork)),
            Start::Entrance(_) | Start::Exit(_) => {}
        }
        if let Some(found) = target_at(document, cursor)
            && let Target::Move { leg, .. } = found.target
            && (1..path.info.steps).contains(&leg.index)
        {
            kinds.push(Kind::Split(leg));
        }
        kinds.extend(path.sequel().map(Kind::Join));
        if path.info.steps > 0 {
            kinds.push(Kind::Reverse);
        }
        kinds.push(Kind::Delete);

        let mut all: Vec<Self> = kinds.into_iter().map(|kind| Self { path, kind }).collect();
        if let Some(first) = path.prequel() {
            let kind = Kind::Join(path);
            all.push(Self { path: first, kind });
        }
        all
    }

    pub fn title(&self) -> String {
        let number = self.path.info.number;
        match self.kind {
            Kind::StartAtCell => {
                format!("Start p{number} at the coordinate {}", self.path.first_cell)
            }
            Kind::StartAsFork(Anchor { path, first, .. }) => {
                format!("Start p{number} as the fork p({path},{first})")
            }
            Kind::Split(leg) => format!("Split p{number} at {}", leg.from),
            Kind::Join(second) => format!("Join p{number} and p{}", second.info.number),
            Kind::Reverse => format!("Reverse p{number}"),
            Kind::Delete => format!("Delete p{number}, and keep its forks where they are"),
        }
    }

    /// `None` if a trail would be too long to spell out.
    pub fn edits(&self) -> Option<Vec<Edit>> {
        let path = self.path;
        match self.kind {
            Kind::StartAtCell => Some(vec![path.start_as(path.first_cell.to_string())]),
            Kind::StartAsFork(fork) => Some(vec![
                path.start_as(format!("p({},{})", fork.path, fork.first)),
            ]),
            Kind::Split(leg) => path.split(leg),
            Kind::Join(second) => path.join(second),
            Kind::Reverse => path.reverse(),
            Kind::Delete => {
                let mut edits = path.follow(|_, _| None)?;
                edits.push(remove_line(path.info.line, path.line));
                Some(edits)
            }
        }
    }
}

impl<'a> Statement<'a> {
    fn of(document: &'a Document, info: &'a PathInfo) -> Option<Self> {
        let written = path_on(document.source(), info.line)?;
        let (first_cell, last_cell) = info.ends?;
        Some(Self {
            document,
            walker: document.walker()?,
            info,
            line: document.source().line(info.line)?,
            written,
            start: written.start?,
            first_cell,
            last_cell,
        })
    }

    fn fork_at_start(self) -> Option<Anchor> {
        let visit = first_visit(self.document, self.first_cell, 0)?;
        (visit.path.line < self.info.line).then_some(Anchor {
            path: visit.path.number,
            first: visit.index,
            last: visit.index,
        })
    }

    /// A path below that goes on from its end.
    fn sequel(self) -> Option<Self> {
        let mut paths = self.walker.paths.all().iter();
        let next = paths.find(|next| can_join(self.walker, self.info, next))?;
        Self::of(self.document, next)
    }

    /// A path above that ends at its start, and its parent before any other.
    fn prequel(self) -> Option<Self> {
        let all = self.walker.paths.all();
        let parent = match self.info.origin {
            Origin::Fork(place) => all.get(place as usize),
            _ => None,
        };
        let mut paths = parent.into_iter().chain(all);
        let before = paths.find(|before| can_join(self.walker, before, self.info))?;
        Self::of(self.document, before)
    }

    fn runs(self) -> impl Iterator<Item = (mdl_core::Direction, u32)> {
        self.walker.runs(self.info, 0, self.info.steps)
    }

    fn start_as(self, text: String) -> Edit {
        Edit::replace(self.start.span().on(self.info.line), text)
    }

    fn moves_as(self, runs: &Runs) -> Edit {
        let moves = runs.written_like(self.line.slice(self.written.moves));
        Edit::replace(self.written.moves.on(self.info.line), moves)
    }

    fn split(self, leg: Leg) -> Option<Vec<Edit>> {
        let second = self.walker.paths.next_number();
        let mut edits = self.follow(|old, _| {
            if old.last <= leg.index {
                return Some(old);
            }
            Some(Anchor {
                path: second,
                first: old.first.checked_sub(leg.index)?,
                last: old.last - leg.index,
            })
        })?;
        let rest = leg.written.span.to(self.written.moves);
        let kept = self
            .line
            .slice(Span::new(0, rest.start as usize))
            .trim_end();
        let cut = Span::new(kept.len(), rest.end as usize);
        let moves = self.line.slice(rest);
        let statement = format!("p{second}: p({},{}){moves};", self.info.number, leg.index);
        edits.push(Edit::replace(cut.on(self.info.line), ""));
        edits.push(insert_lines(
            self.walker.source,
            self.info.line + 1,
            [statement],
        ));
        Some(edits)
    }

    fn join(self, second: Self) -> Option<Vec<Edit>> {
        let mut edits = second.follow(|old, _| {
            Some(Anchor {
                path: self.info.number,
                first: old.first + self.info.steps,
                last: old.last + self.info.steps,
            })
        })?;
        edits.push(self.moves_as(&self.runs().chain(second.runs()).collect()));

        // The second line's comments go with its moves.
        let source = self.walker.source;
        if let Some(comment) = second.line.comment() {
            let end = source.clamp(Position::new(self.info.line, u32::MAX));
            edits.push(insert(end, format!(" {}", second.line.slice(comment))));
        }
        let below = source.clamp(Position::new(second.info.line + 1, 0));
        let top = first_comment_above(source, second.info.line);
        let comments = &source.lines()[top as usize..second.info.line as usize];
        if !comments.is_empty() {
            let texts = comments.iter().map(|line| line.text.to_string());
            edits.push(insert_lines(source, self.info.line, texts));
        }
        edits.push(delete(Position::new(top, 0), below));
        Some(edits)
    }

    fn reverse(self) -> Option<Vec<Edit>> {
        let mut edits = self.follow(|old, line| {
            // A `v` trail runs with its path, so its arrows would turn round.
            let style = line
                .item
                .paint()
                .and_then(|paint| paint.style.as_ref().ok());
            if style.is_some_and(|style| style.arrows) {
                return None;
            }
            Some(Anchor {
                first: self.info.steps - old.last,
                last: self.info.steps - old.first,
                ..old
            })
        })?;
        let maze = self.walker.maze;
        let start = if maze.entrance() == Some(self.last_cell) {
            "e".into()
        } else if maze.exits().first() == Some(&self.last_cell) {
            "x".into()
        } else {
            self.last_cell.to_string()
        };
        edits.push(self.start_as(start));
        edits.push(self.moves_as(&self.runs().collect::<Runs>().reversed()));
        Some(edits)
    }

    /// Points each fork and trail on this path to where `relocate` says that its cells are now.
    /// Where it says nowhere, the cells are written as coordinates.
    fn follow(self, relocate: impl Fn(Anchor, &Line) -> Option<Anchor>) -> Option<Vec<Edit>> {
        let mut edits = Vec::new();
        for (number, line) in self.walker.source.numbered() {
            let reference = match PathReference::of(line) {
                Some(reference) if reference.path.value == self.info.number => reference,
                _ => continue,
            };
            let old = reference.anchor()?;
            if let Some(new) = relocate(old, line) {
                edits.extend(reference.edits_to(number, new));
                continue;
            }
            let text = match line.item {
                Item::Trail(_) => trail_as_chain(self.document, number)?,
                _ => self.walker.cell(self.info, old.first.into())?.to_string(),
            };
            edits.push(Edit::replace(reference.span.on(number), text));
        }
        Some(edits)
    }
}

/// A row between the two would overwrite the second's cells once they are in the first.
fn can_join(walker: Walker, first: &PathInfo, second: &PathInfo) -> bool {
    let (Some((_, end)), Some((start, _))) = (first.ends, second.ends) else {
        return false;
    };
    let is_row = |(_, line): (u32, &Line)| matches!(line.item, Item::Row(_));
    first.line < second.line
        && end == start
        && !walker
            .source
            .numbered_in(first.line..=second.line)
            .any(is_row)
}
