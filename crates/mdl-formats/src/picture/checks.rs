//! Tells a grid that explains a picture from one that merely fits its edges.

use super::cells::{Grid, looked_at};
use super::ink::{Ink, InkMap};
use crate::sketch::Sketch;

pub fn explains_the_picture(map: &InkMap, grid: &Grid) -> bool {
    is_maze_like(&grid.sketch)
        && !is_too_fine(&grid.sketch)
        && !is_too_coarse(map, grid)
        && !is_askew(map, grid)
}

/// Grid lines that are taken for walls shut every cell in. Taken for floor, they part every wall.
pub fn is_maze_like(sketch: &Sketch) -> bool {
    let mut open = 0;
    let mut open_pairs = 0;
    let mut walls = 0;
    let mut wall_pairs = 0;
    for (index, &is_wall) in sketch.is_wall.iter().enumerate() {
        let right = if (index + 1) % sketch.cols == 0 {
            None
        } else {
            sketch.is_wall.get(index + 1)
        };
        let below = sketch.is_wall.get(index + sketch.cols);
        let alike = usize::from(right == Some(&is_wall)) + usize::from(below == Some(&is_wall));
        if is_wall {
            walls += 1;
            wall_pairs += alike;
        } else {
            open += 1;
            open_pairs += alike;
        }
    }
    open > 1 && walls > 1 && 2 * open_pairs >= open && 5 * wall_pairs >= walls
}

/// A grid that cuts each true cell in two has every row, or every column, twice.
fn is_too_fine(sketch: &Sketch) -> bool {
    const MOST_REPEATED_SHARE: f64 = 0.42;
    let step = if sketch.is_thin { 2 } else { 1 };
    let at = |row: usize, col: usize| sketch.is_wall[row * sketch.cols + col];
    let repeats_row =
        |&row: &usize| (0..sketch.cols).all(|col| at(row, col) == at(row + step, col));
    let repeats_col =
        |&col: &usize| (0..sketch.rows).all(|row| at(row, col) == at(row, col + step));
    let is_many = |repeated: usize, lines: usize| {
        repeated as f64 > MOST_REPEATED_SHARE * (lines / step) as f64
    };
    let rows = (step - 1..sketch.rows - step)
        .step_by(step)
        .filter(repeats_row)
        .count();
    let cols = (step - 1..sketch.cols - step)
        .step_by(step)
        .filter(repeats_col)
        .count();
    is_many(rows, sketch.rows) || is_many(cols, sketch.cols)
}

/// Whether something lies between cells that the grid has side by side: a wall between open cells,
/// or a passage between walls. Grid lines do too, but between nearly all of them.
fn is_too_coarse(map: &InkMap, grid: &Grid) -> bool {
    let sketch = &grid.sketch;
    if sketch.is_thin || (sketch.rows, sketch.cols) == (map.height, map.width) {
        return false;
    }
    let xs: Vec<usize> = grid
        .cols
        .iter()
        .map(|band| band.middle(map.width))
        .collect();
    let ys: Vec<usize> = grid
        .rows
        .iter()
        .map(|band| band.middle(map.height))
        .collect();
    let mut across = [Links::default(); 2];
    let mut down = [Links::default(); 2];
    for (index, &is_wall) in sketch.is_wall.iter().enumerate() {
        let row = index / sketch.cols;
        let col = index % sketch.cols;
        let other_ink = if is_wall { Ink::None } else { Ink::Solid };
        if col + 1 < sketch.cols && sketch.is_wall[index + 1] == is_wall {
            let is_cut = (xs[col]..xs[col + 1]).any(|x| map.at(x, ys[row]) == other_ink);
            across[usize::from(is_wall)].add(is_cut);
        }
        if row + 1 < sketch.rows && sketch.is_wall[index + sketch.cols] == is_wall {
            let is_cut = (ys[row]..ys[row + 1]).any(|y| map.at(xs[col], y) == other_ink);
            down[usize::from(is_wall)].add(is_cut);
        }
    }
    across.iter().chain(&down).any(Links::are_mixed)
}

/// Whether many cells reach into their neighbours, as they do if the pitch is only nearly right.
pub fn is_askew(map: &InkMap, grid: &Grid) -> bool {
    const MOST_STRAY_SHARE: f64 = 0.04;
    let sketch = &grid.sketch;
    if sketch.is_thin {
        return false;
    }
    let mut strays = 0;
    for (row, walls) in grid.rows.iter().zip(sketch.is_wall.chunks(sketch.cols)) {
        let ys = looked_at(row, map.height);
        for (col, &is_wall) in grid.cols.iter().zip(walls) {
            let xs = looked_at(col, map.width);
            let other_ink = if is_wall { Ink::None } else { Ink::Solid };
            let corners = [map.at(xs.start, ys.start), map.at(xs.end - 1, ys.end - 1)];
            strays += usize::from(corners.contains(&other_ink));
        }
    }
    strays as f64 > MOST_STRAY_SHARE * sketch.is_wall.len() as f64 + 1.0
}

/// Pairs of like cells that lie side by side.
#[derive(Clone, Copy, Default)]
struct Links {
    whole: usize,
    cut: usize,
}

impl Links {
    fn add(&mut self, is_cut: bool) {
        if is_cut {
            self.cut += 1;
        } else {
            self.whole += 1;
        }
    }

    fn are_mixed(&self) -> bool {
        const MOST_EXCEPTIONS: f64 = 0.1;
        self.whole.min(self.cut) as f64 > MOST_EXCEPTIONS * (self.whole + self.cut) as f64
    }
}

/// The share of the drawing's edges that lie within the grid.
pub fn share_of_ink_held(map: &InkMap, grid: &Grid) -> f64 {
    let mut inside = 0_u64;
    let mut all = 0_u64;
    for y in 0..map.height {
        for (x, pair) in map.row(y).windows(2).enumerate() {
            if pair[0] != pair[1] {
                all += 1;
                inside += u64::from(grid.covers(x, y));
            }
        }
    }
    inside as f64 / all.max(1) as f64
}
