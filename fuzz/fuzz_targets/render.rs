//! Drawing whatever compiles.
#![no_main]

use mdl_compiler::{OutputMode, RenderError, compile};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(Ok(mut figure)) = mdl_fuzz::is_quick(text).then(|| compile(text).into_figure()) else {
        return;
    };
    if figure.maze().rows().max(figure.maze().cols()) > 32 {
        return;
    }
    figure.set_unit(1 + text.len() as u32 % 12);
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
