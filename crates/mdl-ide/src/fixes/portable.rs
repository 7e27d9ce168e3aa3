//! Spellings that the Java compiler reads as we do.

use mdl_compiler::OutputMode;
use mdl_compiler::internal::{Misreading, misreadings, write};
use mdl_syntax::tree::Item;
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Position, Span, format, text};

use super::{Fix, Site};
use crate::Document;
use crate::edits::line_edit;
use crate::spelling::trail_as_chain;

pub fn starts_as_cells(document: &Document) -> Option<Fix> {
    let edits = misreadings(document.walker()?).filter_map(|misreading| match misreading {
        Misreading::Start(at, cell) => Some(Edit::replace(at, cell.to_string())),
        Misreading::Trail(_) => None,
    });
    Some(Fix::new("Write those starts as coordinates", edits))
}

pub fn respell(site: Site) -> Option<Fix> {
    let edit = respelling(site).or_else(|| tidy(site))?;
    Some(Fix::new("Write it so that `mdlc` reads it alike", [edit]))
}

fn respelling(Site { document, line, at }: Site) -> Option<Edit> {
    let span = Span::from(at);
    let text = match &line.item {
        item if item.paint().is_some_and(|paint| paint.atom.span == span) => {
            write::color(*item.paint()?.color.as_ref().ok()?)
        }
        Item::Setting(setting) if setting.value_span() == span => {
            match setting.value.as_ref()?.as_ref().ok()? {
                Value::Color(color) => write::color(*color),
                Value::Cells(cells) if cells.len() == 1 => cells[0].cell()?.to_string(),
                Value::Mode(OutputMode::Tiff) => OutputMode::Tif.name().into(),
                Value::Mode(mode) => mode.name().into(),
                _ => return None,
            }
        }
        Item::Path(path) if path.start?.span() == span => document
            .analysis()
            .paths
            .on_line(at.line)?
            .ends?
            .0
            .to_string(),
        Item::Trail(trail)
            if [trail.span, line.code].contains(&span) && trail.from?.value < trail.to?.value =>
        {
            return Some(Edit::replace(
                line.code.on(at.line),
                trail_as_chain(document, at.line)?,
            ));
        }
        _ => return None,
    };
    (text != line.slice(span)).then(|| Edit::replace(at, text))
}

/// Odd spaces, and the exact start that the first line needs.
fn tidy(Site { document, line, at }: Site) -> Option<Edit> {
    let is_blank = |text: &str| text.chars().all(text::is_space);
    let is_whole_first_line = at.line == 0 && Span::from(at).range() == (0..line.text.len());
    if is_whole_first_line && is_blank(&line.text) {
        let (first, _) = document
            .source()
            .numbered()
            .find(|(_, line)| !is_blank(&line.text))?;
        return Some(Edit {
            start: Position::default(),
            end: Position::new(first, 0),
            text: String::new(),
        });
    }
    if !is_whole_first_line && !is_blank(line.slice(at.into())) {
        return None;
    }
    let mut tidy = String::new();
    format::write_line(&mut tidy, line, 0);
    line_edit(at.line, line, &tidy)
}
