//! The scenario files of the Moving AI benchmarks.
#![no_main]

use mdl_formats::internal::movingai::scenarios;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let maze = mdl_fuzz::small_maze();
    match scenarios(text, &maze) {
        Ok(scenarios) => {
            assert!(!scenarios.is_empty());
            for scenario in scenarios {
                assert!(maze.contains(scenario.start) && maze.contains(scenario.goal));
            }
        }
        Err(findings) => {
            assert!(findings.errors > 0);
            mdl_fuzz::assert_sound(text, &findings);
        }
    }
});
