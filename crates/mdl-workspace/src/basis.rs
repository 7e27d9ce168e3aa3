//! What a maze's diagnostics and picture depend on, beside its own text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::project::Project;
use crate::settings::Workspace;
use crate::sprites::Sprites;
use crate::stamp::Stamp;

/// Its `mdl.toml` and its sprites, as they were at one time. If two differ, the maze must be checked
/// again.
#[derive(Clone, Default)]
pub struct Basis {
    project: Option<Arc<Project>>,
    /// Each place where a sprite is or may appear.
    sprites: Vec<(PathBuf, Option<Stamp>)>,
}

impl Basis {
    pub fn of(workspace: &Workspace, maze: Option<&Path>, sprite_names: &[String]) -> Self {
        let places = sprite_names
            .iter()
            .flat_map(|name| Sprites::places(maze, name));
        Self {
            project: workspace.project_of(maze).unwrap_or_default(),
            sprites: places
                .map(|path| (path.clone(), Stamp::of(&path)))
                .collect(),
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let sprites = self.sprites.iter().map(|(path, _)| path.as_path());
        sprites.chain(self.project.as_deref().map(Project::file))
    }

    fn project(&self) -> Option<(&Path, &str)> {
        let project = self.project.as_ref()?;
        Some((project.file(), project.text()))
    }
}

impl PartialEq for Basis {
    fn eq(&self, other: &Self) -> bool {
        self.project() == other.project() && self.sprites == other.sprites
    }
}
