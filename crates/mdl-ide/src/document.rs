use std::sync::{Arc, OnceLock};

use mdl_compiler::internal::{Analysis, Options, Walker, analyze};
use mdl_compiler::{Figure, Sprite, SpriteError};
use mdl_core::Maze;
use mdl_syntax::settings::Key;
use mdl_syntax::{Edit, Severity, Source};

use crate::spelling;

pub type SharedLoader = Arc<dyn Fn(&str) -> Result<Sprite, SpriteError> + Send + Sync>;

/// A text that is being edited. It is checked when something first asks, and once for each state of the text.
pub struct Document {
    source: Source,
    options: Options,
    load_sprite: SharedLoader,
    analysis: OnceLock<Analysis>,
    spelled_bytes: OnceLock<Option<u64>>,
}

/// A clone is made in order to be changed, so it does not copy the analysis.
impl Clone for Document {
    fn clone(&self) -> Self {
        Self::new(
            self.source.clone(),
            self.options.clone(),
            Arc::clone(&self.load_sprite),
        )
    }
}

impl Document {
    pub fn new(source: Source, options: Options, load_sprite: SharedLoader) -> Self {
        Self {
            source,
            options,
            load_sprite,
            analysis: OnceLock::new(),
            spelled_bytes: OnceLock::new(),
        }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut Options {
        self.forget();
        &mut self.options
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.forget();
        self.source.edit(edit);
    }

    fn forget(&mut self) {
        self.analysis.take();
        self.spelled_bytes.take();
    }

    /// A copy after edits that do not overlap.
    pub fn with_edits(&self, edits: &[Edit]) -> Self {
        // An edit moves the lines below it, so many of them are quicker parsed anew.
        const FEW: usize = 16;
        let mut copy = self.clone();
        if edits.len() > FEW {
            copy.source = Source::parse(&self.source.text_with(edits));
            return copy;
        }
        let mut edits: Vec<&Edit> = edits.iter().collect();
        edits.sort_by_key(|edit| (edit.start, edit.end));
        edits.into_iter().rev().for_each(|edit| copy.edit(edit));
        copy
    }

    pub fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| {
            analyze(&self.source, &self.options, &mut |path| {
                (self.load_sprite)(path)
            })
        })
    }

    /// The figure as far as it is known, or why there is none.
    pub fn figure(&self) -> Result<&Figure, String> {
        let analysis = self.analysis();
        analysis.figure.as_ref().ok_or_else(|| {
            let size_line = analysis
                .settings
                .last(Key::Size)
                .and_then(|size| size.number);
            let mut errors = analysis
                .findings
                .diagnostics
                .iter()
                .filter(|found| found.severity() == Severity::Error);
            match errors.find(|error| Some(error.location().line) == size_line) {
                Some(error) => format!("the maze has no usable `size`: {}", error.message()),
                None => "the maze has no `size`: add `[size:rows,cols]`".into(),
            }
        })
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.analysis().maze()
    }

    /// [`spelling::bytes`], kept because the fix of each `v` line asks for it.
    pub(crate) fn spelled_bytes(&self) -> Option<u64> {
        *self.spelled_bytes.get_or_init(|| spelling::bytes(self))
    }

    pub fn walker(&self) -> Option<Walker<'_>> {
        self.analysis().walker(&self.source)
    }
}
