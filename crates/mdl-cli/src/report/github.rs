//! Reports as workflow commands of GitHub Actions, which become annotations.
//!
//! GitHub shows only the first few of a step. Its log has them all, but shows their messages alone.
//! So each message names its own place, and a last annotation says how many more the log holds.

use mdl_ops::record::Lines;
use mdl_syntax::text::{list, plural};
use mdl_syntax::{Diagnostic, Location, Severity};

use crate::terminal::escape;

/// Of each level, for each step.
const MOST_SHOWN: usize = 10;

struct Level {
    command: &'static str,
    /// What our reports call it.
    noun: &'static str,
}

const ERROR: Level = Level {
    command: "error",
    noun: "error",
};
const WARNING: Level = Level {
    command: "warning",
    noun: "warning",
};
const NOTICE: Level = Level {
    command: "notice",
    noun: "hint",
};
const LEVELS: [Level; 3] = [ERROR, WARNING, NOTICE];

pub fn annotation(file: &str, lines: &Lines, diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity() {
        Severity::Error => ERROR,
        Severity::Warning => WARNING,
        _ => NOTICE,
    };
    let Location { line, start, end } = diagnostic.location();
    let column = lines.column(line, start);
    let end_column = lines.column(line, end);
    let line = line + 1;
    let code = diagnostic.code();
    let mut message = format!("{file}:{line}:{column}: {code}: {}", diagnostic.message());
    if let Some(help) = diagnostic.help() {
        message += &format!("\nhelp: {help}");
    }
    let place = format!(
        "file={},line={line},col={column},endLine={line},endColumn={end_column}",
        property(file)
    );
    command(&level, &format!("{place},title={code}"), &message)
}

/// An error about a file as a whole.
pub fn file_annotation(file: &str, message: &str) -> String {
    command(
        &ERROR,
        &format!("file={}", property(file)),
        &format!("{file}: {message}"),
    )
}

/// How many annotations were printed, for each of [`LEVELS`].
#[derive(Debug, Default)]
pub struct Annotations {
    counts: [usize; 3],
}

impl Annotations {
    pub fn count(&mut self, report: &str) {
        for (level, count) in LEVELS.iter().zip(&mut self.counts) {
            let start = format!("::{} ", level.command);
            *count += report
                .lines()
                .filter(|line| line.starts_with(&start))
                .count();
        }
    }

    /// One more annotation, which tells of those that GitHub will not show.
    pub fn overflow(&self) -> Option<String> {
        let mut hidden = Vec::new();
        // It must itself be shown, so it takes the mildest level that has room.
        let mut own_level = &NOTICE;
        for (level, count) in LEVELS.iter().zip(self.counts) {
            if count > MOST_SHOWN {
                hidden.push(plural(count - MOST_SHOWN, &format!("more {}", level.noun)));
            } else if count < MOST_SHOWN {
                own_level = level;
            }
        }
        if hidden.is_empty() {
            return None;
        }
        let hidden = list(hidden, "and");
        let message = format!(
            "GitHub shows only {MOST_SHOWN} annotations of a level; this step's log has {hidden}"
        );
        Some(command(own_level, "title=More in the log", &message))
    }
}

fn command(level: &Level, properties: &str, message: &str) -> String {
    format!("::{} {properties}::{}\n", level.command, data(message))
}

fn data(text: &str) -> String {
    escape(
        &text
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A"),
    )
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
