//! Finds the project that a file belongs to.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::error::ProjectError;
use super::read::{FILE_NAME, Project};
use crate::identity::{folder_of, identity};

pub type Found = Result<Option<Arc<Project>>, ProjectError>;

#[derive(Clone, Debug, Default)]
pub enum ProjectChoice {
    #[default]
    None,
    /// The nearest `mdl.toml` above each file.
    Nearest,
    File(PathBuf),
}

/// It looks at each folder once, so a front end that keeps running makes a new one to see changes.
#[derive(Default)]
pub struct Projects {
    pub choice: ProjectChoice,
    chosen: OnceLock<Found>,
    folders: Mutex<HashMap<PathBuf, Folder>>,
}

#[derive(Clone)]
struct Folder {
    /// Without links.
    path: Arc<Path>,
    project: Found,
}

/// A file in a project.
pub struct Member {
    pub project: Arc<Project>,
    /// With no links among its folders.
    pub path: PathBuf,
}

impl Projects {
    pub fn new(choice: ProjectChoice) -> Self {
        Self {
            choice,
            ..Self::default()
        }
    }

    pub fn member(&self, file: &Path) -> Result<Option<Member>, ProjectError> {
        // WebAssembly has no files. Saying so here keeps TOML and globs out of its download.
        if cfg!(target_family = "wasm") || matches!(self.choice, ProjectChoice::None) {
            return Ok(None);
        }
        let folder = self.folder(folder_of(file));
        Ok(folder.project?.map(|project| Member {
            project,
            path: folder.path.join(file.file_name().unwrap_or_default()),
        }))
    }

    fn folder(&self, spelled: &Path) -> Folder {
        if let Some(known) = self.folders().get(spelled) {
            return known.clone();
        }
        let path = identity(spelled);
        let project = match &self.choice {
            ProjectChoice::File(file) => self.chosen.get_or_init(|| read(file)).clone(),
            _ if path.join(FILE_NAME).is_file() => read(&path.join(FILE_NAME)),
            _ => match path.parent() {
                Some(above) if path.is_absolute() => self.folder(above).project,
                _ => Ok(None),
            },
        };
        let folder = Folder {
            path: path.into(),
            project,
        };
        self.folders().insert(spelled.into(), folder.clone());
        folder
    }

    fn folders(&self) -> MutexGuard<'_, HashMap<PathBuf, Folder>> {
        self.folders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read(file: &Path) -> Found {
    Project::read(file).map(|project| Some(Arc::new(project)))
}
