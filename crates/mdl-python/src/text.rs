//! `mdl.check`, `mdl.format` and `mdl.fix`

use mdl_ide::fixes::fix_all;
use mdl_ops::open::{self, CheckedFile, TextKind};
use mdl_syntax::Source;
use mdl_syntax::allows::{code_named, code_to_allow};
use mdl_syntax::encoding::{Encoding, decode};
use mdl_syntax::format::syntax_errors;
use mdl_workspace::Wishes;
use pyo3::prelude::*;

use crate::commands::read_options;
use crate::errors::{diagnostics, refuse, refuse_file, wrong};
use crate::loaded::workspace_for;
use crate::values::{Any, Content};
use crate::work;

/// The `Diagnostic`s of a maze in any format, a config or a Markdown file, as `mdl check` has them.
///
/// `source` is a path or a text. A file is checked with the rules of its `mdl.toml`. `allow` and
/// `deny` take codes, and `portable` also asks what the Java compiler would reject. The rest is as
/// for `read`.
#[pyfunction]
#[pyo3(signature = (source, *, allow=None, deny=None, portable=None, from_=None, wall=None, grid=None))]
pub fn check<'py>(
    source: &Any<'py>,
    allow: Option<Vec<String>>,
    deny: Option<Vec<String>>,
    portable: Option<bool>,
    from_: Option<String>,
    wall: Option<&Any>,
    grid: Option<&Any>,
) -> PyResult<Vec<Any<'py>>> {
    let content = Content::of("source", source)?;
    let name = content.name();
    let mut workspace = workspace_for(content.path.as_deref())?;
    workspace.wishes = Wishes {
        portable,
        ..Wishes::default()
    };
    for name in allow.unwrap_or_default() {
        workspace
            .wishes
            .allow
            .push(code_to_allow(&name).map_err(|advice| wrong("allow", advice))?);
    }
    for name in deny.unwrap_or_default() {
        workspace
            .wishes
            .deny
            .push(code_named(&name).map_err(|advice| wrong("deny", advice))?);
    }
    let given = read_options(from_, wall, grid, None, None)?;
    let options = given.apply_to(workspace.options_for(content.path.as_deref()))?;
    let file = work::run(source.py(), work::LONG, move || {
        open::check(content.bytes, &options)
    })?;
    diagnostics(source.py(), &name, &file)
}

/// An MDL text as `mdl fmt` would leave it. `source` is a path or a text, and no file is changed.
///
/// A syntax error raises `MazeError`.
#[pyfunction]
pub fn format(source: &Any) -> PyResult<String> {
    let (name, text, _) = mdl_text(source)?;
    let formatted = work::run(source.py(), text.len(), move || {
        let source = Source::parse(&text);
        let findings = syntax_errors(&source);
        if findings.errors == 0 {
            return Ok(mdl_syntax::format::format(&source));
        }
        Err(Box::new(CheckedFile {
            findings,
            text,
            ..CheckedFile::default()
        }))
    })?;
    formatted.map_err(|file| refuse_file(source.py(), &name, &file))
}

/// An MDL text after the safe fixes of `mdl check --fix`. No file is changed.
#[pyfunction]
pub fn fix(source: &Any) -> PyResult<String> {
    let (_, text, options) = mdl_text(source)?;
    work::run(source.py(), work::LONG, move || {
        let document = options.document(Source::parse(&text), Encoding::default());
        fix_all(&document).map_or(text, |fixed| fixed.source.to_string())
    })
}

/// Its name, the text and its options.
fn mdl_text(source: &Any) -> PyResult<(String, String, open::OpenOptions)> {
    let content = Content::of("source", source)?;
    let name = content.name();
    let options = workspace_for(content.path.as_deref())?.options_for(content.path.as_deref());
    let (text, _) = decode(content.bytes).map_err(refuse)?;
    match TextKind::of(&options.name, &text) {
        TextKind::Maze(mdl_formats::Format::Mdl) | TextKind::MdlConfig => Ok((name, text, options)),
        _ => Err(refuse(format!("{name} is not MDL"))),
    }
}
