//! One parsed line.

use crate::tree::{Item, SyntaxError};
use crate::{Span, text};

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

    /// This is quick, as it does not read the text.
    #[inline]
    pub fn may_have_comment(&self) -> bool {
        (self.code.end as usize) < self.text.len()
    }

    pub fn comment(&self) -> Option<Span> {
        let rest = self.text[self.code.end as usize..].trim_start_matches(text::is_space);
        if rest.is_empty() {
            return None;
        }
        let start = self.text.len() - rest.len();
        // What reads as a no-break space may be the last byte of a character in Shift-JIS or
        // another legacy encoding.
        let comment = rest.trim_end_matches([' ', '\t']);
        Some(Span::new(start, start + comment.len()))
    }

    /// Whether `item` is all that the line means: it parses, or only its closers are too few or too
    /// many.
    #[inline]
    pub fn is_whole(&self) -> bool {
        match &self.error {
            None => true,
            Some(error) => error.missing_closer.is_some() || error.has_extra_closers,
        }
    }
}
