//! The reminders of keys that screens show.

use ratatui::style::Stylize;
use ratatui::text::Line;

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub key: &'static str,
    pub action: &'static str,
}

impl Hint {
    pub const fn new(key: &'static str, action: &'static str) -> Self {
        Self { key, action }
    }
}

pub fn line(hints: &[Hint], width: u16) -> Line<'static> {
    let parts = hints.iter().map(|Hint { key, action }| {
        Line::from(vec![format!(" {key}").bold(), format!(" {action} ").dim()])
    });
    parts_that_fit(parts, width)
}

/// As many whole parts as fit. The most needed come first.
pub fn parts_that_fit(parts: impl IntoIterator<Item = Line<'static>>, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for part in parts {
        if line.width() + part.width() <= usize::from(width) {
            line.extend(part);
        }
    }
    line
}
