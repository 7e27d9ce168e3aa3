#![cfg(test)]

mod annotations;
mod art;
mod completion;
mod fixes;
mod forks;
mod hover;
mod navigation;
mod paint;
mod random_file;
mod refactor;
mod reshape;
mod reshape_properties;
mod robustness;
mod spelling;
mod typing;

use std::sync::Arc;

use mdl_compiler::SpriteError;
use mdl_ide::{Document, Options};
use mdl_syntax::{Edit, Location, Position, Source};
use proptest::test_runner::{Config, RngSeed};

const HEAD: &str = "[version:1.0]\n[size:4,6]\n[unit:10]\n";

/// Makes a property test try the same cases every time.
fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn document(text: &str) -> Document {
    Document::new(
        Source::parse(text),
        Options::default(),
        Arc::new(|_| Err(SpriteError::Unreadable("absent".into()))),
    )
}

/// The text after the edits, without [`HEAD`] if that is unchanged.
fn edited(document: &Document, edits: &[Edit]) -> String {
    let text = document.source().text_with(edits);
    text.strip_prefix(HEAD).unwrap_or(&text).to_owned()
}

/// `line:text` for a place in the document.
fn show(document: &Document, at: Location) -> String {
    format!(
        "{}:{}",
        at.line + 1,
        document.source().lines()[at.line as usize].slice(at.into())
    )
}

/// Each cell's cost, or `None` for a wall.
fn cells(document: &Document) -> Option<Vec<Vec<Option<f64>>>> {
    let maze = document.maze()?;
    Some(
        (0..maze.rows())
            .map(|row| {
                maze.row(row)
                    .iter()
                    .map(|&id| maze.terrain(id).cost())
                    .collect()
            })
            .collect(),
    )
}

/// The document and its cursor, which `$0` marks. A text that gives no `version` gets [`HEAD`].
fn with_cursor(text: &str) -> (Document, Position) {
    let text = if text.contains("[version") {
        text.to_owned()
    } else {
        format!("{HEAD}{text}")
    };
    let (before, _) = text.split_once("$0").expect("a cursor");
    (
        document(&text.replace("$0", "")),
        Source::parse(before).end(),
    )
}
