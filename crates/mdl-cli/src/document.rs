//! An input, parsed and checked.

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
    pub sprites: Sprites,
}

impl Checker {
    pub fn check(&self, input: &Input, Text { text, encoding }: Text) -> Document {
        let options = Options {
            kind: input.kind(&text),
            levels: self.levels.clone(),
            overrides: self.overrides.clone(),
            encoding,
        };
        let source = Source::parse(&text);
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
