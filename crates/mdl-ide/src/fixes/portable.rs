//! Fixes that rewrite text so that the Java compiler reads it as we do.

use mdl_compiler::OutputMode;
use mdl_syntax::tree::{Item, Setting};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Position, Source, Span, format, text};

use super::fix::{Fix, Site};
use crate::Document;
use crate::compiler::{Misreading, misreadings, write};
use crate::edits::{delete, line_edit};
use crate::spelling::trail_as_chain;

pub fn starts_as_cells(document: &Document) -> Option<Fix> {
    let mut edits = Vec::new();
    for misreading in misreadings(document.walker()?) {
        if let Misreading::Start(at, cell) = misreading {
            edits.push(Edit::replace(at, cell.to_string()));
        }
    }
    Some(Fix::new("Write those starts as coordinates", edits))
}

pub fn respell(site: Site) -> Option<Fix> {
    let edit = respell_value(site)
        .or_else(|| spell_out_trail(site))
        .or_else(|| tidy_spaces(site))?;
    Some(Fix::new(
        "Rewrite it in a form that `mdlc` reads the same way",
        [edit],
    ))
}

fn respell_value(site: Site) -> Option<Edit> {
    let portable = portable_spelling(site)?;
    if portable == site.line.slice(site.at.into()) {
        return None;
    }
    Some(Edit::replace(site.at, portable))
}

/// The Java compiler's spelling of the colour, setting value or start that the diagnostic is on.
fn portable_spelling(Site { document, line, at }: Site) -> Option<String> {
    let span = Span::from(at);
    if let Some(paint) = line.item.paint()
        && paint.atom.span == span
    {
        let color = paint.color.as_ref().ok()?;
        return Some(write::color(*color));
    }
    match &line.item {
        Item::Setting(setting) if setting.value_span() == span => portable_value(setting),
        Item::Path(path) => {
            if path.start?.span() != span {
                return None;
            }
            let (start, _) = document.paths().on_line(at.line)?.ends?;
            Some(start.to_string())
        }
        _ => None,
    }
}

fn portable_value(setting: &Setting) -> Option<String> {
    let Some(Ok(value)) = &setting.value else {
        return None;
    };
    match value {
        Value::Color(color) => Some(write::color(*color)),
        Value::Cells(cells) if cells.len() == 1 => Some(cells[0].cell()?.to_string()),
        Value::Mode(OutputMode::Tiff) => Some(OutputMode::Tif.name().into()),
        Value::Mode(mode) => Some(mode.name().into()),
        _ => None,
    }
}

/// Replaces a `v` trail of one step or more with a `vc` line.
fn spell_out_trail(Site { document, line, at }: Site) -> Option<Edit> {
    let Item::Trail(trail) = &line.item else {
        return None;
    };
    let span = Span::from(at);
    let is_about_whole_trail = span == trail.span || span == line.code;
    if !is_about_whole_trail || trail.from?.value >= trail.to?.value {
        return None;
    }
    let chain = trail_as_chain(document, at.line)?;
    Some(Edit::replace(line.code.on(at.line), chain))
}

/// Removes odd spaces, and gives the first line the exact start that it needs.
fn tidy_spaces(Site { document, line, at }: Site) -> Option<Edit> {
    let is_whole_first_line = at.line == 0 && Span::from(at) == Span::new(0, line.text.len());
    if is_whole_first_line && is_blank(&line.text) {
        return remove_blank_lines_at_top(document.source());
    }
    if !is_whole_first_line && !is_blank(line.slice(at.into())) {
        return None;
    }
    let mut formatted = String::new();
    format::write_line(&mut formatted, line, 0);
    line_edit(at.line, line, &formatted)
}

fn remove_blank_lines_at_top(source: &Source) -> Option<Edit> {
    let (first, _) = source.numbered().find(|(_, line)| !is_blank(&line.text))?;
    Some(delete(Position::new(0, 0), Position::new(first, 0)))
}

fn is_blank(text: &str) -> bool {
    text.chars().all(text::is_space)
}
