//! Drawing whatever compiles.
#![no_main]

use mdl_compiler::{OutputMode, RenderError, compile};

/// Larger pictures are slow, and find nothing more.
const LONGEST_SIDE: u32 = 32;
const LARGEST_UNIT: u32 = 12;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !mdl_fuzz::is_quick(text) {
        return;
    }
    let Ok(mut figure) = compile(text).into_figure() else {
        return;
    };
    if figure.maze().rows().max(figure.maze().cols()) > LONGEST_SIDE {
        return;
    }
    figure.set_unit(1 + text.len() as u32 % LARGEST_UNIT);
    for mode in [
        OutputMode::Png,
        OutputMode::Svg,
        OutputMode::Pdf,
        OutputMode::JavaChar,
        OutputMode::PythonInt,
    ] {
        let written = figure.write(mode, std::io::sink());
        assert!(!matches!(written, Err(RenderError::Io(_))), "{written:?}");
    }
});
