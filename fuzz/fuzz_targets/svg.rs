//! Drawing an SVG and making out a maze in it. The input is the SVG's content.
#![no_main]

use mdl_formats::Format;

/// A flat picture is quick to draw, as it is enlarged only until its longer side is large.
const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="24">"#;

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let file = [START.as_bytes(), content, b"</svg>"].concat();
    mdl_fuzz::read_and_convert(&file, Some(Format::Picture));
});
