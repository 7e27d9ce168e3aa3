//! The answers of `mdl grade`, and the masks of `mdl generate`.
#![no_main]

use mdl_core::Moves;
use mdl_formats::internal::answer::{marked_cells, read_answer, read_hex_route};
use mdl_formats::internal::read_mask;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let results = [
        read_answer(text, Moves::Four).err(),
        read_answer(text, Moves::Eight).err(),
        read_hex_route(text).err(),
        read_mask(text.into()).err(),
    ];
    assert!(results.iter().flatten().all(|reason| !reason.is_empty()));
    let maze = mdl_fuzz::small_maze();
    let marks = marked_cells(text, &maze).unwrap_or_default();
    assert!(marks.iter().all(|&cell| maze.contains(cell)));
});
