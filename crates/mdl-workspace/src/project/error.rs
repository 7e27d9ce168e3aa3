//! What is wrong with an `mdl.toml`.

use std::fmt;
use std::path::PathBuf;

use mdl_syntax::Location;
use mdl_syntax::code::Code;

/// It prints as `mdl.toml:3:1: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ProjectError {
    pub file: PathBuf,
    /// As it is shown.
    pub name: String,
    /// `None` if the file cannot be read. Its columns count characters.
    pub location: Option<Location>,
    pub code: Code,
    pub message: String,
}

impl fmt::Display for ProjectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, message, .. } = self;
        match self.location {
            Some(at) => write!(f, "{name}:{}:{}: {message}", at.line + 1, at.start + 1),
            None => write!(f, "cannot read {name}: {message}"),
        }
    }
}
