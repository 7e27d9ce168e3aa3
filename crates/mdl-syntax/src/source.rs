use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use crate::tree::{Item, SyntaxError};
use crate::{Edit, Position, Span, parse, text};

/// A parsed text. It always has a line, and a clone shares the lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    lines: Vec<Arc<Line>>,
}

/// One line and what it says.
#[derive(Debug, PartialEq)]
pub struct Line {
    /// Without the ending.
    pub text: Box<str>,
    /// Empty on the last line.
    pub ending: &'static str,
    /// The setting or statement, without the spaces around it and the comment.
    pub code: Span,
    /// As much as was understood before `error`.
    pub item: Item,
    pub error: Option<Box<SyntaxError>>,
}

impl Line {
    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn comment(&self) -> Option<Span> {
        let rest = self.text[self.code.end as usize..].trim_start_matches(text::is_space);
        if rest.is_empty() {
            return None;
        }
        let start = self.text.len() - rest.len();
        // What reads as a no-break space may be the last byte of a character in Shift-JIS or another legacy encoding.
        let comment = rest.trim_end_matches([' ', '\t']);
        Some(Span::new(start, start + comment.len()))
    }

    /// Whether `item` is all that the line means: it parses, or only its closers are too few or too many.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.error
            .as_ref()
            .is_none_or(|error| error.missing_closer.is_some() || error.has_extra_closers)
    }
}

impl Source {
    pub fn parse(text: &str) -> Self {
        Self {
            lines: parse::lines(text::lines(text)),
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

    /// Those of these lines that there are.
    pub fn numbered_in(&self, numbers: RangeInclusive<u32>) -> impl Iterator<Item = (u32, &Line)> {
        numbers.map_while(|number| Some((number, self.line(number)?)))
    }

    pub fn has_rows(&self) -> bool {
        self.lines()
            .iter()
            .any(|line| matches!(line.item, Item::Row(_)))
    }

    /// The text's own line ending: its first LF or CRLF. It is CR only if all are, as one among others is a stray.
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
        let (first, last) = (&self.lines[touched.start], &self.lines[touched.end - 1]);
        let mut text = [
            &first.text[..start.offset as usize],
            &edit.text,
            &last.text[end.offset as usize..],
            last.ending,
        ]
        .concat();
        // A new LF after the CR that ends the line above joins it in one CRLF.
        if let Some(above) = touched
            .start
            .checked_sub(1)
            .filter(|&above| self.lines[above].ending == "\r")
        {
            text.insert_str(0, &[&self.lines[above].text, "\r"].concat());
            touched.start = above;
        }
        self.replace_lines(touched, &text);
    }

    fn replace_lines(&mut self, lines: Range<usize>, text: &str) {
        let reaches_end = lines.end == self.lines.len();
        let parsed =
            parse::lines(text::lines(text).filter(|(_, ending)| reaches_end || !ending.is_empty()));
        self.lines.splice(lines, parsed);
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

    fn copy(&self, mut from: Position, to: Position, out: &mut String) {
        while from < to {
            let line = &self.lines[from.line as usize];
            if from.line == to.line {
                return out.push_str(&line.text[from.offset as usize..to.offset as usize]);
            }
            out.extend([&line.text[from.offset as usize..], line.ending]);
            from = Position::new(from.line + 1, 0);
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines
            .iter()
            .try_for_each(|line| write!(f, "{}{}", line.text, line.ending))
    }
}

/// A maze holds settings and statements; a config holds settings only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileKind {
    #[default]
    Maze,
    Config,
}

impl FileKind {
    /// A config is named `maze.config`, or ends in `.config` and begins with `[version`.
    pub fn of<'a>(path: &Path, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let starts_with_version = || {
            let mut lines = lines
                .into_iter()
                .map(|line| line.trim_start_matches(text::is_space));
            let first = lines
                .find(|line| !(line.is_empty() || line.starts_with('#') || line.starts_with("//")));
            let start: String = first
                .unwrap_or_default()
                .chars()
                .filter(|&c| !text::is_space(c))
                .take(9)
                .collect();
            // `[version]` and `[versions]` are sections of other programs' files.
            let after = start
                .to_ascii_lowercase()
                .strip_prefix("[version")
                .and_then(|rest| rest.chars().next());
            after.is_some_and(|next| matches!(next, ':' | '=' | '0'..='9'))
        };
        let is_config = path
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("maze.config"))
            || (path
                .extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("config"))
                && starts_with_version());
        if is_config { Self::Config } else { Self::Maze }
    }
}
