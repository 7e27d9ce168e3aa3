//! What an output must not overwrite.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use mdl_files::identity;
use mdl_syntax::text::list;

use crate::outcome::Failure;

/// The files that a batch reads and writes, however each is spelled.
#[derive(Debug, Default)]
pub struct Claims {
    read: HashMap<PathBuf, String>,
    written: HashMap<PathBuf, Vec<String>>,
}

impl Claims {
    /// `what` completes "it would overwrite ...".
    pub fn read(&mut self, path: &Path, what: String) {
        self.read.entry(identity(path)).or_insert(what);
    }

    /// Returns the key for [`Self::allow`].
    pub fn write(&mut self, path: &Path, source: String) -> PathBuf {
        let key = identity(path);
        self.written.entry(key.clone()).or_default().push(source);
        key
    }

    /// Once all claims are made: fails if writing the file would lose something.
    pub fn allow(&self, path: &Path, key: &Path) -> Result<(), Failure> {
        let reason = match (self.read.get(key), self.written.get(key)) {
            (Some(what), _) => format!("it would overwrite {what}"),
            (_, Some(sources)) if sources.len() > 1 => format!("it is the output of {}", list(sources, "and")),
            _ => return Ok(()),
        };
        Err(Failure::new(format!("not writing {}: {reason}", path.display())))
    }
}
