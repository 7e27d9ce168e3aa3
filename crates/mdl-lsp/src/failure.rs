//! Why a request failed: a sentence that an editor can show as it is, and a reason for programs.

use std::fmt::Display;

use mdl_ops::convert::ConvertError;
use mdl_ops::export::ExportError;
use mdl_ops::generate::GenerateError;
use mdl_ops::open::OpenError;
use mdl_ops::solve::SolveError;
use mdl_render::RenderError;
use mdl_syntax::code::Code;
use mdl_syntax::text::capitalized;
use serde::Serialize;
use serde_json::json;
use tower_lsp::jsonrpc::{Error, ErrorCode};
use tower_lsp::lsp_types::Url;

/// The protocol's code for a valid request that cannot be carried out.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

/// The `reason` in an error's `data`. The names are promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    InvalidArguments,
    NotOpen,
    CannotRead,
    HasErrors,
    NotAMaze,
    NoEntrance,
    NoExit,
    InvalidStart,
    InvalidEnd,
    NoRoute,
    Impossible,
    TooLarge,
    TooSlow,
    TextChanged,
    NotApplied,
    CannotListen,
    Internal,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Failure {
    reason: Reason,
    message: String,
}

impl Failure {
    /// The message gets a capital and a full stop, which those of the other crates lack.
    pub fn new(reason: Reason, message: impl Display) -> Self {
        let mut message = capitalized(&message.to_string());
        if !message.ends_with(['.', '?']) {
            message.push('.');
        }
        Self { reason, message }
    }

    pub fn invalid_arguments(message: impl Display) -> Self {
        Self::new(Reason::InvalidArguments, message)
    }

    pub fn not_open(uri: &Url) -> Self {
        Self::new(Reason::NotOpen, format!("The document {uri} is not open."))
    }

    pub fn text_changed() -> Self {
        Self::new(Reason::TextChanged, "The text has changed. Try again.")
    }

    /// For a panic, or anything else that no input should cause.
    pub fn internal(cause: impl Display) -> Self {
        let message = format!("The language server ran into a bug: {cause}");
        Self::new(Reason::Internal, message)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let code = match failure.reason {
            Reason::InvalidArguments => ErrorCode::InvalidParams,
            Reason::Internal => ErrorCode::InternalError,
            _ => REQUEST_FAILED,
        };
        Self {
            code,
            message: failure.message.into(),
            data: Some(json!({ "reason": failure.reason })),
        }
    }
}

impl From<OpenError> for Failure {
    fn from(OpenError(file): OpenError) -> Self {
        // A warning that `mdl.deny` turned into an error is not what keeps the maze from opening.
        let first_error = file.findings.diagnostics.iter().find(|diagnostic| {
            let code = Code::from_name(diagnostic.code());
            code.is_some_and(|code| code.is_error())
        });
        if let Some(error) = first_error {
            let line = error.location().line + 1;
            let message = format!("The maze has an error on line {line}: {}", error.message());
            return Self::new(Reason::HasErrors, message);
        }
        if file.findings.has_faults() {
            return Self::new(Reason::HasErrors, "The maze has errors.");
        }
        Self::new(Reason::NotAMaze, "This file is a config, not a maze.")
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::NoEntrance => Self::new(
                Reason::NoEntrance,
                "The maze has no entrance. Add one, such as `[entrance:c(0,1)]`.",
            ),
            SolveError::NoExit => Self::new(
                Reason::NoExit,
                "The maze has no exit. Add one, such as `[exit:c(2,1)]`.",
            ),
            SolveError::Start(..) => Self::new(Reason::InvalidStart, error),
            SolveError::End(..) => Self::new(Reason::InvalidEnd, error),
            SolveError::HeuristicWithout(_) => Self::invalid_arguments(error),
            SolveError::Solver(_) => Self::new(Reason::Impossible, error),
        }
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        let reason = match &error {
            RenderError::TooLarge(_) => Reason::TooLarge,
            _ => Reason::Impossible,
        };
        Self::new(reason, error)
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Convert(ConvertError::Unfit(why)) => Self::new(Reason::Impossible, why),
            ExportError::Convert(ConvertError::TooLarge(why)) => Self::new(Reason::TooLarge, why),
            ExportError::Render(error) => error.into(),
        }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        let reason = match error {
            GenerateError::Export(error) => return error.into(),
            GenerateError::TooLarge(_) => Reason::TooLarge,
            GenerateError::TooSlow(_) => Reason::TooSlow,
            _ => Reason::Impossible,
        };
        Self::new(reason, format!("The maze cannot be generated: {error}"))
    }
}
