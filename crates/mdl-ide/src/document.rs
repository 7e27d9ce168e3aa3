//! A text that is being edited, and what the compiler knows about it.

use std::sync::{Arc, OnceLock};

use mdl_compiler::{Sprite, SpriteError};
use mdl_core::Maze;
use mdl_render::Figure;
use mdl_syntax::code::Code;
use mdl_syntax::report::Findings;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;
use mdl_syntax::value::Value;
use mdl_syntax::{Diagnostic, Edit, Severity, Source};

use crate::art::{PastedArt, report_art};
use crate::compiler::{Analysis, Options, PathMap, Settings, Walker, analyze};
use crate::rules::Rules;

/// An edit moves the lines below it, so after more edits than this it is quicker to parse again.
const MOST_EDITS_IN_PLACE: usize = 16;

/// Loads a sprite by the name that the text gives it.
pub type SharedLoader = Arc<dyn Fn(&str) -> Result<Sprite, SpriteError> + Send + Sync>;

/// The text is checked when something first asks, and only once until it changes.
pub struct Document {
    source: Source,
    options: Options,
    load_sprite: SharedLoader,
    rules: Arc<Rules>,
    checked: OnceLock<Checked>,
    /// `None` if no rules were checked.
    findings_with_rules: OnceLock<Option<Findings>>,
    spelled_bytes: OnceLock<Option<u64>>,
}

struct Checked {
    analysis: Analysis,
    art: Option<PastedArt>,
}

/// A clone is made in order to be changed, so it does not copy the analysis.
impl Clone for Document {
    fn clone(&self) -> Self {
        Self::new(
            self.source.clone(),
            self.options.clone(),
            Arc::clone(&self.load_sprite),
        )
        .with_rules(Arc::clone(&self.rules))
    }
}

impl Document {
    pub fn new(source: Source, options: Options, load_sprite: SharedLoader) -> Self {
        Self {
            source,
            options,
            load_sprite,
            rules: Arc::default(),
            checked: OnceLock::new(),
            findings_with_rules: OnceLock::new(),
            spelled_bytes: OnceLock::new(),
        }
    }

    pub fn with_rules(mut self, rules: Arc<Rules>) -> Self {
        self.rules = rules;
        self.findings_with_rules.take();
        self
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut Options {
        self.clear_caches();
        &mut self.options
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.clear_caches();
        self.source.edit(edit);
    }

    fn clear_caches(&mut self) {
        self.checked.take();
        self.findings_with_rules.take();
        self.spelled_bytes.take();
    }

    /// A copy after edits that do not overlap.
    pub fn with_edits(&self, edits: &[Edit]) -> Self {
        let mut copy = self.clone();
        if edits.len() > MOST_EDITS_IN_PLACE {
            copy.source = self.source.with_edits(edits);
            return copy;
        }
        // From the last to the first, so that no edit moves one that is still to come.
        let mut in_order: Vec<&Edit> = edits.iter().collect();
        in_order.sort_by_key(|edit| (edit.start, edit.end));
        for edit in in_order.into_iter().rev() {
            copy.edit(edit);
        }
        copy
    }

    pub fn analysis(&self) -> &Analysis {
        &self.checked().analysis
    }

    pub(crate) fn findings_cache(&self) -> &OnceLock<Option<Findings>> {
        &self.findings_with_rules
    }

    /// The art that this diagnostic is about, if it is about art.
    pub(crate) fn art_of(&self, diagnostic: &Diagnostic) -> Option<&PastedArt> {
        let art = self.checked().art.as_ref();
        art.filter(|art| art.is_reported_by(diagnostic))
    }

    fn checked(&self) -> &Checked {
        self.checked.get_or_init(|| {
            let mut load_sprite = |name: &str| (self.load_sprite)(name);
            let mut analysis = analyze(&self.source, &self.options, &mut load_sprite);
            let art = report_art(&self.source, &self.options, &mut analysis.findings);
            Checked { analysis, art }
        })
    }

    /// The figure as far as it is known, or why there is none.
    pub fn figure(&self) -> Result<&Figure, String> {
        if let Some(figure) = &self.analysis().figure {
            return Ok(figure);
        }
        if let Some(size) = self.settings().last(Key::Size)
            && let Some(line) = size.number
            && let Some(error) = self.errors().find(|error| error.location().line == line)
        {
            return Err(format!(
                "the maze has no usable `size`: {}",
                error.message()
            ));
        }
        Err("the maze has no `size`: add `[size:rows,cols]`".into())
    }

    /// As the text gives them. This does not check the text, so it is quick for any maze.
    pub fn sprite_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for line in self.source.lines() {
            if let Item::Setting(setting) = &line.item
                && matches!(setting.key, Some(Key::VisitedSprite | Key::PositionSprite))
                && let Some(Ok(Value::Text(name))) = &setting.value
            {
                names.push(name.clone());
            }
        }
        names
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.analysis().maze()
    }

    pub fn walker(&self) -> Option<Walker<'_>> {
        self.analysis().walker(&self.source)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.analysis().settings
    }

    pub(crate) fn has_setting(&self, key: Key) -> bool {
        self.settings().last(key).is_some()
    }

    pub(crate) fn paths(&self) -> &PathMap {
        &self.analysis().paths
    }

    pub fn has_paths(&self) -> bool {
        !self.paths().all().is_empty()
    }

    /// The compiler's, without the broken rules.
    pub(crate) fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.analysis()
            .findings
            .diagnostics
            .iter()
            .filter(|found| found.severity() == Severity::Error)
    }

    /// The first error that is not just a warning which the options deny.
    pub fn first_fault(&self) -> Option<&Diagnostic> {
        self.errors()
            .find(|found| Code::from_name(found.code()).is_some_and(Code::is_error))
    }

    /// Whether there is an error, not counting the warnings that the options deny.
    pub(crate) fn has_faults(&self) -> bool {
        self.analysis().findings.has_faults()
    }

    /// Keeps the result of `spelling::spelled_bytes`, which the fix for each `v` line asks for.
    pub(crate) fn spelled_bytes_cache(&self) -> &OnceLock<Option<u64>> {
        &self.spelled_bytes
    }
}
