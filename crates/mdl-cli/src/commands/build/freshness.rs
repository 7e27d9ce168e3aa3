//! `--check`: whether an output is what a build would write.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use mdl_render::RenderError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    Missing,
    Stale,
}

impl Outdated {
    pub fn code(self) -> &'static str {
        match self {
            Self::Missing => "missing-output",
            Self::Stale => "stale-output",
        }
    }

    pub fn describe(self, output: &Path) -> String {
        let state = match self {
            Self::Missing => "missing",
            Self::Stale => "stale",
        };
        format!("{} is {state}: run `mdl build`", output.display())
    }
}

/// `None` if the file holds exactly that content.
pub fn compare(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> Result<(), RenderError>,
) -> Result<Option<Outdated>, RenderError> {
    // Opening a pipe would wait for a writer.
    if !path.is_file() {
        content(&mut io::sink())?;
        return Ok(Some(Outdated::Missing));
    }
    let mut comparison = Comparison {
        file: BufReader::new(File::open(path)?),
        differs: false,
    };
    content(&mut comparison)?;
    let has_more = comparison.file.read(&mut [0])? > 0;
    Ok((comparison.differs || has_more).then_some(Outdated::Stale))
}

struct Comparison {
    file: BufReader<File>,
    differs: bool,
}

impl Write for Comparison {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut old = Vec::with_capacity(bytes.len());
        let mut same_length = self.file.by_ref().take(bytes.len() as u64);
        same_length.read_to_end(&mut old)?;
        self.differs |= old != bytes;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
