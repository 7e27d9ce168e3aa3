//! Turns the values of an `mdl.toml` into settings, and says what is wrong with them.

use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use mdl_ops::open::Override;
use mdl_ops::rules::{Bounds, Measure, Rule};
use mdl_syntax::allows::{code_named, code_to_allow};
use mdl_syntax::code::Code;
use mdl_syntax::settings::Scope;
use mdl_syntax::text::{list, nearest, quote};
use mdl_syntax::{Location, RulePlace, mode_named};

use super::error::ProjectError;
use super::file::{self, Placed};
use super::settings::FileSettings;

type Result<T> = std::result::Result<T, ProjectError>;

pub struct ProjectText {
    pub file: Arc<Path>,
    /// As it is shown.
    pub name: Arc<str>,
    pub text: String,
}

impl ProjectText {
    pub fn parse(&self) -> Result<file::ProjectFile> {
        toml::from_str(&self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let message = error.message().trim_end();
            if message.starts_with("unknown field") {
                self.error(Code::UnknownSetting, span, unknown_key(message))
            } else {
                self.error(Code::Syntax, span, in_plain_words(message))
            }
        })
    }

    pub fn patterns(&self, patterns: &[Placed<String>]) -> Result<Gitignore> {
        // Only paths below the project's folder are matched.
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            let line = pattern.value();
            let anchored = line.strip_prefix("./").map(|rest| format!("/{rest}"));
            let added = builder.add_line(None, anchored.as_ref().unwrap_or(line));
            added.map_err(|error| self.invalid(pattern, error.to_string()))?;
        }
        let built = builder.build();
        built.map_err(|error| self.error(Code::InvalidValue, 0..0, error.to_string()))
    }

    /// Each key that is given replaces what `settings` has.
    pub fn apply_check(&self, check: &file::Check, settings: &mut FileSettings) -> Result<()> {
        if let Some(names) = &check.allow {
            settings.allow = self.codes(names, code_to_allow)?;
            settings.deny.retain(|code| !settings.allow.contains(code));
        }
        if let Some(names) = &check.deny {
            settings.deny = self.codes(names, code_named)?;
        }
        settings.deny_warnings = check.deny_warnings.unwrap_or(settings.deny_warnings);
        settings.portable = check.portable.unwrap_or(settings.portable);
        Ok(())
    }

    pub fn apply_rules(&self, given: &file::Rules, settings: &mut FileSettings) -> Result<()> {
        let rules = &mut settings.rules;
        for (given, rule) in [
            (&given.perfect, &mut rules.perfect),
            (&given.connected, &mut rules.connected),
            (&given.closed_border, &mut rules.closed_border),
        ] {
            if let Some(is_on) = given {
                *rule = is_on.value().then(|| self.place(is_on));
            }
        }
        for (given, rule) in [
            (&given.rows, &mut rules.rows),
            (&given.cols, &mut rules.cols),
        ] {
            if let Some(bounds) = given {
                *rule = self.bounds(bounds)?;
            }
        }
        for (given, measure) in [
            (&given.route_steps, Measure::RouteSteps),
            (&given.turns, Measure::Turns),
            (&given.decisions, Measure::Decisions),
            (&given.longest_decoy, Measure::LongestDecoy),
            (&given.chokepoints, Measure::Chokepoints),
        ] {
            if let Some(bounds) = given {
                match self.bounds(bounds)? {
                    Some(rule) => rules.measures.insert(measure, rule),
                    None => rules.measures.remove(&measure),
                };
            }
        }
        if let Some(table) = &given.settings {
            rules.settings.clear();
            for (name, value) in table {
                rules.settings.push(Rule {
                    wanted: self.setting(name, value)?,
                    place: self.place(value),
                });
            }
        }
        Ok(())
    }

    pub fn apply_build(&self, build: &file::Build, settings: &mut FileSettings) -> Result<()> {
        if let Some(folder) = &build.out_dir {
            settings.out_dir = Some(self.inner_folder(folder)?);
        }
        if let Some(name) = &build.format {
            let format = match mode_named(name.value()) {
                Ok(mode) => Override::new("output-mode", mode.name()),
                Err(advice) => Err(format!(
                    "there is no format {}; {advice}",
                    quote(name.value())
                )),
            };
            settings.format = Some(format.map_err(|message| self.invalid(name, message))?);
        }
        if let Some(table) = &build.set {
            let all = table.iter().map(|(name, value)| self.setting(name, value));
            settings.set = all.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn codes(
        &self,
        names: &[Placed<String>],
        find: fn(&str) -> std::result::Result<Code, String>,
    ) -> Result<Vec<Code>> {
        let code =
            |name: &Placed<String>| find(name.value()).map_err(|why| self.invalid(name, why));
        names.iter().map(code).collect()
    }

    /// `{}` turns the rule off.
    fn bounds(&self, given: &Placed<file::Bounds>) -> Result<Option<Rule<Bounds>>> {
        let &file::Bounds { min, max } = given.value();
        match (min, max) {
            (None, None) => Ok(None),
            (Some(min), Some(max)) if min > max => Err(self.invalid(
                given,
                format!("`min` is {min}, which is above `max`, {max}"),
            )),
            _ => Ok(Some(Rule {
                wanted: Bounds { min, max },
                place: self.place(given),
            })),
        }
    }

    fn setting(&self, name: &str, value: &Placed<toml::Value>) -> Result<Override> {
        let text = match value.value() {
            toml::Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let setting = Override::new(name, &text).map_err(|why| self.invalid(value, why))?;
        if setting.key().info().scope == Scope::Generator {
            return Err(self.invalid(value, format!("`{name}` is a setting of configs only")));
        }
        Ok(setting)
    }

    /// A project may be someone else's, and must not write wherever it likes.
    fn inner_folder(&self, given: &Placed<String>) -> Result<PathBuf> {
        let mut folder = PathBuf::new();
        for part in Path::new(given.value()).components() {
            match part {
                Component::Normal(name) if !name.eq_ignore_ascii_case(".git") => folder.push(name),
                Component::CurDir => {}
                Component::ParentDir if folder.pop() => {}
                _ => {
                    let message = "`out-dir` must be a relative path inside the project, and outside \
                                   `.git`; `--out-dir` can name any folder";
                    return Err(self.invalid(given, message.into()));
                }
            }
        }
        Ok(folder)
    }

    fn place<T>(&self, value: &Placed<T>) -> RulePlace {
        RulePlace {
            file: Arc::clone(&self.file),
            name: Arc::clone(&self.name),
            location: self.location(value.span()),
        }
    }

    fn invalid<T>(&self, value: &Placed<T>, message: String) -> ProjectError {
        self.error(Code::InvalidValue, value.span(), message)
    }

    fn error(&self, code: Code, span: Range<usize>, message: String) -> ProjectError {
        ProjectError {
            file: self.file.to_path_buf(),
            name: self.name.to_string(),
            location: Some(self.location(span)),
            code,
            message,
        }
    }

    /// The span's first line, in characters.
    fn location(&self, span: Range<usize>) -> Location {
        let before = self.text.get(..span.start).unwrap_or_default();
        let within = self.text.get(span).unwrap_or_default();
        let start = before
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .chars()
            .count();
        let length = within.lines().next().unwrap_or_default().chars().count();
        Location {
            line: before.matches('\n').count() as u32,
            start: start as u32,
            end: (start + length) as u32,
        }
    }
}

/// Serde's message has the key and then all the right ones, each in backticks.
fn unknown_key(message: &str) -> String {
    let mut words = message.split('`').skip(1).step_by(2);
    let key = words.next().unwrap_or_default();
    let known: Vec<&str> = words.collect();
    match nearest(key, known.iter().copied()) {
        Some(guess) => format!("unknown key {}; did you mean `{guess}`?", quote(key)),
        None => {
            let known = list(known.into_iter().map(quote), "and");
            format!("unknown key {}; the keys here are {known}", quote(key))
        }
    }
}

/// Serde speaks of Rust's types.
fn in_plain_words(message: &str) -> String {
    let message = message
        .replace("expected u32", "expected a whole number from 0")
        .replace("expected a boolean", "expected `true` or `false`")
        .replace("expected a sequence", "expected a list in square brackets")
        .replace("missing field", "missing key");
    match message.split_once("expected struct") {
        Some((start, _)) => format!("{start}expected a table"),
        None => message,
    }
}
