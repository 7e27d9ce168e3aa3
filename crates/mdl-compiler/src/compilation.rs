//! The public way to compile a text.

use mdl_syntax::report::Findings;
use mdl_syntax::{Diagnostic, OutputMode, Severity, Source};

use crate::check::{Options, analyze};
use crate::{Figure, Sprite, SpriteError};

/// Compiles the text of a `.maze` file. It reads no files, so a sprite is an error: see
/// [`compile_with_sprites`].
///
/// ```
/// let text = "[version:1.0]\n[size:2,4]\n[unit:25]\np1: c(0,0)r(9);";
/// let compilation = mdl_compiler::compile(text);
/// assert_eq!(compilation.diagnostics()[0].code(), "out-of-bounds");
/// ```
pub fn compile(text: &str) -> Compilation {
    compile_with_sprites(text, |_| {
        Err(SpriteError::Unreadable("no sprite loader was given".into()))
    })
}

/// Compiles the text of a `.maze` file, and asks `load` for each sprite by the path that the file
/// gives.
///
/// ```
/// use std::{fs::File, io::BufReader};
/// use mdl_compiler::{Sprite, SpriteError, compile_with_sprites};
///
/// let text = "[version:1.0]\n[size:2,4]\n[unit:25]\n[position-sprite:\"nowhere.png\"]";
/// let compilation = compile_with_sprites(text, |path| {
///     let file = File::open(path).map_err(|error| SpriteError::Unreadable(error.to_string()))?;
///     Sprite::decode(BufReader::new(file))
/// });
/// assert_eq!(compilation.diagnostics()[0].code(), "missing-sprite");
/// ```
pub fn compile_with_sprites(
    text: &str,
    mut load: impl FnMut(&str) -> Result<Sprite, SpriteError>,
) -> Compilation {
    let analysis = analyze(&Source::parse(text), &Options::default(), &mut load);
    Compilation {
        output_mode: analysis.settings.output_mode(),
        findings: analysis.findings,
        figure: analysis.figure,
    }
}

/// A compiled text: its diagnostics and, if none is an error, its figure.
#[derive(Clone, Debug)]
pub struct Compilation {
    findings: Findings,
    figure: Option<Figure>,
    output_mode: OutputMode,
}

/// The errors that keep a text from being a maze. It prints them one to a line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", one_to_a_line(.0))]
pub struct CompileError(Vec<Diagnostic>);

fn one_to_a_line(diagnostics: &[Diagnostic]) -> String {
    let lines: Vec<String> = diagnostics.iter().map(ToString::to_string).collect();
    lines.join("\n")
}

impl CompileError {
    /// The errors, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl Compilation {
    /// Up to 1,000 errors, warnings and hints, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings.diagnostics
    }

    /// The text's `output-mode`.
    pub fn output_mode(&self) -> OutputMode {
        self.output_mode
    }

    /// The figure, if the text has no errors.
    pub fn into_figure(self) -> Result<Figure, CompileError> {
        let mut errors = self.findings.diagnostics;
        errors.retain(|diagnostic| diagnostic.severity() == Severity::Error);
        match self.figure {
            Some(figure) if errors.is_empty() => Ok(figure),
            _ => Err(CompileError(errors)),
        }
    }
}
