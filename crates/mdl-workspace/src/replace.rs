//! Replaces a file in one step, so that a failure at any point leaves the old one whole.
//!
//! `atomic-write-file` does the plain case, but waits for the disk two or three times a file, where
//! a build of thousands of pictures must not. It also cannot keep a hard link, or look at the old
//! file just before the rename.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use mdl_syntax::encoding::MAX_SOURCE_BYTES;

use crate::Stamp;
use crate::identity::{folder_of, follow_links, has_hard_links};
use crate::scratch::Scratch;

/// Whether the new content must be on the disk before it takes the old one's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The only copy of someone's work: it must survive a power cut, and be small enough to open
    /// again.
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
    /// The state in which the file was read, if the new content was made from it.
    as_read: Option<Stamp>,
}

#[derive(Debug)]
enum Sink {
    Beside(BufWriter<Scratch>),
    /// A device or a pipe, such as `/dev/null`, is written to and never replaced.
    Direct(BufWriter<File>),
}

const BUFFER: usize = 64 << 10;

impl Replacement {
    /// Makes the folders that the file needs.
    pub fn begin(path: &Path, durability: Durability) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let sink = Sink::Direct(BufWriter::with_capacity(BUFFER, File::create(path)?));
            return Ok(Self {
                target: path.into(),
                durability,
                sink,
                length: 0,
                as_read: None,
            });
        }
        let target = follow_links(path)?;
        let scratch = match Scratch::beside(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                fs::create_dir_all(folder_of(&target))?;
                Scratch::beside(&target)?
            }
            scratch => scratch?,
        };
        if let Some(old) = old {
            scratch.file().set_permissions(old.permissions())?;
        }
        let sink = Sink::Beside(BufWriter::with_capacity(BUFFER, scratch));
        Ok(Self {
            target,
            durability,
            sink,
            length: 0,
            as_read: None,
        })
    }

    /// Makes [`Self::commit`] fail if the file is no longer as it was read.
    pub fn unless_changed_since(&mut self, as_read: Stamp) {
        self.as_read = Some(as_read);
    }

    /// Puts the new content in place, unless it equals the old.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Sink::Beside(writer) = self.sink else {
            return Ok(());
        };
        let (scratch, _) = writer.into_parts();
        if File::open(&self.target)
            .and_then(|old| same_content(&old, scratch.file()))
            .unwrap_or(false)
        {
            return Ok(());
        }
        if self.durability == Durability::Source {
            scratch.file().sync_all()?;
        }

        // Look at the old file as late as possible, so that little can happen to it before it is
        // replaced.
        let old = fs::metadata(&self.target).ok();
        if self.as_read.is_some() && self.as_read != old.as_ref().map(Stamp::from) {
            return Err(io::Error::other(
                "it changed after mdl read it, so it is left as it is now",
            ));
        }
        let Some(old) = old else {
            return scratch.rename_to(&self.target);
        };

        // A rename needs only the folder's permission, so the file's own is asked for here. Root
        // would always get it.
        if old.permissions().readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "it is read-only",
            ));
        }
        let old_file = File::options().write(true).open(&self.target)?;

        if has_hard_links(&old) || copy_owner(&old, scratch.file()).is_err() {
            return overwrite(old_file, &self.target, scratch);
        }
        #[cfg_attr(target_family = "wasm", allow(clippy::drop_non_drop))]
        drop(old_file);
        scratch.rename_to(&self.target)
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
        if self.durability == Durability::Source
            && self.length + bytes.len() as u64 > MAX_SOURCE_BYTES
        {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, Oversized));
        }
        let count = self.writer().write(bytes)?;
        self.length += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let made = new.metadata()?;
    if made.uid() == old.uid() && made.gid() == old.gid() {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

/// Writes into the old file itself, where a new one would lack its other names or its owner.
///
/// That cannot be done in one step, so a whole copy of the new content lies beside it meanwhile.
fn overwrite(mut old: File, target: &Path, scratch: Scratch) -> io::Result<()> {
    let mut new = scratch.file().try_clone()?;
    let mut copy = scratch.into_name_beside(target)?;
    let old_length = old.metadata()?.len();
    let new_length = new.metadata()?.len();

    // What makes the file longer goes first, so that a full disk shows while the old content is
    // still whole.
    if let Err(error) = copy_part(&mut new, &mut old, old_length, new_length) {
        old.set_len(old_length)?;
        return Err(error);
    }

    let written = copy_part(&mut new, &mut old, 0, old_length)
        .and_then(|()| old.set_len(new_length))
        .and_then(|()| old.sync_all());
    if let Err(error) = written {
        copy.disable_cleanup(true);
        let message = format!(
            "{}; its whole new content is in {}",
            crate::describe(&error),
            copy.display()
        );
        return Err(io::Error::new(error.kind(), message));
    }
    Ok(())
}

/// Copies the bytes from `start` to `end`, as far as there are any, to the same place in the other
/// file.
fn copy_part(from: &mut File, to: &mut File, start: u64, end: u64) -> io::Result<()> {
    from.seek(SeekFrom::Start(start))?;
    to.seek(SeekFrom::Start(start))?;
    io::copy(&mut from.take(end.saturating_sub(start)), to)?;
    Ok(())
}

fn same_content(old: &File, mut new: &File) -> io::Result<bool> {
    if old.metadata()?.len() != new.metadata()?.len() {
        return Ok(false);
    }
    new.rewind()?;
    let mut old = BufReader::with_capacity(BUFFER, old);
    let mut new = BufReader::with_capacity(BUFFER, new);
    loop {
        let old_part = old.fill_buf()?;
        let new_part = new.fill_buf()?;
        let length = old_part.len().min(new_part.len());
        if length == 0 {
            return Ok(old_part.is_empty() && new_part.is_empty());
        }
        if old_part[..length] != new_part[..length] {
            return Ok(false);
        }
        old.consume(length);
        new.consume(length);
    }
}
