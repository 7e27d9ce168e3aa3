//! The editor features, at a position that the text itself picks.
#![no_main]

use mdl_compiler::internal::Options;
use mdl_core::Cell;
use mdl_fuzz::{assert_inside, document, is_quick};
use mdl_ide::paint::{Brush, Conversion, paint};
use mdl_ide::refactor::Refactor;
use mdl_ide::{
    Document, annotations, completion, fixes, formatting, hover, navigation, origin, outline,
};
use mdl_syntax::report::Levels;
use mdl_syntax::{Edit, Position, Source};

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
    let pick = text.bytes().map(u32::from).sum::<u32>();
    let line = pick % document.source().lines().len() as u32;
    let length = document
        .source()
        .line(line)
        .map_or(0, |line| line.text.len() as u32);
    for offset in (0..=length).rev().step_by(1 + length as usize / 40) {
        at_position(
            text,
            &document,
            document.source().clamp(Position::new(line, offset)),
        );
    }
    whole_text(text, &document);
    edits(&document, pick);
    typing(
        document.source(),
        Position::new(line, pick % (length + 1)),
        &text[..text.floor_char_boundary(20)],
    );
});

fn at_position(text: &str, document: &Document, position: Position) {
    let places = [
        hover::hover(document, position).map(|hover| hover.location),
        completion::complete(document, position).map(|completions| completions.replace),
        navigation::definition(document, position),
        navigation::rename_target(document, position),
    ];
    places
        .into_iter()
        .flatten()
        .for_each(|at| assert_inside(text, at));
    navigation::occurrences(document, position);
    _ = navigation::rename(document, position, "7");
}

fn whole_text(text: &str, document: &Document) {
    let source = document.source();
    outline::folds(source);
    outline::entries(source);
    annotations::inlay_hints(document, 0..=u32::MAX);
    annotations::colors(source).for_each(|swatch| assert_inside(text, swatch.location));
    annotations::cell_runs(source, 0..=u32::MAX).for_each(|run| assert_inside(text, run.location));
    assert_eq!(
        source.text_with(&formatting::format_document(source)),
        mdl_syntax::format::format(source)
    );
}

/// No edit that we offer for a sound file breaks it.
fn edits(document: &Document, pick: u32) {
    for diagnostic in document.analysis().findings.diagnostics.iter().take(10) {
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
    let painted = paint(
        document,
        brushes[pick as usize % brushes.len()],
        &stroke,
        Conversion::Allowed,
    )
    .ok();
    let refactors = Refactor::ALL
        .into_iter()
        .filter(|refactor| refactor.applies(document));
    for edits in refactors
        .filter_map(|refactor| refactor.edits(document).ok()?)
        .chain(painted)
    {
        let edited = document.with_edits(&edits);
        assert!(
            !edited.analysis().findings.has_faults(),
            "{}",
            edited.source()
        );
    }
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
