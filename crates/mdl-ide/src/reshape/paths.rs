//! Makes paths follow a change, with the forks and `v` trails that count their cells.

use std::collections::{HashMap, HashSet};

use mdl_syntax::moves::{MOVES, letter};
use mdl_syntax::tree::{Item, Path, Start};
use mdl_syntax::{Edit, Line, Span};

use super::mapping::Mapping;
use super::remains::{Place, Remains};
use crate::Document;
use crate::compiler::{PathInfo, Walker};
use crate::edits::{insert_lines, remove_line};
use crate::statements::{Anchor, PathReference};

/// Whether a `v` trail may lose cells at its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrailEnds {
    MustStay,
    MayGo,
}

/// A path that has not kept all its steps.
struct Changed {
    remains: Remains,
    /// One for each piece. The first keeps the path's own.
    numbers: Vec<i64>,
}

struct Rewriter<'a> {
    walker: Walker<'a>,
    mapping: &'a Mapping<'a>,
    /// By their old numbers.
    changed: HashMap<i64, Changed>,
    edits: Vec<Edit>,
}

pub fn edits(
    document: &Document,
    mapping: &Mapping,
    trail_ends: TrailEnds,
) -> Result<Vec<Edit>, String> {
    let Some(walker) = document.walker() else {
        return Ok(Vec::new());
    };
    let mut rewriter = Rewriter {
        walker,
        mapping,
        changed: changed_paths(walker, mapping),
        edits: Vec::new(),
    };
    let mut paths = walker.paths.all().iter();
    for (number, line) in document.source().numbered() {
        match &line.item {
            Item::Path(written) => {
                if let Some(path) = paths.next() {
                    rewriter.follow_path(path, written, line);
                }
            }
            Item::Trail(_) => rewriter.follow_trail(number, line, trail_ends)?,
            _ => {}
        }
    }
    Ok(rewriter.edits)
}

pub fn cut_trail(line: u32) -> String {
    format!("it would cut the trail on line {}", line + 1)
}

fn changed_paths(walker: Walker, mapping: &Mapping) -> HashMap<i64, Changed> {
    let mut changed = HashMap::new();
    if mapping.is_rigid() {
        return changed;
    }
    let needed_starts = paths_with_used_start(walker);
    let has_rows = walker.source.has_rows();
    let mut next_number = walker.paths.next_number();
    for path in walker.paths.all() {
        let Some(mut remains) = Remains::of(walker, path, mapping) else {
            continue;
        };
        // The cell where a fork starts is open anyway, unless a row has closed it.
        if path.has_borrowed_start() && !has_rows && !needed_starts.contains(&path.number) {
            remains.drop_bare_start();
        }
        let mut numbers = vec![path.number];
        while numbers.len() < remains.pieces.len() {
            numbers.push(next_number);
            next_number = next_number.saturating_add(1);
        }
        changed.insert(path.number, Changed { remains, numbers });
    }
    changed
}

/// The numbers of the paths whose cell 0 a fork or a trail names.
fn paths_with_used_start(walker: Walker) -> HashSet<i64> {
    let lines = walker.source.lines().iter();
    lines
        .filter_map(|line| PathReference::of(line)?.anchor())
        .filter(|anchor| anchor.first == 0)
        .map(|anchor| anchor.path)
        .collect()
}

impl Changed {
    /// `None` unless both cells are left, in one piece.
    fn anchor(&self, first: u32, last: u32) -> Option<Anchor> {
        let first = self.remains.place(first)?;
        let last = self.remains.place(last)?;
        (first.piece == last.piece).then_some(Anchor {
            path: self.numbers[first.piece],
            first: first.index,
            last: last.index,
        })
    }
}

impl Rewriter<'_> {
    fn follow_path(&mut self, path: &PathInfo, written: &Path, line: &Line) {
        let Some(start) = written.start else { return };
        let Some(changed) = self.changed.get(&path.number) else {
            self.follow_start(path.line, start, line);
            self.turn_moves(path.line, written, line);
            return;
        };
        let Some((first, others)) = changed.remains.pieces.split_first() else {
            self.edits.push(remove_line(path.line, line));
            return;
        };

        let after_start = Span {
            start: start.span().end,
            end: written.moves.end.max(start.span().end),
        };
        let old_moves = line.slice(written.moves);
        let moves = first.runs.written_like(old_moves);
        self.edits
            .push(Edit::replace(after_start.on(path.line), moves));
        if !others.is_empty() {
            let numbered = others.iter().zip(&changed.numbers[1..]);
            let lines = numbered.map(|(piece, number)| {
                let moves = piece.runs.written_like(old_moves);
                format!("p{number}: {}{moves};", piece.start)
            });
            self.edits
                .push(insert_lines(self.walker.source, path.line + 1, lines));
        }
        if changed.remains.place(0) == Some(Place { piece: 0, index: 0 }) {
            self.follow_start(path.line, start, line);
        } else {
            let at = start.span().on(path.line);
            self.edits.push(Edit::replace(at, first.start.to_string()));
        }
    }

    /// For a start whose cell stays.
    fn follow_start(&mut self, number: u32, start: Start, line: &Line) {
        if let Start::Cell(coordinate) = start {
            self.edits
                .extend(self.mapping.coordinate_edit(number, coordinate));
        } else if let Some(reference) = PathReference::of(line)
            && let Some(old) = reference.anchor()
            && let Some(parent) = self.changed.get(&old.path)
            && let Some(new) = parent.anchor(old.first, old.last)
        {
            self.edits.extend(reference.edits_to(number, new));
        }
    }

    /// Only the letters change, so counts, spaces and capitals stay as they were typed.
    fn turn_moves(&mut self, number: u32, written: &Path, line: &Line) {
        if !self.mapping.is_rigid() {
            return;
        }
        let turn = |old: char| {
            let lower = old.to_ascii_lowercase();
            let Some(&(_, direction, _)) = MOVES.iter().find(|(known, ..)| *known == lower) else {
                return old;
            };
            let new = letter(self.mapping.direction(direction));
            if old == lower {
                new
            } else {
                new.to_ascii_uppercase()
            }
        };
        let moves: String = line.slice(written.moves).chars().map(turn).collect();
        self.edits
            .push(Edit::replace(written.moves.on(number), moves));
    }

    fn follow_trail(&mut self, number: u32, line: &Line, ends: TrailEnds) -> Result<(), String> {
        if let Some(reference) = PathReference::of(line)
            && let Some(old) = reference.anchor()
            && let Some(path) = self.changed.get(&old.path)
        {
            let indexes = match ends {
                TrailEnds::MustStay => Some((old.first, old.last)),
                TrailEnds::MayGo => path.remains.left_of(old.first, old.last),
            };
            let Some(new) = indexes.and_then(|(first, last)| path.anchor(first, last)) else {
                return Err(cut_trail(number));
            };
            self.edits.extend(reference.edits_to(number, new));
        }
        Ok(())
    }
}
