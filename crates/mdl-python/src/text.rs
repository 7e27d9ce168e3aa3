//! `mdl.check`, `mdl.format` and `mdl.fix`

use mdl_ide::fixes::fix_all;
use mdl_ops::open::{self, TextKind};
use mdl_syntax::Source;
use mdl_syntax::allows::{code_named, code_to_allow};
use mdl_syntax::encoding::{Encoding, decode};
use mdl_workspace::Wishes;
use pyo3::prelude::*;

use crate::errors::{diagnostics, refuse, wrong};
use crate::loaded::workspace_for;
use crate::values::{Any, Content};
use crate::work;

/// The `Diagnostic`s of a maze in any format, a config or a Markdown file, as `mdl check` has them.
///
/// `source` is a path or a text. A file is checked with the rules of its `mdl.toml`. `allow` and
/// `deny` take codes, and `portable` also asks what the Java compiler would reject.
#[pyfunction]
#[pyo3(signature = (source, *, allow=None, deny=None, portable=None))]
pub fn check<'py>(
    source: &Any<'py>,
    allow: Option<Vec<String>>,
    deny: Option<Vec<String>>,
    portable: Option<bool>,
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
    let options = workspace.options_for(content.path.as_deref());
    let file = work::run(source.py(), work::LONG, move || {
        open::check(content.bytes, &options)
    })?;
    diagnostics(source.py(), &name, &file)
}

/// An MDL text as `mdl fmt` would leave it. `source` is a path or a text, and no file is changed.
#[pyfunction]
pub fn format(source: &Any) -> PyResult<String> {
    let (text, _) = mdl_text(source)?;
    work::run(source.py(), text.len(), move || {
        mdl_syntax::format::format(&Source::parse(&text))
    })
}

/// An MDL text after the safe fixes of `mdl check --fix`. No file is changed.
#[pyfunction]
pub fn fix(source: &Any) -> PyResult<String> {
    let (text, options) = mdl_text(source)?;
    work::run(source.py(), work::LONG, move || {
        let document = options.document(Source::parse(&text), Encoding::default());
        fix_all(&document).map_or(text, |fixed| fixed.source.to_string())
    })
}

fn mdl_text(source: &Any) -> PyResult<(String, open::OpenOptions)> {
    let content = Content::of("source", source)?;
    let name = content.name();
    let options = workspace_for(content.path.as_deref())?.options_for(content.path.as_deref());
    let (text, _) = decode(content.bytes).map_err(refuse)?;
    match TextKind::of(&options.name, &text) {
        TextKind::Maze(mdl_formats::Format::Mdl) | TextKind::MdlConfig => Ok((text, options)),
        _ => Err(refuse(format!("{name} is not MDL"))),
    }
}
