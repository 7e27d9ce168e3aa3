//! Gathers the settings, and checks their names, values and order.

use std::sync::Arc;

use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::{Key, Scope, Version};
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Item, Setting};
use mdl_syntax::value::{Invalid, Value};
use mdl_syntax::{Draft, FileKind, Line, Location, Source};

use super::options::Options;
use super::outline::{Outline, first_line};
use crate::settings::{Given, Settings};

pub(super) fn gather(
    source: &Source,
    outline: &Outline,
    options: &Options,
    report: &mut Report,
) -> Settings {
    let mut settings = Settings::new();
    for &key in Key::ALL {
        if outline.broken.may_set(key) {
            settings.mark_broken(key);
        }
    }

    let mut gatherer = Gatherer {
        source,
        outline,
        kind: options.kind,
        settings,
        report,
    };
    for &number in &outline.settings {
        gatherer.add_line(number);
    }
    for setting in &options.overrides {
        gatherer.settings.push_override(setting);
    }
    gatherer.check_required();
    check_versions(&gatherer.settings, gatherer.report);
    gatherer.settings
}

struct Gatherer<'a> {
    source: &'a Source,
    outline: &'a Outline<'a>,
    kind: FileKind,
    settings: Settings,
    report: &'a mut Report,
}

impl Gatherer<'_> {
    fn add_line(&mut self, number: u32) {
        let line = &self.source.lines()[number as usize];
        let Item::Setting(setting) = &line.item else {
            return;
        };
        let Some(key) = self.known_key(number, line, setting) else {
            return;
        };
        let given = Given {
            line: Arc::clone(line),
            number: Some(number),
        };
        match &setting.value {
            Some(Ok(_)) => {
                let is_repeat = self.check_repeat(key, &given);
                if key != Key::Version {
                    self.check_before_statements(key, number);
                } else if !is_repeat {
                    self.check_version_is_first(number);
                }
            }
            Some(Err(invalid)) if key == Key::Version => {
                self.report
                    .add(Code::UnsupportedVersion, given.value_location(), || {
                        let version = quote(line.slice(invalid.span));
                        Draft::new(format!("unsupported version {version}"))
                            .label("the versions are 1.0 and 1.1")
                    });
            }
            Some(Err(invalid)) => report_invalid(invalid, number, line, self.report),
            None => {}
        }
        if given.value().is_none() {
            self.settings.mark_broken(key);
        }
        self.settings.push(key, given);
    }

    /// The setting's key, if this kind of file has such a setting.
    fn known_key(&mut self, number: u32, line: &Line, setting: &Setting) -> Option<Key> {
        let name = line.slice(setting.name);
        let at = setting.name.on(number);
        let Some(key) = setting.key else {
            let nearest = Key::nearest(name);
            if let Some(nearest) = nearest {
                self.settings.mark_broken(nearest);
            }
            if line.is_whole() {
                self.report.add(Code::UnknownSetting, at, || {
                    let help = nearest.map(|key| format!("did you mean `{}`?", key.name()));
                    Draft::new(format!("unknown setting {}", quote(name))).help(help)
                });
            }
            return None;
        };
        if key.info().scope == Scope::Generator && self.kind == FileKind::Maze {
            self.report.add(Code::UnknownSetting, at, || {
                Draft::new(format!("`{}` is a setting of configs only", key.name()))
                    .label("it is an input to the generator")
            });
            return None;
        }
        Some(key)
    }

    /// Reports a setting that takes the place of an earlier one, and says whether it does.
    fn check_repeat(&mut self, key: Key, given: &Given) -> bool {
        if key == Key::Actor {
            return false;
        }
        // A terrain repeats only one with the same letter. Other settings have no letter.
        let letter = terrain_letter(given);
        let mut same_key = self.settings.all(key).iter();
        let Some(earlier) = same_key.rfind(|earlier| terrain_letter(earlier) == letter) else {
            return false;
        };
        self.report
            .add(Code::DuplicateSetting, given.name_location(), || {
                let what = match letter {
                    Some(letter) => format!("terrain `{letter}`"),
                    None => format!("`{}`", key.name()),
                };
                Draft::new(format!("{what} is given twice"))
                    .label("this one wins")
                    .related(earlier.locate(earlier.line.code), "this one is ignored")
            });
        true
    }

    fn check_version_is_first(&mut self, number: u32) {
        let first_setting = self.outline.settings.first().copied().unwrap_or(number);
        let first_statement = self.outline.first_statement.unwrap_or(number);
        let first = first_setting.min(first_statement);
        if first < number {
            let at = self.code_on(number);
            let first_at = self.code_on(first);
            self.report.add(Code::MisplacedSetting, at, || {
                Draft::new("`version` should come first")
                    .related(first_at, "`version` belongs above this line")
            });
        }
    }

    fn check_before_statements(&mut self, key: Key, number: u32) {
        if let Some(statement) = self.outline.first_statement
            && statement < number
        {
            let at = self.code_on(number);
            let statement_at = self.code_on(statement);
            self.report.add(Code::MisplacedSetting, at, || {
                let name = key.name();
                Draft::new(format!("`{name}` should come before the statements"))
                    .related(statement_at, "the first statement")
            });
        }
    }

    fn code_on(&self, number: u32) -> Location {
        self.source.lines()[number as usize].code.on(number)
    }

    fn check_required(&mut self) {
        const REQUIRED: [(Key, &str); 2] = [
            (Key::Version, "[version:1.0]"),
            (Key::Size, "[size:rows,cols]"),
        ];
        let at = first_line(self.source);
        for (key, example) in REQUIRED {
            if self.settings.lacks(key) {
                self.report.add(Code::MissingSetting, at, || {
                    Draft::new(format!("the file has no `{}`", key.name()))
                        .help(format!("add `{example}` at the top"))
                });
            }
        }
        if self.settings.lacks(Key::Unit) {
            self.report.add(Code::DefaultUnit, at, || {
                Draft::new("the file has no `unit`, so cells are 25 pixels wide")
                    .help("add `[unit:25]`".to_owned())
            });
        }
    }
}

fn terrain_letter(given: &Given) -> Option<char> {
    match given.value()? {
        Value::Terrain(terrain) => terrain.symbol(),
        _ => None,
    }
}

/// Reports the settings in the file that came with a later version than its own.
fn check_versions(settings: &Settings, report: &mut Report) {
    for &key in Key::ALL {
        for given in settings.all(key) {
            if given.is_override() {
                continue;
            }
            let Some(value) = given.value() else {
                continue;
            };
            if let Value::Cells(cells) = value
                && let Some(second) = cells.get(1)
            {
                needs_1_1(
                    settings,
                    given.locate(second.span),
                    "more than one exit",
                    report,
                );
            } else if key.info().scope == Scope::Since(Version::V1_1) {
                let what = format!("`{}`", key.name());
                needs_1_1(settings, given.name_location(), &what, report);
            }
        }
    }
}

/// Warns that `what` came with version 1.1, if the file says that it is of version 1.0.
pub(super) fn needs_1_1(settings: &Settings, at: Location, what: &str, report: &mut Report) {
    if settings.version() == Some(Version::V1_0) {
        report.add(Code::NeedsVersion, at, || {
            Draft::new(format!("{what} needs version 1.1"))
                .related(
                    settings.location(Key::Version),
                    "the file is of version 1.0",
                )
                .help("write `[version:1.1]`".to_owned())
        });
    }
}

pub(super) fn report_invalid(invalid: &Invalid, number: u32, line: &Line, report: &mut Report) {
    report.add(Code::InvalidValue, invalid.span.on(number), || {
        let suggestion = invalid.suggestion(line);
        let help = suggestion.map(|word| format!("did you mean `{word}`?"));
        Draft::new(&invalid.message).help(help)
    });
}
