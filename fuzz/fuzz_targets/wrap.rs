#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mdl_fuzz::read_and_convert(
    bytes,
    Some(mdl_formats::Format::Wrap)
));
