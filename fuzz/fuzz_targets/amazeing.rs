//! A-Maze-ing's configs. One without errors gives a maze that can be solved.
#![no_main]

use mdl_formats::internal::amazeing;

/// Larger mazes are slow, and find nothing more.
const MOST_ROOMS: u32 = 1000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (findings, config) = amazeing::read(text, Default::default());
    mdl_fuzz::assert_sound(text, &findings);
    assert_eq!(config.is_some(), findings.errors == 0);
    let Some(config) = config else {
        return;
    };
    if config.width * config.height > MOST_ROOMS {
        return;
    }
    let seed = config.seed.unwrap_or_default();
    let generator = config.generator();
    let maze = generator.generate(seed).expect("the config has no errors");
    let entry = maze.entrance().expect("a config has an entry");
    assert!(maze.shortest_route(entry, maze.exits()).is_some());
});
