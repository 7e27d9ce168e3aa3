//! The formatter. It never changes the maze, loses no comment, and leaves a line that does not parse as it is.

use std::fmt::Write;

use crate::moves::{self, Move};
use crate::settings::Key;
use crate::tree::{Atom, AtomKind, Item, Paint, Path, Setting};
use crate::value::{Value, enquote};
use crate::{Line, Source, Span, text};

/// Runs of this many equal moves are written as one count.
pub const COUNTED_RUN: u64 = 5;

/// The whole text, formatted.
pub fn format(source: &Source) -> String {
    let ending = source.line_ending();
    let label_width = row_label_width(source);
    let mut out = String::new();
    let mut after_gap = false;
    for line in in_order(source) {
        if is_empty(line) {
            after_gap = !out.is_empty();
            continue;
        }
        if std::mem::take(&mut after_gap) {
            out.push_str(ending);
        }
        write_line(&mut out, line, label_width);
        out.push_str(ending);
    }
    out
}

/// The width of the widest `r12`, after which all row data lines up. One that no maze needs does not count.
pub fn row_label_width(source: &Source) -> usize {
    let width = |line: &Line| match line.item {
        Item::Row(row) => 1 + row.number.span.range().len(),
        _ => 0,
    };
    source
        .lines()
        .iter()
        .map(|line| width(line))
        .filter(|&width| width <= 10)
        .max()
        .unwrap_or_default()
}

fn is_empty(line: &Line) -> bool {
    matches!(line.item, Item::Blank) && line.comment().is_none()
}

/// The lines with `version` first and the settings before the statements. A comment moves with the line below it.
pub fn in_order(source: &Source) -> impl Iterator<Item = &Line> {
    let ranks = ranks(source);
    let lines = source.lines().iter().enumerate();
    let passes = (0..=2).flat_map(move |rank| lines.clone().map(move |line| (rank, line)));
    passes
        .filter(move |&(rank, (number, _))| ranks[number] == rank)
        .map(|(_, (_, line))| &**line)
}

/// Where each line goes: 0 with `version`, 1 with the other settings, 2 with the statements.
fn ranks(source: &Source) -> Vec<u8> {
    let mut ranks = Vec::with_capacity(source.lines().len());
    let mut section = 0;
    let mut comments_from = 0;
    for line in source.lines() {
        let rank = match &line.item {
            Item::Blank | Item::Unknown => section,
            Item::Setting(setting) => u8::from(setting.key != Some(Key::Version)),
            _ => 2,
        };
        section = section.max(rank);
        ranks.push(rank);
        if !matches!(line.item, Item::Blank) || is_empty(line) {
            ranks[comments_from..].fill(rank);
            comments_from = ranks.len();
        }
    }
    // The blank lines above the first statement go on parting it from the settings, also from those that move up.
    let first_statement = ranks.iter().position(|&rank| rank == 2).unwrap_or_default();
    let gap = source.lines()[..first_statement]
        .iter()
        .rev()
        .take_while(|line| is_empty(line))
        .count();
    ranks[first_statement - gap..first_statement].fill(2);
    ranks
}

/// Appends one formatted line, without its ending.
pub fn write_line(out: &mut String, line: &Line, row_label_width: usize) {
    if line.error.is_some() {
        return out.push_str(&line.text);
    }
    let mut printer = Printer { out, line };
    printer.item(row_label_width);
    if let Some(comment) = line.comment() {
        out.extend([
            if line.code.is_empty() { "" } else { " " },
            line.slice(comment),
        ]);
    }
}

struct Printer<'a> {
    out: &'a mut String,
    line: &'a Line,
}

impl Printer<'_> {
    fn item(&mut self, row_label_width: usize) {
        match &self.line.item {
            Item::Blank | Item::Unknown => return,
            Item::Setting(setting) => return self.setting(setting),
            Item::Row(row) => {
                self.text("r").squeezed(row.number.span).text(":");
                let padding = row_label_width
                    .saturating_sub(row.number.span.range().len())
                    .max(1);
                self.text(&" ".repeat(padding));
                if row.cells.plain {
                    self.verbatim(row.cells.span)
                } else {
                    self.squeezed(row.cells.span)
                };
            }
            Item::Path(path) => self.path(path),
            Item::Trail(trail) => {
                self.text("v: p(");
                let numbers = [trail.path, trail.from, trail.to].into_iter().flatten();
                self.joined(numbers, ",", |printer, number| {
                    _ = printer.squeezed(number.span)
                });
                if let Some(paint) = &trail.paint {
                    self.text(",").paint(paint);
                }
                self.text(")");
            }
            Item::Chain(chain) => {
                let (label, joint) = if chain.is_shade {
                    ("vs: ", ", ")
                } else {
                    ("vc: ", " > ")
                };
                self.text(label);
                if let Some(paint) = &chain.paint {
                    self.paint(paint);
                }
                self.text(", ")
                    .joined(&chain.cells, joint, |printer, cell| {
                        _ = printer.squeezed(cell.span)
                    });
            }
        }
        self.text(";");
    }

    fn setting(&mut self, setting: &Setting) {
        self.text("[").squeezed(setting.name).text(":");
        let first_is_word = |at: usize| {
            setting
                .atoms
                .get(at)
                .is_some_and(|atom| atom.kind == AtomKind::Word)
        };
        match &setting.value {
            // What was meant is unknown, so letter case may matter.
            None | Some(Err(_)) => _ = self.verbatim(setting.value_span()),
            Some(Ok(Value::Characters(_))) if first_is_word(0) => {
                self.text(&enquote(self.line.slice(setting.value_span())));
            }
            Some(Ok(Value::Cells(_))) if first_is_word(0) => {
                _ = self.text("c(").squeezed(setting.value_span()).text(")")
            }
            Some(Ok(Value::Actor(kind, cell))) if first_is_word(1) => {
                self.text(kind.name())
                    .text(",c(")
                    .squeezed(cell.span)
                    .text(")");
            }
            Some(Ok(_)) => self.joined(&setting.atoms, ",", Self::atom),
        }
        self.text("]");
    }

    fn paint(&mut self, paint: &Paint) {
        self.atom(&paint.atom);
        for word in &paint.words {
            self.text(" ");
            // A faulty word may be a label without its quotes, where letter case matters.
            if paint.style.is_ok() {
                self.atom(word)
            } else {
                _ = self.verbatim(word.span)
            }
        }
    }

    fn atom(&mut self, atom: &Atom) {
        match &atom.kind {
            AtomKind::Quoted => _ = self.verbatim(atom.span),
            AtomKind::Word | AtomKind::Coordinate(_) => _ = self.squeezed(atom.span),
            AtomKind::Rgb(channels) => {
                self.text("rgb(")
                    .joined(channels, ":", |printer, &channel| {
                        _ = printer.squeezed(channel)
                    });
                self.text(")");
            }
        }
    }

    fn path(&mut self, path: &Path) {
        self.text("p").squeezed(path.number.span).text(": ");
        if let Some(start) = path.start {
            self.squeezed(start.span());
        }
        let mut moves = moves::moves(&self.line.text, path.moves).peekable();
        while let Some(mut run) = moves.next() {
            while let Some(next) = moves.next_if(|next| next.direction == run.direction) {
                run = Move {
                    count: run.count.saturating_add(next.count),
                    span: run.span.to(next.span),
                    ..run
                };
            }
            // A count that saturated is no longer the one that was written.
            if (COUNTED_RUN..i64::MAX as u64).contains(&run.count) {
                _ = write!(self.out, "{}({})", moves::letter(run.direction), run.count);
            } else {
                self.squeezed(run.span);
            }
        }
    }

    fn joined<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        joint: &str,
        print: impl Fn(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            self.text(if index == 0 { "" } else { joint });
            print(self, item);
        }
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    fn verbatim(&mut self, span: Span) -> &mut Self {
        self.text(self.line.slice(span))
    }

    /// The span in lower case and without spaces.
    fn squeezed(&mut self, span: Span) -> &mut Self {
        let characters = self
            .line
            .slice(span)
            .chars()
            .filter(|&character| !text::is_space(character));
        self.out
            .extend(characters.map(|character| character.to_ascii_lowercase()));
        self
    }
}
