//! Reading text art, arrays and micromouse's numbers, and converting what was read.
#![no_main]

use mdl_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mdl_fuzz::read_and_convert(bytes, Some(Format::Art));
});
