//! Settles the options that a file is read with, for the command line, the server and the preview
//! alike.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_ops::open::{Hints, OpenOptions, Override};
use mdl_syntax::code::Code;
use mdl_syntax::report::Levels;

use crate::identity::{identity, shortest_spelling};
use crate::project::{FileSettings, Project, ProjectChoice, ProjectError, Projects};
use crate::sprites::Sprites;

/// Stdin and a new buffer belong to the project of the working directory.
const UNNAMED: &str = "./-";

/// What the flags or the editor's settings say about diagnostics. It wins over `mdl.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub allow: Vec<Code>,
    pub deny: Vec<Code>,
    pub portable: Option<bool>,
}

/// What holds for all the files of one command or one editor. The default reads no `mdl.toml`.
#[derive(Clone, Default)]
pub struct Workspace {
    pub wishes: Wishes,
    /// For `build`: settings that win over those in each file and in its project.
    pub build_overrides: Option<Vec<Override>>,
    pub(crate) projects: Arc<Projects>,
    sprites: Arc<Sprites>,
}

impl Workspace {
    pub fn new(choice: ProjectChoice) -> Self {
        Self {
            projects: Arc::new(Projects::new(choice)),
            ..Self::default()
        }
    }

    /// The same, but it reads each `mdl.toml` anew.
    pub fn renewed(&self) -> Self {
        Self {
            projects: Arc::new(Projects::new(self.projects.choice.clone())),
            ..self.clone()
        }
    }

    pub fn project_of(&self, path: Option<&Path>) -> Result<Option<Arc<Project>>, ProjectError> {
        let member = self.projects.member(path.unwrap_or(Path::new(UNNAMED)))?;
        Ok(member.map(|member| member.project))
    }

    /// A broken `mdl.toml` counts as none here. [`Self::project_of`] tells of it.
    pub fn settings_for(&self, path: Option<&Path>) -> Arc<FileSettings> {
        match self.projects.member(path.unwrap_or(Path::new(UNNAMED))) {
            Ok(Some(member)) => member.project.settings_for(&member.path),
            _ => Arc::default(),
        }
    }

    /// For a text that lies at `path`, beside which its sprites are looked for. Stdin and a new
    /// buffer lie nowhere.
    pub fn options_for(&self, path: Option<&Path>) -> OpenOptions {
        let settings = self.settings_for(path);
        let overrides = match &self.build_overrides {
            Some(own) => settings.build_overrides().chain(own.clone()).collect(),
            None => Vec::new(),
        };
        let path = path.map(Path::to_path_buf);
        let sprites = Arc::clone(&self.sprites);
        OpenOptions {
            name: path.clone().unwrap_or_default(),
            from: None,
            hints: Hints::default(),
            levels: self.levels(&settings),
            rules: Arc::new(settings.rules.clone()),
            overrides,
            load_sprite: Arc::new(move |sprite| sprites.load(path.as_deref(), sprite)),
        }
    }

    fn levels(&self, settings: &FileSettings) -> Levels {
        let wishes = &self.wishes;
        let mut levels = Levels {
            allow: [&settings.allow[..], &wishes.allow].concat(),
            deny: settings.deny.clone(),
            portable: wishes.portable.unwrap_or(settings.portable),
            ..Levels::default()
        };
        levels.deny.retain(|code| !wishes.allow.contains(code));
        levels.deny.extend(&wishes.deny);
        // The rule reports the same corridors.
        if settings.rules.against_sealed_parts().is_some() {
            levels.allow.push(Code::Unreachable);
        }
        levels
    }

    /// Where the project's `out-dir` puts the output of this file, if it has one. A file from
    /// outside the project keeps the path `relative`.
    pub fn output_in_project(
        &self,
        file: &Path,
        relative: &Path,
        extension: &str,
    ) -> Result<Option<PathBuf>, String> {
        let Ok(Some(member)) = self.projects.member(file) else {
            return Ok(None);
        };
        let project = &member.project;
        let Some(out_dir) = &project.settings_for(&member.path).out_dir else {
            return Ok(None);
        };
        let below = project.below(&member.path).unwrap_or(relative.into());
        let output = project.folder().join(out_dir).join(below);
        let output = output.with_extension(extension);
        if !identity(&output).starts_with(project.folder()) {
            return Err(format!(
                "not writing {}: a link leads it out of the project, and `out-dir` must stay inside",
                shortest_spelling(&output).display()
            ));
        }
        Ok(Some(shortest_spelling(&output)))
    }
}
