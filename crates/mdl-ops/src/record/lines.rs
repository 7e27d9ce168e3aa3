//! The lines that a report shows, and their columns.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use mdl_syntax::report::Findings;
use mdl_syntax::{Source, text};

pub struct Lines<'a> {
    texts: HashMap<u32, &'a str>,
    /// Counting on from the last column asked for keeps a huge line with many faults quick.
    last_asked: Cell<KnownColumn>,
}

#[derive(Clone, Copy, Default)]
struct KnownColumn {
    line: u32,
    byte: usize,
    characters_before: usize,
}

impl<'a> Lines<'a> {
    pub fn of_source(source: &'a Source, findings: &Findings) -> Self {
        let mut texts = HashMap::new();
        for number in mentioned_lines(findings) {
            if let Some(line) = source.line(number) {
                texts.insert(number, &*line.text);
            }
        }
        Self::new(texts)
    }

    pub fn of_text(text: &'a str, findings: &Findings) -> Self {
        let wanted = mentioned_lines(findings);
        let mut texts = HashMap::new();
        for (number, (line, _)) in (0..).zip(text::lines(text)) {
            if texts.len() == wanted.len() {
                break;
            }
            if wanted.contains(&number) {
                texts.insert(number, line);
            }
        }
        Self::new(texts)
    }

    fn new(texts: HashMap<u32, &'a str>) -> Self {
        Self {
            texts,
            last_asked: Cell::default(),
        }
    }

    pub fn get(&self, line: u32) -> &'a str {
        self.texts.get(&line).copied().unwrap_or_default()
    }

    /// The column of a byte of a line, in characters from 1.
    pub fn column(&self, line: u32, byte: u32) -> usize {
        let text = self.get(line);
        let byte = text.floor_char_boundary(byte as usize);
        let mut known = self.last_asked.get();
        if known.line != line {
            known = KnownColumn::default();
        }
        let characters_before = if byte < known.byte {
            known.characters_before - text[byte..known.byte].chars().count()
        } else {
            known.characters_before + text[known.byte..byte].chars().count()
        };
        self.last_asked.set(KnownColumn {
            line,
            byte,
            characters_before,
        });
        characters_before + 1
    }
}

fn mentioned_lines(findings: &Findings) -> HashSet<u32> {
    let mut lines = HashSet::new();
    for diagnostic in &findings.diagnostics {
        lines.insert(diagnostic.location().line);
        for related in diagnostic.related() {
            lines.insert(related.location.line);
        }
    }
    lines
}
