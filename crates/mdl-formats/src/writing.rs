//! From a figure to a text: what each format can hold, and what becomes of the rest.

use std::cell::LazyCell;

use mdl_compiler::Figure;
use mdl_compiler::internal::write::{self as mdl, Method, Unwritable};
use mdl_core::internal::used_terrains;
use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId, Wrap};
use mdl_render::{FigureParts, Look};
use mdl_syntax::text::list;

use crate::{Format, grid, hex, matrix, micromouse, movingai, rooms, terrain, wrap};

/// Writes a maze as text. It refuses to change the walls, the costs, the wrapping or the best route's cost.
///
/// ```
/// use mdl_formats::{Format, read, write};
///
/// let file = read(b"D53\nD56\n\n0,0\n0,1\n")?;
/// let written = write(file.figure(), Format::Micromouse)?;
/// assert_eq!(written.text().lines().nth(1), Some("| S         |"));
/// assert!(write(file.figure(), Format::Terrain).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(figure: &Figure, format: Format) -> Result<Written, WriteError> {
    let mut dropped = Vec::new();
    match text(figure, format, &mut dropped) {
        Ok(text) => Ok(Written {
            format,
            text,
            dropped,
        }),
        Err(reason) => Err(WriteError { format, reason }),
    }
}

/// A maze as text, and what the text lacks.
#[derive(Clone, Debug)]
pub struct Written {
    format: Format,
    text: String,
    dropped: Vec<String>,
}

impl Written {
    /// The whole file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same, to keep.
    pub fn into_text(self) -> String {
        self.text
    }

    /// What the format has no place for, in words such as `the colours`.
    pub fn dropped(&self) -> &[String] {
        &self.dropped
    }
}

/// What to tell the user, if the format dropped something.
pub fn loss_note(
    Written {
        format, dropped, ..
    }: &Written,
) -> Option<String> {
    (!dropped.is_empty()).then(|| format!("`{format}` drops {}", list(dropped, "and")))
}

/// A format cannot hold a maze. It prints the reason.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot write the maze as `{format}`: {reason}")]
pub struct WriteError {
    format: Format,
    reason: Unwritable,
}

/// Whether a limit is the reason, and not the format.
pub fn is_too_large(error: &WriteError) -> bool {
    error.reason == Unwritable::TooLarge
}

fn text(figure: &Figure, format: Format, dropped: &mut Vec<String>) -> Result<String, Unwritable> {
    let look = figure.look();
    // MDL's writer makes this pass over the cells itself.
    let used = LazyCell::new(|| used_terrains(figure.maze()));
    let mut fitted = || fit(figure, format, &used, dropped);
    Ok(match format {
        Format::Mdl | Format::MdlPaths => {
            dropped.extend(
                look.backdrop
                    .is_some()
                    .then(|| "the picture's colours".into()),
            );
            if has_sprites(look) {
                dropped.push("the sprites".into());
            }
            mdl::text(
                figure,
                if format == Format::Mdl {
                    Method::Rows
                } else {
                    Method::Paths
                },
            )?
        }
        Format::Image => {
            return Err("it is only read; a picture of the maze is a `png`"
                .to_owned()
                .into());
        }
        Format::Hex => hex::write(&fitted()?),
        Format::Wrap => wrap::write(&fitted()?)?,
        Format::Matrix => matrix::write(&fitted()?, dropped),
        Format::Terrain => terrain::write(&fitted()?, look, &used)?,
        Format::Micromouse => micromouse::write(&fitted()?),
        Format::MovingAi => movingai::write(&fitted()?),
    })
}

/// The maze as the format will hold it.
fn fit(
    figure: &Figure,
    format: Format,
    used: &[(TerrainId, Terrain)],
    dropped: &mut Vec<String>,
) -> Result<Maze, String> {
    let mut maze = figure.maze().clone();
    let cost = used
        .iter()
        .filter_map(|(_, terrain)| terrain.cost())
        .find(|&cost| cost != 1.0);
    if let Some(cost) = cost.filter(|_| format != Format::Terrain) {
        return Err(format!(
            "it has no costs, and the maze has cells that cost {cost}"
        ));
    }
    let endpoints = || {
        maze.entrance()
            .into_iter()
            .chain(maze.exits().iter().copied())
    };
    if let Some(cell) = endpoints().find(|&cell| !maze.is_open(cell)) {
        return Err(format!("the endpoint at {cell} is on a wall"));
    }
    fit_wrap(&maze, format)?;
    fit_moves(&mut maze, format, dropped)?;
    if format.counts_rooms() {
        rooms::fit(&mut maze, format, dropped)?;
    }
    fit_endpoints(&mut maze, format, dropped);

    let look = figure.look();
    let is_matrix = format == Format::Matrix;
    let is_strong =
        |&(id, terrain): &(TerrainId, Terrain)| id != TerrainId::WALL && terrain.cost().is_none();
    let losses = [
        (
            !is_matrix && used.iter().any(is_strong),
            "the strength of the strong walls",
        ),
        (!is_matrix && !maze.actors().is_empty(), "the characters"),
        (loses_colors(look, format, used), "the colours"),
        (!figure.trails().is_empty(), "the trails"),
        (!figure.shades().is_empty(), "the shades"),
        (figure.position().is_some(), "the current position"),
        (has_sprites(look), "the sprites"),
    ];
    dropped.extend(
        losses
            .into_iter()
            .filter(|&(is_lost, _)| is_lost)
            .map(|(_, what)| what.into()),
    );
    Ok(maze)
}

fn has_sprites(look: &Look) -> bool {
    look.visited_sprite.is_some() || look.position_sprite.is_some()
}

fn loses_colors(look: &Look, format: Format, used: &[(TerrainId, Terrain)]) -> bool {
    let plain = Look::default();
    if look.backdrop.is_some()
        || look.grid_color != plain.grid_color
        || look.position_color != plain.position_color
    {
        return true;
    }
    if format == Format::Terrain {
        return false;
    }
    // A matrix has one kind of strong wall, which is read back in one colour.
    let is_kept = |terrain: &Terrain| {
        format == Format::Matrix
            && terrain.cost().is_none()
            && terrain.color() == matrix::STRONG_WALL.color()
    };
    look.path_color != plain.path_color
        || look.wall_color != plain.wall_color
        || used
            .iter()
            .any(|(_, terrain)| terrain.color().is_some() && !is_kept(terrain))
}

fn fit_wrap(maze: &Maze, format: Format) -> Result<(), String> {
    if format != Format::Wrap {
        return if maze.wrap() == Wrap::None {
            Ok(())
        } else {
            Err("it has no wrapping, and the maze wraps".into())
        };
    }
    // Edges that are side by side already gain nothing by meeting.
    let (rows, cols) = (maze.rows(), maze.cols());
    let across = |cell: Cell| {
        let right = (cell.col == 0 && cols > 2 && !maze.wrap().horizontal())
            .then(|| Cell::new(cell.row, cols - 1));
        let below = (cell.row == 0 && rows > 2 && !maze.wrap().vertical())
            .then(|| Cell::new(rows - 1, cell.col));
        right
            .into_iter()
            .chain(below)
            .find(|&other| maze.is_open(cell) && maze.is_open(other))
            .zip(Some(cell))
    };
    match grid::border(maze).find_map(across) {
        Some((other, cell)) => Err(format!(
            "both its axes wrap, which would join {cell} to {other}"
        )),
        None => Ok(()),
    }
}

fn fit_moves(maze: &mut Maze, format: Format, dropped: &mut Vec<String>) -> Result<(), String> {
    let moves = if matches!(format, Format::Terrain | Format::MovingAi) {
        Moves::Eight
    } else {
        Moves::Four
    };
    if maze.moves() == moves {
        return Ok(());
    }
    let best = |maze: &Maze| Some(maze.shortest_route(maze.entrance()?, maze.exits())?.cost());
    let before = best(maze);
    maze.set_moves(moves);
    let count = moves.directions().len();
    if let Some((old, new)) = before
        .zip(best(maze))
        .filter(|(old, new)| (old - new).abs() > 1e-9 * old)
    {
        let round = |cost: f64| (cost * 1e3).round() / 1e3;
        return Err(format!(
            "it has {count} moves, which would change the best cost from {} to {}",
            round(old),
            round(new)
        ));
    }
    dropped.push(
        if moves == Moves::Four {
            "the diagonal moves"
        } else {
            "the ban on diagonal moves"
        }
        .into(),
    );
    Ok(())
}

fn fit_endpoints(maze: &mut Maze, format: Format, dropped: &mut Vec<String>) {
    let (has_start, goals) = (maze.entrance().is_some(), maze.exits().len());
    let loss = match format {
        Format::Matrix if has_start => "the start",
        Format::MovingAi if has_start || goals > 0 => "the endpoints",
        Format::Hex if has_start != (goals > 0) => "the endpoints (it needs both)",
        Format::Micromouse if !has_start || goals == 0 => {
            "the lack of endpoints (it implies a start and goals)"
        }
        Format::Hex | Format::Wrap | Format::Terrain if goals > 1 => {
            let route = maze
                .entrance()
                .and_then(|start| maze.shortest_route(start, maze.exits()));
            let nearest = route.and_then(|route| route.cells().last().copied());
            maze.set_exits(vec![nearest.unwrap_or(maze.exits()[0])]);
            if nearest.is_some() {
                "all goals but the nearest"
            } else {
                "all goals but the first"
            }
        }
        _ => return,
    };
    dropped.push(loss.into());
}
