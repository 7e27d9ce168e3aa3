//! The text that forks are compared with, to tell whether typing has moved them.
//!
//! That is the text as it was last saved or opened. But reshaping moves every fork on purpose, so
//! its result takes that text's place. The editor reports it like any other change, so it is known
//! by its fingerprint.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mdl_ide::Document;
use mdl_syntax::Source;

/// An editor that cannot ask for edits later is offered some ten reshapings at each cursor move.
const MOST_EXPECTED: usize = 64;

/// Its clones share what is expected.
#[derive(Clone)]
pub struct Saved {
    pub document: Arc<Document>,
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
        saved: Arc<Document>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Fingerprint {
    bytes: usize,
    hash: u64,
}

impl Fingerprint {
    fn of(source: &Source) -> Self {
        let mut bytes = 0;
        let mut hasher = DefaultHasher::new();
        for line in source.lines() {
            bytes += line.text.len() + line.ending.len();
            line.text.hash(&mut hasher);
        }
        let hash = hasher.finish();
        Self { bytes, hash }
    }
}

impl Saved {
    pub fn new(document: Arc<Document>) -> Self {
        Self {
            document,
            expected: Arc::default(),
        }
    }

    /// Call it before the editor gets the edit.
    pub fn expect_reshaping(&self, from: &Source, to: &Source) {
        let from = Fingerprint::of(from);
        self.expect(Fingerprint::of(to), Cause::Reshaping { from });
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
                let saved = std::mem::replace(&mut self.document, Arc::clone(document));
                if self.cause_of(from).is_none() {
                    self.expect(from, Cause::Undoing { saved });
                }
            }
            Some(Cause::Undoing { saved }) => self.document = saved,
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
