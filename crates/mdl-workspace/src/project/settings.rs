//! What an `mdl.toml` says about one file.

use std::path::PathBuf;

use mdl_ops::open::Override;
use mdl_ops::rules::Rules;
use mdl_syntax::code::Code;

#[derive(Clone, Debug, Default)]
pub struct FileSettings {
    pub allow: Vec<Code>,
    pub deny: Vec<Code>,
    pub deny_warnings: bool,
    pub portable: bool,
    pub rules: Rules,
    /// Below the project's folder.
    pub out_dir: Option<PathBuf>,
    /// `format`, as the setting `output-mode`.
    pub format: Option<Override>,
    pub set: Vec<Override>,
}

impl FileSettings {
    /// What `build` puts over the file's own settings.
    pub fn build_overrides(&self) -> impl Iterator<Item = Override> {
        self.set.iter().chain(&self.format).cloned()
    }
}
