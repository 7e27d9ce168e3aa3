//! A parsed text, and edits to it.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::tree::Item;
use crate::{Edit, Line, Position, parse, text};

/// A parsed text. It always has a line, and a clone shares the lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    lines: Vec<Arc<Line>>,
}

impl Source {
    pub fn parse(text: &str) -> Self {
        Self {
            lines: parse::lines(text::lines(text), &[]),
        }
    }

    /// The text after many edits that do not overlap. It shares the lines that stay in place.
    pub fn with_edits(&self, edits: &[Edit]) -> Self {
        Self {
            lines: parse::lines(text::lines(&self.text_with(edits)), &self.lines),
        }
    }

    pub fn lines(&self) -> &[Arc<Line>] {
        &self.lines
    }

    pub fn line(&self, number: u32) -> Option<&Line> {
        self.lines.get(number as usize).map(Arc::as_ref)
    }

    /// Each line with its number.
    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (u32, &Line)> + Clone {
        self.lines
            .iter()
            .enumerate()
            .map(|(number, line)| (number as u32, line.as_ref()))
    }

    /// The lines with these numbers, as far as the text goes.
    pub fn numbered_in(&self, numbers: RangeInclusive<u32>) -> impl Iterator<Item = (u32, &Line)> {
        numbers.map_while(|number| Some((number, self.line(number)?)))
    }

    pub fn has_rows(&self) -> bool {
        self.lines()
            .iter()
            .any(|line| matches!(line.item, Item::Row(_)))
    }

    /// The text's own line ending: its first LF or CRLF. It is CR only if all are, since a lone CR
    /// among other endings is a stray character.
    pub fn line_ending(&self) -> &'static str {
        match self.lines.iter().find(|line| line.ending.ends_with('\n')) {
            Some(line) => line.ending,
            None if self.lines.len() > 1 => "\r",
            None => "\n",
        }
    }

    /// The point after the last character.
    pub fn end(&self) -> Position {
        self.clamp(Position::new(u32::MAX, 0))
    }

    /// The nearest real position at or before this one.
    pub fn clamp(&self, position: Position) -> Position {
        let number = (position.line as usize).min(self.lines.len() - 1);
        let text = &self.lines[number].text;
        let offset = if number < position.line as usize {
            text.len()
        } else {
            position.offset as usize
        };
        Position::new(number as u32, text.floor_char_boundary(offset) as u32)
    }

    /// Makes one edit, and parses only the lines it touches.
    pub fn edit(&mut self, edit: &Edit) {
        let start = self.clamp(edit.start);
        let end = self.clamp(edit.end).max(start);
        let mut touched = start.line as usize..end.line as usize + 1;
        let first = &self.lines[touched.start];
        let last = &self.lines[touched.end - 1];
        let mut text = [
            &first.text[..start.offset as usize],
            &edit.text,
            &last.text[end.offset as usize..],
            last.ending,
        ]
        .concat();
        // A new LF after the CR that ends the line above joins it in one CRLF.
        if let Some(above) = touched.start.checked_sub(1)
            && self.lines[above].ending == "\r"
        {
            text.insert_str(0, &[&self.lines[above].text, "\r"].concat());
            touched.start = above;
        }
        self.replace_lines(touched, &text);
    }

    fn replace_lines(&mut self, lines: Range<usize>, text: &str) {
        let reaches_end = lines.end == self.lines.len();
        // The empty line after the last ending is a real line only at the end of the whole text.
        let new_lines = text::lines(text).filter(|(_, ending)| reaches_end || !ending.is_empty());
        self.lines.splice(lines, parse::lines(new_lines, &[]));
    }

    /// The text after edits that do not overlap. Insertions at one point keep their order.
    pub fn text_with(&self, edits: &[Edit]) -> String {
        let mut edits: Vec<&Edit> = edits.iter().collect();
        edits.sort_by_key(|edit| (edit.start, edit.end));
        let mut text = String::new();
        let mut done = Position::default();
        for edit in edits {
            self.copy(done, self.clamp(edit.start), &mut text);
            text.push_str(&edit.text);
            done = done.max(self.clamp(edit.end));
        }
        self.copy(done, self.end(), &mut text);
        text
    }

    /// Appends the text between two positions to `out`.
    fn copy(&self, mut from: Position, to: Position, out: &mut String) {
        while from < to {
            let line = &self.lines[from.line as usize];
            if from.line == to.line {
                out.push_str(&line.text[from.offset as usize..to.offset as usize]);
                return;
            }
            out.push_str(&line.text[from.offset as usize..]);
            out.push_str(line.ending);
            from = Position::new(from.line + 1, 0);
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            write!(f, "{}{}", line.text, line.ending)?;
        }
        Ok(())
    }
}
