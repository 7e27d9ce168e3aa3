//! Bytes to text and back, so that a file is written as it came.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The most bytes a source file may have.
pub const MAX_SOURCE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// It has a character for every byte, so text in another legacy encoding is at least written
    /// back as it came.
    Windows1252,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the file starts with the byte order mark of {0}, but is not valid {0}")]
    Invalid(&'static str),
    #[error("this is not a text file: it has NUL bytes (UTF-16 needs a byte order mark)")]
    Binary,
}

const UTF8_BOM: [u8; 3] = [0xef, 0xbb, 0xbf];
const UTF16_LE_BOM: [u8; 2] = [0xff, 0xfe];
const UTF16_BE_BOM: [u8; 2] = [0xfe, 0xff];

/// The text without its byte order mark. A file that has no mark and is not UTF-8 is read as
/// Windows-1252.
pub fn decode(mut bytes: Vec<u8>) -> Result<(String, Encoding), DecodeError> {
    if let Some(units) = bytes.strip_prefix(&UTF16_LE_BOM) {
        return Ok((decode_utf16(units, UTF_16LE)?, Encoding::Utf16Le));
    }
    if let Some(units) = bytes.strip_prefix(&UTF16_BE_BOM) {
        return Ok((decode_utf16(units, UTF_16BE)?, Encoding::Utf16Be));
    }
    if memchr::memchr(0, &bytes).is_some() {
        return Err(DecodeError::Binary);
    }
    if bytes.starts_with(&UTF8_BOM) {
        bytes.drain(..UTF8_BOM.len());
        let text = String::from_utf8(bytes).map_err(|_| DecodeError::Invalid("UTF-8"))?;
        return Ok((text, Encoding::Utf8WithBom));
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok((text, Encoding::Utf8)),
        Err(error) => {
            let (text, _) = WINDOWS_1252.decode_without_bom_handling(error.as_bytes());
            Ok((text.into_owned(), Encoding::Windows1252))
        }
    }
}

fn decode_utf16(
    units: &[u8],
    byte_order: &'static encoding_rs::Encoding,
) -> Result<String, DecodeError> {
    let text = byte_order.decode_without_bom_handling_and_without_replacement(units);
    text.map(Cow::into_owned)
        .ok_or(DecodeError::Invalid("UTF-16"))
}

impl Encoding {
    /// The inverse of [`decode`]. Text that Windows-1252 cannot hold is written as UTF-8, so
    /// nothing is lost.
    pub fn encode(self, text: String) -> Vec<u8> {
        // `encoding_rs` reads UTF-16, but does not write it.
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into_bytes(),
            Self::Utf8WithBom => [&UTF8_BOM, text.as_bytes()].concat(),
            Self::Utf16Le => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => {
                let (bytes, _, is_lossy) = WINDOWS_1252.encode(&text);
                if is_lossy {
                    text.into_bytes()
                } else {
                    bytes.into_owned()
                }
            }
        }
    }
}
