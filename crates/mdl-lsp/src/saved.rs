//! The text that forks are compared with, to tell whether typing has moved them.
//!
//! That is the text as it was last saved or opened. But reshaping moves every fork on purpose, so
//! its result takes that text's place. And the result of a fix or a refactor joins it. The editor
//! reports those like any other change, so they are known by their fingerprints.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_ide::Document;
use mdl_ide::forks::Baseline;
use mdl_syntax::{Edit, Source, text};

/// An editor that cannot ask for edits later is offered some twenty at each cursor move.
const MOST_EXPECTED: usize = 64;

/// Its clones share what is expected.
#[derive(Clone)]
pub struct Saved {
    pub baseline: Baseline,
    /// The newest first.
    expected: Arc<Mutex<VecDeque<Expected>>>,
}

#[derive(Clone)]
struct Expected {
    text: Fingerprint,
    cause: Cause,
}

#[derive(Clone)]
enum Cause {
    Reshaping {
        from: Fingerprint,
    },
    /// Undoing that brings back the earlier comparison too.
    Undoing {
        baseline: Baseline,
    },
    /// It may give forks other indexes, and leaves them on their cells.
    Rewriting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Fingerprint {
    bytes: usize,
    hash: u64,
}

impl Fingerprint {
    fn of(source: &Source) -> Self {
        Self::of_lines(source.lines().iter().map(|line| (&*line.text, line.ending)))
    }

    fn of_lines<'a>(lines: impl Iterator<Item = (&'a str, &'static str)>) -> Self {
        let mut bytes = 0;
        let mut hasher = DefaultHasher::new();
        for (line, ending) in lines {
            bytes += line.len() + ending.len();
            line.hash(&mut hasher);
        }
        let hash = hasher.finish();
        Self { bytes, hash }
    }
}

impl Saved {
    pub fn new(document: Arc<Document>) -> Self {
        Self {
            baseline: Baseline::new(document),
            expected: Arc::default(),
        }
    }

    /// Call it before the editor gets the edit.
    pub fn expect_reshaping(&self, from: &Source, to: &Source) {
        let from = Fingerprint::of(from);
        self.expect(Fingerprint::of(to), Cause::Reshaping { from });
    }

    /// The same for a fix, a refactor or a stroke. A text that is expected already keeps its cause.
    pub fn expect_rewriting(&self, from: &Source, edits: &[Edit]) {
        let result = Fingerprint::of_lines(text::lines(&from.text_with(edits)));
        if self.cause_of(result).is_none() {
            self.expect(result, Cause::Rewriting);
        }
    }

    /// The text is now that of the file.
    pub fn reset(&mut self, document: &Arc<Document>) {
        self.baseline = Baseline::new(Arc::clone(document));
        // An editor may save between the offer of an action and its use, so those stay.
        self.expected()
            .retain(|known| !matches!(known.cause, Cause::Undoing { .. }));
    }

    /// After a change, which has left the text with so many bytes.
    pub fn follow(&mut self, document: &Arc<Document>, bytes: usize) {
        // Most keystrokes end here, without a look at the text.
        if !self
            .expected()
            .iter()
            .any(|known| known.text.bytes == bytes)
        {
            return;
        }
        match self.cause_of(Fingerprint::of(document.source())) {
            Some(Cause::Reshaping { from }) => {
                let reshaped = Baseline::new(Arc::clone(document));
                let baseline = std::mem::replace(&mut self.baseline, reshaped);
                if matches!(self.cause_of(from), None | Some(Cause::Rewriting)) {
                    self.expect(from, Cause::Undoing { baseline });
                }
            }
            Some(Cause::Undoing { baseline }) => self.baseline = baseline,
            Some(Cause::Rewriting) => self.baseline.add(Arc::clone(document)),
            None => {}
        }
    }

    fn cause_of(&self, text: Fingerprint) -> Option<Cause> {
        let expected = self.expected();
        let known = expected.iter().find(|known| known.text == text)?;
        Some(known.cause.clone())
    }

    fn expect(&self, text: Fingerprint, cause: Cause) {
        let mut expected = self.expected();
        expected.retain(|known| known.text != text);
        expected.push_front(Expected { text, cause });
        expected.truncate(MOST_EXPECTED);
    }

    fn expected(&self) -> MutexGuard<'_, VecDeque<Expected>> {
        self.expected.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
