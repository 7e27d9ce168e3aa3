//! One `mdl.toml`, read and checked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::Gitignore;
use mdl_syntax::code::Code;

use super::error::ProjectError;
use super::file::{Build, Check, Rules};
use super::settings::FileSettings;
use super::values::ProjectText;
use crate::identity::{entry_identity, folder_of, shortest_spelling};
use crate::read::{Text, read_bytes};

pub const FILE_NAME: &str = "mdl.toml";

pub struct Project {
    /// Whether folders also yield Markdown files.
    pub markdown: bool,
    source: ProjectText,
    exclude: Gitignore,
    settings: Arc<FileSettings>,
    overrides: Vec<(Gitignore, Tables)>,
}

struct Tables {
    check: Check,
    rules: Rules,
    build: Build,
}

impl Tables {
    fn new(check: Option<Check>, rules: Option<Rules>, build: Option<Build>) -> Self {
        Self {
            check: check.unwrap_or_default(),
            rules: rules.unwrap_or_default(),
            build: build.unwrap_or_default(),
        }
    }

    fn apply(&self, source: &ProjectText, settings: &mut FileSettings) -> Result<(), ProjectError> {
        source.apply_check(&self.check, settings)?;
        source.apply_rules(&self.rules, settings)?;
        source.apply_build(&self.build, settings)
    }
}

impl Project {
    pub fn read(path: &Path) -> Result<Self, ProjectError> {
        let file = entry_identity(path);
        let name = shortest_spelling(&file).display().to_string();
        match read_bytes(path).and_then(Text::decode) {
            Ok(Text { text, .. }) => Self::of(ProjectText {
                file: file.into(),
                name: name.into(),
                text,
            }),
            Err(error) => Err(ProjectError {
                file,
                name,
                location: None,
                code: Code::Syntax,
                message: error.to_string(),
            }),
        }
    }

    fn of(source: ProjectText) -> Result<Self, ProjectError> {
        let file = source.parse()?;
        let mut settings = FileSettings::default();
        Tables::new(file.check, file.rules, file.build).apply(&source, &mut settings)?;
        let mut overrides = Vec::new();
        for given in file.overrides.unwrap_or_default() {
            let tables = Tables::new(given.check, given.rules, given.build);
            // A wrong value is an error even if no file has it.
            tables.apply(&source, &mut FileSettings::default())?;
            overrides.push((source.patterns(&given.files)?, tables));
        }
        Ok(Self {
            markdown: file.markdown.unwrap_or(false),
            exclude: source.patterns(&file.exclude.unwrap_or_default())?,
            settings: Arc::new(settings),
            overrides,
            source,
        })
    }

    /// Without links, like every path that is given to a project.
    pub fn file(&self) -> &Path {
        &self.source.file
    }

    pub fn folder(&self) -> &Path {
        folder_of(self.file())
    }

    /// Two projects with the same file and text say the same.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub(crate) fn below(&self, path: &Path) -> Option<PathBuf> {
        path.strip_prefix(self.folder()).ok().map(Path::to_path_buf)
    }

    /// The folders above it do not count: the search has entered them, or the user has named them.
    pub(crate) fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        !self.exclude.is_empty()
            && self
                .below(path)
                .is_some_and(|path| self.exclude.matched(path, is_folder).is_ignore())
    }

    pub(crate) fn settings_for(&self, path: &Path) -> Arc<FileSettings> {
        let mut settings = Arc::clone(&self.settings);
        let Some(path) = self.below(path) else {
            return settings;
        };
        for (files, tables) in &self.overrides {
            if files.matched_path_or_any_parents(&path, false).is_ignore() {
                // This succeeded when the file was read.
                _ = tables.apply(&self.source, Arc::make_mut(&mut settings));
            }
        }
        settings
    }
}
