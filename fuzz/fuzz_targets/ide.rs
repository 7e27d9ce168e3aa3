//! The editor features, at a position that the text itself picks.
#![no_main]

use std::sync::Arc;

use mdl_compiler::internal::Options;
use mdl_core::Cell;
use mdl_fuzz::{assert_inside, document, is_quick};
use mdl_ide::paint::{Brush, Conversion, Tool, paint};
use mdl_ide::refactor::Refactor;
use mdl_ide::reshape::{changes_at, reshape};
use mdl_ide::{
    Document, annotations, completion, fixes, formatting, hover, navigation, origin, outline,
};
use mdl_syntax::report::Levels;
use mdl_syntax::{Edit, Position, Source};

// These keep one input quick.
const MOST_POSITIONS: usize = 40;
const MOST_DIAGNOSTICS: usize = 10;
const MOST_TYPED_BYTES: usize = 20;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !is_quick(text) {
        return;
    }
    let options = Options {
        levels: Levels {
            portable: true,
            ..Levels::default()
        },
        ..Options::default()
    };
    let document = document(text, options);
    let source = document.source();

    // This number stands in for every choice, so that an input always does the same.
    let pick: u32 = text.bytes().map(u32::from).sum();
    let line = pick % source.lines().len() as u32;
    let length = source.line(line).map_or(0, |line| line.text.len() as u32);
    let stride = 1 + length as usize / MOST_POSITIONS;
    for offset in (0..=length).rev().step_by(stride) {
        at_position(text, &document, source.clamp(Position::new(line, offset)));
    }
    whole_text(text, &document);
    edits(&document, pick);
    let typed = &text[..text.floor_char_boundary(MOST_TYPED_BYTES)];
    let cursor = Position::new(line, pick % (length + 1));
    typing(source, cursor, typed);

    let changes = changes_at(&document, source.clamp(cursor));
    let document = Arc::new(document);
    for change in changes {
        _ = reshape(&document, &[change]);
    }
});

fn at_position(text: &str, document: &Document, position: Position) {
    let places = [
        hover::hover(document, position).map(|hover| hover.location),
        completion::complete(document, position).map(|completions| completions.replace),
        navigation::definition(document, position),
        navigation::rename_target(document, position),
    ];
    for at in places.into_iter().flatten() {
        assert_inside(text, at);
    }
    navigation::occurrences(document, position);
    _ = navigation::rename(document, position, "7");
}

fn whole_text(text: &str, document: &Document) {
    let source = document.source();
    outline::folds(source);
    outline::entries(source);
    annotations::inlay_hints(document, 0..=u32::MAX);
    for swatch in annotations::colors(source) {
        assert_inside(text, swatch.location);
    }
    for run in annotations::cell_runs(source, 0..=u32::MAX) {
        assert_inside(text, run.location);
    }
    assert_eq!(
        source.text_with(&formatting::format_document(source)),
        mdl_syntax::format::format(source)
    );
}

/// No edit that we offer for a sound file breaks it.
fn edits(document: &Document, pick: u32) {
    let diagnostics = &document.analysis().findings.diagnostics;
    for diagnostic in diagnostics.iter().take(MOST_DIAGNOSTICS) {
        for fix in fixes::fixes(document, diagnostic) {
            document.with_edits(&fix.edits);
        }
    }
    fixes::fix_all(document);
    let Some(maze) = document.maze() else { return };
    let stroke = [pick, pick / 7].map(|pick| Cell::new(pick % maze.rows(), pick / 3 % maze.cols()));
    origin::origin(document, stroke[0]);
    let brushes = [
        Brush::Path,
        Brush::Wall,
        Brush::Terrain('g'),
        Brush::Entrance,
        Brush::ExtraExit,
        Brush::Erase,
    ];
    let brush = brushes[pick as usize % brushes.len()];
    if let Ok(edits) = paint(document, brush, Tool::Line, &stroke, Conversion::Allowed) {
        assert_harmless(document, &edits);
    }
    for refactor in Refactor::ALL {
        if refactor.applies(document)
            && let Ok(Some(edits)) = refactor.edits(document)
        {
            assert_harmless(document, &edits);
        }
    }
}

#[track_caller]
fn assert_harmless(document: &Document, edits: &[Edit]) {
    let edited = document.with_edits(edits);
    let has_faults = edited.analysis().findings.has_faults();
    assert!(!has_faults, "{}", edited.source());
}

/// Re-parsing the touched lines gives what parsing the whole text does.
fn typing(source: &Source, at: Position, text: &str) {
    let mut typed = source.clone();
    typed.edit(&Edit {
        start: at,
        end: Position::new(at.line + at.offset % 2, at.offset + 1),
        text: text.into(),
    });
    assert!(typed == Source::parse(&typed.to_string()));
}
