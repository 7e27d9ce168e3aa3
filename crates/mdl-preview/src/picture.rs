//! The compiler's PNG of what is on screen, with the overlays in it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_compiler::Figure;
use mdl_core::{Algorithm, Cell, Color};
use mdl_render::{FigureParts, View, Window, write_png};
use serde_json::{Value, json};

use crate::ShownFile;
use crate::brushes::character_color;
use crate::message::Overlay;
use crate::search::Search;
use crate::studies::{Studies, Task};

/// Below this unit the grid would hide the cells.
const LEAST_UNIT_WITH_GRID: u32 = 5;
/// Past these the page stretches the picture.
const LARGEST_UNIT: u32 = 256;
const LONGEST_SIDE: u32 = 8192;

const ROUTE: Color = Color::rgb(230, 30, 90);
const EXPLORED: Color = Color::rgb(255, 214, 153);
const CURRENT: Color = Color::rgb(142, 9, 219);

pub fn picture(
    subject: &ShownFile,
    studies: &Studies,
    window: Window,
    scale: f64,
    overlay: &Overlay,
) -> Result<Value, String> {
    let plain = subject.figure()?;
    let (window, task) = (window.within(plain.maze()), Task::of(subject, plain.maze()));
    let unit = (scale.ceil() as u32)
        .min(LARGEST_UNIT)
        .min(LONGEST_SIDE / window.rows.max(window.cols))
        .max(1);
    let mut figure = Cow::Borrowed(plain);
    if unit < LEAST_UNIT_WITH_GRID && plain.look().show_grid {
        figure.to_mut().look_mut().show_grid = false;
    }

    let mut note = None;
    let mut heat_key = None;
    if overlay.heat {
        match studies.heat(&task) {
            Some(heat) => {
                *figure.to_mut().maze_mut() = heat.map.clone();
                figure.to_mut().look_mut().backdrop = None;
                heat_key = Some(&heat.key);
            }
            None => note = Some("A heat map needs an exit to measure from."),
        }
    }
    let mut steps = None;
    let mut outcome = None;
    if let Some(asked) = &overlay.search {
        let algorithm = Algorithm::ALL
            .iter()
            .find(|algorithm| algorithm.name() == asked.algorithm);
        match studies.search(&task, *algorithm.ok_or("there is no such solver")?) {
            Ok(search) => {
                draw_search(figure.to_mut(), &search, asked.step, window);
                steps = Some(search.steps);
                outcome = Some(search.outcome(&task));
            }
            Err(reason) => outcome = Some(reason),
        }
    }
    if overlay.route {
        match studies.route(&task) {
            Some(route) => add_trail(figure.to_mut(), route.cells(), ROUTE),
            None if task.has_endpoints() => note = Some("There is no route."),
            None => note = Some("A route needs an entrance and an exit."),
        }
    }
    if overlay.characters {
        let routes = studies.characters(&task);
        for (kind, route) in routes {
            add_trail(figure.to_mut(), route.cells(), character_color(*kind));
        }
        if routes.is_empty() && note.is_none() {
            note = Some("No character has a route to an exit.");
        }
    }

    let mut png = Vec::new();
    write_png(
        &figure,
        View {
            unit: Some(unit),
            window: Some(window),
        },
        &mut png,
    )
    .map_err(|error| error.to_string())?;
    Ok(json!({
        "png": BASE64_STANDARD.encode(png),
        "window": window,
        "version": subject.revision.version,
        "steps": steps,
        "outcome": outcome,
        "heatKey": heat_key,
        "note": note,
    }))
}

/// A sprite would stand in for the line, and an overlay must look like one.
fn add_trail(figure: &mut Figure, cells: &[Cell], color: Color) {
    figure.look_mut().visited_sprite = None;
    figure.add_trail(cells, color);
}

fn draw_search(figure: &mut Figure, search: &Search, step: usize, window: Window) {
    let done = search.explored(step);
    figure.add_shade(
        &done
            .iter()
            .copied()
            .filter(|&cell| window.contains(cell))
            .collect::<Vec<_>>(),
        EXPLORED,
    );
    match search.route() {
        Some(route) if step >= search.steps => add_trail(figure, route.cells(), CURRENT),
        _ => figure.add_shade(done.last().map_or(&[], std::slice::from_ref), CURRENT),
    }
}
