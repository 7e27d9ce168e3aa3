//! What to tell someone whose picture does not show their maze.

use crate::print::Print;
use crate::{Figure, OutputMode};

/// Why the picture hides cells, if it does. Text, code and a picture that is past a limit get
/// no note.
pub fn drawing_note(figure: &Figure, mode: OutputMode) -> Option<String> {
    let is_text_or_code = mode.extension() == OutputMode::Text.extension();
    if is_text_or_code {
        return None;
    }
    let print = Print::new(figure, mode).ok()?;
    let look = &figure.look;
    // The Java compiler draws it this way too. A backdrop lies on top of the grid.
    if look.unit == 1 && look.show_grid && look.backdrop.is_none() {
        return Some(
            "at unit 1 the grid lines hide every cell; use a larger unit, or `[show-grid:false]`"
                .into(),
        );
    }
    let narrowest_cell = print.layout.cols.span(0).len() as u64;
    if narrowest_cell * u64::from(print.pixels.width) < u64::from(print.layout.size().width) {
        return Some(
            "at this width and dpi, cells narrower than a pixel are lost; raise either of them"
                .into(),
        );
    }
    None
}
