//! The comments that silence diagnostics: `// mdl: allow(code, ...)` and `// mdl: allow-file(...)`.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::code::Code;
use crate::text::{is_space, nearest, quote};
use crate::{Line, Location, Source, Span};

pub const FOR_LINE: &str = "allow";
pub const FOR_FILE: &str = "allow-file";

const WHOLE_FILE: RangeInclusive<u32> = 0..=u32::MAX;

/// One code in such a comment.
#[derive(Clone, Debug)]
pub(crate) struct Allow {
    pub at: Location,
    /// Or why it can silence nothing.
    pub code: Result<Code, String>,
    lines: RangeInclusive<u32>,
}

/// A text's comments, and which of them have silenced something.
#[derive(Debug, Default)]
pub(crate) struct AllowComments {
    all: Vec<Allow>,
    /// For each code, the indexes of those for single lines, in order.
    for_lines: HashMap<Code, Vec<usize>>,
    for_file: HashMap<Code, usize>,
    used: HashSet<usize>,
}

impl AllowComments {
    pub fn of(source: &Source) -> Self {
        let mut comments = Self {
            all: allows(source),
            ..Self::default()
        };
        for (index, allow) in comments.all.iter().enumerate() {
            match allow.code {
                Ok(code) if allow.lines == WHOLE_FILE => {
                    comments.for_file.entry(code).or_insert(index);
                }
                Ok(code) => comments.for_lines.entry(code).or_default().push(index),
                Err(_) => {}
            }
        }
        comments
    }

    /// Whether a comment silences the code on this line.
    pub fn silence(&mut self, code: Code, line: u32) -> bool {
        let indexes = self.for_lines.get(&code).map_or(&[][..], Vec::as_slice);
        let above = indexes.partition_point(|&index| self.all[index].at.line <= line);
        let nearest = indexes[..above].last();
        let on_line = nearest.filter(|&&index| self.all[index].lines.contains(&line));
        let Some(&index) = on_line.or(self.for_file.get(&code)) else {
            return false;
        };
        self.used.insert(index);
        true
    }

    pub fn unused(self) -> impl Iterator<Item = Allow> {
        let all = self.all.into_iter().enumerate();
        all.filter_map(move |(index, allow)| (!self.used.contains(&index)).then_some(allow))
    }
}

/// In the order of the text.
fn allows(source: &Source) -> Vec<Allow> {
    let mut allows = Vec::new();
    let mut next_code_line = source.lines().len() as u32;
    for (number, line) in source.numbered().rev() {
        if !line.code.is_empty() {
            next_code_line = number;
        }
        if line.may_have_comment() {
            allows.extend(on_line(number, line, next_code_line).into_iter().rev());
        }
    }
    allows.reverse();
    allows
}

/// A comment covers the lines from its own to the next that has code. Its own counts, since what
/// concerns the whole file is reported on the first line.
fn on_line(number: u32, line: &Line, next_code_line: u32) -> Vec<Allow> {
    let Some((word, names)) = directive(line) else {
        return Vec::new();
    };
    let lines = match line.slice(word) {
        FOR_LINE => number..=next_code_line,
        FOR_FILE => WHOLE_FILE,
        other => {
            let reason = format!("{} is neither `{FOR_LINE}` nor `{FOR_FILE}`", quote(other));
            return vec![Allow {
                at: word.on(number),
                code: Err(reason),
                lines: number..=number,
            }];
        }
    };
    let mut allows = Vec::new();
    let mut start = names.start as usize;
    for name in line.slice(names).split(',') {
        let span = trimmed(line, Span::new(start, start + name.len()));
        start += name.len() + ",".len();
        if !span.is_empty() {
            allows.push(Allow {
                at: span.on(number),
                code: code_in_comment(line.slice(span)),
                lines: lines.clone(),
            });
        }
    }
    allows
}

#[inline]
pub fn has_directive(line: &Line) -> bool {
    line.may_have_comment() && directive(line).is_some()
}

/// The word after `mdl:`, and what its brackets hold. It may follow another comment.
fn directive(line: &Line) -> Option<(Span, Span)> {
    let comment = line.comment()?;
    let (before, rest) = line.slice(comment).rsplit_once("mdl:")?;
    let before = before.trim_end_matches(is_space);
    if !before.ends_with("//") && !before.ends_with('#') {
        return None;
    }
    let start = comment.end as usize - rest.len();
    let open = start + rest.find('(')?;
    let close = open + line.text[open..].find(')')?;
    let word = trimmed(line, Span::new(start, open));
    let is_one_word = !word.is_empty() && !line.slice(word).contains(is_space);
    is_one_word.then(|| (word, Span::new(open + 1, close)))
}

fn trimmed(line: &Line, span: Span) -> Span {
    let rest = line.slice(span).trim_start_matches(is_space);
    let start = span.end as usize - rest.len();
    Span::new(start, start + rest.trim_end_matches(is_space).len())
}

fn code_in_comment(name: &str) -> Result<Code, String> {
    match code_to_allow(name)? {
        Code::UnusedAllow => Err("only a flag or `mdl.toml` can allow `unused-allow`".into()),
        code => Ok(code),
    }
}

/// The diagnostic with this code, or a message for the user.
pub fn code_named(name: &str) -> Result<Code, String> {
    if let Some(code) = Code::from_name(name.trim()) {
        return Ok(code);
    }
    let hint = match nearest(name, Code::ALL.iter().map(|code| code.name())) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None => "`mdl explain` lists them".into(),
    };
    Err(format!("there is no diagnostic {}; {hint}", quote(name)))
}

/// The same for a diagnostic to silence. An error cannot be: the maze would silently differ from
/// its text.
pub fn code_to_allow(name: &str) -> Result<Code, String> {
    let code = code_named(name)?;
    let name = code.name();
    if code.is_rule() {
        return Err(format!(
            "`{name}` is a rule, which only `mdl.toml` can turn off"
        ));
    }
    if code.is_error() {
        return Err(format!(
            "`{name}` is an error, and only warnings and hints can be allowed"
        ));
    }
    Ok(code)
}
