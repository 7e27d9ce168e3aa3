//! The text around the cursor, split at the word that is being typed.

use mdl_syntax::text::is_space;
use mdl_syntax::{FileKind, Line, Position, Span};

use crate::Document;
use crate::compiler::PathInfo;

pub struct Cursor<'a> {
    pub document: &'a Document,
    pub line: &'a Line,
    pub line_number: u32,
    /// The word that the cursor is in, which may be empty.
    pub word: Span,
    /// The part of the word that is left of the cursor.
    pub typed: &'a str,
    /// The text before the word, in lower case and without spaces.
    pub before: String,
    /// The text after the word, without its leading spaces.
    pub after: &'a str,
}

impl<'a> Cursor<'a> {
    /// `None` in a comment or a quoted string, where there is nothing to complete.
    pub fn at(document: &'a Document, position: Position) -> Option<Self> {
        let position = document.source().clamp(position);
        let line = document.source().line(position.line)?;
        let (left, right) = line.text.split_at(position.offset as usize);
        let is_in_comment = line
            .comment()
            .is_some_and(|comment| position.offset > comment.start);
        let is_in_string = left.matches('"').count() % 2 == 1;
        if is_in_comment || is_in_string {
            return None;
        }

        let before_word = left.trim_end_matches(is_word_character);
        let after_word = right.trim_start_matches(is_word_character);
        let mut before = before_word.to_ascii_lowercase();
        before.retain(|character| !is_space(character));
        Some(Self {
            document,
            line,
            line_number: position.line,
            word: Span::new(before_word.len(), line.text.len() - after_word.len()),
            typed: &left[before_word.len()..],
            before,
            after: after_word.trim_start_matches(is_space),
        })
    }

    pub fn commas_before(&self) -> usize {
        self.before.matches(',').count()
    }

    pub fn is_in_config(&self) -> bool {
        self.document.options().kind == FileKind::Config
    }

    /// The paths that this line can refer to, from the top.
    pub fn paths_above(&self) -> &'a [PathInfo] {
        let paths = self.document.paths().all();
        let count = paths.partition_point(|path| path.line < self.line_number);
        &paths[..count]
    }
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_.#".contains(character)
}
