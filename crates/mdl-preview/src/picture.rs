//! The compiler's PNG of what is on screen, with the overlays in it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_compiler::Figure;
use mdl_compiler::internal::{View, Window, look_mut, maze_mut, parts, write_png};
use mdl_core::{Algorithm, Cell, Color};
use serde_json::{Value, json};

use crate::Subject;
use crate::brushes::character_color;
use crate::message::{self, Overlay};
use crate::studies::{Studies, Task};

/// Below this unit the grid would hide the cells.
const LEAST_UNIT_WITH_GRID: u32 = 5;
/// Past these the page stretches the picture.
const LARGEST_UNIT: u32 = 256;
const LONGEST_SIDE: u32 = 8192;

const ROUTE: Color = Color::rgb(230, 30, 90);
const EXPLORED: Color = Color::rgb(255, 214, 153);
const CURRENT: Color = Color::rgb(142, 9, 219);
const NO_ENDPOINTS: &str = "The maze needs an entrance and an exit for that.";

pub fn picture(
    subject: &Subject,
    studies: &Studies,
    window: Window,
    scale: f64,
    overlay: &Overlay,
) -> Result<Value, String> {
    let plain = subject.figure()?;
    let (window, task) = (window.within(plain.maze()), Task::of(subject, plain.maze()));
    let unit = (scale.ceil() as u32).min(LARGEST_UNIT).min(LONGEST_SIDE / window.rows.max(window.cols)).max(1);
    let mut figure = Cow::Borrowed(plain);
    if unit < LEAST_UNIT_WITH_GRID && parts(plain).0.show_grid {
        look_mut(figure.to_mut()).show_grid = false;
    }

    let (mut note, mut steps) = (None, None);
    match overlay.heat.then(|| studies.heat(&task)) {
        Some(Some(heat)) => {
            *maze_mut(figure.to_mut()) = heat.clone();
            look_mut(figure.to_mut()).backdrop = None;
        }
        Some(None) => note = Some("A heat map needs an exit to measure from."),
        None => {}
    }
    if let Some(search) = &overlay.search {
        steps = draw_search(figure.to_mut(), studies, &task, search, window);
        note = note.or(steps.is_none().then_some(NO_ENDPOINTS));
    }
    match overlay.route.then(|| studies.route(&task)) {
        Some(Some(route)) => add_trail(figure.to_mut(), route.cells(), ROUTE),
        Some(None) => note = Some(if task.has_endpoints() { "There is no route." } else { NO_ENDPOINTS }),
        None => {}
    }
    if overlay.characters {
        let routes = studies.characters(&task);
        for (kind, route) in routes {
            add_trail(figure.to_mut(), route.cells(), character_color(*kind));
        }
        note = note.or(routes.is_empty().then_some("No character has a route to an exit."));
    }

    let mut png = Vec::new();
    write_png(&figure, View { unit: Some(unit), window: Some(window) }, &mut png).map_err(|error| error.to_string())?;
    Ok(
        json!({ "png": BASE64_STANDARD.encode(png), "window": window, "version": subject.version, "steps": steps, "note": note }),
    )
}

/// A sprite would stand in for the line, and an overlay must look like one.
fn add_trail(figure: &mut Figure, cells: &[Cell], color: Color) {
    look_mut(figure).visited_sprite = None;
    figure.add_trail(cells, color);
}

/// Returns the number of steps in the whole search.
fn draw_search(
    figure: &mut Figure,
    studies: &Studies,
    task: &Task,
    asked: &message::Search,
    window: Window,
) -> Option<usize> {
    let algorithm = Algorithm::ALL.iter().copied().find(|algorithm| algorithm.name() == asked.algorithm)?;
    let search = studies.search(task, algorithm)?;
    let done = &search.explored[..asked.step.min(search.explored.len())];
    figure.add_shade(&done.iter().copied().filter(|&cell| window.contains(cell)).collect::<Vec<_>>(), EXPLORED);
    match search.route.as_ref().filter(|_| done.len() == search.explored.len()) {
        Some(route) => add_trail(figure, route.cells(), CURRENT),
        None => figure.add_shade(done.last().map_or(&[], std::slice::from_ref), CURRENT),
    }
    Some(search.explored.len())
}
