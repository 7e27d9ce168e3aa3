//! What the fuzz targets share: the things that hold for any input.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mdl_compiler::SpriteError;
use mdl_compiler::internal::Options;
use mdl_core::internal::all_cells;
use mdl_core::{Cell, Maze};
use mdl_formats::{Format, internal};
use mdl_ide::Document;
use mdl_syntax::report::Findings;
use mdl_syntax::{Location, Source, text};

/// Numbers that ask for a large maze or walk, which is slow and finds nothing more. Those past the
/// limits are refused at once, so they are let through.
const SLOW_NUMBERS: RangeInclusive<u64> = 256..=1 << 28;

/// A longer message has copied too much of the input.
const LONGEST_MESSAGE: usize = 2000;

/// Whether the text has none of the [`SLOW_NUMBERS`].
pub fn is_quick(text: &str) -> bool {
    let mut numbers = text
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter_map(|digits| digits.parse::<u64>().ok());
    !numbers.any(|number| SLOW_NUMBERS.contains(&number))
}

pub fn document(text: &str, options: Options) -> Document {
    Document::new(Source::parse(text), options, Arc::new(|_| Err(no_sprite())))
}

fn no_sprite() -> SpriteError {
    SpriteError::Unreadable("there are no files".into())
}

#[track_caller]
pub fn assert_inside(text: &str, at: Location) {
    let line = text::lines(text).nth(at.line as usize);
    assert!(
        line.is_some_and(|(line, _)| line.get(at.start as usize..at.end as usize).is_some()),
        "{at:?}"
    );
}

/// Each diagnostic points into the text, and its message is one short line.
#[track_caller]
pub fn assert_sound(text: &str, findings: &Findings) {
    for found in &findings.diagnostics {
        assert_inside(text, found.location());
        for related in found.related() {
            assert_inside(text, related.location);
        }
        assert!(!found.message().contains(char::is_control), "{found}");
        assert!(found.message().len() < LONGEST_MESSAGE, "{found}");
    }
}

/// A file gives a maze or a reason, and every format that takes the maze reads its walls back.
pub fn read_and_convert(bytes: &[u8], from: Option<Format>) {
    let options = internal::Options {
        is_checking: true,
        ..Default::default()
    };
    let reading = internal::read(bytes.into(), from, &options, &mut |_| Err(no_sprite()));
    assert_sound(&reading.text, &reading.findings);
    if reading.findings.errors > 0 || reading.format.is_none() {
        return;
    }
    let figure = reading.figure.expect("no maze, and no reason");
    for &format in Format::ALL {
        let Ok(written) = mdl_formats::write(&figure, format) else {
            continue;
        };
        let again = mdl_formats::read_as(written.text().as_bytes(), format);
        let again = again.unwrap_or_else(|error| panic!("{error}\n{}", written.text()));
        let changes_rooms = written
            .dropped()
            .iter()
            .any(|what| what.contains("walled-in") || what.contains("through the border"));
        if !changes_rooms {
            assert!(
                costs(again.maze()).eq(costs(figure.maze())),
                "{}",
                written.text()
            );
        }
    }
}

fn costs(maze: &Maze) -> impl Iterator<Item = (Cell, Option<f64>)> {
    all_cells(maze).map(|cell| (cell, maze.terrain(maze.get(cell)).cost()))
}

/// The maze that run files and scenarios are checked against.
pub fn small_maze() -> Maze {
    mdl_formats::read(b"0,0,0,0\n0,0,-1,0\n0,0,0,1\n")
        .expect("it is a matrix")
        .maze()
        .clone()
}
