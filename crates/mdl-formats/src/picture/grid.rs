//! Lays grids over a picture's ink, until one of them explains it.

use mdl_core::Cell;

use super::cells::{Grid, Seen, SeenCells};
use super::checks::{explains_the_picture, is_askew, is_maze_like, share_of_ink_held};
use super::extent::{self, Extent};
use super::ink::{Area, InkMap};
use super::lattice::{Cut, Edges};
use super::{badges, margin, surroundings};
use crate::sketch::Sketch;

/// Cells may be this many times as wide as high, or the other way round.
const MOST_OBLONG: f64 = 3.2;
/// With more unclear cells than this, the grid is the wrong one.
const MOST_UNCLEAR_SHARE: f64 = 0.03;
/// A grid that holds less of the ink is only a part of the maze, or one maze of several.
const LEAST_SHARE_OF_INK: f64 = 0.7;
const LEAST_SIDE: usize = 3;
/// Each try looks at the whole picture.
const MOST_GRIDS_TRIED: usize = 10;

/// The maze, if it has one pixel a cell and its border is the picture's edge. Large mazes mostly
/// come this way, and nothing about them needs to be searched for.
pub fn of_whole_picture(map: &InkMap) -> Option<Grid> {
    // A second ring that is all wall or all open belongs to a margin or a frame.
    let has_border = map.ring_share(0) >= 0.95 && (0.02..0.6).contains(&map.ring_share(1));
    if !has_border || !map.is_one_pixel_a_cell() {
        return None;
    }
    Some(Grid {
        sketch: Sketch::new(map.width, map.crisp_walls()?),
        rows: Cut::even(0..map.height, map.height).bands,
        cols: Cut::even(0..map.width, map.width).bands,
        unclear: Vec::new(),
    })
}

pub fn find(map: &InkMap) -> Option<Grid> {
    // With one gap, the way round the inner part must belong to the maze.
    if let Some(framed) = find_bordered(surroundings::without_frame(map))
        && framed.sketch.is_thin
        && framed.sketch.openings().len() != 1
    {
        return Some(framed);
    }
    let find_without_labels = || find_bordered(surroundings::without_labels(map));
    let Some(grid) = find_in_all_ink(map) else {
        return find_without_labels();
    };
    // Numbers along the border may pass for a row of shut rooms.
    if grid.sketch.is_thin
        && grid.sketch.connected_share() < 1.0
        && let Some(inner) = find_without_labels()
        && inner.sketch.connected_share() == 1.0
    {
        return Some(inner);
    }
    Some(grid)
}

fn find_bordered(part: Option<InkMap>) -> Option<Grid> {
    /// Only a whole border shows that what was erased lay outside the maze.
    const LEAST_BORDER_SHARE: f64 = 0.85;
    let grid = find_in_all_ink(&part?)?;
    (grid.sketch.border_share() >= LEAST_BORDER_SHARE).then_some(grid)
}

fn find_in_all_ink(map: &InkMap) -> Option<Grid> {
    if map.is_one_pixel_a_cell() {
        let rows = Cut::even(0..map.height, map.height);
        let cols = Cut::even(0..map.width, map.width);
        return lay(map, rows, cols);
    }

    // Cells are mostly square, so a pitch that shows on one axis is tried on the other too.
    let [upright, level] = Edges::of(map);
    let pitches = [upright.pitches(), level.pitches()].concat();
    let col_cuts = upright.cuts(&pitches);
    let mut pairs = Vec::new();
    for rows in level.cuts(&pitches) {
        for cols in &col_cuts {
            if rows.is_thin == cols.is_thin && oblongness(&rows, cols) <= MOST_OBLONG {
                pairs.push((rows.clone(), cols.clone()));
            }
        }
    }
    let cell_area = |(rows, cols): &(Cut, Cut)| rows.cell_size * cols.cell_size;
    pairs.sort_by(|one, other| cell_area(other).total_cmp(&cell_area(one)));

    // A finer grid explains all that a coarser one does, so the first that fits is taken.
    let mut nearly = None;
    for (rows, cols) in pairs.into_iter().take(MOST_GRIDS_TRIED) {
        let Some(grid) = lay(map, rows.within(map.height), cols.within(map.width)) else {
            continue;
        };
        if !explains_the_picture(map, &grid) {
            continue;
        }
        if grid.unclear.is_empty() && nearly.is_none() {
            return Some(grid);
        }
        nearly.get_or_insert(grid);
    }
    nearly
}

/// The maze on a grid whose size the user gave: in cells or, between thin lines, in rooms.
pub fn find_of_size(map: &InkMap, rows: usize, cols: usize) -> Option<Grid> {
    if rows > map.height || cols > map.width {
        return None;
    }
    if let Some(grid) = find(map) {
        let size = (grid.sketch.rows, grid.sketch.cols);
        if size == (rows, cols) || (grid.sketch.is_thin && size == (2 * rows + 1, 2 * cols + 1)) {
            return Some(grid);
        }
    }

    // The grid spans the ink, or else the whole picture. The clearest fit is taken.
    let Area { xs, ys } = map.inked_area()?;
    let mut cuts = vec![
        (Cut::even(ys.clone(), rows), Cut::even(xs.clone(), cols)),
        (
            Cut::even(0..map.height, rows),
            Cut::even(0..map.width, cols),
        ),
    ];
    if ys.len() >= 4 * rows && xs.len() >= 4 * cols {
        cuts.insert(0, (Cut::lined(ys, rows), Cut::lined(xs, cols)));
    }
    let mut grids = Vec::new();
    for (rows, cols) in cuts {
        if rows.cell_size < 1.0 || cols.cell_size < 1.0 {
            continue;
        }
        let extent = Extent {
            rows: 0..rows.bands.len(),
            cols: 0..cols.bands.len(),
        };
        let mut grid = cut_out(&SeenCells::new(map, rows.bands, cols.bands), &extent);
        grid.sketch.is_thin = rows.is_thin;
        let fits = is_mostly_clear(&grid) && !is_askew(map, &grid);
        if fits && is_maze_like(&grid.sketch) && !(rows.is_thin && has_solid_rooms(&grid.sketch)) {
            grids.push(grid);
        }
    }
    grids.into_iter().min_by_key(|grid| grid.unclear.len())
}

fn has_solid_rooms(sketch: &Sketch) -> bool {
    let mut rows_of_rooms = sketch.is_wall.chunks(sketch.cols).skip(1).step_by(2);
    rows_of_rooms.any(|row| row.iter().skip(1).step_by(2).any(|&is_wall| is_wall))
}

fn oblongness(rows: &Cut, cols: &Cut) -> f64 {
    (rows.cell_size / cols.cell_size).max(cols.cell_size / rows.cell_size)
}

/// The maze on these cuts, unless too much of it is unclear.
fn lay(map: &InkMap, rows: Cut, cols: Cut) -> Option<Grid> {
    let is_thin = rows.is_thin;
    let cells = SeenCells::new(map, rows.bands, cols.bands);
    let mut extent = extent::find(&cells)?;
    if !is_thin && let Some(inner) = margin::cut_off(&cells, &extent) {
        extent = inner;
    }
    if extent.rows.len() < LEAST_SIDE || extent.cols.len() < LEAST_SIDE {
        return None;
    }
    let mut grid = cut_out(&cells, &extent);
    grid.sketch.is_thin = is_thin;
    badges::take(map, &mut grid);
    if is_thin {
        badges::open_marked_gaps(map, &mut grid);
        forgive_labels(&mut grid);
    }
    if is_mostly_clear(&grid) && share_of_ink_held(map, &grid) >= LEAST_SHARE_OF_INK {
        Some(grid)
    } else {
        None
    }
}

fn is_mostly_clear(grid: &Grid) -> bool {
    grid.unclear.len() as f64 <= MOST_UNCLEAR_SHARE * grid.sketch.is_wall.len() as f64
}

/// Between thin lines, a few rooms with ink in them hold a word or an arrow.
fn forgive_labels(grid: &mut Grid) {
    const MOST_LABELS: usize = 4;
    let is_room = |cell: &Cell| {
        !grid.rows[cell.row as usize].is_line && !grid.cols[cell.col as usize].is_line
    };
    if grid.unclear.len() <= MOST_LABELS && grid.unclear.iter().all(is_room) {
        for room in grid.unclear.drain(..) {
            grid.sketch.is_wall[room.row as usize * grid.sketch.cols + room.col as usize] = false;
        }
    }
}

fn cut_out(cells: &SeenCells, extent: &Extent) -> Grid {
    let mut is_wall = Vec::with_capacity(extent.rows.len() * extent.cols.len());
    let mut unclear = Vec::new();
    for row in extent.rows.clone() {
        for col in extent.cols.clone() {
            let seen = cells.at(row, col);
            is_wall.push(matches!(
                seen,
                Seen::Wall
                    | Seen::Cropped
                    | Seen::Unclear {
                        leans_to_wall: true
                    }
            ));
            if matches!(seen, Seen::Unclear { .. }) {
                unclear.push(Cell::new(
                    (row - extent.rows.start) as u32,
                    (col - extent.cols.start) as u32,
                ));
            }
        }
    }
    Grid {
        sketch: Sketch::new(extent.cols.len(), is_wall),
        rows: cells.rows[extent.rows.clone()].to_vec(),
        cols: cells.cols[extent.cols.clone()].to_vec(),
        unclear,
    }
}
