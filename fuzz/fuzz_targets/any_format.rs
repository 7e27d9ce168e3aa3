//! Decoding, and telling the formats apart.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Nearly all pictures end here: they hold NUL bytes, and their decoders are not ours.
    let Ok((text, _)) = mdl_syntax::encoding::decode(bytes.into()) else {
        return;
    };
    if mdl_fuzz::is_quick(&text) {
        mdl_fuzz::read_and_convert(bytes, None);
    }
});
