//! An input, parsed and checked.

use std::sync::Arc;

use mdl_compiler::internal::{Analysis, Options, Override, analyze};
use mdl_files::{Sprites, Text};
use mdl_syntax::Source;
use mdl_syntax::report::Levels;

use crate::input::Input;

pub struct Document {
    pub source: Source,
    pub analysis: Analysis,
}

/// Checks all the inputs of one command alike.
#[derive(Debug, Default)]
pub struct Checker {
    pub levels: Levels,
    pub overrides: Vec<Override>,
    pub sprites: Arc<Sprites>,
}

impl Checker {
    fn options(&self, input: &Input, Text { text, encoding }: &Text) -> Options {
        Options {
            kind: input.kind(text),
            levels: self.levels.clone(),
            overrides: self.overrides.clone(),
            encoding: *encoding,
        }
    }

    /// The text as an editor holds it, for the features that the two share.
    pub fn open(&self, input: &Input, text: &Text) -> mdl_ide::Document {
        let (sprites, path) = (Arc::clone(&self.sprites), input.path.clone());
        let load_sprite = Arc::new(move |name: &str| sprites.load(path.as_deref(), name));
        mdl_ide::Document::new(Source::parse(&text.text), self.options(input, text), load_sprite)
    }

    pub fn check(&self, input: &Input, text: Text) -> Document {
        let (options, source) = (self.options(input, &text), Source::parse(&text.text));
        drop(text);
        let analysis = analyze(&source, &options, &mut |name| self.sprites.load(input.path.as_deref(), name));
        Document { source, analysis }
    }
}

/// Drops a value, unless the process is about to end: freeing a million lines one by one takes time.
pub fn release<T>(value: T, is_last: bool) {
    if is_last {
        std::mem::forget(value);
    }
}
