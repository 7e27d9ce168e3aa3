//! The texts that Undo and Redo go back to.

use std::collections::VecDeque;

use mdl_ide::Document;

const MOST_UNDO_STEPS: usize = 200;

/// It keeps clones, which have the text but not the maze that was worked out from it.
#[derive(Default)]
pub struct History {
    earlier: VecDeque<Document>,
    undone: Vec<Document>,
}

impl History {
    /// Notes a new change. Only a text can be gone back to, so `replaced` may be `None`.
    pub fn record(&mut self, replaced: Option<&Document>) {
        if let Some(replaced) = replaced {
            self.earlier.push_back(replaced.clone());
        }
        if self.earlier.len() > MOST_UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.undone.clear();
    }

    /// The text to show in place of the current one.
    pub fn undo(&mut self, current: Option<&Document>) -> Option<Document> {
        let earlier = self.earlier.pop_back()?;
        if let Some(current) = current {
            self.undone.push(current.clone());
        }
        Some(earlier)
    }

    /// The text to show in place of the current one.
    pub fn redo(&mut self, current: Option<&Document>) -> Option<Document> {
        let later = self.undone.pop()?;
        if let Some(current) = current {
            self.earlier.push_back(current.clone());
        }
        Some(later)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
