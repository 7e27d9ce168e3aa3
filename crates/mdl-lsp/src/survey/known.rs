//! What is remembered of a file that was checked. It is little, as there may be very many.

use std::path::Path;

use mdl_workspace::{Basis, Stamp, Workspace};

pub struct Known {
    /// It is taken before the file is read, so that a change meanwhile shows.
    pub stamp: Option<Stamp>,
    pub basis: Basis,
    pub sprite_names: Vec<String>,
    pub has_diagnostics: bool,
}

impl Known {
    pub fn is_current(&self, path: &Path, workspace: &Workspace) -> bool {
        Stamp::of(path) == self.stamp
            && Basis::of(workspace, Some(path), &self.sprite_names) == self.basis
    }
}
