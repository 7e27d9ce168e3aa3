//! The PNG of what is on screen, with the overlays in it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_core::{Cell, Color};
use mdl_ops::open::Original;
use mdl_ops::solve::{SolveError, algorithm_named};
use mdl_render::{Figure, FigureParts, View, Window, write_png};
use mdl_syntax::text::plural;

use crate::brushes::character_color;
use crate::message::{Overlay, PictureRequest, SearchFrame};
use crate::reply::{Captions, Picture};
use crate::search::RecordedSearch;
use crate::shown::ShownFile;
use crate::solutions::Solutions;

/// Below this unit the grid would hide the cells.
const LEAST_UNIT_WITH_GRID: u32 = 5;
/// In pixels. Past these two the page stretches the picture.
const LARGEST_UNIT: u32 = 256;
const LONGEST_SIDE: u32 = 8192;

const ROUTE_COLOR: Color = Color::rgb(230, 30, 90);
const EXPLORED_COLOR: Color = Color::rgb(255, 214, 153);
/// Of the cell that a search is at, and of the route that it ends with.
const SEARCH_COLOR: Color = Color::rgb(142, 9, 219);
const CHOKEPOINT_COLOR: Color = Color::rgb(90, 200, 170);
const FOUND_WALL_COLOR: Color = Color::rgb(0, 170, 255);

pub fn picture(
    shown: &ShownFile,
    solutions: &Solutions,
    request: &PictureRequest,
) -> Result<Picture, String> {
    let figure = shown.content.figure()?;
    let window = request.window.within(figure.maze());
    let unit = unit_for(request.scale, window);

    let mut drawing = Drawing {
        figure: Cow::Borrowed(figure),
        captions: Captions::default(),
        solutions,
        window,
    };
    let overlay = &request.overlay;
    let view = match shown.content.original() {
        Some(original) if overlay.original => drawing.show_original(original, overlay, unit)?,
        _ => drawing.add_overlays(overlay, unit)?,
    };
    let mut png = Vec::new();
    write_png(&drawing.figure, view, &mut png).map_err(|error| error.to_string())?;
    Ok(Picture {
        png: BASE64_STANDARD.encode(png),
        window,
        version: shown.revision.version,
        captions: drawing.captions,
    })
}

/// Pixels a cell: as many as the screen has, within the limits.
fn unit_for(scale: f64, window: Window) -> u32 {
    let sharp_unit = scale.ceil() as u32;
    let fitting_unit = LONGEST_SIDE / window.rows.max(window.cols);
    sharp_unit.min(fitting_unit).clamp(1, LARGEST_UNIT)
}

/// A figure while it gets its overlays.
struct Drawing<'a> {
    /// It is copied only if something changes it.
    figure: Cow<'a, Figure>,
    captions: Captions,
    solutions: &'a Solutions,
    window: Window,
}

impl Drawing<'_> {
    /// Returns the view of the figure that is to be drawn.
    fn add_overlays(&mut self, overlay: &Overlay, unit: u32) -> Result<View, String> {
        if unit < LEAST_UNIT_WITH_GRID && self.figure.look().show_grid {
            self.figure.to_mut().look_mut().show_grid = false;
        }
        if overlay.heat {
            self.add_heat_map();
        }
        if overlay.chokepoints {
            self.add_chokepoints();
        }
        if let Some(frame) = &overlay.search {
            self.add_search(frame)?;
        }
        if overlay.route {
            self.add_best_route();
        }
        if overlay.characters {
            self.add_character_routes();
        }
        Ok(View {
            unit: Some(unit),
            window: Some(self.window),
        })
    }

    /// Puts the picture that the maze was read from in the figure's place, and returns its view.
    fn show_original(
        &mut self,
        original: &Original,
        overlay: &Overlay,
        unit: u32,
    ) -> Result<View, String> {
        let mut original = original.clone();
        if overlay.route
            && let Ok(solved) = self.solutions.best_route()
            && let Some(route) = solved.route()
        {
            original.draw_line(route.cells(), ROUTE_COLOR);
        }
        if overlay.heat || overlay.chokepoints || overlay.search.is_some() {
            self.note("Turn Original off to see distances, chokepoints or a search.");
        }
        let is_thin = self.figure.look().thin;
        let side = |index: u32| match (is_thin, index % 2) {
            (true, 0) => unit.div_ceil(4),
            (true, _) => unit.next_multiple_of(4),
            (false, _) => unit,
        };
        let figure = original.with_walls(self.figure.maze(), self.window, FOUND_WALL_COLOR, side);
        self.figure = Cow::Owned(figure.ok_or("the picture is too large to show")?);
        Ok(View {
            unit: Some(1),
            window: None,
        })
    }

    fn add_heat_map(&mut self) {
        let Some(distances) = self.solutions.distances() else {
            self.note("A heat map needs an exit to measure from.");
            return;
        };
        let figure = self.figure.to_mut();
        *figure.maze_mut() = distances.colored_maze().clone();
        figure.look_mut().backdrop = None;
        self.captions.heat_key = Some(distances.key.clone());
    }

    fn add_chokepoints(&mut self) {
        let Some(cells) = self.solutions.chokepoints() else {
            self.note("Chokepoints need a route.");
            return;
        };
        self.add_shade(cells, CHOKEPOINT_COLOR);
        self.note(&format!(
            "{} on every route.",
            plural(cells.len(), "chokepoint")
        ));
    }

    fn add_search(&mut self, frame: &SearchFrame) -> Result<(), String> {
        let name = &frame.algorithm;
        let algorithm =
            algorithm_named(name).map_err(|hint| format!("unknown solver `{name}`: {hint}"))?;
        match self.solutions.search(algorithm) {
            Ok(search) => {
                self.add_search_step(&search, frame.step);
                self.captions.steps = Some(search.step_count());
                self.captions.outcome = Some(search.outcome());
            }
            Err(reason) => self.captions.outcome = Some(reason),
        }
        Ok(())
    }

    fn add_search_step(&mut self, search: &RecordedSearch, step: usize) {
        let explored = search.explored_after(step);
        self.add_shade(explored, EXPLORED_COLOR);

        let has_ended = step >= search.step_count();
        if has_ended && let Some(route) = search.route() {
            self.add_trail(route.cells(), SEARCH_COLOR);
        } else if let Some(&current) = explored.last() {
            self.figure.to_mut().add_shade(&[current], SEARCH_COLOR);
        }
    }

    fn add_best_route(&mut self) {
        match self.solutions.best_route() {
            Ok(solved) => match solved.route() {
                Some(route) => self.add_trail(route.cells(), ROUTE_COLOR),
                None => self.note("There is no route."),
            },
            Err(SolveError::NoEntrance | SolveError::NoExit) => {
                self.note("A route needs an entrance and an exit.");
            }
            Err(error) => self.note(&format!("No route is shown: {error}.")),
        }
    }

    fn add_character_routes(&mut self) {
        let characters = self.solutions.character_routes();
        for character in characters {
            self.add_trail(character.route.cells(), character_color(character.kind));
        }
        if characters.is_empty() && self.captions.note.is_none() {
            self.note("No character has a route to an exit.");
        }
    }

    fn add_shade(&mut self, cells: &[Cell], color: Color) {
        let mut in_sight = cells.to_vec();
        in_sight.retain(|&cell| self.window.contains(cell));
        self.figure.to_mut().add_shade(&in_sight, color);
    }

    fn add_trail(&mut self, cells: &[Cell], color: Color) {
        let figure = self.figure.to_mut();
        // A sprite would be drawn in place of the line.
        figure.look_mut().visited_sprite = None;
        figure.add_trail(cells, color);
    }

    fn note(&mut self, text: &str) {
        self.captions.note = Some(text.into());
    }
}
