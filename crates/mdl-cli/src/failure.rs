//! What keeps a command from its work, and the exit status that follows.

use std::fmt::Display;
use std::io;
use std::path::Path;

use mdl_ops::convert::ConvertError;
use mdl_ops::export::ExportError;
use mdl_ops::solve::SolveError;
use mdl_render::RenderError;
use mdl_syntax::code::Code;
use mdl_workspace::project::ProjectError;
use mdl_workspace::{Oversized, describe};

/// The exit status. That of a batch is the worst of its files'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine = 0,
    Findings = 1,
    Failed = 2,
}

/// An error for which there is no line of a file to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Not yet escaped.
    pub message: String,
    pub code: Option<Code>,
    pub status: Status,
}

impl Failure {
    /// Wrong usage or an I/O failure.
    pub fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
            code: None,
            status: Status::Failed,
        }
    }

    /// A maze that does not fit its output is a finding.
    pub fn unfit(message: impl Display) -> Self {
        Self {
            status: Status::Findings,
            ..Self::new(message)
        }
    }

    pub fn too_large(message: impl Display) -> Self {
        Self {
            code: Some(Code::TooLarge),
            ..Self::unfit(message)
        }
    }

    /// `cannot read a.maze: permission denied`
    pub fn io(verb: &str, what: impl Display, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} {what}: {}", describe(error)))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let failure = Self::io("write", path.display(), error);
        if error.get_ref().is_some_and(|cause| cause.is::<Oversized>()) {
            return Self::too_large(failure.message);
        }
        failure
    }

    /// A write that was not tried, since it would lose something.
    pub fn not_writing(path: &Path, reason: impl Display) -> Self {
        Self::new(format!("not writing {}: {reason}", path.display()))
    }

    /// Why a search cannot begin, in the command line's terms. `name` is the maze's.
    pub fn solving(name: &str, error: SolveError) -> Self {
        Self::new(match error {
            SolveError::NoEntrance => {
                format!("{name} has no entrance; give one with `--start ROW,COL`")
            }
            SolveError::NoExit => format!("{name} has no exit; give one with `--end ROW,COL`"),
            SolveError::Start(place, fault) => format!("{name}: `--start {place}` {fault}"),
            SolveError::End(place, fault) => format!("{name}: `--end {place}` {fault}"),
            SolveError::HeuristicWithout(algorithm) => {
                format!("`--heuristic` guides a-star, not {}", algorithm.name())
            }
            SolveError::Solver(error) => format!("{name}: {error}"),
        })
    }

    /// Says first what could not be done.
    pub fn within(self, context: impl Display) -> Self {
        Self {
            message: format!("{context}: {}", self.message),
            ..self
        }
    }
}

impl From<ProjectError> for Failure {
    fn from(error: ProjectError) -> Self {
        Self::new(error)
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        match error {
            RenderError::Io(error) => Self::new(describe(&error)),
            RenderError::TooLarge(reason) => Self::too_large(reason),
            other => Self::unfit(other),
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Convert(ConvertError::TooLarge(reason)) => Self::too_large(reason),
            ExportError::Convert(ConvertError::Unfit(reason)) => Self::unfit(reason),
            ExportError::Render(error) => error.into(),
        }
    }
}
