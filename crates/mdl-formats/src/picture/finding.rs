//! Tries each way to read a picture, and takes the one that clearly wins.

use image::RgbaImage;
use mdl_core::{Cell, Color};

use super::cells::{Grid, looked_at};
use super::colors::{Inks, Palette, Pixels, brightness};
use super::doubt::{Doubt, Spot};
use super::ink::{Ink, InkMap};
use super::lattice::Band;
use super::placement::Placement;
use super::tints::Tints;
use super::{colors, freehand, grid, marks, pen};
use crate::sketch::{Candidate, Choice, Sketch, choose};

/// A floor in smaller pieces than this is the spaces in some other pattern.
const LEAST_CONNECTED_SHARE: f64 = 0.3;
/// Most people draw dark walls on light paper.
const DARK_WALLS_BONUS: f64 = 0.4;
/// Nobody draws passages as thin lines between wide walls.
const THIN_LINES_BONUS: f64 = 1.0;
/// A margin in the walls' colour looks like a border, but is no evidence of one.
const FALSE_BORDER_PENALTY: f64 = 0.5;

/// What the user says about a picture. It overrules every guess.
#[derive(Clone, Copy, Debug, Default)]
pub struct PictureHints {
    pub wall: Option<Color>,
    pub second_wall: Option<Color>,
    /// Rows and columns.
    pub grid: Option<(u32, u32)>,
    /// A start and an end in pixels, for a drawing without a grid.
    pub ends: Option<[Cell; 2]>,
}

pub enum Finding {
    /// It is no drawing of a maze.
    Photograph,
    Maze {
        sketch: Sketch,
        placement: Placement,
        description: String,
    },
    Doubt(Doubt),
}

/// How a candidate was read.
struct Reading {
    inks: Inks,
    rows: Vec<Band>,
    cols: Vec<Band>,
    unclear: Vec<Cell>,
    /// Its border may be only the light paper around dark walls.
    is_bordered_by_paper: bool,
    /// A line in the walls' colour was taken for a solution.
    has_pen_route: bool,
    /// Every pixel is wall or floor, so none is a mark.
    is_in_two_colors: bool,
}

pub fn find(image: &RgbaImage, hints: &PictureHints) -> Finding {
    if image.is_empty() {
        return Finding::Photograph;
    }
    let mut repainted = None;
    if let (Some(wall), Some(second)) = (hints.wall, hints.second_wall) {
        repainted = Some(Pixels::new(image).repainted(second.channels(), wall.channels()));
    }
    let pixels = Pixels::new(repainted.as_ref().unwrap_or(image));
    let palette = Palette::of(pixels);
    if hints.wall.is_none()
        && hints.grid.is_none()
        && let Some(plain) = plain_candidate(pixels, &palette)
    {
        return finish(pixels, plain, hints);
    }
    let possible_inks = match hints.wall {
        Some(wall) => palette.inks_for(wall.channels()).into_iter().collect(),
        None => palette.possible_inks(),
    };
    let mut candidates = Vec::new();
    for inks in possible_inks {
        candidates.extend(candidate(pixels, &palette, inks, hints));
        // Beside thin lines, another tone is their blurred edge.
        if let Some(inks) = palette.with_route_tone(inks)
            && let Some(found) = candidate(pixels, &palette, inks, hints)
            && !found.sketch.is_thin
            && found.how.unclear.is_empty()
        {
            candidates.push(found);
        }
    }

    match choose(candidates) {
        Choice::Clear(best) => finish(pixels, best, hints),
        Choice::Tie(both) => {
            let [one, other] = both.map(|candidate| colors::name(candidate.how.inks.wall));
            Finding::Doubt(Doubt::WallColor(one, other))
        }
        Choice::Nothing => without_grid(pixels, &palette, hints),
    }
}

/// Dark walls of one pixel up to the picture's edge, which leave no other reading.
fn plain_candidate(pixels: Pixels, palette: &Palette) -> Option<Candidate<Reading>> {
    let inks = palette.only_inks()?;
    let two_colors = InkMap::of_two_colors(pixels, inks);
    let is_in_two_colors = two_colors.is_some();
    let map = two_colors.unwrap_or_else(|| InkMap::new(pixels, inks));
    let Grid {
        sketch,
        rows,
        cols,
        unclear,
    } = grid::of_whole_picture(&map)?;
    let how = Reading {
        inks,
        rows,
        cols,
        unclear,
        is_bordered_by_paper: false,
        has_pen_route: false,
        is_in_two_colors,
    };
    Some(Candidate {
        sketch,
        score: 0.0,
        how,
    })
}

fn candidate(
    pixels: Pixels,
    palette: &Palette,
    inks: Inks,
    hints: &PictureHints,
) -> Option<Candidate<Reading>> {
    let map = InkMap::new(pixels, inks);
    let found = match hints.grid {
        Some((rows, cols)) => grid::find_of_size(&map, rows as usize, cols as usize),
        None => grid::find(&map),
    };
    let mut under_route = None;
    if hints.grid.is_none() && palette.is_drawn_in(inks.wall) {
        under_route = pen::grid_under_route(&map, found.as_ref());
    }
    let has_pen_route = under_route.is_some();
    let Grid {
        sketch,
        rows,
        cols,
        unclear,
    } = under_route.or(found)?;

    // Where the user has named the walls, they are the walls however odd the maze.
    let connected = sketch.connected_share();
    if connected < LEAST_CONNECTED_SHARE && hints.wall.is_none() {
        return None;
    }
    // A solution that is drawn in has a bright colour, and no border.
    let border = sketch.border_share();
    if colors::vividness(inks.wall) >= 100 && border < 0.5 && hints.wall.is_none() {
        return None;
    }
    let mut score = 2.0 * connected + border;
    let has_dark_walls = brightness(inks.wall) < brightness(inks.floor);
    if has_dark_walls {
        score += DARK_WALLS_BONUS;
    }
    if sketch.is_thin && connected > 0.8 {
        score += THIN_LINES_BONUS;
    }
    let has_margin = rows[0].from > 1.0 || cols[0].from > 1.0;
    let corners = [map.at(0, 0), map.at(map.width - 1, map.height - 1)];
    let has_false_border = has_margin && corners == [Ink::Solid; 2];
    if has_false_border {
        score -= FALSE_BORDER_PENALTY;
    }
    Some(Candidate {
        sketch,
        score,
        how: Reading {
            inks,
            rows,
            cols,
            unclear,
            is_bordered_by_paper: has_false_border && !has_dark_walls,
            has_pen_route,
            is_in_two_colors: false,
        },
    })
}

fn finish(pixels: Pixels, best: Candidate<Reading>, hints: &PictureHints) -> Finding {
    let Candidate {
        mut sketch, how, ..
    } = best;
    let placement = Placement::of_bands(&how.rows, &how.cols, pixels.width(), pixels.height());
    let spot = |cell| Spot {
        cell,
        pixel: placement.middle(cell),
    };
    if let Some(&cell) = how.unclear.first()
        && hints.grid.is_none()
    {
        return Finding::Doubt(Doubt::UnclearCells {
            count: how.unclear.len(),
            rows: sketch.rows,
            cols: sketch.cols,
            first: spot(cell),
        });
    }

    let wall = colors::name(how.inks.wall);
    let mut marks = None;
    if !how.is_in_two_colors {
        marks = marks::take_ends(pixels, how.inks, &how.rows, &how.cols, &mut sketch);
    }
    let ends = match marks {
        Some(marks) => marks,
        None if sketch.start.is_some() => "the ring the start, the filled mark the goal".into(),
        None if sketch.take_openings_as_ends() => "the two openings the ends".into(),
        None if hints.wall.is_none() && may_be_inside_out(&sketch, &how) => {
            return Finding::Doubt(Doubt::WallColor(wall, colors::name(how.inks.floor)));
        }
        None => "no ends are marked".into(),
    };
    let mut description = format!("{}: ", size_and_kind(&sketch));
    description += &match hints.second_wall {
        Some(second) => format!("{wall} and {} are", colors::name(second.channels())),
        None => format!("{wall} is"),
    };
    description += &format!(" wall, {ends}");

    if !how.is_in_two_colors {
        let tints = Tints::find(pixels, how.inks, &placement, &sketch);
        if hints.wall.is_none()
            && let Some(cell) = tints.possible_wall()
        {
            return Finding::Doubt(Doubt::SecondWallColor {
                wall,
                other: colors::name(tints.color_of(cell)),
                spot: spot(cell),
            });
        }
        if !tints.is_empty() && !how.has_pen_route {
            description += "; other colours are floor";
        }
    }
    let is_cut_off =
        |bands: &[Band], extent| bands.iter().any(|band| looked_at(band, extent).is_empty());
    if is_cut_off(&how.rows, pixels.height()) || is_cut_off(&how.cols, pixels.width()) {
        description += "; the border is cut off, and taken to be closed there";
    }
    if how.has_pen_route {
        description += "; the line along the passages is a route";
    }
    if !how.unclear.is_empty() {
        let count = how.unclear.len();
        description += &format!("; {count} unclear, taken as what each is more like");
    }
    Finding::Maze {
        sketch,
        placement,
        description,
    }
}

/// For a maze without ends, whether too little says that its floor is not its walls.
fn may_be_inside_out(sketch: &Sketch, how: &Reading) -> bool {
    let has_floor_in_pieces = || sketch.openings().len() > 2 && sketch.connected_share() < 0.9;
    sketch.border_share() < 0.75 || how.is_bordered_by_paper || has_floor_in_pieces()
}

fn size_and_kind(sketch: &Sketch) -> String {
    let Sketch { rows, cols, .. } = sketch;
    if sketch.is_thin {
        let rooms = format!("{}x{}", rows / 2, cols / 2);
        format!("{rows}x{cols} picture of {rooms} rooms between thin lines")
    } else {
        format!("{rows}x{cols} picture of blocks")
    }
}

fn without_grid(pixels: Pixels, palette: &Palette, hints: &PictureHints) -> Finding {
    if let Some(wall) = hints.wall
        && !palette.has(wall.channels())
    {
        return Finding::Doubt(Doubt::NoSuchColor(colors::name(wall.channels())));
    }
    if let Some((rows, cols)) = hints.grid {
        return Finding::Doubt(Doubt::NoGridOfSize(rows, cols));
    }
    // A few pixels cannot be a drawing of anything.
    const LEAST_SIDE: usize = 16;
    let is_drawing = palette.is_drawing() && pixels.width().min(pixels.height()) >= LEAST_SIDE;
    if hints.wall.is_none() && !is_drawing {
        return Finding::Photograph;
    }
    let wall = hints.wall.map(Color::channels).or(palette.line_color());
    let (Some(ends), Some(inks)) = (hints.ends, wall.and_then(|wall| palette.inks_for(wall)))
    else {
        return Finding::Doubt(Doubt::NoGrid);
    };
    let sketch = freehand::sketch(&InkMap::new(pixels, inks), &ends);
    let description = format!(
        "{}x{} pixels of a drawing without a grid: {} is wall",
        sketch.rows,
        sketch.cols,
        colors::name(inks.wall)
    );
    Finding::Maze {
        placement: Placement::of_pixels(pixels.width(), pixels.height()),
        sketch,
        description,
    }
}
