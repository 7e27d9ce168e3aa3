//! The `)`, `]` and `;` that end a line.

use mdl_syntax::text::{is_closer_or_space, is_space};
use mdl_syntax::{Line, Source};

/// The most parentheses that a line can end in, as in `v: p(1,0,1,rgb(0:0:0));`.
const DEEPEST_NESTING: usize = 2;

/// The code with the closers that it needs, in place of those it has. `None` if more than they is wrong.
pub fn closed(code: &str) -> Option<String> {
    let stem = code.trim_end_matches(is_closer_or_space);
    // `r0:;` parses, but nobody means it.
    if stem.is_empty() || stem.ends_with(':') {
        return None;
    }
    let is_setting = stem.trim_start_matches(is_space).starts_with('[');
    let last = if is_setting { ']' } else { ';' };
    (0..=DEEPEST_NESTING)
        .map(|depth| format!("{stem}{}{last}", ")".repeat(depth)))
        .find(|text| parses(text))
}

/// The whole text of a broken line, with [`closed`] code.
pub fn closed_line(line: &Line) -> Option<String> {
    line.error.as_ref()?;
    let (code, comment) = line.text.split_at(line.code.end as usize);
    Some(closed(code)? + comment)
}

fn parses(code: &str) -> bool {
    Source::parse(code)
        .lines()
        .iter()
        .all(|line| line.error.is_none() && line.comment().is_none())
}
