//! Asks for the name to save under, and whether to replace a file that has it.

use std::path::Path;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::hint::Hint;

const NAMING_HINTS: &[Hint] = &[
    Hint::new("Ctrl+U", "clear"),
    Hint::new("Enter", "save"),
    Hint::new("Esc", "cancel"),
];
const CONFIRMING_HINTS: &[Hint] = &[Hint::new("y", "replace"), Hint::new("n", "keep it")];

/// The columns of the status line that the question and the scroll note can take.
const RESERVED_WIDTH: u16 = 22;
const MIN_NAME_WIDTH: u16 = 8;

pub struct SavePrompt {
    name: String,
    /// The name is taken, and the question is now whether to replace that file.
    is_confirming: bool,
}

pub enum Answer {
    Pending,
    Cancel,
    SaveAs(String),
}

impl SavePrompt {
    pub fn new(suggested_name: String) -> Self {
        Self {
            name: suggested_name,
            is_confirming: false,
        }
    }

    pub fn key(&mut self, key: KeyEvent) -> Answer {
        if self.is_confirming {
            if matches!(key.code, KeyCode::Char('y' | 'Y')) {
                return Answer::SaveAs(self.name.clone());
            }
            self.is_confirming = false;
            return Answer::Pending;
        }

        let has_control = key.modifiers == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Esc => return Answer::Cancel,
            KeyCode::Enter => return self.submit(),
            KeyCode::Backspace => self.erase_last(),
            // Some terminals send Backspace as Ctrl+H.
            KeyCode::Char('h') if has_control => self.erase_last(),
            KeyCode::Char('u') if has_control => self.name.clear(),
            KeyCode::Char(letter) if !has_control => self.name.push(letter),
            _ => {}
        }
        Answer::Pending
    }

    fn erase_last(&mut self) {
        self.name.pop();
    }

    fn submit(&mut self) -> Answer {
        if self.name.is_empty() {
            return Answer::Pending;
        }
        let is_taken = Path::new(&self.name).symlink_metadata().is_ok();
        if is_taken {
            self.is_confirming = true;
            return Answer::Pending;
        }
        Answer::SaveAs(self.name.clone())
    }

    /// The status line, for a screen of this width.
    pub fn question(&self, width: u16) -> String {
        if self.is_confirming {
            return format!("{} exists. Replace it?", self.name);
        }
        // Of a long name, show the end, where the typing is.
        let room = width.saturating_sub(RESERVED_WIDTH).max(MIN_NAME_WIDTH);
        let hidden = self.name.chars().count().saturating_sub(room.into());
        let ellipsis = if hidden > 0 { "…" } else { "" };
        let end: String = self.name.chars().skip(hidden).collect();
        format!("Save as: {ellipsis}{end}_")
    }

    pub fn hints(&self) -> &'static [Hint] {
        if self.is_confirming {
            CONFIRMING_HINTS
        } else {
            NAMING_HINTS
        }
    }
}
