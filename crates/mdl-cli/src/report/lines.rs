//! The lines that a report shows, and their columns.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};

use mdl_syntax::report::Findings;
use mdl_syntax::{Source, text};

pub struct Lines<'a> {
    texts: HashMap<u32, &'a str>,
    /// The line, byte and column last asked for. Counting on from there keeps a huge line with many faults quick.
    last: Cell<Option<(u32, usize, usize)>>,
}

impl<'a> Lines<'a> {
    pub fn of_source(source: &'a Source, findings: &Findings) -> Self {
        let line = |number| Some((number, &*source.line(number)?.text));
        Self {
            texts: mentioned(findings).into_iter().filter_map(line).collect(),
            last: Cell::default(),
        }
    }

    pub fn of_text(text: &'a str, findings: &Findings) -> Self {
        let wanted = mentioned(findings);
        let lines = (0..).zip(text::lines(text).map(|(line, _)| line));
        let texts = lines
            .filter(|(number, _)| wanted.contains(number))
            .take(wanted.len())
            .collect();
        Self {
            texts,
            last: Cell::default(),
        }
    }

    pub fn get(&self, line: u32) -> &'a str {
        self.texts.get(&line).copied().unwrap_or_default()
    }

    /// The column of a byte of a line, in characters from 1.
    pub fn column(&self, line: u32, offset: u32) -> usize {
        let text = self.get(line);
        let offset = text.floor_char_boundary(offset as usize);
        let (_, from, known) = self
            .last
            .get()
            .filter(|last| last.0 == line)
            .unwrap_or((line, 0, 1));
        let between = text[from.min(offset)..from.max(offset)].chars().count();
        let column = if offset < from {
            known - between
        } else {
            known + between
        };
        self.last.set(Some((line, offset, column)));
        column
    }
}

fn mentioned(findings: &Findings) -> BTreeSet<u32> {
    let related = findings
        .diagnostics
        .iter()
        .flat_map(|found| found.related())
        .map(|related| related.location);
    findings
        .diagnostics
        .iter()
        .map(|found| found.location())
        .chain(related)
        .map(|at| at.line)
        .collect()
}
