//! Where the user wants a result, and in which format.

use std::path::{Path, PathBuf};

use mdl_ops::ExportFormat;
use mdl_ops::open::has_extension;
use mdl_syntax::OutputMode;
use mdl_syntax::text::quote;

use crate::failure::Failure;
use crate::input::is_dash;
use crate::outcome::Outcome;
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
            return Ok(Self::Stdout);
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Failure::new(format!(
                "`-o` takes a file, but {} is a folder; use `--out-dir`",
                path.display()
            )));
        }
        Ok(Self::File(path.into()))
    }

    /// What `-o` names, or stdout without it.
    pub fn named_or_stdout(path: Option<&Path>) -> Result<Self, Failure> {
        match path {
            Some(path) => Self::named(path),
            None => Ok(Self::Stdout),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Stdout => None,
            Self::File(path) => Some(path),
        }
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.path().is_some_and(|path| has_extension(path, wanted))
    }

    /// Fails for a binary picture that would go to a terminal.
    pub fn accepts(&self, format: ExportFormat) -> Result<(), Failure> {
        if *self == Self::Stdout && format.is_binary() && Stream::Stdout.is_terminal() {
            let name = format.name();
            return Err(Failure::new(format!(
                "a terminal cannot show {name} data; write it to a file with `-o maze.{name}`"
            )));
        }
        Ok(())
    }
}

/// `--out-dir` names each output after its input.
pub fn check_inputs_have_names(paths: &[PathBuf]) -> Result<(), Failure> {
    if paths.iter().any(|path| is_dash(path)) {
        return Err(Failure::new(
            "stdin has no name to use in `--out-dir`; name its output with `-o`",
        ));
    }
    Ok(())
}

/// What a flag and the output's extension say about the format. `.java` leaves a choice of three,
/// and `.txt` all.
#[derive(Clone, Debug, Default)]
pub struct FormatChoice {
    /// The usual one first. Empty if nothing was said.
    allowed: Vec<ExportFormat>,
}

impl FormatChoice {
    /// `flag` is the option that gave `asked`, such as `--to`.
    pub fn new(
        flag: &str,
        asked: Option<ExportFormat>,
        path: Option<&Path>,
    ) -> Result<Self, Failure> {
        let by_extension = path.map(ExportFormat::for_path).unwrap_or_default();
        let Some(asked) = asked else {
            return Ok(Self {
                allowed: by_extension,
            });
        };
        if let Some(path) = path
            && !by_extension.is_empty()
            && !by_extension.contains(&asked)
        {
            return Err(Failure::new(format!(
                "`{flag} {}` contradicts the extension of {}; leave one out",
                asked.name(),
                path.display()
            )));
        }
        Ok(Self {
            allowed: vec![asked],
        })
    }

    /// The format for a maze whose `output-mode` is `own`. `None` if the choice is left to the
    /// command.
    pub fn resolve(&self, own: OutputMode) -> Option<ExportFormat> {
        let own = ExportFormat::Drawing(own);
        if self.allowed.contains(&own) {
            return Some(own);
        }
        self.allowed.first().copied()
    }
}

/// Says what was written, where an extension such as `.webp` promises something else.
pub fn note_unknown_extension(path: Option<&Path>, written: ExportFormat, outcome: &mut Outcome) {
    let Some(path) = path else { return };
    let Some(extension) = path.extension() else {
        return;
    };
    let extension = extension.to_string_lossy().to_ascii_lowercase();
    let is_known = ExportFormat::usual_for(path).is_some()
        || ["", "txt", written.name()].contains(&&*extension);
    if extension == "txt" && written.is_binary() {
        let name = written.name();
        outcome.note(format!(
            "this `.txt` file holds a `{name}` picture; `--format text` writes text"
        ));
    } else if !is_known {
        let extension = quote(&format!(".{extension}"));
        outcome.note(format!(
            "mdl has no {extension} format, so it wrote `{}`",
            written.name()
        ));
    }
}
