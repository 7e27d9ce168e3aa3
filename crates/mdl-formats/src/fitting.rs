//! Fits a maze to what a format can hold, before it is written.
//!
//! A change to the walls, the costs, the wrapping or the best route's cost is refused with a
//! reason, in which "it" is the format. Anything else is dropped, and named for the user.

use mdl_compiler::Figure;
use mdl_core::internal::{all_cells, used_terrains};
use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId, Wrap};
use mdl_render::{FigureParts, Look};

use crate::capabilities::{Capabilities, Colors, Costs, Endpoints, Goals, Walls, Wrapping};
use crate::{grid, rooms};

/// Costs that differ by less than this share differ only by rounding.
const COST_TOLERANCE: f64 = 1e-9;

/// A maze as a format will hold it.
pub struct Fitted<'a> {
    pub maze: Maze,
    pub look: &'a Look,
    /// The kinds of cell that the maze has.
    pub terrains: Vec<(TerrainId, Terrain)>,
    /// What the format has no place for, in words such as `the colours`. A writer may add to it.
    pub dropped: Vec<String>,
}

pub fn fit<'a>(figure: &'a Figure, holds: &Capabilities) -> Result<Fitted<'a>, String> {
    let mut fitted = Fitted {
        maze: figure.maze().clone(),
        look: figure.look(),
        terrains: used_terrains(figure.maze()),
        dropped: Vec::new(),
    };
    fitted.check_costs(holds.costs)?;
    fitted.check_endpoints_are_open()?;
    fitted.check_wrapping(holds.wrapping)?;
    if let Some(moves) = holds.moves {
        fitted.fit_moves(moves)?;
    }
    fitted.fit_walls(holds.walls)?;
    fitted.fit_endpoints(holds)?;
    fitted.note_lost_marks(figure, holds);
    Ok(fitted)
}

pub fn has_sprites(look: &Look) -> bool {
    look.visited_sprite.is_some() || look.position_sprite.is_some()
}

impl Fitted<'_> {
    pub fn note_loss(&mut self, what: &str) {
        self.dropped.push(what.into());
    }

    fn check_costs(&self, costs: Costs) -> Result<(), String> {
        if costs != Costs::None {
            return Ok(());
        }
        for (_, terrain) in &self.terrains {
            if let Some(cost) = terrain.cost()
                && cost != 1.0
            {
                return Err(format!(
                    "this format has no costs, and the maze has cells that cost {cost}"
                ));
            }
        }
        Ok(())
    }

    fn check_endpoints_are_open(&self) -> Result<(), String> {
        for cell in grid::endpoints(&self.maze) {
            if !self.maze.is_open(cell) {
                return Err(format!("the endpoint at {cell} is on a wall"));
            }
        }
        Ok(())
    }

    fn check_wrapping(&self, wrapping: Wrapping) -> Result<(), String> {
        match wrapping {
            Wrapping::Never if self.maze.wrap() != Wrap::None => {
                Err("this format cannot wrap, and the maze does".into())
            }
            Wrapping::Never | Wrapping::Any => Ok(()),
            Wrapping::BothAxes => {
                for cell in grid::border(&self.maze) {
                    if let Some(other) = joined_by_wrapping(&self.maze, cell) {
                        return Err(format!(
                            "this format wraps on both axes, which would join {cell} to {other}"
                        ));
                    }
                }
                Ok(())
            }
        }
    }

    fn fit_moves(&mut self, moves: Moves) -> Result<(), String> {
        if self.maze.moves() == moves {
            return Ok(());
        }
        let old_cost = best_cost(&self.maze);
        self.maze.set_moves(moves);
        if let Some(old) = old_cost
            && let Some(new) = best_cost(&self.maze)
            && (old - new).abs() > COST_TOLERANCE * old
        {
            return Err(format!(
                "this format moves in {} directions, which would change the best cost from {} to \
                 {}",
                moves.directions().len(),
                to_three_decimals(old),
                to_three_decimals(new)
            ));
        }
        if moves == Moves::Four {
            self.note_loss("the diagonal moves");
        } else {
            self.note_loss("the limit to four directions (the format allows diagonal moves)");
        }
        Ok(())
    }

    fn fit_walls(&mut self, walls: Walls) -> Result<(), String> {
        match walls {
            Walls::Anywhere => Ok(()),
            Walls::BetweenRooms(walled_in) => {
                rooms::fit(&mut self.maze, walled_in, &mut self.dropped)
            }
            Walls::None => match all_cells(&self.maze).find(|&cell| !self.maze.is_open(cell)) {
                Some(wall) => Err(format!(
                    "this format has no walls, and the maze has one at {wall}"
                )),
                None => Ok(()),
            },
        }
    }

    fn fit_endpoints(&mut self, holds: &Capabilities) -> Result<(), String> {
        let has_start = self.maze.entrance().is_some();
        let has_goal = !self.maze.exits().is_empty();
        let has_both = has_start && has_goal;
        let has_either = has_start || has_goal;

        if holds.endpoints == Endpoints::Required && !has_both {
            return Err(
                "this format needs a start and a goal, and the maze does not have both".into(),
            );
        }
        if holds.endpoints == Endpoints::BothOrNeither && has_either && !has_both {
            self.note_loss("the endpoints (the format needs both)");
            return Ok(());
        }
        if holds.endpoints == Endpoints::Implied && !has_both {
            self.note_loss(
                "the fact that an endpoint is missing (the format assumes a start and goals)",
            );
        }
        if holds.goals == Goals::None && has_either {
            self.note_loss("the endpoints");
        } else if has_start && !holds.has_start {
            self.note_loss("the start");
        }
        if holds.goals == Goals::One && self.maze.exits().len() > 1 {
            self.keep_one_goal();
        }
        Ok(())
    }

    fn keep_one_goal(&mut self) {
        if let Some(nearest) = nearest_goal(&self.maze) {
            self.maze.set_exits(vec![nearest]);
            self.note_loss("all goals but the nearest");
        } else if let Some(&first) = self.maze.exits().first() {
            self.maze.set_exits(vec![first]);
            self.note_loss("all goals but the first");
        }
    }

    /// Names what is lost without changing any route.
    fn note_lost_marks(&mut self, figure: &Figure, holds: &Capabilities) {
        if holds.strong_wall.is_none() && self.has_strong_walls() {
            self.note_loss("the difference between strong and plain walls");
        }
        if !holds.has_characters && !self.maze.actors().is_empty() {
            self.note_loss("the characters");
        }
        if self.loses_colors(holds) {
            self.note_loss("the colours");
        }
        // Only MDL has a place for the rest.
        if !figure.trails().is_empty() {
            self.note_loss("the trails");
        }
        if !figure.shades().is_empty() {
            self.note_loss("the shades");
        }
        if figure.position().is_some() {
            self.note_loss("the current position");
        }
        if has_sprites(self.look) {
            self.note_loss("the sprites");
        }
    }

    fn has_strong_walls(&self) -> bool {
        self.terrains
            .iter()
            .any(|&(id, terrain)| id != TerrainId::WALL && terrain.cost().is_none())
    }

    fn loses_colors(&self, holds: &Capabilities) -> bool {
        let plain = Look::default();
        let has_colors_beside_cells = self.look.backdrop.is_some()
            || self.look.grid_color != plain.grid_color
            || self.look.position_color != plain.position_color;
        match holds.colors {
            Colors::Any => false,
            Colors::Cells => has_colors_beside_cells,
            Colors::None => {
                has_colors_beside_cells
                    || self.look.path_color != plain.path_color
                    || self.look.wall_color != plain.wall_color
                    || self
                        .terrains
                        .iter()
                        .any(|(_, terrain)| loses_own_color(terrain, holds))
            }
        }
    }
}

/// Whether a kind of cell has a colour that a format without colours does not give back.
fn loses_own_color(terrain: &Terrain, holds: &Capabilities) -> bool {
    // The format's strong wall is read back in a colour, which may be the same.
    if let Some(strong_wall) = holds.strong_wall
        && terrain.cost().is_none()
        && terrain.color() == strong_wall.color()
    {
        return false;
    }
    terrain.color().is_some()
}

/// The open cell on the far edge that wrapping would newly join to this cell of the border.
fn joined_by_wrapping(maze: &Maze, cell: Cell) -> Option<Cell> {
    if !maze.is_open(cell) {
        return None;
    }
    // With two columns or two rows, the edges are side by side already.
    if cell.col == 0 && maze.cols() > 2 && !maze.wrap().horizontal() {
        let rightmost = Cell::new(cell.row, maze.cols() - 1);
        if maze.is_open(rightmost) {
            return Some(rightmost);
        }
    }
    if cell.row == 0 && maze.rows() > 2 && !maze.wrap().vertical() {
        let lowest = Cell::new(maze.rows() - 1, cell.col);
        if maze.is_open(lowest) {
            return Some(lowest);
        }
    }
    None
}

fn best_cost(maze: &Maze) -> Option<f64> {
    let route = maze.shortest_route(maze.entrance()?, maze.exits())?;
    Some(route.cost())
}

fn nearest_goal(maze: &Maze) -> Option<Cell> {
    let route = maze.shortest_route(maze.entrance()?, maze.exits())?;
    route.cells().last().copied()
}

fn to_three_decimals(cost: f64) -> f64 {
    (cost * 1000.0).round() / 1000.0
}
