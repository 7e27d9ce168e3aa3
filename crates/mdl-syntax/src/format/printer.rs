//! Formats one line.

use std::fmt::Write;

use crate::moves::{self, Move};
use crate::tree::{Atom, AtomKind, Chain, Item, Paint, Path, Row, Setting, Trail};
use crate::value::{Value, enquote};
use crate::{Line, Span, text};

/// This many equal moves, or more, are written as one count.
pub const COUNTED_RUN: u64 = 5;

/// Appends one formatted line, without its ending.
pub fn write_line(out: &mut String, line: &Line, row_label_width: usize) {
    if line.error.is_some() {
        out.push_str(&line.text);
        return;
    }
    let mut printer = Printer { out, line };
    match &line.item {
        Item::Blank | Item::Unknown => {}
        Item::Setting(setting) => printer.setting(setting),
        Item::Row(row) => printer.row(row, row_label_width),
        Item::Path(path) => printer.path(path),
        Item::Trail(trail) => printer.trail(trail),
        Item::Chain(chain) => printer.chain(chain),
    }
    if let Some(comment) = line.comment() {
        if !line.code.is_empty() {
            printer.text(" ");
        }
        printer.verbatim(comment);
    }
}

struct Printer<'a> {
    out: &'a mut String,
    line: &'a Line,
}

impl Printer<'_> {
    fn setting(&mut self, setting: &Setting) {
        self.text("[");
        self.squeezed(setting.name);
        self.text(":");
        self.value(setting);
        self.text("]");
    }

    fn value(&mut self, setting: &Setting) {
        let span = setting.value_span();
        let Some(Ok(value)) = &setting.value else {
            // What was meant is unknown, so letter case may matter.
            self.verbatim(span);
            return;
        };
        match (value, setting.atoms.as_slice()) {
            // Characters get their quotes, and a bare `row,col` gets its `c(..)`.
            (Value::Characters(_), [first]) if first.kind == AtomKind::Word => {
                self.text(&enquote(self.line.slice(span)))
            }
            (Value::Cells(_), [first, ..]) if first.kind == AtomKind::Word => self.bare_cell(span),
            (Value::Actor(kind, cell), [_, second, ..]) if second.kind == AtomKind::Word => {
                self.text(kind.name());
                self.text(",");
                self.bare_cell(cell.span);
            }
            (_, atoms) => {
                for (index, atom) in atoms.iter().enumerate() {
                    if index > 0 {
                        self.text(",");
                    }
                    self.atom(atom);
                }
            }
        }
    }

    fn bare_cell(&mut self, span: Span) {
        self.text("c(");
        self.squeezed(span);
        self.text(")");
    }

    fn row(&mut self, row: &Row, label_width: usize) {
        self.text("r");
        self.squeezed(row.number.span);
        self.text(":");
        let digits = row.number.span.range().len();
        let padding = label_width.saturating_sub(digits).max(1);
        self.text(&" ".repeat(padding));
        if row.cells.plain {
            self.verbatim(row.cells.span);
        } else {
            self.squeezed(row.cells.span);
        }
        self.text(";");
    }

    fn path(&mut self, path: &Path) {
        self.text("p");
        self.squeezed(path.number.span);
        self.text(": ");
        if let Some(start) = path.start {
            self.squeezed(start.span());
        }
        let mut moves = moves::moves(&self.line.text, path.moves).peekable();
        while let Some(mut merged) = moves.next() {
            while let Some(next) = moves.next_if(|next| next.direction == merged.direction) {
                merged.count = merged.count.saturating_add(next.count);
                merged.span = merged.span.to(next.span);
            }
            self.equal_moves(merged);
        }
        self.text(";");
    }

    fn equal_moves(&mut self, merged: Move) {
        // A count that saturated is no longer the one that was written.
        let is_exact = merged.count < i64::MAX as u64;
        if merged.count >= COUNTED_RUN && is_exact {
            let letter = moves::letter(merged.direction);
            _ = write!(self.out, "{letter}({})", merged.count);
        } else {
            self.squeezed(merged.span);
        }
    }

    fn trail(&mut self, trail: &Trail) {
        self.text("v: p(");
        let numbers = [trail.path, trail.from, trail.to].into_iter().flatten();
        self.joined(numbers.map(|number| number.span), ",");
        if let Some(paint) = &trail.paint {
            self.text(",");
            self.paint(paint);
        }
        self.text(");");
    }

    fn chain(&mut self, chain: &Chain) {
        let label = if chain.is_shade { "vs: " } else { "vc: " };
        let joint = if chain.is_shade { ", " } else { " > " };
        self.text(label);
        if let Some(paint) = &chain.paint {
            self.paint(paint);
        }
        self.text(", ");
        self.joined(chain.cells.iter().map(|cell| cell.span), joint);
        self.text(";");
    }

    fn paint(&mut self, paint: &Paint) {
        self.atom(&paint.atom);
        for word in &paint.words {
            self.text(" ");
            // A faulty word may be a label without its quotes, where letter case matters.
            if paint.style.is_ok() {
                self.atom(word);
            } else {
                self.verbatim(word.span);
            }
        }
    }

    fn atom(&mut self, atom: &Atom) {
        match &atom.kind {
            AtomKind::Quoted => self.verbatim(atom.span),
            AtomKind::Word | AtomKind::Coordinate(_) => self.squeezed(atom.span),
            AtomKind::Rgb(channels) => {
                self.text("rgb(");
                self.joined(channels.iter().copied(), ":");
                self.text(")");
            }
        }
    }

    /// Each span squeezed, with `joint` between them.
    fn joined(&mut self, spans: impl Iterator<Item = Span>, joint: &str) {
        for (index, span) in spans.enumerate() {
            if index > 0 {
                self.text(joint);
            }
            self.squeezed(span);
        }
    }

    fn text(&mut self, text: &str) {
        self.out.push_str(text);
    }

    /// The span as it was typed.
    fn verbatim(&mut self, span: Span) {
        self.text(self.line.slice(span));
    }

    /// The span in lower case and without spaces.
    fn squeezed(&mut self, span: Span) {
        for character in self.line.slice(span).chars() {
            if !text::is_space(character) {
                self.out.push(character.to_ascii_lowercase());
            }
        }
    }
}
