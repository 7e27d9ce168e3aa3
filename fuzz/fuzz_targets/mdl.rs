//! Checking and formatting MDL, as a maze and as a config.
#![no_main]

use mdl_compiler::internal::Options;
use mdl_fuzz::{assert_sound, document, is_quick};
use mdl_syntax::format::format;
use mdl_syntax::report::Levels;
use mdl_syntax::{FileKind, Source};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::parse(text);
    assert_eq!(source.to_string(), text);
    let formatted = format(&source);
    assert_eq!(format(&Source::parse(&formatted)), formatted);
    if !is_quick(text) {
        return;
    }
    for kind in [FileKind::Maze, FileKind::Config] {
        let options = Options {
            kind,
            levels: Levels {
                portable: true,
                ..Levels::default()
            },
            ..Options::default()
        };
        let before = document(text, options.clone());
        let after = document(&formatted, options);
        assert_sound(text, &before.analysis().findings);
        assert_eq!(
            before.analysis().findings.errors > 0,
            after.analysis().findings.errors > 0
        );
        assert!(before.maze() == after.maze(), "formatting changed the maze");
    }
});
