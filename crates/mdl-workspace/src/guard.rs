//! Keeps a command from writing over what it reads.
//!
//! A command tells a [`Guard`] each file that it reads, and then asks it for a [`Permit`] for each
//! that it writes.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use mdl_syntax::text::list;

use crate::identity::FileId;
use crate::{Durability, Replacement, Stamp};

/// The files that one command reads and writes, however each is spelled.
#[derive(Debug, Default)]
pub struct Guard {
    /// What each input is, in words that complete "it would overwrite ...".
    inputs: HashMap<FileId, String>,
    /// What is to be written to each output.
    outputs: HashMap<FileId, Vec<String>>,
}

/// Why a file must not be written.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Clash {
    #[error("it would overwrite {0}")]
    Input(String),
    #[error("it is the output of {}", list(.0, "and"))]
    Shared(Vec<String>),
}

impl Guard {
    /// Notes an input. `what` is such as `a sprite of a.maze`.
    pub fn protect(&mut self, path: &Path, what: String) {
        self.inputs.entry(FileId::of(path)).or_insert(what);
    }

    /// Notes one of several outputs, so that no two of them go to one file.
    pub fn announce(&mut self, path: &Path, source: String) {
        self.outputs
            .entry(FileId::of(path))
            .or_default()
            .push(source);
    }

    /// Once all inputs and outputs are noted: fails if writing the file would lose something.
    pub fn permit(&self, path: &Path) -> Result<Permit, Clash> {
        let file = FileId::of(path);
        if let Some(what) = self.inputs.get(&file) {
            return Err(Clash::Input(what.clone()));
        }
        if let Some(sources) = self.outputs.get(&file)
            && sources.len() > 1
        {
            return Err(Clash::Shared(sources.clone()));
        }
        Ok(Permit {
            path: path.into(),
            as_read: None,
        })
    }
}

/// Leave to write one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permit {
    path: PathBuf,
    as_read: Option<Stamp>,
}

impl Permit {
    /// To replace an input with a text that keeps all of it. That holds only while the file is as
    /// it was read.
    pub fn to_revise(path: &Path, as_read: Stamp) -> Self {
        Self {
            path: path.into(),
            as_read: Some(as_read),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn begin(&self, durability: Durability) -> io::Result<Replacement> {
        let mut replacement = Replacement::begin(&self.path, durability)?;
        if let Some(as_read) = self.as_read {
            replacement.unless_changed_since(as_read);
        }
        Ok(replacement)
    }
}
