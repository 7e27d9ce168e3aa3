//! Makes the size, `wrap` and the settings that name cells follow a change.

use mdl_core::Wrap;
use mdl_syntax::Edit;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;

use super::mapping::Mapping;
use crate::compiler::{Given, Settings};

pub fn edits(settings: &Settings, mapping: &Mapping) -> Result<Vec<Edit>, String> {
    let Mapping { old, new, .. } = mapping;
    let mut edits = Vec::new();
    if (old.rows(), old.cols()) != (new.rows(), new.cols())
        && let Some(at) = settings.location(Key::Size)
    {
        edits.push(Edit::replace(at, format!("{},{}", new.rows(), new.cols())));
    }
    if old.wrap() != new.wrap()
        && let Some(at) = settings.location(Key::Wrap)
    {
        let is_vertical = new.wrap() == Wrap::Vertical;
        let word = if is_vertical {
            "vertical"
        } else {
            "horizontal"
        };
        edits.push(Edit::replace(at, word));
    }

    let markers = [
        (Key::Entrance, "the entrance"),
        (Key::Exit, "the exit"),
        (Key::CurrentPosition, "the position"),
    ];
    for (key, what) in markers {
        if let Some(given) = settings.last(key) {
            edits.extend(follow_cells(given, what, mapping)?);
        }
    }
    for given in settings.all(Key::Actor) {
        edits.extend(follow_cells(given, "the character", mapping)?);
    }
    Ok(edits)
}

fn follow_cells(given: &Given, what: &str, mapping: &Mapping) -> Result<Vec<Edit>, String> {
    let mut edits = Vec::new();
    if let (Item::Setting(setting), Some(number)) = (&given.line.item, given.number) {
        for &coordinate in setting.cells() {
            if let Some(cell) = coordinate.cell()
                && mapping.cell(cell).is_none()
            {
                return Err(format!("it would drop {what} at {cell}"));
            }
            edits.extend(mapping.coordinate_edit(number, coordinate));
        }
    }
    Ok(edits)
}
