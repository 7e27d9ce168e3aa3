//! The scenario files of the Moving AI benchmarks.
#![no_main]

use mdl_formats::internal::movingai::scenarios;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let maze = mdl_fuzz::small_maze();
    match scenarios(text, &maze) {
        Ok(all) => assert!(
            !all.is_empty()
                && all
                    .iter()
                    .all(|it| maze.contains(it.start) && maze.contains(it.goal))
        ),
        Err(findings) => {
            assert!(findings.errors > 0);
            mdl_fuzz::assert_sound(text, &findings);
        }
    }
});
