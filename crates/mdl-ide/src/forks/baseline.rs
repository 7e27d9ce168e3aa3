//! The texts that say where each fork and trail belongs.

use std::sync::Arc;

use crate::Document;

/// Each is compared with at every keystroke.
const MOST_TEXTS: usize = 4;

/// The text as it was saved, and then as each fix or refactor left it. A line is compared with the
/// first of them that has it, so one that a fix rewrote is still watched.
#[derive(Clone)]
pub struct Baseline {
    texts: Vec<Arc<Document>>,
}

impl Baseline {
    pub fn new(saved: Arc<Document>) -> Self {
        Self { texts: vec![saved] }
    }

    pub fn add(&mut self, rewritten: Arc<Document>) {
        if self.texts.len() == MOST_TEXTS {
            self.texts.remove(1);
        }
        self.texts.push(rewritten);
    }

    /// The oldest first.
    pub(super) fn texts(&self) -> &[Arc<Document>] {
        &self.texts
    }
}
