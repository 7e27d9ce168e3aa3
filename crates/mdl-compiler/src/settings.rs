//! The settings of a file, and those from the command line that override them.

use std::sync::Arc;

use mdl_syntax::settings::{Key, Kind, Version};
use mdl_syntax::text::quote;
use mdl_syntax::tree::{Item, Setting};
use mdl_syntax::value::{Value, enquote};
use mdl_syntax::{Line, Location, OutputMode, Source, Span};

/// The settings of a file, with the command line's on top.
#[derive(Clone, Debug)]
pub struct Settings {
    /// For each key, every line that gives it, in order.
    given: Vec<Vec<Given>>,
    /// Keys that a misspelt, broken or invalid line was probably meant to give.
    broken: Vec<Key>,
}

impl Settings {
    pub(crate) fn new() -> Self {
        Self {
            given: vec![Vec::new(); Key::ALL.len()],
            broken: Vec::new(),
        }
    }

    pub(crate) fn push(&mut self, key: Key, given: Given) {
        self.given[key as usize].push(given);
    }

    pub(crate) fn push_override(&mut self, setting: &Override) {
        let given = Given {
            line: Arc::clone(&setting.line),
            number: None,
        };
        self.push(setting.key, given);
    }

    pub(crate) fn mark_broken(&mut self, key: Key) {
        if !self.is_broken(key) {
            self.broken.push(key);
        }
    }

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

    /// Where the winning value is, if it is in the file.
    pub fn location(&self, key: Key) -> Option<Location> {
        let given = self.last(key)?;
        if given.is_override() {
            return None;
        }
        Some(given.value_location())
    }

    pub fn choice(&self, key: Key) -> Option<&'static str> {
        match self.value(key)? {
            Value::Choice(word) => Some(word),
            _ => None,
        }
    }

    pub fn version(&self) -> Option<Version> {
        match self.value(Key::Version)? {
            Value::Version(version) => Some(*version),
            _ => None,
        }
    }

    pub fn output_mode(&self) -> OutputMode {
        match self.value(Key::OutputMode) {
            Some(Value::Mode(mode)) => *mode,
            _ => OutputMode::default(),
        }
    }

    /// Whether the author gave the key no line at all, not even a faulty one.
    pub(crate) fn lacks(&self, key: Key) -> bool {
        self.last(key).is_none() && !self.is_broken(key)
    }

    /// Whether the key was given, but some value of it is not known.
    pub(crate) fn is_broken(&self, key: Key) -> bool {
        self.broken.contains(&key)
    }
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
        valid_value(&self.line)
    }

    pub(crate) fn is_override(&self) -> bool {
        self.number.is_none()
    }

    /// Where a span of its line is. An override is not in the file, so it gets the start of the
    /// file.
    pub fn locate(&self, span: Span) -> Location {
        match self.number {
            Some(number) => span.on(number),
            None => Location::default(),
        }
    }

    pub fn value_location(&self) -> Location {
        let span = setting_of(&self.line).map(Setting::value_span);
        self.locate(span.unwrap_or_default())
    }

    pub(crate) fn name_location(&self) -> Location {
        let span = setting_of(&self.line).map(|setting| setting.name);
        self.locate(span.unwrap_or_default())
    }

    /// What to call its value in a message, which must not blame the file for an override: "the
    /// exit" becomes "the `--set` exit".
    pub(crate) fn name_of(&self, what: &str) -> String {
        if self.is_override() {
            what.replacen("the ", "the `--set` ", 1)
        } else {
            what.into()
        }
    }
}

/// `NAME=VALUE` from the command line.
#[derive(Clone, Debug)]
pub struct Override {
    key: Key,
    /// The same setting as a line of MDL.
    line: Arc<Line>,
}

impl Override {
    /// Fails with a message that names the cause.
    pub fn new(name: &str, value: &str) -> Result<Self, String> {
        let Some(key) = Key::from_name(name.trim()) else {
            let mut message = format!("unknown setting {}", quote(name));
            if let Some(nearest) = Key::nearest(name) {
                message += &format!("; did you mean `{}`?", nearest.name());
            }
            return Err(message);
        };
        let name = key.name();
        let kind = key.info().kind;

        // A shell has usually taken the quotes off.
        let is_quoted = value.len() > 1 && value.starts_with('"') && value.ends_with('"');
        let needs_quotes = matches!(kind, Kind::File | Kind::Characters) && !is_quoted;
        let written = if needs_quotes {
            enquote(value)
        } else {
            value.into()
        };

        let source = Source::parse(&format!("[{name}:{written}]"));
        let line = &source.lines()[0];
        let is_one_setting = line.error.is_none() && source.lines().len() == 1;
        match setting_of(line).and_then(|setting| setting.value.as_ref()) {
            Some(Ok(_)) if is_one_setting => Ok(Self {
                key,
                line: Arc::clone(line),
            }),
            Some(Err(invalid)) => Err(invalid.message.clone()),
            _ => Err(format!(
                "`{name}` takes {}, not {}",
                kind.describe(),
                quote(value)
            )),
        }
    }

    pub fn value(&self) -> Option<&Value> {
        valid_value(&self.line)
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// As a line of MDL.
    pub fn text(&self) -> &str {
        &self.line.text
    }
}

fn setting_of(line: &Line) -> Option<&Setting> {
    match &line.item {
        Item::Setting(setting) => Some(setting),
        _ => None,
    }
}

fn valid_value(line: &Line) -> Option<&Value> {
    match &setting_of(line)?.value {
        Some(Ok(value)) => Some(value),
        _ => None,
    }
}
