//! Replaces a file in one step, so that a failure at any point leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use mdl_syntax::encoding::MAX_SOURCE_BYTES;

use crate::identity::follow_links;
use crate::scratch::Scratch;

/// Whether the new content must be on the disk before it takes the old one's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The only copy of someone's work: it must survive a power cut, and be small enough to open again.
    Source,
    /// It can be built again, and waiting for the disk would take longer than building it.
    Output,
}

/// Inside the I/O error for a source that could not be opened again.
#[derive(Debug, thiserror::Error)]
#[error("it would pass the limit of {} MiB for a file", MAX_SOURCE_BYTES >> 20)]
pub struct Oversized;

/// Replaces a file with these bytes.
pub fn replace(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    let mut replacement = Replacement::begin(path, durability)?;
    replacement.write_all(bytes)?;
    replacement.commit()
}

/// New content for a file. Dropping it leaves the file as it was.
#[derive(Debug)]
pub struct Replacement {
    target: PathBuf,
    durability: Durability,
    sink: Sink,
    length: u64,
}

#[derive(Debug)]
enum Sink {
    Beside(BufWriter<Scratch>),
    /// A device or a pipe, such as `/dev/null`, is written to and never replaced.
    Direct(BufWriter<File>),
}

const BUFFER: usize = 64 << 10;

impl Replacement {
    pub fn begin(path: &Path, durability: Durability) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let sink = Sink::Direct(BufWriter::with_capacity(BUFFER, File::create(path)?));
            return Ok(Self { target: path.into(), durability, sink, length: 0 });
        }
        let target = follow_links(path)?;
        let file = Scratch::beside(&target)?;
        if let Some(old) = old {
            file.file().set_permissions(old.permissions())?;
        }
        Ok(Self { target, durability, sink: Sink::Beside(BufWriter::with_capacity(BUFFER, file)), length: 0 })
    }

    /// Puts the new content in place, unless it equals the old.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Sink::Beside(writer) = self.sink else { return Ok(()) };
        let (file, _) = writer.into_parts();
        if File::open(&self.target).and_then(|old| same_content(&old, file.file())).unwrap_or(false) {
            return Ok(());
        }
        if self.durability == Durability::Source {
            file.file().sync_all()?;
        }
        file.rename_to(&self.target)
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Beside(writer) => writer,
            Sink::Direct(writer) => writer,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.durability == Durability::Source && self.length + bytes.len() as u64 > MAX_SOURCE_BYTES {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, Oversized));
        }
        self.writer().write(bytes).inspect(|&count| self.length += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn same_content(old: &File, mut new: &File) -> io::Result<bool> {
    if old.metadata()?.len() != new.metadata()?.len() {
        return Ok(false);
    }
    new.rewind()?;
    let (mut old, mut new) = (BufReader::with_capacity(BUFFER, old), BufReader::with_capacity(BUFFER, new));
    loop {
        let (a, b) = (old.fill_buf()?, new.fill_buf()?);
        let length = a.len().min(b.len());
        if length == 0 || a[..length] != b[..length] {
            return Ok(a.is_empty() && b.is_empty());
        }
        old.consume(length);
        new.consume(length);
    }
}
