//! `mdl.export`: the maze as a file in any format.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_ops::export::{Export, ExportOptions, export};
use mdl_ops::{ExportFormat, OpenedMaze, UnknownFormat};
use mdl_syntax::text::quote;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Failure, Reason};
use crate::snapshot::Snapshot;

/// In base64 this still fits into a JavaScript string, which holds about 512 MiB.
const MOST_MEBIBYTES: usize = 256;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    to: String,
    unit: Option<NonZeroU32>,
}

pub fn run(snapshot: &Snapshot, options: Options) -> Result<Value, Failure> {
    let options = export_options(&options.to, options.unit)?;
    let maze = OpenedMaze::from_document(Arc::clone(&snapshot.document))?;
    file_as_json(&export(maze, &options)?)
}

pub fn export_options(to: &str, unit: Option<NonZeroU32>) -> Result<ExportOptions, Failure> {
    let format: ExportFormat = to.parse().map_err(|error| match error {
        UnknownFormat::OnlyRead(_) => Failure::invalid_arguments(error),
        hint => Failure::invalid_arguments(format!("There is no format {}; {hint}", quote(to))),
    })?;
    Ok(ExportOptions {
        unit: unit.map(NonZeroU32::get),
        ..ExportOptions::new(format)
    })
}

/// `{data, notes}`
pub fn file_as_json(file: &Export) -> Result<Value, Failure> {
    let bytes = bytes_within(file, MOST_MEBIBYTES)?;
    let mut result = json!({ "notes": file.notes });
    result["data"] = BASE64_STANDARD.encode(bytes).into();
    Ok(result)
}

fn bytes_within(file: &Export, mebibytes: usize) -> Result<Vec<u8>, Failure> {
    let mut buffer = LimitedBuffer {
        bytes: Vec::new(),
        limit: mebibytes << 20,
        has_overflowed: false,
    };
    let written = file.write(&mut buffer);
    if buffer.has_overflowed {
        let message = format!(
            "The file would be larger than {mebibytes} MiB, which is too much to send to an \
             editor. Write it from the command line instead."
        );
        return Err(Failure::new(Reason::TooLarge, message));
    }
    written?;
    Ok(buffer.bytes)
}

/// An uncompressed picture can take gigabytes, which the command line never holds in memory.
struct LimitedBuffer {
    bytes: Vec<u8>,
    limit: usize,
    has_overflowed: bool,
}

impl Write for LimitedBuffer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.limit {
            self.has_overflowed = true;
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use mdl_ops::generate::{GenerateOptions, generate};
    use tower_lsp::jsonrpc::Error;

    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let options = export_options("bmp", NonZeroU32::new(60)).unwrap();
        let file = generate(&GenerateOptions::default(), 1, &options).unwrap();
        assert_eq!(bytes_within(&file, 8).unwrap(), file.to_bytes().unwrap());

        let error = Error::from(bytes_within(&file, 1).unwrap_err());
        assert!(error.message.contains("larger than 1 MiB"), "{error}");
        assert_eq!(error.data, Some(json!({ "reason": "too-large" })));
    }
}
