//! A solution that is drawn in the walls' own colour, as a pen draws it on a printout.
//!
//! Such a line touches no wall, so it can be lifted off the picture as one piece of ink.

use std::collections::BTreeSet;

use mdl_core::Cell;

use super::cells::{Grid, Seen, SeenCells};
use super::checks::share_of_ink_held;
use super::grid;
use super::ink::{Area, Ink, InkMap};

/// Each try looks for a grid in the whole picture.
const MOST_LINES_TRIED: usize = 3;
/// Of all the ink, little but the route's ends may stick out.
const LEAST_SHARE_ON_GRID: f64 = 0.92;
/// A route runs right through at least this many cells.
const FEWEST_CROSSED_CELLS: usize = 3;

/// The grid that shows once a route is erased. `found` is the one that showed with it, which may be
/// a finer grid on which the route is a wall.
pub fn grid_under_route(map: &InkMap, found: Option<&Grid>) -> Option<Grid> {
    if map.is_one_pixel_a_cell() {
        return None;
    }
    for line in loose_lines(map) {
        let Some(grid) = grid::find(&map.without(&line)) else {
            continue;
        };
        let is_better = found.is_none_or(|found| {
            !found.unclear.is_empty() || found.sketch.is_wall.len() > grid.sketch.is_wall.len()
        });
        if is_better
            && grid.unclear.is_empty()
            && never_branches(&grid, &line, map.width)
            && only_crosses_cells(map, &grid)
            && share_of_ink_held(map, &grid) >= LEAST_SHARE_ON_GRID
        {
            return Some(grid);
        }
    }
    None
}

/// Whether the line keeps to open cells, and never branches.
fn never_branches(grid: &Grid, line: &[u32], width: usize) -> bool {
    let cells: BTreeSet<Cell> = line
        .iter()
        .filter_map(|&index| grid.cell_at(index as usize % width, index as usize / width))
        .collect();
    cells.iter().all(|&cell| {
        let next = grid.sketch.neighbours(cell);
        grid.sketch.is_open(cell) && next.filter(|next| cells.contains(next)).count() <= 2
    })
}

/// Whether what was erased runs through open cells, and fills none as a wall would.
fn only_crosses_cells(map: &InkMap, grid: &Grid) -> bool {
    let with_line = SeenCells::new(map, grid.rows.clone(), grid.cols.clone());
    let mut crossed = 0;
    for (index, &is_wall) in grid.sketch.is_wall.iter().enumerate() {
        match with_line.at(index / grid.sketch.cols, index % grid.sketch.cols) {
            _ if is_wall => {}
            Seen::Wall => return false,
            Seen::Unclear { .. } => crossed += 1,
            Seen::Open | Seen::Cropped => {}
        }
    }
    crossed >= FEWEST_CROSSED_CELLS
}

/// The pieces of ink that reach far across the drawing, and are no part of its border. Each is a
/// list of its pixels' indices.
fn loose_lines(map: &InkMap) -> Vec<Vec<u32>> {
    let Some(drawing) = map.inked_area() else {
        return Vec::new();
    };
    let mut is_left: Vec<bool> = map.all().iter().map(|&ink| ink != Ink::None).collect();
    let mut lines = Vec::new();
    for first in 0..is_left.len() {
        if lines.len() == MOST_LINES_TRIED {
            break;
        }
        if is_left[first] {
            let piece = take_piece(&mut is_left, first, map.width);
            if is_loose_line(&piece, map.width, &drawing) {
                lines.push(piece);
            }
        }
    }
    lines
}

fn take_piece(is_left: &mut [bool], first: usize, width: usize) -> Vec<u32> {
    is_left[first] = false;
    let mut piece = vec![first as u32];
    let mut done = 0;
    while let Some(&index) = piece.get(done) {
        done += 1;
        let x = index as usize % width;
        let y = index as usize / width;
        for next_y in y.saturating_sub(1)..(y + 2).min(is_left.len() / width) {
            for next_x in x.saturating_sub(1)..(x + 2).min(width) {
                let next = next_y * width + next_x;
                if is_left[next] {
                    is_left[next] = false;
                    piece.push(next as u32);
                }
            }
        }
    }
    piece
}

fn is_loose_line(piece: &[u32], width: usize, Area { xs, ys }: &Area) -> bool {
    let pixels = piece
        .iter()
        .map(|&index| (index as usize % width, index as usize / width));
    let Some(own) = pixels
        .clone()
        .map(|(x, y)| Area::row(y, x..x + 1))
        .reduce(Area::join)
    else {
        return false;
    };
    let is_on_outline = |&(x, y): &(usize, usize)| {
        x == xs.start || x + 1 == xs.end || y == ys.start || y + 1 == ys.end
    };
    let is_long = 3 * own.xs.len() >= xs.len() || 3 * own.ys.len() >= ys.len();
    is_long && 8 * pixels.filter(is_on_outline).count() < xs.len() + ys.len()
}
