//! Writes an output. Every file that a command writes goes through here, with a permit from its
//! guard.

use std::io::{self, Write};
use std::path::Path;

use mdl_ops::OpenedMaze;
use mdl_ops::convert::{Converted, LostLine};
use mdl_ops::export::{ExportOptions, export};
use mdl_ops::open::has_extension;
use mdl_render::RenderError;
use mdl_syntax::text::quote;
use mdl_workspace::{Durability, Guard, Permit, Text};

use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Outcome;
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

    /// Streams what can be built again, such as a picture. A file is replaced only if all goes
    /// well.
    pub fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>,
    ) -> Result<(), Failure> {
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

    /// What an error in writing means to the user. A reader that stopped listening is not a
    /// failure.
    pub fn explain(&self, error: RenderError) -> Result<(), Failure> {
        match (error, self.path()) {
            (RenderError::Io(error), None) => terminal::forgive_closed_pipe(error),
            (RenderError::Io(error), Some(path)) => Err(Failure::writing(path, &error)),
            (error, None) => Err(error.into()),
            (error, Some(path)) => {
                Err(Failure::from(error).within(format!("cannot write {}", path.display())))
            }
        }
    }
}

/// Exports the maze that was read from `input`, and returns the notes on the result.
pub fn write_maze(
    input: &Input,
    maze: OpenedMaze,
    options: &ExportOptions,
    target: &Target,
) -> Result<Vec<String>, Failure> {
    target.accepts(options.to)?;
    let guard = input.guard(&maze.sprite_names);
    let is_text_input = !maze.is_picture();
    let file = export(maze, options)?;
    match file.converted() {
        Some(converted) if is_text_input && input.is_at(target.path()) => {
            check_nothing_is_lost(input, converted)?;
            in_place(input, target, &guard)?.write_source(&converted.bytes)?;
        }
        Some(converted) => Destination::new(target, &guard)?.write_source(&converted.bytes)?,
        None => Destination::new(target, &guard)?.write(|out| file.write(out))?,
    }
    Ok(file.notes)
}

/// A `.maze` file that nobody named as the output may have been edited since it was converted.
pub fn spare_other_maze(
    path: &Path,
    maze: &OpenedMaze,
    options: &ExportOptions,
) -> Result<(), Failure> {
    if has_extension(path, "maze")
        && path.is_file()
        && let Ok(old) = mdl_workspace::read_bytes(path)
        && old != export(maze.clone(), options)?.to_bytes()?
    {
        return Err(Failure::not_writing(
            path,
            "it holds another text; delete it, or name it with `-o`",
        ));
    }
    Ok(())
}

/// For a caller who knows that the target may be the input itself.
pub fn in_place(input: &Input, target: &Target, guard: &Guard) -> Result<Destination, Failure> {
    match input.permit_to_revise() {
        Some(permit) if input.is_at(target.path()) => Ok(Destination::File(permit)),
        _ => Destination::new(target, guard),
    }
}

fn check_nothing_is_lost(input: &Input, converted: &Converted) -> Result<(), Failure> {
    if converted.keeps_the_source() {
        return Ok(());
    }
    // The old text is read again, since keeping it would cost every other conversion its memory.
    let name = input.name();
    let Ok(old) = input.read() else {
        return Err(Failure::new(format!(
            "not writing {name}: it is the input, and can no longer be read"
        )));
    };
    let Some(LostLine {
        number,
        text,
        becomes,
    }) = converted.lost_line(&old.text)
    else {
        return Ok(());
    };
    let becomes = if becomes.is_empty() {
        "nothing".into()
    } else {
        quote(&becomes)
    };
    Err(Failure::new(format!(
        "not writing {name}: it is the input, and its line {number}, {}, would become {becomes}; \
         name another output",
        quote(&text)
    )))
}

/// Gives an input its new text, after `fmt` or `--fix`. That of a stream goes to stdout, changed or
/// not.
pub fn write_back(
    input: &Input,
    old_text: &str,
    new: Text,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    match input.permit_to_revise() {
        Some(_) if new.text == old_text => {}
        Some(permit) => Destination::File(permit).write_source(&new.encoding.encode(new.text))?,
        None if Stream::Stdout.is_terminal() => {
            outcome.stdout = terminal::escape_lines(&new.text).into()
        }
        None => outcome.stdout = new.encoding.encode(new.text),
    }
    Ok(())
}

/// Stdout where it is not a terminal. Its reader may be a pager, which the progress line must not
/// draw over.
struct Pipe;

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        crate::progress::suspend(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
