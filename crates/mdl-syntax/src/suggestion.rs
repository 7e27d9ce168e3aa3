//! Guesses which word an invalid value was meant to be.

use crate::Line;
use crate::text::nearest;
use crate::value::Invalid;

impl Invalid {
    /// The word that was probably meant. Finding it is slow, so that waits until it is shown.
    pub fn suggestion(&self, line: &Line) -> Option<&'static str> {
        let allowed = self.expected?.words();
        let written = line.slice(self.span).to_ascii_lowercase();
        let synonyms: &[&str] = match written.as_str() {
            "yes" | "on" | "1" => &["true"],
            "no" | "off" | "0" => &["false", "none"],
            _ => &[],
        };
        if let Some(synonym) = allowed.iter().find(|word| synonyms.contains(word)) {
            return Some(synonym);
        }
        // Any digit is one typo away from any other, so a guess at a number would be worthless.
        if !written.starts_with(char::is_alphabetic) {
            return None;
        }
        nearest(&written, allowed)
    }
}
