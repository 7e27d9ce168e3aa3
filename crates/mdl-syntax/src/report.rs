//! Collects a file's diagnostics at the levels that the user asked for.

use std::collections::HashMap;

use crate::code::Code;
use crate::settings::Key;
use crate::text::quote;
use crate::tree::{Item, SyntaxError};
use crate::{Diagnostic, Draft, Line, Location, Severity, Span};

/// The most diagnostics shown for one file.
const MAX_SHOWN: usize = 1000;

/// Which diagnostics are wanted, and how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels {
    /// Silenced. An error cannot be: the maze would silently differ from its text.
    pub allow: Vec<Code>,
    /// Raised to errors.
    pub deny: Vec<Code>,
    pub portable: bool,
    pub limit: usize,
}

impl Default for Levels {
    fn default() -> Self {
        Self {
            allow: Vec::new(),
            deny: Vec::new(),
            portable: false,
            limit: MAX_SHOWN,
        }
    }
}

impl Levels {
    pub fn severity(&self, code: Code) -> Option<Severity> {
        match code.info().level {
            _ if code.is_error() || self.deny.contains(&code) => Some(Severity::Error),
            _ if self.allow.contains(&code) => None,
            _ if code == Code::NotPortable && self.portable => Some(Severity::Warning),
            level => level,
        }
    }
}

/// The findings in one file, in the order of the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Up to the limit, with errors kept before warnings and warnings before hints.
    pub diagnostics: Vec<Diagnostic>,
    /// These counts include what the limit left out.
    pub errors: usize,
    pub warnings: usize,
    pub hints: usize,
    by_code: HashMap<Code, usize>,
}

impl Findings {
    /// One error that keeps a file from being read at all.
    pub fn fatal(code: Code, message: impl Into<String>) -> Self {
        let mut report = Report::new(Levels::default());
        report.add(code, Location::default(), || Draft::new(message));
        report.finish()
    }

    /// How many have this code, shown or not.
    pub fn count(&self, code: Code) -> usize {
        self.by_code.get(&code).copied().unwrap_or_default()
    }

    /// Whether there is an error that is one without being denied.
    pub fn has_faults(&self) -> bool {
        self.by_code.keys().any(|code| code.is_error())
    }

    /// How many the limit left out.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings + self.hints - self.diagnostics.len()
    }
}

#[derive(Debug)]
pub struct Report {
    levels: Levels,
    findings: Findings,
}

impl Report {
    pub fn new(levels: Levels) -> Self {
        Self {
            levels,
            findings: Findings::default(),
        }
    }

    /// Whether a check for this code is worth running.
    pub fn wants(&self, code: Code) -> bool {
        self.levels.severity(code).is_some()
    }

    pub fn has_faults(&self) -> bool {
        self.findings.has_faults()
    }

    /// Counts a finding. It is put in words only if it may be shown, so a million errors stay cheap.
    #[cold]
    pub fn add(&mut self, code: Code, at: Location, draft: impl FnOnce() -> Draft) {
        let Some(severity) = self.levels.severity(code) else {
            return;
        };
        *self.findings.by_code.entry(code).or_default() += 1;
        let count = match severity {
            Severity::Error => &mut self.findings.errors,
            Severity::Warning => &mut self.findings.warnings,
            Severity::Hint => &mut self.findings.hints,
        };
        *count += 1;
        if *count <= self.levels.limit {
            self.findings
                .diagnostics
                .push(draft().finish(code, severity, at));
        }
    }

    /// Reports the line's syntax error, if it has one.
    #[inline]
    pub fn syntax(&mut self, number: u32, line: &Line) {
        let Some(error) = &line.error else { return };
        // An empty span at the end would be hard to see in an editor.
        let last = || {
            Span::new(
                line.text.floor_char_boundary(line.code.end as usize - 1),
                line.code.end as usize,
            )
        };
        let span = if error.span.is_empty() {
            last()
        } else {
            error.span
        };
        self.add(Code::Syntax, span.on(number), || describe(error, line));
    }

    pub fn finish(mut self) -> Findings {
        let diagnostics = &mut self.findings.diagnostics;
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.truncate(self.levels.limit);
        diagnostics.sort_by_key(Diagnostic::location);
        self.findings
    }
}

fn describe(error: &SyntaxError, line: &Line) -> Draft {
    let found = line.slice(error.span);
    let code = line.slice(line.code);
    let follows_moves = matches!(line.item, Item::Path(path) if !path.moves.is_empty() && path.moves.end == error.span.start);
    let help = match found {
        _ if follows_moves && found.parse::<u8>().is_ok() => {
            let (before, after) = line.text.split_at(error.span.start as usize);
            let count: String = after
                .chars()
                .take_while(char::is_ascii_digit)
                .take(10)
                .collect();
            let letter = before
                .chars()
                .rfind(char::is_ascii_alphabetic)
                .unwrap_or('r');
            Some(format!(
                "a count stands in parentheses: `{letter}({count})`"
            ))
        }
        _ if line.item == Item::Unknown
            && Key::from_name(code.split([':', '=']).next().unwrap_or_default().trim())
                .is_some() =>
        {
            return Draft::new("expected `[`")
                .help("a setting stands in square brackets: `[name:value]`".to_owned());
        }
        ";" if matches!(line.item, Item::Setting(_))
            && line.text[..error.span.start as usize].ends_with(']') =>
        {
            Some("a setting needs no `;`".to_owned())
        }
        "#" => Some("a comment after a setting or statement starts with `//`".to_owned()),
        _ if code.contains(['\u{201c}', '\u{201d}']) => {
            Some("use straight quotes: `\"`".to_owned())
        }
        _ => None,
    };
    match error.missing_closer {
        Some(closer) => Draft::new(format!("expected `{closer}` at the end of the line")),
        None if found.is_empty() => {
            Draft::new(format!("expected {}, but the line ends", error.expected))
        }
        None if found == "\"" && error.expected.contains(found) => {
            Draft::new(format!("expected {}", error.expected))
        }
        None => Draft::new(format!(
            "expected {}, found {}",
            error.expected,
            quote(found)
        ))
        .help(help),
    }
}
