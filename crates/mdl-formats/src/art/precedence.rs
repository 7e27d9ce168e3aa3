//! When a text that was taken for another format is tried as art.
//!
//! A file that its own format reads well is never art, and a mistake in one keeps its own error.

use mdl_core::Maze;

use super::words::has_word;
use crate::format::Format;
use crate::handlers::Candidate;
use crate::line_slice::{content_lines, lines};
use crate::recognition::Content;
use crate::{matrix, mdl, micromouse};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precedence {
    /// The first reading stands.
    Never,
    /// The text is art if it is clearly so.
    IfClear,
    /// The text is art unless it is clearly none, so a doubt is an error.
    IfPossible,
    /// The first reading would be a misreading.
    Always,
}

/// `maze` is what the first reading gave, if it had no errors.
pub fn precedence(content: Content, file: Candidate, maze: Option<&Maze>) -> Precedence {
    let text = file.text;
    match content {
        Content::Unknown => Precedence::IfPossible,
        Content::Maze(Format::Mdl) if !mdl::recognises(file) => Precedence::IfPossible,
        Content::Maze(Format::Matrix) if !matrix::has_walls(text) => match maze {
            _ if is_mostly_commented_drawing(text) => Precedence::Always,
            Some(maze) if matrix::has_goals_for_walls(text, maze) => Precedence::IfPossible,
            Some(maze) if !maze.exits().is_empty() => Precedence::Never,
            _ => Precedence::IfClear,
        },
        Content::Maze(Format::Hex) if !has_pair(text) => match maze {
            _ if is_mostly_commented_drawing(text) => Precedence::Always,
            Some(_) => Precedence::Never,
            None => Precedence::IfClear,
        },
        Content::Maze(Format::Micromouse) => match maze {
            Some(maze) if micromouse::has_openings_for_ends(text, maze) => Precedence::IfPossible,
            None if !micromouse::has_contest_posts(text) || micromouse::has_other_goal(text) => {
                Precedence::IfClear
            }
            _ => Precedence::Never,
        },
        Content::AmazeingConfig | Content::Run => Precedence::IfClear,
        _ => Precedence::Never,
    }
}

/// Such as the entry of a `hex` file.
fn has_pair(text: &str) -> bool {
    content_lines(text).any(|line| line.text.contains(',') && line.pair().is_some())
}

/// Whether most of the text would be skipped as comments that draw walls.
fn is_mostly_commented_drawing(text: &str) -> bool {
    const LEAST_LINES: usize = 3;
    if !text.contains('#') {
        return false;
    }
    let mut skipped_lines = 0;
    let mut skipped_bytes = 0;
    let mut has_inner_wall = false;
    for line in lines(text) {
        let comment = line.text[line.uncommented().text.len()..].trim_end();
        if comment.starts_with('#') && !has_word(comment) {
            skipped_lines += 1;
            skipped_bytes += comment.len();
            // A banner has `#` only around its edge.
            has_inner_wall |= comment.trim_matches('#').contains('#');
        }
    }
    has_inner_wall && skipped_lines >= LEAST_LINES && 2 * skipped_bytes > text.len()
}
