//! A maze with what is known of its origin, which saving and pickling need.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_formats::Format;
use mdl_ops::adjust::{AdjustError, Adjustments, adjust};
use mdl_ops::export::{Export, ExportOptions, export};
use mdl_ops::generate::Recipe;
use mdl_ops::open::{CheckedFile, Hints, OpenError, OpenOptions, Opened, open};
use mdl_ops::{ExportFormat, OpenedMaze, Place};
use mdl_workspace::project::ProjectChoice;
use mdl_workspace::{Sprites, Workspace};
use pyo3::prelude::*;

use crate::errors::{generate_error, note, note_warnings, refuse, refuse_file, solve_error};
use crate::values::{Content, named};
use crate::work;

type Pair = (u32, u32);

/// What the user says about a file. A pickle holds it as a `dict`.
#[derive(Clone, Default, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct ReadOptions {
    pub from: Option<String>,
    pub wall: Option<String>,
    pub grid: Option<Pair>,
    pub start: Option<Pair>,
    pub end: Option<Pair>,
}

/// All that brings a maze back. A pickle holds it as a `dict`, so its keys must stay.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct State {
    bytes: Vec<u8>,
    options: ReadOptions,
    format: String,
    provenance: Provenance,
}

#[derive(Clone, Default, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Provenance {
    /// The file that it was read from, perhaps before some edits. It is absolute.
    pub path: Option<PathBuf>,
    /// The format that it had before it was changed, which made it MDL.
    pub first_format: Option<String>,
    /// A config, a mask or sprites, which it must not be saved over.
    pub other_files: Vec<PathBuf>,
    pub seed: Option<u64>,
    /// That of an A-Maze-ing config.
    pub output_file: Option<String>,
}

#[derive(Clone)]
pub enum Source {
    Read(Arc<[u8]>, ReadOptions),
    Generated(Arc<Recipe>, u64),
    /// From an array or an edit.
    Made,
}

#[derive(Clone)]
pub struct Loaded {
    pub opened: OpenedMaze,
    pub source: Source,
    pub provenance: Provenance,
}

/// The nearest `mdl.toml` applies to a file, and none to a text.
pub fn workspace_for(path: Option<&Path>) -> PyResult<Workspace> {
    let workspace = match path {
        Some(_) => Workspace::new(ProjectChoice::Nearest),
        None => Workspace::default(),
    };
    workspace.project_of(path).map_err(refuse)?;
    Ok(workspace)
}

impl ReadOptions {
    fn ends(&self) -> [Option<Place>; 2] {
        [self.start, self.end].map(|end| end.map(|(row, col)| Place::At(row, col)))
    }

    pub fn apply_to(&self, options: OpenOptions) -> PyResult<OpenOptions> {
        let format =
            |name: &str| Format::from_name(name).ok_or("it names no format that mdl reads");
        let [start, end] = self.ends();
        Ok(OpenOptions {
            from: named("from_", self.from.as_deref(), format)?,
            hints: Hints {
                wall: self.wall.clone(),
                grid: self.grid,
                ends: Place::as_pixels(start, end),
            },
            ..options
        })
    }
}

impl Loaded {
    pub fn made(opened: OpenedMaze) -> Self {
        Self {
            opened,
            source: Source::Made,
            provenance: Provenance::default(),
        }
    }

    /// A picture of this maze, which takes the place of none of its files.
    pub fn picture(&self, opened: OpenedMaze) -> Self {
        let mut picture = Self::made(opened);
        let files = self
            .provenance
            .other_files
            .iter()
            .chain(&self.provenance.path);
        picture.provenance.other_files = files.cloned().collect();
        picture
    }

    /// The format that it came in, whatever was done to it since.
    pub fn first_format(&self) -> Format {
        let name = self.provenance.first_format.as_deref();
        name.and_then(Format::from_name)
            .unwrap_or(self.opened.format)
    }

    /// Logs the file's warnings, and how it was read.
    pub fn read(py: Python, content: Content, options: ReadOptions) -> PyResult<Self> {
        let name = content.name();
        let workspace = workspace_for(content.path.as_deref())?;
        let (loaded, file) = Self::open(py, content, options, &workspace)?;
        note_warnings(py, &name, &file)?;
        if let Some(read_as) = &file.read_as {
            note(py, format!("{name}: {read_as}"))?;
        }
        Ok(loaded)
    }

    fn open(
        py: Python,
        content: Content,
        given: ReadOptions,
        workspace: &Workspace,
    ) -> PyResult<(Self, CheckedFile)> {
        let name = content.name();
        let path = content.path.map(std::path::absolute).transpose()?;
        let options = given.apply_to(workspace.options_for(path.as_deref()))?;
        let bytes: Arc<[u8]> = content.bytes.as_slice().into();
        // A small file may hold a large maze.
        let opened = work::run(py, work::LONG, move || open(content.bytes, &options))?;
        let Opened { maze, file } =
            opened.map_err(|OpenError(file)| refuse_file(py, &name, &file))?;

        let sprites = maze
            .sprite_names
            .iter()
            .filter_map(|name| Sprites::find(path.as_deref(), name));
        let provenance = Provenance {
            other_files: sprites.collect(),
            path,
            ..Provenance::default()
        };
        let [start, end] = given.ends();
        let mut loaded = Self {
            opened: maze,
            source: Source::Read(bytes, given),
            provenance,
        };
        if start.is_some() || end.is_some() {
            let ends = Adjustments {
                start,
                end,
                settings: Vec::new(),
            };
            loaded.opened = loaded.adjusted(&ends)?;
        }
        Ok((loaded, file))
    }

    pub fn cell_count(&self) -> usize {
        let maze = self.opened.figure.maze();
        maze.rows() as usize * maze.cols() as usize
    }

    /// For the MDL text that stands for it, whose sprites lie beside its file.
    pub fn open_options(&self) -> OpenOptions {
        Workspace::default().options_for(self.provenance.path.as_deref())
    }

    pub fn adjusted(&self, adjustments: &Adjustments) -> PyResult<OpenedMaze> {
        adjust(self.opened.clone(), adjustments, &self.open_options()).map_err(
            |error| match error {
                AdjustError::End(error) => solve_error(error),
                other => refuse(other),
            },
        )
    }

    /// A generated maze is written as `mdl generate` writes it, with its config's settings.
    pub fn export(&self, options: &ExportOptions) -> PyResult<Export> {
        if let Source::Generated(recipe, seed) = &self.source {
            let generated = recipe.recall(*seed, self.opened.figure.maze().clone());
            return generated.export(options).map_err(generate_error);
        }
        export(self.opened.clone(), options).map_err(refuse)
    }

    pub fn state(&self) -> PyResult<State> {
        let (bytes, options) = match &self.source {
            Source::Read(bytes, options) => (bytes.to_vec(), options.clone()),
            _ => {
                let as_text = ExportOptions {
                    keeps_paths: true,
                    ..ExportOptions::new(ExportFormat::MDL)
                };
                let options = ReadOptions {
                    from: Some(Format::Mdl.name().into()),
                    ..ReadOptions::default()
                };
                (self.export(&as_text)?.to_bytes().map_err(refuse)?, options)
            }
        };
        Ok(State {
            bytes,
            options,
            format: self.opened.format.name().into(),
            provenance: self.provenance.clone(),
        })
    }

    pub fn restore(py: Python, state: State) -> PyResult<Self> {
        let content = Content {
            bytes: state.bytes,
            path: state.provenance.path.clone(),
        };
        let (mut loaded, _) = Self::open(py, content, state.options, &Workspace::default())?;
        loaded.opened.format = Format::from_name(&state.format).unwrap_or(loaded.opened.format);
        loaded.provenance = state.provenance;
        Ok(loaded)
    }
}
