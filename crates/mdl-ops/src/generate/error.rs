//! What keeps a maze from being generated.

use mdl_core::internal::TooSlow;

use crate::export::ExportError;
use crate::open::CheckedFile;

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("the config has errors")]
    Config(Box<CheckedFile>),
    #[error("{0}")]
    TooLarge(String),
    #[error(transparent)]
    TooSlow(#[from] TooSlow),
    #[error("the size leaves the config's `{key}` {x},{y} outside the maze")]
    EndpointOutside { key: &'static str, x: u32, y: u32 },
    /// No maze fits the options.
    #[error("{0}")]
    Impossible(String),
    #[error(transparent)]
    Export(#[from] ExportError),
}

impl From<mdl_core::GenerateError> for GenerateError {
    fn from(error: mdl_core::GenerateError) -> Self {
        Self::Impossible(error.to_string())
    }
}
