//! A maze as any kind of file: a picture, code, or the text of a format.

use std::io::{BufWriter, Write};

use mdl_compiler::internal::write;
use mdl_core::Maze;
use mdl_render::{Figure, RenderError, drawing_note};
use mdl_syntax::OutputMode;

use crate::convert::{ConvertError, ConvertOptions, Converted, convert};
use crate::{ExportFormat, OpenedMaze};

#[derive(Clone, Copy, Debug)]
pub struct ExportOptions {
    pub to: ExportFormat,
    /// Pixels a cell in a picture, in place of the maze's own unit.
    pub unit: Option<u32>,
    /// See [`ConvertOptions::keeps_paths`].
    pub keeps_paths: bool,
}

impl ExportOptions {
    pub fn new(to: ExportFormat) -> Self {
        Self {
            to,
            unit: None,
            keeps_paths: false,
        }
    }
}

/// A file that is ready to be written. A picture is drawn only then, a few lines at a time.
pub struct Export {
    /// What the file lacks or hides.
    pub notes: Vec<String>,
    content: Content,
}

enum Content {
    Converted(Converted),
    Drawing {
        figure: Box<Figure>,
        mode: OutputMode,
    },
    /// A new MDL text: its settings, then its paths or else its rows.
    NewMdl {
        head: String,
        rows: Option<Maze>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Convert(#[from] ConvertError),
    #[error(transparent)]
    Render(#[from] RenderError),
}

pub fn export(maze: OpenedMaze, options: &ExportOptions) -> Result<Export, ExportError> {
    match options.to {
        ExportFormat::Maze(to) => {
            let converted = convert(
                &maze,
                &ConvertOptions {
                    to,
                    keeps_paths: options.keeps_paths,
                },
            )?;
            Ok(Export {
                notes: converted.notes.clone(),
                content: Content::Converted(converted),
            })
        }
        ExportFormat::Drawing(mode) => {
            let mut figure = Box::new(maze.figure);
            if let Some(unit) = options.unit {
                figure.set_unit(unit);
            }
            let notes = drawing_note(&figure, mode).into_iter().collect();
            Ok(Export {
                notes,
                content: Content::Drawing { figure, mode },
            })
        }
    }
}

impl Export {
    pub(crate) fn new_mdl(head: String, rows: Option<Maze>) -> Self {
        Self {
            notes: Vec::new(),
            content: Content::NewMdl { head, rows },
        }
    }

    /// The text, if this is a maze in another format.
    pub fn converted(&self) -> Option<&Converted> {
        match &self.content {
            Content::Converted(converted) => Some(converted),
            _ => None,
        }
    }

    /// The length of the text that is held in memory. Pictures and rows are made while they are
    /// written.
    pub(crate) fn held_bytes(&self) -> usize {
        match &self.content {
            Content::Converted(converted) => converted.bytes.len(),
            Content::NewMdl { head, .. } => head.len(),
            Content::Drawing { .. } => 0,
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<(), RenderError> {
        match &self.content {
            Content::Converted(converted) => Ok(out.write_all(&converted.bytes)?),
            Content::Drawing { figure, mode } => figure.write(*mode, out),
            Content::NewMdl { head, rows } => {
                let mut out = BufWriter::with_capacity(1 << 16, out);
                out.write_all(head.as_bytes())?;
                if let Some(maze) = rows {
                    for row in write::rows(maze) {
                        writeln!(out, "{row}")?;
                    }
                }
                Ok(out.flush()?)
            }
        }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, ExportError> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        Ok(bytes)
    }
}
