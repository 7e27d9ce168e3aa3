//! The CSV and JSON of `--trail` and `--shade`.
#![no_main]

use mdl_formats::internal::{RunKind, read_run};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let maze = mdl_fuzz::small_maze();
    for kind in [RunKind::Trail, RunKind::Shade] {
        match read_run(text, &maze, kind) {
            Ok(run) => {
                assert!(!run.cells.is_empty());
                assert!(run.cells.iter().all(|&cell| maze.is_open(cell)));
            }
            Err(findings) => {
                assert!(findings.errors > 0);
                mdl_fuzz::assert_sound(text, &findings);
            }
        }
    }
});
