//! The keys of a config, and which of them a text gives.

use std::collections::HashMap;

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::text::{nearest, quote};

use super::entries::{Entry, code_lines};
use crate::line_slice::LineSlice;

pub(super) struct Key {
    pub name: &'static str,
    example: &'static str,
    is_required: bool,
}

const KEYS: &[Key] = &[
    Key::required("WIDTH", "20"),
    Key::required("HEIGHT", "15"),
    Key::required("ENTRY", "0,0"),
    Key::required("EXIT", "19,14"),
    Key::required("OUTPUT_FILE", "maze.txt"),
    Key::required("PERFECT", "True"),
    Key::optional("SEED", "42"),
    Key::optional("ALGORITHM", "wilson"),
];

impl Key {
    const fn required(name: &'static str, example: &'static str) -> Self {
        Self {
            name,
            example,
            is_required: true,
        }
    }

    const fn optional(name: &'static str, example: &'static str) -> Self {
        Self {
            name,
            example,
            is_required: false,
        }
    }

    /// The key of this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(name))
    }

    pub fn help(&self) -> String {
        format!("write it like `{}={}`", self.name, self.example)
    }

    fn resembles(&self, word: LineSlice) -> bool {
        let name = self.name.to_lowercase();
        nearest(&word.text.to_lowercase(), [name.as_str()]).is_some()
    }
}

/// The entries of a config, by the names of their keys.
pub(super) type Entries<'a> = HashMap<&'static str, Entry<'a>>;

/// Reports broken lines, and keys that are repeated, missing or unknown.
pub(super) fn gather<'a>(text: &'a str, report: &mut Report) -> Entries<'a> {
    let mut entries = Entries::new();
    let mut unknown_names = Vec::new();
    // A key on a broken line is not also reported as missing.
    let mut absent: Vec<&Key> = KEYS.iter().collect();
    for line in code_lines(text) {
        let Some(entry) = Entry::of(line) else {
            let key = line
                .text
                .split([':', ' ', '\t'])
                .next()
                .and_then(Key::named);
            if let Some(key) = key {
                absent.retain(|other| other.name != key.name);
            }
            report.add(Code::Syntax, line.at(), || {
                Draft::new(format!("expected `KEY=value`, found {}", quote(line.text)))
                    .help(key.map(Key::help))
            });
            continue;
        };
        let Some(key) = Key::named(entry.name.text) else {
            unknown_names.push(entry.name);
            continue;
        };
        absent.retain(|other| other.name != key.name);
        if let Some(earlier) = entries.insert(key.name, entry) {
            report.add(Code::DuplicateSetting, entry.name.at(), || {
                Draft::new(format!("`{}` is given twice", key.name))
                    .label("this one wins")
                    .related(earlier.name.at(), "this one is ignored")
            });
        }
    }

    let first_line = code_lines(text).next().unwrap_or_default();
    for key in &absent {
        if key.is_required {
            report_missing(key, first_line, &mut unknown_names, report);
        }
    }
    for name in unknown_names {
        report.add(Code::IgnoredSetting, name.at(), || {
            let guess = absent.iter().find(|key| key.resembles(name));
            Draft::new(format!(
                "the key {} is unknown and ignored",
                quote(name.text)
            ))
            .help(guess.map(|key| format!("did you mean `{}`?", key.name)))
        });
    }
    entries
}

/// A misspelling of the key is taken out of `unknown_names`, so that it is reported only once.
fn report_missing(
    key: &Key,
    first_line: LineSlice,
    unknown_names: &mut Vec<LineSlice>,
    report: &mut Report,
) {
    let draft = Draft::new(format!("the config has no `{}`", key.name));
    let Some(index) = unknown_names.iter().position(|&name| key.resembles(name)) else {
        report.add(Code::MissingSetting, first_line.at(), || {
            draft.help(key.help())
        });
        return;
    };
    let misspelt = unknown_names.remove(index);
    report.add(Code::MissingSetting, misspelt.at(), || {
        let word = quote(misspelt.text);
        draft.label(format!("{word} may be a misspelling of it"))
    });
}
