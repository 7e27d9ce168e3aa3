//! Checks a config's values, and makes a [`Config`] of them.

use mdl_core::{Carving, Cell, Maze, seed_from_text};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::text::{list, quote};
use mdl_syntax::{Draft, Location};

use super::config::Config;
use super::entries::{Entry, code_lines};
use super::keys::{self, Entries, Key};
use crate::line_slice::{self, LineSlice, Pair};

/// In bytes. File systems take no more.
const LONGEST_PATH: usize = 4096;

/// The lines that are searched for a known key, to recognise a config.
const SAMPLE_LINES: usize = 100;

/// The percentage of dead ends that are opened in a maze that is not perfect.
const ALL_DEAD_ENDS: u32 = 100;

/// Whether the text starts as `KEY=value` lines do, with one of our keys among them.
pub fn is_config(text: &str) -> bool {
    let first_line = code_lines(text).next().unwrap_or_default();
    if !first_line
        .text
        .starts_with(|symbol: char| symbol.is_ascii_alphabetic())
    {
        return false;
    }
    code_lines(text)
        .take(SAMPLE_LINES)
        .filter_map(Entry::of)
        .any(|entry| Key::named(entry.name.text).is_some())
}

/// Whether so many rooms, with their walls, are within the limit on cells.
pub fn is_within_limit(width: u32, height: u32) -> bool {
    let cols = 2 * u128::from(width) + 1;
    let rows = 2 * u128::from(height) + 1;
    rows * cols <= Maze::MAX_CELLS.into()
}

/// The config is there unless there is an error.
pub fn read(text: &str, levels: Levels) -> (Findings, Option<Config>) {
    let mut report = Report::new(levels);
    let entries = keys::gather(text, &mut report);
    let mut reader = ValueReader { report, entries };
    let config = reader.config();
    let findings = reader.report.finish();
    if findings.errors > 0 {
        return (findings, None);
    }
    (findings, config)
}

struct ValueReader<'a> {
    report: Report,
    entries: Entries<'a>,
}

impl<'a> ValueReader<'a> {
    fn config(&mut self) -> Option<Config> {
        // Every value is read before any ends the reading, so that all mistakes are reported.
        let width = self.parse("WIDTH", "a whole number from 1", parse_length);
        let height = self.parse("HEIGHT", "a whole number from 1", parse_length);
        let entry = self.parse("ENTRY", "`x,y`, two whole numbers", LineSlice::pair);
        let exit = self.parse("EXIT", "`x,y`, two whole numbers", LineSlice::pair);
        let output_file = self.parse("OUTPUT_FILE", "a file name", parse_file_name);
        let is_perfect = self.parse("PERFECT", "`True` or `False`", parse_bool);
        let seed = self.optional("SEED").map(|seed| seed_from_text(seed.text));
        let carving = self.carving();

        // Then the values are checked against each other.
        let width = width?;
        let height = height?;
        if !is_within_limit(width, height) {
            self.report_too_large(if width > height { "WIDTH" } else { "HEIGHT" });
        }
        let entry = entry.and_then(|position| self.room("ENTRY", position, width, height));
        let exit = exit.and_then(|position| self.room("EXIT", position, width, height));
        let entry = entry?;
        let exit = exit?;
        if entry == exit {
            let entry_at = self.locate("ENTRY");
            self.report
                .add(Code::InvalidValue, self.locate("EXIT"), || {
                    Draft::new("`EXIT` is the same room as `ENTRY`")
                        .related(entry_at, "the entry is here")
                });
        }
        let loops = if is_perfect? { 0 } else { ALL_DEAD_ENDS };
        Some(Config {
            width,
            height,
            entry,
            exit,
            output_file: output_file?,
            loops,
            seed,
            carving,
        })
    }

    fn locate(&self, key: &str) -> Location {
        match self.entries.get(key) {
            Some(entry) => entry.at(),
            None => Location::default(),
        }
    }

    /// Parses a key's value, if the key is given. `takes` says in words what `parse` accepts.
    fn parse<T>(
        &mut self,
        key: &str,
        takes: &str,
        parse: fn(LineSlice<'a>) -> Option<T>,
    ) -> Option<T> {
        let entry = *self.entries.get(key)?;
        let parsed = parse(entry.value);
        if parsed.is_none() {
            self.report.add(Code::InvalidValue, entry.at(), || {
                let message = match entry.value.text {
                    "" => format!("`{key}` has no value"),
                    text => format!("`{key}` takes {takes}, not {}", quote(text)),
                };
                Draft::new(message).help(Key::named(key).map(Key::help))
            });
        }
        parsed
    }

    /// The value of a key that may be left out, left empty or set to `None`.
    fn optional(&self, key: &str) -> Option<LineSlice<'a>> {
        let value = self.entries.get(key)?.value;
        if value.text.is_empty() || value.text.eq_ignore_ascii_case("none") {
            return None;
        }
        Some(value)
    }

    fn carving(&mut self) -> Carving {
        let Some(value) = self.optional("ALGORITHM") else {
            return Carving::default();
        };
        if let Some(carving) = Carving::from_name(value.text) {
            return carving;
        }
        self.report.add(Code::IgnoredSetting, value.at(), || {
            let names = Carving::ALL.iter().map(|carving| quote(carving.name()));
            Draft::new(format!("there is no algorithm {}", quote(value.text)))
                .label(format!("`{}` is used", Carving::default().name()))
                .help(format!("choose {}", list(names, "or")))
        });
        Carving::default()
    }

    /// Both `WIDTH` and `HEIGHT` must be given.
    fn report_too_large(&mut self, larger_key: &str) {
        let width = quote(self.entries["WIDTH"].value.text);
        let height = quote(self.entries["HEIGHT"].value.text);
        let limit = Maze::MAX_CELLS;
        self.report
            .add(Code::TooLarge, self.locate(larger_key), || {
                let label = format!("with its walls, a maze may have at most {limit} cells");
                Draft::new(format!("{width} by {height} rooms are too many")).label(label)
            });
    }

    /// The room at a position, if it is inside the maze.
    fn room(&mut self, key: &str, position: Pair, width: u32, height: u32) -> Option<Cell> {
        let x = position.first;
        let y = position.second;
        let fits = |x, y| (0..i64::from(width)).contains(&x) && (0..i64::from(height)).contains(&y);
        if fits(x, y) {
            return Some(Cell::new(y as u32, x as u32));
        }
        let range = format!("x is 0 to {} and y is 0 to {}", width - 1, height - 1);
        if fits(y, x) {
            self.report.add(Code::SwappedAxes, self.locate(key), || {
                let help = format!(
                    "x, the column, comes first: write `{key}={y},{x}`, \
                     or swap `WIDTH` and `HEIGHT`"
                );
                Draft::new(format!("`{key}` {x},{y} fits only with x and y swapped"))
                    .label(range)
                    .help(help)
            });
        } else {
            self.report.add(Code::OutOfBounds, self.locate(key), || {
                Draft::new(format!("`{key}` {x},{y} is outside the maze")).label(range)
            });
        }
        None
    }
}

fn parse_length(value: LineSlice) -> Option<u32> {
    line_slice::count(value.text).filter(|&rooms| rooms > 0)
}

fn parse_file_name(value: LineSlice) -> Option<String> {
    if value.text.is_empty() || value.text.len() > LONGEST_PATH {
        return None;
    }
    Some(value.text.to_owned())
}

fn parse_bool(value: LineSlice) -> Option<bool> {
    match value.text.to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}
