//! What keeps a maze from being generated.

use mdl_core::internal::{CustomError, OrderError, TooSlow};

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
    /// One may fit, but the search gave up.
    #[error("{0}")]
    Missed(String),
    #[error(transparent)]
    Export(#[from] ExportError),
}

impl From<mdl_core::GenerateError> for GenerateError {
    fn from(error: mdl_core::GenerateError) -> Self {
        Self::Impossible(error.to_string())
    }
}

impl From<CustomError> for GenerateError {
    fn from(error: CustomError) -> Self {
        let message = error.to_string();
        match error {
            CustomError::Order(OrderError::Missed(_)) => Self::Missed(message),
            CustomError::Order(OrderError::TooLarge(_)) => Self::TooLarge(message),
            _ => Self::Impossible(message),
        }
    }
}
