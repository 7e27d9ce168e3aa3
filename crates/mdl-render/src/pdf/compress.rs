//! The compression of a PDF's streams.

/// zlib's default.
const LEVEL: u8 = 6;

/// For a stream with the filter `FlateDecode`.
pub fn compress(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, LEVEL)
}
