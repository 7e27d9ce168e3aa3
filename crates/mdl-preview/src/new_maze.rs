//! The text of a new maze.

use mdl_compiler::Figure;
use mdl_compiler::internal::write::{self, Method};
use mdl_core::internal::check_speed;
use mdl_core::{Carving, Generator, Maze, TerrainId};

/// `fill` is `empty` (open inside a wall), `filled` (all wall) or a generator's name.
pub fn text(rows: u32, cols: u32, fill: &str, seed: u64) -> Result<String, String> {
    let maze = match (fill, Carving::from_name(fill)) {
        (_, Some(carving)) => {
            check_speed(carving, rows, cols).map_err(|error| error.to_string())?;
            let generator = Generator::new(rows, cols)
                .with_algorithm(carving)
                .with_seed(seed);
            generator.generate().map_err(|error| error.to_string())?
        }
        ("empty" | "filled", _) => {
            let mut maze = Maze::new(rows, cols).map_err(|error| error.to_string())?;
            for row in (1..rows - 1).filter(|_| fill == "empty" && cols > 2) {
                maze.row_mut(row)[1..cols as usize - 1].fill(TerrainId::PATH);
            }
            maze
        }
        _ => return Err("there is no such generator".into()),
    };
    write::text(&Figure::new(maze), Method::Rows).map_err(|error| error.to_string())
}
