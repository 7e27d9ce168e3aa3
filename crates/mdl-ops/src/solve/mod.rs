//! Finds a route through a maze, and shows it.

mod animation;
mod drawing;
mod error;
mod options;
mod solved;

pub use self::animation::{AnimationOptions, SearchColors};
pub use self::drawing::{MazeWithRoute, RouteColors};
pub use self::error::SolveError;
pub use self::options::{SolveOptions, algorithm_named, heuristic_named};
pub use self::solved::{SolveReport, Solved};
use crate::{OpenedMaze, Scale};

pub fn solve(opened: &OpenedMaze, options: &SolveOptions) -> Result<Solved, SolveError> {
    options.check()?;
    let maze = opened.walkable();
    let scale = opened.scale();
    let start = match options.start {
        Some(place) => place
            .cell(&maze, scale)
            .map_err(|error| SolveError::Start(place, error))?,
        None => maze.entrance().ok_or(SolveError::NoEntrance)?,
    };
    let goals = match options.end {
        Some(place) => vec![
            place
                .cell(&maze, scale)
                .map_err(|error| SolveError::End(place, error))?,
        ],
        None => maze.exits().to_vec(),
    };
    if goals.is_empty() {
        return Err(SolveError::NoExit);
    }

    // A search that nobody observes is faster, but its own count includes the doors between rooms.
    let mut solver = options.solver(&maze);
    let mut explored = Vec::new();
    let mut expanded_rooms = 0;
    let solution = if options.records_steps || scale == Scale::Rooms {
        solver.solve_observed(start, &goals, |step| {
            if options.records_steps {
                explored.push(step.cell);
            }
            if scale.from_cell(step.cell).is_some() {
                expanded_rooms += 1;
            }
        })?
    } else {
        solver.solve(start, &goals)?
    };
    let expanded = match scale {
        Scale::Rooms => expanded_rooms,
        Scale::Cells => solution.expanded(),
    };
    Ok(Solved {
        algorithm: solver.algorithm(),
        start,
        goals,
        explored,
        solution,
        expanded,
        scale,
        has_costs: maze.has_costs(),
        is_best_route: options.asks_for_best_route(),
    })
}
