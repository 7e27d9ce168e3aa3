//! Keeps `build` from replacing a bystander: an unrelated file that has an output's name.
//!
//! Without `-o`, `a.maze` is built to a name such as `a.txt`, which the user may have in use.
//!
//! `build` keeps no record of what it wrote, so it tells its own earlier output from a bystander by
//! the content. The marks below are those of every release so far, and of the Java compiler. They
//! must stay when a writer changes.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use mdl_formats::internal::is_made_from_picture;
use mdl_ops::open::origin_comment;
use mdl_render::{Figure, OutputMode};
use mdl_render::{FigureParts, Look};
use mdl_workspace::Text;

use crate::failure::Failure;
use crate::input::Input;

const SVG_START: &[u8] = b"<svg xmlns=\"http://www.w3.org/2000/svg\" \
                           xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"";
const PDF_START: &[u8] = b"%PDF-1.4\n%\x80\x80\x80\x80\n";
const CODE_STARTS: [&str; 6] = [
    "int[][] maze =",
    "char[][] maze =",
    "boolean[][] maze =",
    "int maze[][] =",
    "maze = [\n",
    "maze = [[(",
];
/// The only lines of the code, but for its first, that are not indented.
const CODE_ENDS: [&str; 5] = ["};", "]", "];", "]]", "}.decode("];

/// Fails if `path` holds something that no build of the figure's maze wrote.
pub fn check(path: &Path, input: &Input, figure: &Figure, mode: OutputMode) -> Result<(), Failure> {
    let bystander = match mode {
        OutputMode::Svg => other_drawing(path, SVG_START),
        OutputMode::Pdf => other_drawing(path, PDF_START),
        _ if mode.extension() == OutputMode::Text.extension() => other_text(path, figure),
        _ => source_picture(path, input, figure),
    };
    match bystander {
        Some(what) => Err(Failure::not_writing(
            path,
            format!(
                "it holds {what}; name another output with `-o` or `--out-dir`, or delete the file"
            ),
        )),
        None => Ok(()),
    }
}

/// `None` if there is no such file. One that is too large or unreadable is nothing that mdl could
/// be losing.
fn content(path: &Path) -> Option<Vec<u8>> {
    if path.is_file() {
        mdl_workspace::read_bytes(path).ok()
    } else {
        None
    }
}

fn other_drawing(path: &Path, own_start: &[u8]) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    let mut start = Vec::new();
    File::open(path)
        .ok()?
        .take(own_start.len() as u64)
        .read_to_end(&mut start)
        .ok()?;
    if own_start.starts_with(&start) {
        None
    } else {
        Some("a drawing that `mdl build` did not write".into())
    }
}

fn source_picture(path: &Path, input: &Input, figure: &Figure) -> Option<String> {
    // Only a maze with costs can have come from a photograph.
    let is_source = is_named_as_origin(path, input)
        || (figure.maze().has_costs() && is_made_from_picture(figure.maze(), &content(path)?));
    is_source.then(|| "the picture that the maze was made from".into())
}

/// Whether the file exists, and the maze's first line says that it was read from there.
fn is_named_as_origin(path: &Path, input: &Input) -> bool {
    if !path.is_file() {
        return false;
    }
    let (Some(comment), Ok(file)) = (origin_comment(path), input.read()) else {
        return false;
    };
    file.text.lines().next() == Some(&comment)
}

fn other_text(path: &Path, figure: &Figure) -> Option<String> {
    const UNKNOWN: &str = "text that `mdl build` did not write";
    let Ok(Text { text, .. }) = Text::decode(content(path)?) else {
        return Some(UNKNOWN.into());
    };
    if is_built_code(&text) || is_built_text(&text, figure) {
        return None;
    }
    match mdl_formats::read(text.as_bytes()) {
        Ok(file) => Some(format!("a maze in the format `{}`", file.format())),
        Err(_) => Some(UNKNOWN.into()),
    }
}

fn is_built_code(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    let is_part =
        |line: &str| line.is_empty() || line.starts_with([' ', '\t']) || CODE_ENDS.contains(&line);
    CODE_STARTS.iter().any(|start| text.starts_with(start)) && text.lines().skip(1).all(is_part)
}

/// Either the maze or its placeholders may have changed since.
fn is_built_text(text: &str, figure: &Figure) -> bool {
    let look = figure.look();
    let symbols: HashSet<char> = text.lines().flat_map(str::chars).collect();
    let is_made_of =
        |placeholders: [char; 4]| symbols.iter().all(|symbol| placeholders.contains(symbol));
    if is_made_of(look.placeholder_chars) || is_made_of(Look::default().placeholder_chars) {
        return true;
    }
    let maze = figure.maze();
    symbols.len() <= look.placeholder_chars.len()
        && text.lines().count() == maze.rows() as usize
        && text
            .lines()
            .all(|line| line.chars().count() == maze.cols() as usize)
}
