//! An output that nobody named takes its maze's name, which another file may have already.
//!
//! `build` keeps no record of what it wrote, so it tells its own earlier output from a bystander by the content.

use std::collections::HashSet;
use std::path::Path;

use mdl_compiler::internal::parts;
use mdl_compiler::{Figure, OutputMode};
use mdl_files::Text;
use mdl_formats::internal::is_made_from_picture;

use crate::outcome::Failure;

/// How the code begins that mdl and the Java compiler write.
const CODE_STARTS: [&str; 5] =
    ["int[][] maze =", "char[][] maze =", "boolean[][] maze =", "int maze[][] =", "maze = ["];

/// Fails if `path` holds something that no build of the figure's maze wrote.
pub fn check(path: &Path, figure: &Figure, mode: OutputMode) -> Result<(), Failure> {
    let is_text = mode.extension() == OutputMode::Text.extension();
    // Only a maze with costs can have come from a picture.
    if !(is_text || figure.maze().has_costs()) || !path.is_file() {
        return Ok(());
    }
    // What is too large to be a source, or cannot be read, is no maze of anyone's.
    let Ok(bytes) = mdl_files::read_bytes(path) else { return Ok(()) };
    let what = if is_text {
        foreign_text(bytes, figure)
    } else if is_made_from_picture(figure.maze(), &bytes) {
        Some("the picture that the maze was made from".into())
    } else {
        None
    };
    match what {
        Some(what) => Err(Failure::not_writing(
            path,
            format!("it holds {what}; name another output with `-o` or `--out-dir`, or delete the file"),
        )),
        None => Ok(()),
    }
}

/// What a text is, unless a build could have written it.
fn foreign_text(bytes: Vec<u8>, figure: &Figure) -> Option<String> {
    const UNKNOWN: &str = "text that `mdl build` did not write";
    let Ok(Text { text, .. }) = Text::decode(bytes) else { return Some(UNKNOWN.into()) };
    if CODE_STARTS.iter().any(|start| text.starts_with(start)) {
        return None;
    }
    let placeholders = parts(figure).0.placeholder_chars;
    let mut symbols = text.chars().filter(|symbol| !matches!(symbol, '\r' | '\n'));
    if symbols.clone().all(|symbol| placeholders.contains(&symbol)) {
        return None;
    }
    if let Ok(file) = mdl_formats::read(text.as_bytes()) {
        return Some(format!("a `{}` maze", file.format()));
    }

    // The placeholders may have changed since the last build, but there were no more of them.
    let mut seen = HashSet::new();
    let has_few_symbols = symbols.all(|symbol| {
        seen.insert(symbol);
        seen.len() <= placeholders.len()
    });
    if has_few_symbols { None } else { Some(UNKNOWN.into()) }
}
