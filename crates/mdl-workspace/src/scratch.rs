//! A file that is being written, and gets its name only when it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

use crate::identity::folder_of;

#[derive(Debug)]
pub enum Scratch {
    /// It has no name yet, so nothing is left behind even if the process is killed.
    #[cfg(target_os = "linux")]
    Nameless(File),
    Named(NamedTempFile),
}

impl Scratch {
    /// It has the permissions of any new file, where a temporary one would be private.
    pub fn beside(target: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = linux::open_nameless(folder_of(target)) {
            return Ok(Self::Nameless(file));
        }
        hidden_name(target, |path| {
            File::options()
                .read(true)
                .write(true)
                .create_new(true)
                .open(path)
        })
        .map(Self::Named)
    }

    pub fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => file,
            Self::Named(file) => file.as_file(),
        }
    }

    pub fn rename_to(self, target: &Path) -> io::Result<()> {
        // A link replaces nothing, so this serves only a target that is new.
        #[cfg(target_os = "linux")]
        if let Self::Nameless(file) = &self
            && linux::link(file, target).is_ok()
        {
            return Ok(());
        }
        let mut name = self.into_name_beside(target)?;
        // Unlike `TempPath::persist`, this takes paths of more than 260 characters on Windows.
        fs::rename(&name, target)?;
        name.disable_cleanup(true);
        Ok(())
    }

    /// Closes the file under a hidden name. Dropping the name deletes it.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn into_name_beside(self, target: &Path) -> io::Result<TempPath> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => {
                Ok(hidden_name(target, |path| linux::link(&file, path))?.into_temp_path())
            }
            Self::Named(file) => Ok(file.into_temp_path()),
        }
    }
}

impl Write for Scratch {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

fn hidden_name<T>(
    target: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new()
        .prefix(".mdl-")
        .suffix(".tmp")
        .make_in(folder_of(target), create)
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// `None` where the file system cannot do it, or `/proc` is missing.
    pub fn open_nameless(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(
            CWD,
            handle(file),
            CWD,
            path,
            AtFlags::SYMLINK_FOLLOW,
        )?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
