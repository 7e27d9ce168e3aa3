//! Bytes to text and back, so that a file is written as it came.

/// The most bytes a source file may have.
pub const MAX_SOURCE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    Latin1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the file starts with the byte order mark of {0}, but is not valid {0}")]
    Invalid(&'static str),
    #[error("this is not a text file: it has NUL bytes (UTF-16 needs a byte order mark)")]
    Binary,
}

const UTF8_BOM: [u8; 3] = [0xef, 0xbb, 0xbf];

/// The text without its byte order mark. What has no mark and is not UTF-8 is Latin-1.
pub fn decode(mut bytes: Vec<u8>) -> Result<(String, Encoding), DecodeError> {
    let (text, encoding) = match bytes[..] {
        [0xff, 0xfe, ..] => (utf16(&bytes[2..], u16::from_le_bytes)?, Encoding::Utf16Le),
        [0xfe, 0xff, ..] => (utf16(&bytes[2..], u16::from_be_bytes)?, Encoding::Utf16Be),
        _ if memchr::memchr(0, &bytes).is_some() => return Err(DecodeError::Binary),
        _ if bytes.starts_with(&UTF8_BOM) => {
            bytes.drain(..UTF8_BOM.len());
            (String::from_utf8(bytes).map_err(|_| DecodeError::Invalid("UTF-8"))?, Encoding::Utf8WithBom)
        }
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(error) => (error.into_bytes().into_iter().map(char::from).collect(), Encoding::Latin1),
        },
    };
    Ok((text, encoding))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| odd.is_empty()).ok_or(DecodeError::Invalid("UTF-16"))
}

impl Encoding {
    /// The inverse of [`decode`]. Text that Latin-1 cannot hold is written as UTF-8, so nothing is lost.
    pub fn encode(self, text: String) -> Vec<u8> {
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into_bytes(),
            Self::Utf8WithBom => [&UTF8_BOM, text.as_bytes()].concat(),
            Self::Utf16Le => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().flat_map(u16::to_be_bytes).collect(),
            Self::Latin1 => text.chars().map(u8::try_from).collect::<Result<_, _>>().unwrap_or_else(|_| text.into()),
        }
    }
}
