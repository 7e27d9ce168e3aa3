//! Where a result goes, and in which format.

use std::path::{Path, PathBuf};

use mdl_compiler::OutputMode;
use mdl_formats::Format;
use mdl_syntax::text::{list, nearest, quote};

use crate::input::is_dash;
use crate::outcome::{Failure, Outcome};
use crate::terminal::Stream;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Stdout,
    File(PathBuf),
}

impl Target {
    /// What `-o` names.
    pub fn named(path: &Path) -> Result<Self, Failure> {
        if is_dash(path) {
            Ok(Self::Stdout)
        } else if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            Err(Failure::new(format!("`-o` takes a file, but {} is a folder; use `--out-dir`", path.display())))
        } else {
            Ok(Self::File(path.into()))
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Fails for a binary picture that would go to a terminal.
    pub fn accepts(&self, mode: OutputMode) -> Result<(), Failure> {
        let is_binary = mode != OutputMode::Svg && mode.extension() != OutputMode::Text.extension();
        if *self == Self::Stdout && is_binary && Stream::Stdout.is_terminal() {
            let name = mode.name();
            return Err(Failure::new(format!(
                "a terminal cannot show {name} data; add `-o maze.{name}` or `--format text`"
            )));
        }
        Ok(())
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.path().is_some_and(|path| extension_of(path) == wanted)
    }

    /// The modes that the extension stands for, the usual one first. None, if it leaves the choice open.
    fn modes(&self) -> Result<&'static [OutputMode], Failure> {
        let extension = self.path().map(extension_of).unwrap_or_default();
        let modes = modes_of(&extension);
        if modes.is_empty() && Format::from_extension(&extension).is_some() {
            return Err(Failure::new(format!("cannot build a `.{extension}` file; the formats are {}", mode_names())));
        }
        Ok(modes)
    }
}

/// Says what was written, where an extension such as `.webp` promises something else.
pub fn note_unknown_extension(path: Option<&Path>, written: Kind, outcome: &mut Outcome) {
    let Some(path) = path else { return };
    let extension = extension_of(path);
    if Kind::of(path).is_none() && !["", "txt", written.name()].contains(&&*extension) {
        let extension = quote(&format!(".{extension}"));
        outcome.note(format!("mdl knows no {extension} format, so it wrote `{}`", written.name()));
    }
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn modes_of(extension: &str) -> &'static [OutputMode] {
    use OutputMode::*;
    match extension {
        "jpg" | "jpeg" => &[Jpg, Jpeg],
        "tif" | "tiff" => &[Tif, Tiff],
        "java" => &[JavaInt, JavaChar, JavaBoolean],
        "py" => &[PythonInt, PythonChar, PythonBoolean],
        "txt" => &[],
        other => OutputMode::ALL.iter().find(|mode| mode.extension() == other).map_or(&[], std::slice::from_ref),
    }
}

/// What an output is: a picture or code, or else a maze that can be read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mode(OutputMode),
    Format(Format),
}

impl Kind {
    /// What the extension usually stands for. `None` if it leaves the choice to the command.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = extension_of(path);
        modes_of(&extension).first().copied().map(Self::Mode).or(Format::from_extension(&extension).map(Self::Format))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Format(format) => format.name(),
        }
    }
}

/// What the command line says about the format.
#[derive(Clone, Debug, Default)]
pub struct ModeChoice(Vec<OutputMode>);

impl ModeChoice {
    pub fn new(format: Option<OutputMode>, target: Option<&Target>) -> Result<Self, Failure> {
        let modes = target.map_or(Ok(&[][..]), Target::modes)?;
        match (format, target.and_then(Target::path)) {
            (Some(format), Some(path)) if !modes.is_empty() && !modes.contains(&format) => Err(Failure::new(format!(
                "`--format {}` contradicts the extension of {}; leave one out",
                format.name(),
                path.display()
            ))),
            (Some(format), _) => Ok(Self(vec![format])),
            (None, _) => Ok(Self(modes.into())),
        }
    }

    /// The mode for a file that asks for `own`.
    pub fn resolve(&self, own: OutputMode) -> OutputMode {
        self.0.first().copied().filter(|_| !self.0.contains(&own)).unwrap_or(own)
    }
}

pub fn parse_mode(name: &str) -> Result<OutputMode, String> {
    OutputMode::from_name(name).ok_or_else(|| match nearest(name, OutputMode::ALL.iter().map(|mode| mode.name())) {
        Some(guess) => format!("did you mean {}?", quote(guess)),
        None => format!("the formats are {}", mode_names()),
    })
}

pub fn mode_names() -> String {
    let names: Vec<&str> = OutputMode::ALL.iter().map(|mode| mode.name()).collect();
    list(names.split_last().into_iter().flat_map(|(last, rest)| [rest.join(", "), (*last).into()]), "and")
}
