//! A Markdown fence as the picture that stands in its place.

use mdl_ide::Document;
use mdl_render::{FigureParts, View, write_png};
use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;
use mdl_syntax::{Diagnostic, FileKind, Severity, Source};
use serde::Serialize;

use crate::markdown::kind_of;
use crate::open::OpenOptions;

/// A page is drawn at each keystroke, so a maze gets smaller cells past this many pixels.
const LONGEST_SIDE: u32 = 2048;
const MOST_ERRORS: usize = 5;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct FenceError {
    /// Counted from 1 inside the fence.
    pub line: Option<u32>,
    pub message: String,
}

/// The PNG, or else the errors. `None` if the fence is to be shown as code: another language, a
/// fragment, or a config without errors.
///
/// `info` is what follows the opening backticks.
pub fn fence_picture(
    info: &str,
    text: &str,
    options: &OpenOptions,
) -> Option<Result<Vec<u8>, Vec<FenceError>>> {
    let kind = kind_of(info)?;
    let mut document = options.document(Source::parse(text), Encoding::default());
    document.options_mut().kind = kind;

    let errors = errors(&document);
    if !errors.is_empty() {
        return Some(Err(errors));
    }
    if kind == FileKind::Config {
        return None;
    }
    Some(draw(&document).map_err(|message| {
        vec![FenceError {
            line: None,
            message,
        }]
    }))
}

/// A sprite that cannot be loaded is left out of the picture.
fn errors(document: &Document) -> Vec<FenceError> {
    let is_in_the_way = |found: &&Diagnostic| {
        found.severity() == Severity::Error && found.code() != Code::MissingSprite.name()
    };
    let describe = |error: &Diagnostic| FenceError {
        line: Some(error.location().line + 1),
        message: format!("{} ({})", error.message(), error.code()),
    };
    let errors = document.findings().diagnostics.iter().filter(is_in_the_way);
    errors.take(MOST_ERRORS).map(describe).collect()
}

fn draw(document: &Document) -> Result<Vec<u8>, String> {
    let figure = document.figure()?;
    let cells = figure.maze().rows().max(figure.maze().cols());
    if cells > LONGEST_SIDE {
        return Err(format!(
            "a maze with a side of more than {LONGEST_SIDE} cells is not drawn in Markdown"
        ));
    }
    let view = View {
        unit: Some(figure.look().unit.min(LONGEST_SIDE / cells)),
        window: None,
    };
    let mut png = Vec::new();
    write_png(figure, view, &mut png).map_err(|error| error.to_string())?;
    Ok(png)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mdl_render::SpriteError;

    use super::*;

    /// The picture's width and height, with a margin of one cell, or the errors.
    fn outcome(info: &str, lines: &str) -> Option<Result<[u32; 2], Vec<FenceError>>> {
        let options = OpenOptions {
            name: "notes.md".into(),
            from: None,
            hints: Default::default(),
            levels: Default::default(),
            rules: Arc::default(),
            overrides: Vec::new(),
            load_sprite: Arc::new(|_| Err(SpriteError::Unreadable("there are no files".into()))),
        };
        let text = format!("[version:1.0]\n[unit:10]\n{lines}\n");
        let size = |png: Vec<u8>| {
            [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
        };
        Some(fence_picture(info, &text, &options)?.map(size))
    }

    #[test]
    fn only_a_whole_maze_is_drawn() {
        assert_eq!(outcome("MDL title", "[size:2,3]"), Some(Ok([50, 40])));
        for info in ["mdl fragment", "mdl-paths", "python", "mdl config"] {
            assert_eq!(outcome(info, "[size:5,5]"), None, "{info}");
        }
    }

    #[test]
    fn an_error_takes_the_place_of_the_picture_but_a_missing_sprite_does_not() {
        let errors = outcome("mdl", "[size:2,3]\np1: c(1,1)r(9);").unwrap();
        let [error] = &errors.unwrap_err()[..] else {
            panic!("one error was expected");
        };
        assert_eq!(error.line, Some(4));
        assert!(error.message.ends_with("(out-of-bounds)"));

        let with_sprite = "[size:2,3]\n[position-sprite:\"a.png\"]";
        assert_eq!(outcome("mdl", with_sprite), Some(Ok([50, 40])));
    }

    #[test]
    fn a_large_maze_shrinks_and_a_huge_one_is_refused() {
        assert_eq!(outcome("mdl", "[size:1,1000]"), Some(Ok([2004, 6])));
        assert!(matches!(outcome("mdl", "[size:1,2049]"), Some(Err(_))));
    }
}
