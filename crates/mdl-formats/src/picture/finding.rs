//! Tries each way to read a picture, and takes the one that clearly wins.

use image::RgbaImage;
use mdl_core::{Cell, Color};

use super::cells::Grid;
use super::colors::{Inks, Palette, Pixels, brightness};
use super::ink::{Ink, InkMap};
use super::lattice::Band;
use super::placement::Placement;
use super::{colors, freehand, grid, marks};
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

#[derive(Debug, thiserror::Error)]
pub enum Doubt {
    #[error("this drawing has no regular grid of square cells")]
    NoGrid,
    #[error("no maze of {0}x{1} cells or rooms fits this picture")]
    NoGridOfSize(u32, u32),
    #[error("the walls could be the {0} parts or the {1} ones")]
    WallColor(String, String),
    #[error(
        "{} of a {rows}x{cols} grid {} neither wall nor floor; the first is {cell}, at x {x}, y \
         {y}",
        if *count == 1 { "1 cell".into() } else { format!("{count} cells") },
        if *count == 1 { "is" } else { "are" }
    )]
    UnclearCells {
        count: usize,
        rows: usize,
        cols: usize,
        cell: Cell,
        x: usize,
        y: usize,
    },
}

/// How a candidate was read.
struct Reading {
    inks: Inks,
    rows: Vec<Band>,
    cols: Vec<Band>,
    unclear: Vec<Cell>,
    /// Its border may be only the light paper around dark walls.
    is_bordered_by_paper: bool,
}

pub fn find(image: &RgbaImage, hints: &PictureHints) -> Finding {
    if image.is_empty() {
        return Finding::Photograph;
    }
    let pixels = Pixels::new(image);
    let palette = Palette::of(pixels);
    if hints.wall.is_none()
        && hints.grid.is_none()
        && let Some(plain) = plain_candidate(pixels, &palette)
    {
        return finish(pixels, &palette, plain, hints);
    }
    let possible_inks = match hints.wall {
        Some(wall) => palette.inks_for(wall.channels()).into_iter().collect(),
        None => palette.possible_inks(),
    };
    let mut candidates = Vec::new();
    for inks in possible_inks {
        candidates.extend(candidate(pixels, inks, hints));
    }

    match choose(candidates) {
        Choice::Clear(best) => finish(pixels, &palette, best, hints),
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
    let Grid {
        sketch,
        rows,
        cols,
        unclear,
    } = grid::of_whole_picture(&InkMap::new(pixels, inks))?;
    let how = Reading {
        inks,
        rows,
        cols,
        unclear,
        is_bordered_by_paper: false,
    };
    Some(Candidate {
        sketch,
        score: 0.0,
        how,
    })
}

fn candidate(pixels: Pixels, inks: Inks, hints: &PictureHints) -> Option<Candidate<Reading>> {
    let map = InkMap::new(pixels, inks);
    let Grid {
        sketch,
        rows,
        cols,
        unclear,
    } = match hints.grid {
        Some((rows, cols)) => grid::find_of_size(&map, rows as usize, cols as usize)?,
        None => grid::find(&map)?,
    };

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
        },
    })
}

fn finish(
    pixels: Pixels,
    palette: &Palette,
    best: Candidate<Reading>,
    hints: &PictureHints,
) -> Finding {
    let Candidate {
        mut sketch, how, ..
    } = best;
    let placement = Placement::of_bands(&how.rows, &how.cols, pixels.width(), pixels.height());
    if let Some(&cell) = how.unclear.first()
        && hints.grid.is_none()
    {
        let pixel = placement.middle(cell);
        return Finding::Doubt(Doubt::UnclearCells {
            count: how.unclear.len(),
            rows: sketch.rows,
            cols: sketch.cols,
            cell,
            x: pixel.col as usize,
            y: pixel.row as usize,
        });
    }

    let ends = match marks::take_ends(pixels, how.inks, &how.rows, &how.cols, &mut sketch) {
        Some(marks) => marks,
        None if sketch.start.is_some() => "the ring the start, the filled mark the goal".into(),
        None if sketch.take_openings_as_ends() => "the two openings the ends".into(),
        // With no border and no marks, little says that the floor is not the walls.
        None if hints.wall.is_none()
            && (sketch.border_share() < 0.75 || how.is_bordered_by_paper) =>
        {
            let [wall, floor] = [how.inks.wall, how.inks.floor].map(colors::name);
            return Finding::Doubt(Doubt::WallColor(wall, floor));
        }
        None => "no ends are marked".into(),
    };
    let kind = if sketch.is_thin {
        format!(
            "picture of {}x{} rooms between thin lines",
            sketch.rows / 2,
            sketch.cols / 2
        )
    } else {
        "picture of blocks".into()
    };
    let wall = colors::name(how.inks.wall);
    let mut description = format!(
        "{}x{} {kind}: {wall} is wall, {ends}",
        sketch.rows, sketch.cols
    );
    if palette.only_inks().is_none() && has_third_color(pixels, how.inks, &placement, &sketch) {
        description += "; other colours are floor";
    }
    if !how.unclear.is_empty() {
        description += &format!(
            "; {} unclear, taken as what each is more like",
            how.unclear.len()
        );
    }
    Finding::Maze {
        sketch,
        placement,
        description,
    }
}

/// Whether an open cell that is not an end is far from the floor's colour. It may be a route that
/// was drawn in, or a wall of another colour.
fn has_third_color(pixels: Pixels, inks: Inks, placement: &Placement, sketch: &Sketch) -> bool {
    const FAR: f64 = 120.0;
    for (row, walls) in (0..).zip(sketch.is_wall.chunks(sketch.cols)) {
        for (col, _) in (0..).zip(walls).filter(|(_, is_wall)| !**is_wall) {
            let cell = Cell::new(row, col);
            let pixel = placement.middle(cell);
            let color = pixels.at(pixel.col as usize, pixel.row as usize);
            if color != inks.floor
                && colors::distance(color, inks.floor) > FAR
                && sketch.start != Some(cell)
                && !sketch.goals.contains(&cell)
            {
                return true;
            }
        }
    }
    false
}

fn without_grid(pixels: Pixels, palette: &Palette, hints: &PictureHints) -> Finding {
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
