//! The closers of a line: the `)`, `]` and `;` that end it.

use mdl_syntax::text::{is_closer_or_space, is_space};
use mdl_syntax::{Line, Source};

/// The most parentheses that a line can end in, as in `v: p(1,0,1,rgb(0:0:0));`.
const DEEPEST_NESTING: usize = 2;

/// The code with the closers that it needs, in place of those it has.
///
/// `None` if something other than its closers is wrong.
pub fn closed(code: &str) -> Option<String> {
    let stem = code.trim_end_matches(is_closer_or_space);
    // `r0:;` parses, but nobody means it.
    if stem.is_empty() || stem.ends_with(':') {
        return None;
    }
    let is_setting = stem.trim_start_matches(is_space).starts_with('[');
    let last_closer = if is_setting { ']' } else { ';' };
    for depth in 0..=DEEPEST_NESTING {
        let parentheses = ")".repeat(depth);
        let candidate = format!("{stem}{parentheses}{last_closer}");
        if parses(&candidate) {
            return Some(candidate);
        }
    }
    None
}

/// The whole text of a broken line, with [`closed`] code. `None` for a line that has no error.
pub fn closed_line(line: &Line) -> Option<String> {
    if line.error.is_some() {
        let (code, comment) = line.text.split_at(line.code.end as usize);
        return Some(closed(code)? + comment);
    }
    None
}

fn parses(code: &str) -> bool {
    let source = Source::parse(code);
    source
        .lines()
        .iter()
        .all(|line| line.error.is_none() && line.comment().is_none())
}
