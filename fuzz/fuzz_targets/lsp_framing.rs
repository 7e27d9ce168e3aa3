//! The language server's frames: any stream ends, and any body comes through whole.
#![no_main]

// The module is private, and needs nothing else of its crate.
#[path = "../../crates/mdl-lsp/src/framing.rs"]
mod framing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut stream = bytes;
    while framing::read(&mut stream)
        .expect("memory can be read")
        .is_some()
    {}

    let mut framed = Vec::new();
    framing::write(&mut framed, bytes).expect("memory can be written");
    assert_eq!(
        framing::read(&mut &framed[..]).ok().flatten().as_deref(),
        Some(bytes)
    );
});
