//! Gathers the settings, and checks their names, values and order.

use std::sync::Arc;

use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::{Key, Kind, Scope, Version};
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Item, Setting};
use mdl_syntax::value::{Invalid, Value, enquote};
use mdl_syntax::{Draft, FileKind, Line, Location, OutputMode, Source, Span};

use super::{Options, Outline, first_line};

/// The settings of a file, with the command line's on top.
#[derive(Clone, Debug)]
pub struct Settings {
    /// For each key, every line that gives it, in order.
    given: Vec<Vec<Given>>,
    /// Keys that a line was probably meant to give, but is misspelt, broken or invalid.
    doubtful: Vec<Key>,
}

/// A setting's line.
#[derive(Clone, Debug)]
pub struct Given {
    pub line: Arc<Line>,
    /// `None` for an override.
    pub number: Option<u32>,
}

impl Given {
    pub fn value(&self) -> Option<&Value> {
        setting_of(&self.line)?.value.as_ref()?.as_ref().ok()
    }

    /// Where a span of its line is. An override is in no line, so that is the start of the file.
    pub fn locate(&self, span: Span) -> Location {
        self.number
            .map(|number| span.on(number))
            .unwrap_or_default()
    }

    /// What to call its value in a message, which must not blame the file for an override.
    pub(super) fn name_of(&self, what: &str) -> String {
        if self.number.is_some() {
            what.into()
        } else {
            what.replacen("the ", "the `--set` ", 1)
        }
    }

    pub fn value_location(&self) -> Location {
        self.locate(
            setting_of(&self.line)
                .map(Setting::value_span)
                .unwrap_or_default(),
        )
    }
}

/// `NAME=VALUE` from the command line.
#[derive(Clone, Debug)]
pub struct Override(Key, Arc<Line>);

impl Override {
    /// Fails with a message that names the cause.
    pub fn new(name: &str, value: &str) -> Result<Self, String> {
        let Some(key) = Key::from_name(name.trim()) else {
            let guess = Key::nearest(name).map(|key| format!("; did you mean `{}`?", key.name()));
            return Err(format!(
                "unknown setting {}{}",
                quote(name),
                guess.unwrap_or_default()
            ));
        };
        // A shell has usually taken the quotes off.
        let is_quoted = value.len() > 1 && value.starts_with('"') && value.ends_with('"');
        let needs_quotes = matches!(key.info().kind, Kind::File | Kind::Characters) && !is_quoted;
        let source = Source::parse(&format!(
            "[{}:{}]",
            key.name(),
            if needs_quotes {
                enquote(value)
            } else {
                value.into()
            }
        ));
        let line = &source.lines()[0];
        match setting_of(line).and_then(|setting| setting.value.as_ref()) {
            Some(Ok(_)) if line.error.is_none() && source.lines().len() == 1 => {
                Ok(Self(key, Arc::clone(line)))
            }
            Some(Err(invalid)) => Err(invalid.message.clone()),
            _ => Err(format!(
                "`{}` takes {}, not {}",
                key.name(),
                key.info().kind.describe(),
                quote(value)
            )),
        }
    }

    pub fn value(&self) -> Option<&Value> {
        setting_of(&self.1)?.value.as_ref()?.as_ref().ok()
    }

    pub fn key(&self) -> Key {
        self.0
    }
}

fn setting_of(line: &Line) -> Option<&Setting> {
    if let Item::Setting(setting) = &line.item {
        Some(setting)
    } else {
        None
    }
}

impl Settings {
    /// Every line that gives the key, in order.
    pub fn all(&self, key: Key) -> &[Given] {
        &self.given[key as usize]
    }

    /// The line that wins.
    pub fn last(&self, key: Key) -> Option<&Given> {
        self.all(key).last()
    }

    pub fn value(&self, key: Key) -> Option<&Value> {
        self.last(key)?.value()
    }

    /// Where in the file the winning value stands.
    pub fn location(&self, key: Key) -> Option<Location> {
        self.last(key)
            .filter(|given| given.number.is_some())
            .map(Given::value_location)
    }

    pub fn choice(&self, key: Key) -> Option<&'static str> {
        if let Some(&Value::Choice(word)) = self.value(key) {
            Some(word)
        } else {
            None
        }
    }

    pub fn version(&self) -> Option<Version> {
        if let Some(&Value::Version(version)) = self.value(Key::Version) {
            Some(version)
        } else {
            None
        }
    }

    pub fn output_mode(&self) -> OutputMode {
        if let Some(&Value::Mode(mode)) = self.value(Key::OutputMode) {
            mode
        } else {
            OutputMode::default()
        }
    }

    /// Whether the author gave the key no line at all, not even a faulty one.
    pub(super) fn lacks(&self, key: Key) -> bool {
        self.last(key).is_none() && !self.doubtful.contains(&key)
    }

    /// Whether the key was given, but some value of it is not known.
    pub(super) fn is_broken(&self, key: Key) -> bool {
        self.doubtful.contains(&key)
    }

    fn doubt(&mut self, key: Option<Key>) {
        self.doubtful
            .extend(key.filter(|&key| !self.is_broken(key)));
    }

    pub(super) fn gather(
        source: &Source,
        outline: &Outline,
        options: &Options,
        report: &mut Report,
    ) -> Self {
        let doubtful = Key::ALL
            .iter()
            .copied()
            .filter(|&key| outline.broken.may_set(key))
            .collect();
        let mut settings = Self {
            given: vec![Vec::new(); Key::ALL.len()],
            doubtful,
        };
        for &number in &outline.settings {
            let line = &source.lines()[number as usize];
            let Some(setting) = setting_of(line) else {
                continue;
            };
            let Some(key) = settings.known_key(number, line, setting, options.kind, report) else {
                continue;
            };
            let given = Given {
                line: Arc::clone(line),
                number: Some(number),
            };
            match &setting.value {
                Some(Ok(_)) => {
                    let is_repeat = settings.check_repeat(key, &given, report);
                    check_place(source, outline, key, number, is_repeat, report);
                }
                Some(Err(invalid)) if key == Key::Version => {
                    report.add(
                        Code::UnsupportedVersion,
                        setting.value_span().on(number),
                        || {
                            let version = quote(line.slice(invalid.span));
                            Draft::new(format!("unsupported version {version}"))
                                .label("the versions are 1.0 and 1.1")
                        },
                    );
                }
                Some(Err(invalid)) => report_invalid(invalid, number, line, report),
                None => {}
            }
            settings.doubt(given.value().is_none().then_some(key));
            settings.given[key as usize].push(given);
        }
        for Override(key, line) in &options.overrides {
            settings.given[*key as usize].push(Given {
                line: Arc::clone(line),
                number: None,
            });
        }
        settings.check_required(source, report);
        settings.check_versions(report);
        settings
    }

    fn known_key(
        &mut self,
        number: u32,
        line: &Line,
        setting: &Setting,
        kind: FileKind,
        report: &mut Report,
    ) -> Option<Key> {
        let (name, at) = (line.slice(setting.name), setting.name.on(number));
        let Some(key) = setting.key else {
            let nearest = Key::nearest(name);
            self.doubt(nearest);
            if line.is_whole() {
                report.add(Code::UnknownSetting, at, || {
                    Draft::new(format!("unknown setting {}", quote(name)))
                        .help(nearest.map(|key| format!("did you mean `{}`?", key.name())))
                });
            }
            return None;
        };
        if key.info().scope == Scope::Generator && kind == FileKind::Maze {
            report.add(Code::UnknownSetting, at, || {
                Draft::new(format!("`{}` is a setting of configs only", key.name()))
                    .label("it is an input to the generator")
            });
            return None;
        }
        Some(key)
    }

    /// Reports a setting that takes the place of an earlier one, and says whether it does.
    fn check_repeat(&self, key: Key, given: &Given, report: &mut Report) -> bool {
        let letter = |given: &Given| {
            if let Some(Value::Terrain(terrain)) = given.value() {
                terrain.symbol()
            } else {
                None
            }
        };
        let earlier = self
            .all(key)
            .iter()
            .rfind(|earlier| letter(earlier) == letter(given));
        let Some(earlier) = earlier.filter(|_| key != Key::Actor) else {
            return false;
        };
        let name = setting_of(&given.line)
            .map(|setting| setting.name)
            .unwrap_or_default();
        report.add(Code::DuplicateSetting, given.locate(name), || {
            let what = letter(given).map_or(format!("`{}`", key.name()), |letter| {
                format!("terrain `{letter}`")
            });
            Draft::new(format!("{what} is given twice"))
                .label("this one wins")
                .related(earlier.locate(earlier.line.code), "this one is ignored")
        });
        true
    }

    fn check_required(&self, source: &Source, report: &mut Report) {
        for (key, example) in [
            (Key::Version, "[version:1.0]"),
            (Key::Size, "[size:rows,cols]"),
        ] {
            if self.lacks(key) {
                report.add(Code::MissingSetting, first_line(source), || {
                    Draft::new(format!("the file has no `{}`", key.name()))
                        .help(format!("add `{example}` at the top"))
                });
            }
        }
        if self.lacks(Key::Unit) {
            report.add(Code::DefaultUnit, first_line(source), || {
                Draft::new("the file has no `unit`, so cells are 25 pixels wide")
                    .help("add `[unit:25]`".to_owned())
            });
        }
    }

    fn check_versions(&self, report: &mut Report) {
        for &key in Key::ALL {
            for given in self.all(key).iter().filter(|given| given.number.is_some()) {
                match given.value() {
                    Some(Value::Cells(cells)) if cells.len() > 1 => {
                        self.needs_1_1(given.locate(cells[1].span), "more than one exit", report);
                    }
                    Some(_) if key.info().scope == Scope::Since(Version::V1_1) => {
                        let name = setting_of(&given.line)
                            .map(|setting| setting.name)
                            .unwrap_or_default();
                        self.needs_1_1(given.locate(name), &format!("`{}`", key.name()), report);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Warns if the file says that it is of version 1.0.
    pub(super) fn needs_1_1(&self, at: Location, what: &str, report: &mut Report) {
        if self.version() == Some(Version::V1_0) {
            report.add(Code::NeedsVersion, at, || {
                Draft::new(format!("{what} needs version 1.1"))
                    .related(self.location(Key::Version), "the file is of version 1.0")
                    .help("write `[version:1.1]`".to_owned())
            });
        }
    }
}

fn check_place(
    source: &Source,
    outline: &Outline,
    key: Key,
    number: u32,
    is_repeat: bool,
    report: &mut Report,
) {
    let code = |number: u32| source.lines()[number as usize].code.on(number);
    let statement = outline.first_statement.filter(|&first| first < number);
    let setting = outline
        .settings
        .first()
        .copied()
        .filter(|&first| first < number);
    match (key, statement) {
        (Key::Version, _) if !is_repeat && statement.or(setting).is_some() => {
            report.add(Code::MisplacedSetting, code(number), || {
                let first = statement.into_iter().chain(setting).min();
                Draft::new("`version` should come first")
                    .related(first.map(code), "`version` belongs above this line")
            });
        }
        (Key::Version, _) | (_, None) => {}
        (_, Some(statement)) => report.add(Code::MisplacedSetting, code(number), || {
            Draft::new(format!(
                "`{}` should come before the statements",
                key.name()
            ))
            .related(code(statement), "the first statement")
        }),
    }
}

pub(super) fn report_invalid(invalid: &Invalid, number: u32, line: &Line, report: &mut Report) {
    report.add(Code::InvalidValue, invalid.span.on(number), || {
        Draft::new(&invalid.message).help(
            invalid
                .suggestion(line)
                .map(|word| format!("did you mean `{word}`?")),
        )
    });
}
