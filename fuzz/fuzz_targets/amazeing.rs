//! A-Maze-ing's configs. One without errors gives a maze that can be solved.
#![no_main]

use mdl_formats::internal::amazeing;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (findings, config) = amazeing::read(text, Default::default());
    mdl_fuzz::assert_sound(text, &findings);
    assert_eq!(config.is_some(), findings.errors == 0);
    if let Some(config) = config.filter(|config| config.width * config.height <= 1000) {
        let maze = config
            .generate(config.seed.unwrap_or_default())
            .expect("the config is sound");
        assert!(
            maze.entrance()
                .and_then(|entry| maze.shortest_route(entry, maze.exits()))
                .is_some()
        );
    }
});
