//! Writes an output. Every file that a command writes goes through here, with a permit from its guard.

use std::io::{self, Write};
use std::path::Path;

use mdl_compiler::RenderError;
use mdl_files::{Durability, Guard, Permit};

use crate::outcome::Failure;
use crate::output::Target;
use crate::terminal::{self, Stream};

/// A [`Target`] that may be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Stdout,
    File(Permit),
}

impl Destination {
    /// Fails if writing the target would lose something that the guard protects.
    pub fn new(target: &Target, guard: &Guard) -> Result<Self, Failure> {
        match target {
            Target::Stdout => Ok(Self::Stdout),
            Target::File(path) => match guard.permit(path) {
                Ok(permit) => Ok(Self::File(permit)),
                Err(clash) => Err(Failure::not_writing(path, clash)),
            },
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Stdout => None,
            Self::File(permit) => Some(permit.path()),
        }
    }

    /// Streams what can be built again, such as a picture. A file is replaced only if all goes well.
    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>) -> Result<(), Failure> {
        self.try_write(content).or_else(|error| self.explain(error))
    }

    /// The same, for a caller that has its own words for some errors.
    pub fn try_write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>,
    ) -> Result<(), RenderError> {
        self.write_as(Durability::Output, content)
    }

    /// Writes a maze's text, which may be taking the place of its only copy.
    pub fn write_source(&self, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.write_as(Durability::Source, |out| Ok(out.write_all(bytes)?));
        written.or_else(|error| self.explain(error))
    }

    fn write_as(
        &self,
        durability: Durability,
        content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>,
    ) -> Result<(), RenderError> {
        match self {
            Self::Stdout if Stream::Stdout.is_terminal() => {
                let mut text = Vec::new();
                content(&mut text)?;
                let shown = terminal::escape_lines(&String::from_utf8_lossy(&text));
                Ok(Stream::Stdout.write(shown.as_bytes())?)
            }
            Self::Stdout => content(&mut Pipe),
            Self::File(permit) => {
                let mut file = permit.begin(durability)?;
                content(&mut file)?;
                Ok(file.commit()?)
            }
        }
    }

    /// What an error in writing means to the user. A reader that stopped listening is no failure.
    pub fn explain(&self, error: RenderError) -> Result<(), Failure> {
        let failure = match (error, self.path()) {
            (RenderError::Io(error), None) => return terminal::forgive_closed_pipe(error),
            (RenderError::Io(error), Some(path)) => return Err(Failure::writing(path, &error)),
            (RenderError::TooLarge(reason), _) => Failure::too_large(reason),
            (error, _) => Failure::refusal(error.to_string()),
        };
        match self.path() {
            Some(path) => Err(failure.within(format!("cannot write {}", path.display()))),
            None => Err(failure),
        }
    }
}

/// Stdout where it is no terminal. Its reader may be a pager, which the progress line must not draw over.
struct Pipe;

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        crate::progress::suspend(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
