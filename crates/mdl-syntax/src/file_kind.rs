//! Tells a config from a maze.

use std::path::Path;

use crate::text::is_space;

/// A maze holds settings and statements; a config holds settings only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileKind {
    #[default]
    Maze,
    Config,
}

impl FileKind {
    /// A config is named `maze.config`, or ends in `.config` and begins with `[version`.
    pub fn of<'a>(path: &Path, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let has_config_name = path
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("maze.config"));
        let has_config_extension = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("config"));
        if has_config_name || (has_config_extension && starts_with_version(lines)) {
            Self::Config
        } else {
            Self::Maze
        }
    }
}

/// Whether the first line that is not blank or a comment is a `version` setting.
fn starts_with_version<'a>(lines: impl IntoIterator<Item = &'a str>) -> bool {
    const OPENING: &str = "[version";
    let Some(first) = lines.into_iter().find(|line| !is_blank_or_comment(line)) else {
        return false;
    };
    let mut characters = first.chars().filter(|&character| !is_space(character));
    let start: String = characters.by_ref().take(OPENING.len()).collect();
    // `[version]` and `[versions]` are sections of other programs' files.
    start.eq_ignore_ascii_case(OPENING) && matches!(characters.next(), Some(':' | '=' | '0'..='9'))
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}
