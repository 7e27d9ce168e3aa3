//! Turns rooms that each list their own walls into cells.

use mdl_core::Cell;

use super::finding::{Refusal, check_size};
use crate::sketch::Sketch;

/// Whether a room has a wall to its north, east, south and west.
pub type Sides = [bool; 4];

/// Rooms with every wall standing.
pub fn shut(rows: usize, cols: usize) -> Result<Sketch, Refusal> {
    let (height, width) = (2 * rows + 1, 2 * cols + 1);
    check_size(height, width)?;
    let is_wall =
        (0..height).flat_map(|row| (0..width).map(move |col| row % 2 == 0 || col % 2 == 0));
    let mut sketch = Sketch::new(width, is_wall.collect());
    sketch.is_thin = true;
    Ok(sketch)
}

/// Gives each room the sides that `sides_of` names for its row and column.
///
/// The error is a room that disagrees with the one above it or to its left.
pub fn open(sketch: &mut Sketch, sides_of: impl Fn(usize, usize) -> Sides) -> Result<(), Cell> {
    let width = sketch.cols;
    for row in 0..sketch.rows / 2 {
        for col in 0..width / 2 {
            let [north, east, south, west] = sides_of(row, col);
            let centre = (2 * row + 1) * width + 2 * col + 1;
            let differs_above = row > 0 && sketch.is_wall[centre - width] != north;
            let differs_left = col > 0 && sketch.is_wall[centre - 1] != west;
            if differs_above || differs_left {
                return Err(Cell::new(row as u32, col as u32));
            }
            sketch.is_wall[centre - width] = north;
            sketch.is_wall[centre + 1] = east;
            sketch.is_wall[centre + width] = south;
            sketch.is_wall[centre - 1] = west;
        }
    }
    Ok(())
}
