//! Checks a config and gathers its values.

use std::collections::HashMap;

use mdl_core::{Carving, Cell, Maze, seed_from_text};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::text::{list, nearest, quote};
use mdl_syntax::{Draft, Location};

use super::Config;
use super::entries::{bare, code_lines, entry};
use crate::piece::{self, Piece};

/// Each key with an example. All but the last two are required.
const KEYS: [(&str, &str); 8] = [
    ("WIDTH", "20"),
    ("HEIGHT", "15"),
    ("ENTRY", "0,0"),
    ("EXIT", "19,14"),
    ("OUTPUT_FILE", "maze.txt"),
    ("PERFECT", "True"),
    ("SEED", "42"),
    ("ALGORITHM", "wilson"),
];
const REQUIRED: usize = 6;
/// In bytes. File systems take no more.
const LONGEST_PATH: usize = 4096;

fn known(name: &str) -> Option<&'static str> {
    KEYS.iter()
        .map(|&(key, _)| key)
        .find(|key| key.eq_ignore_ascii_case(name))
}

fn example(key: &str) -> Option<String> {
    KEYS.iter()
        .find(|entry| entry.0 == key)
        .map(|(key, value)| format!("write it like `{key}={value}`"))
}

/// Whether the text starts as `KEY=value` lines do, with one of our keys among them.
pub fn is_config(text: &str) -> bool {
    let is_ours = |line: Piece| entry(line).is_some_and(|(name, _)| known(name.text).is_some());
    code_lines(text)
        .next()
        .is_some_and(|first| first.text.starts_with(|c: char| c.is_ascii_alphabetic()))
        && code_lines(text).take(100).any(is_ours)
}

/// Whether so many rooms, with their walls, are within the limit on cells.
pub fn is_within_limit(width: u32, height: u32) -> bool {
    (2 * u128::from(width) + 1) * (2 * u128::from(height) + 1) <= Maze::MAX_CELLS.into()
}

/// The config is there unless there is an error.
pub fn read(text: &str, levels: Levels) -> (Findings, Option<Config>) {
    let mut reader = Reader {
        report: Report::new(levels),
        given: HashMap::new(),
    };
    reader.gather(text);
    let config = reader.config();
    let findings = reader.report.finish();
    let config = config.filter(|_| findings.errors == 0);
    (findings, config)
}

struct Reader<'a> {
    report: Report,
    /// Each key's name as written, and its value.
    given: HashMap<&'static str, (Piece<'a>, Piece<'a>)>,
}

impl<'a> Reader<'a> {
    fn gather(&mut self, text: &'a str) {
        let (mut strangers, mut broken) = (Vec::new(), Vec::new());
        for line in code_lines(text) {
            let Some((name, value)) = entry(line) else {
                let key = line.text.split([':', ' ', '\t']).next().and_then(known);
                broken.extend(key);
                self.report.add(Code::Syntax, line.at(), || {
                    Draft::new(format!("expected `KEY=value`, found {}", quote(line.text)))
                        .help(key.and_then(example))
                });
                continue;
            };
            let Some(key) = known(name.text) else {
                strangers.push(name);
                continue;
            };
            if let Some((earlier, _)) = self
                .given
                .insert(key, (name, bare(value, key == "OUTPUT_FILE")))
            {
                self.report.add(Code::DuplicateSetting, name.at(), || {
                    let draft =
                        Draft::new(format!("`{key}` is given twice")).label("this one wins");
                    draft.related(earlier.at(), "this one is ignored")
                });
            }
        }
        let absent = |key: &&str| !self.given.contains_key(key) && !broken.contains(key);
        let resembles = |name: &Piece, key: &str| {
            nearest(&name.text.to_lowercase(), [&*key.to_lowercase()]).is_some()
        };
        for key in KEYS[..REQUIRED].iter().map(|&(key, _)| key).filter(absent) {
            let slip = strangers
                .iter()
                .position(|name| resembles(name, key))
                .map(|at| strangers.remove(at));
            let first_line = code_lines(text).next().map(Piece::at).unwrap_or_default();
            self.report.add(
                Code::MissingSetting,
                slip.map_or(first_line, Piece::at),
                || {
                    let draft = Draft::new(format!("the config has no `{key}`"));
                    match slip {
                        Some(name) => {
                            draft.label(format!("{} seems to be a slip for it", quote(name.text)))
                        }
                        None => draft.help(example(key)),
                    }
                },
            );
        }
        for name in strangers {
            self.report.add(Code::IgnoredSetting, name.at(), || {
                let guess = KEYS
                    .iter()
                    .map(|&(key, _)| key)
                    .filter(absent)
                    .find(|key| resembles(&name, key));
                Draft::new(format!(
                    "the key {} is unknown and ignored",
                    quote(name.text)
                ))
                .help(guess.map(|key| format!("did you mean `{key}`?")))
            });
        }
    }

    fn config(&mut self) -> Option<Config> {
        let length = |value: Piece| piece::count(value.text).filter(|&rooms| rooms > 0);
        let [width, height] =
            ["WIDTH", "HEIGHT"].map(|key| self.parse(key, "a whole number from 1", length));
        let [entry, exit] = ["ENTRY", "EXIT"]
            .map(|key| self.parse(key, "`x,y`, two whole numbers", |value| value.pair()));
        let file_name = |value: Piece| {
            (1..=LONGEST_PATH)
                .contains(&value.text.len())
                .then(|| value.text.to_owned())
        };
        let output_file = self.parse("OUTPUT_FILE", "a file name", file_name);
        let is_perfect = self.parse("PERFECT", "`True` or `False`", |value| {
            match &*value.text.to_lowercase() {
                "true" | "yes" | "1" => Some(true),
                "false" | "no" | "0" => Some(false),
                _ => None,
            }
        });
        let (seed, carving) = (
            self.optional("SEED")
                .map(|value| seed_from_text(value.text)),
            self.carving(),
        );

        let (width, height) = (width?, height?);
        if !is_within_limit(width, height) {
            let [width_is, height_is] =
                ["WIDTH", "HEIGHT"].map(|key| quote(self.given[key].1.text));
            self.report.add(
                Code::TooLarge,
                self.place(if width > height { "WIDTH" } else { "HEIGHT" }),
                || {
                    Draft::new(format!("{width_is} by {height_is} rooms are too many")).label(
                        format!(
                            "with its walls, a maze may have at most {} cells",
                            Maze::MAX_CELLS
                        ),
                    )
                },
            );
        }
        let [entry, exit] =
            [("ENTRY", entry), ("EXIT", exit)].map(|(key, at)| self.room(key, at?, width, height));
        let (entry, exit) = (entry?, exit?);
        if entry == exit {
            let entry_at = self.place("ENTRY");
            self.report.add(Code::InvalidValue, self.place("EXIT"), || {
                Draft::new("`EXIT` is the same room as `ENTRY`")
                    .related(entry_at, "the entry is here")
            });
        }
        let loops = if is_perfect? { 0 } else { 100 };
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

    /// Where the value of a given key stands, or the key itself if the value is empty.
    fn place(&self, key: &str) -> Location {
        let place = |&(name, value): &(Piece, Piece)| {
            if value.text.is_empty() {
                name.at()
            } else {
                value.at()
            }
        };
        self.given.get(key).map(place).unwrap_or_default()
    }

    fn parse<T>(
        &mut self,
        key: &str,
        takes: &str,
        parse: impl Fn(Piece) -> Option<T>,
    ) -> Option<T> {
        let &(_, value) = self.given.get(key)?;
        let parsed = parse(value);
        if parsed.is_none() {
            self.report
                .add(Code::InvalidValue, self.place(key), || match value.text {
                    "" => Draft::new(format!("`{key}` has no value")).help(example(key)),
                    text => Draft::new(format!("`{key}` takes {takes}, not {}", quote(text)))
                        .help(example(key)),
                });
        }
        parsed
    }

    fn optional(&self, key: &str) -> Option<Piece<'a>> {
        let &(_, value) = self.given.get(key)?;
        Some(value)
            .filter(|value| !value.text.is_empty() && !value.text.eq_ignore_ascii_case("none"))
    }

    fn carving(&mut self) -> Carving {
        let Some(value) = self.optional("ALGORITHM") else {
            return Carving::default();
        };
        Carving::from_name(value.text).unwrap_or_else(|| {
            self.report.add(Code::IgnoredSetting, value.at(), || {
                let names = Carving::ALL
                    .iter()
                    .map(|carving| format!("`{}`", carving.name()));
                Draft::new(format!("there is no algorithm {}", quote(value.text)))
                    .label(format!("`{}` is used", Carving::default().name()))
                    .help(format!("choose {}", list(names, "or")))
            });
            Carving::default()
        })
    }

    fn room(&mut self, key: &str, (x, y): (i64, i64), width: u32, height: u32) -> Option<Cell> {
        let fits = |x, y| (0..i64::from(width)).contains(&x) && (0..i64::from(height)).contains(&y);
        if fits(x, y) {
            return Some(Cell::new(y as u32, x as u32));
        }
        let range = format!("x is 0 to {} and y is 0 to {}", width - 1, height - 1);
        if fits(y, x) {
            self.report.add(Code::SwappedAxes, self.place(key), || {
                Draft::new(format!("`{key}` {x},{y} fits only with x and y swapped"))
                    .label(range)
                    .help(format!("x, the column, comes first: write `{key}={y},{x}`, or swap `WIDTH` and `HEIGHT`"))
            });
        } else {
            self.report.add(Code::OutOfBounds, self.place(key), || {
                Draft::new(format!("`{key}` {x},{y} is outside the maze")).label(range)
            });
        }
        None
    }
}
