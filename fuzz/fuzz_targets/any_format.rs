//! Decoding, and telling the formats apart.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // This leaves out nearly all pictures too: they hold NUL bytes, and their decoders are not ours.
    if mdl_syntax::encoding::decode(bytes.into()).is_ok_and(|(text, _)| mdl_fuzz::is_quick(&text)) {
        mdl_fuzz::read_and_convert(bytes, None);
    }
});
