//! Tells whether a file has changed.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

use crate::identity::Inode;

/// What changes when a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// An editor that saves by renaming changes this, even within one tick of the clock.
    inode: Option<Inode>,
}

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self::from(&metadata))
    }
}

impl From<&Metadata> for Stamp {
    fn from(metadata: &Metadata) -> Self {
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            inode: Inode::of(metadata),
        }
    }
}
