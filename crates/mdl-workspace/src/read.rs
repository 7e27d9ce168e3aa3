//! Reads a file or a stream, up to the limit for a source.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use mdl_syntax::code::Code;
use mdl_syntax::encoding::{self, DecodeError, Encoding, MAX_SOURCE_BYTES};
use mdl_syntax::report::Findings;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", crate::describe(.0))]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Decode(#[from] DecodeError),
}

impl ReadError {
    /// A fault of the file's content is a finding; a failure to read it stays an I/O error.
    pub fn into_findings(self) -> io::Result<Findings> {
        match self {
            Self::Io(error) => Err(error),
            Self::TooLarge => Ok(Findings::fatal(Code::TooLarge, self.to_string())),
            Self::Decode(_) => Ok(Findings::fatal(Code::Syntax, self.to_string())),
        }
    }
}

/// A decoded file, and how to write it back.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub text: String,
    pub encoding: Encoding,
}

impl Text {
    pub fn decode(bytes: Vec<u8>) -> Result<Self, ReadError> {
        let (text, encoding) = encoding::decode(bytes)?;
        Ok(Self { text, encoding })
    }
}

/// A file's bytes, unless there are more than a source may have.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_SOURCE_BYTES {
        return Err(ReadError::TooLarge);
    }
    read_into(Vec::with_capacity(length as usize + 1), file)
}

/// The same for a stream, whose length is not known.
pub fn read_limited(reader: impl Read) -> Result<Vec<u8>, ReadError> {
    read_into(Vec::new(), reader)
}

fn read_into(mut bytes: Vec<u8>, reader: impl Read) -> Result<Vec<u8>, ReadError> {
    reader.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        Err(ReadError::TooLarge)
    } else {
        Ok(bytes)
    }
}
