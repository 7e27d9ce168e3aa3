//! Decides which symbols of block art, or which values of an array, are wall.

use super::ends;
use super::finding::{Place, Refusal};
use super::grid::{Grid, Tally};
use super::symbols::{self, name, names};
use crate::sketch::{Candidate, Choice, Sketch, choose};

/// A symbol that occurs no more often than this is a mark on the floor.
const MOST_MARKS: usize = 4;
/// With this share of walls and so few gaps, a border counts as closed.
const CLOSED: f64 = 0.85;
const MOST_GAPS: usize = 4;

/// A reading, with the symbols that it takes for wall.
pub type Reading = Candidate<Vec<char>>;

pub fn is_numeric(grid: &Grid) -> bool {
    grid.tallies()
        .iter()
        .take(2)
        .all(|tally| symbols::is_value(tally.symbol))
}

fn sketch_of(grid: &Grid, is_wall: impl Fn(char) -> bool) -> Sketch {
    Sketch::new(grid.cols(), grid.symbols().map(is_wall).collect())
}

pub fn named_reading(grid: &Grid, wall: &str) -> Result<Reading, Refusal> {
    let mut walls = symbols::named(wall);
    walls.retain(|&symbol| grid.has(symbol));
    if walls.is_empty() {
        return Err(
            Place::line(grid.line(0)).unclear_wall(format!("no cell of the drawing is `{wall}`"))
        );
    }
    let sketch = sketch_of(grid, |symbol| walls.contains(&symbol));
    Ok(Candidate {
        sketch,
        score: 0.0,
        how: walls,
    })
}

fn propose(grid: &Grid) -> Vec<Reading> {
    if grid.count(|symbol| symbol == '[') > MOST_MARKS && grid.has(']') {
        return vec![scored(grid, vec!['[', ']'])];
    }
    let cells = grid.rows() * grid.cols();
    let could_be_wall = |tally: &Tally| {
        tally.symbol != ' ' && (20 * tally.count >= cells || symbols::is_solid(tally.symbol))
    };
    let likely = grid.tallies().into_iter().filter(could_be_wall).take(3);
    likely
        .map(|tally| scored(grid, vec![tally.symbol]))
        .collect()
}

fn scored(grid: &Grid, walls: Vec<char>) -> Reading {
    let sketch = sketch_of(grid, |symbol| walls.contains(&symbol));
    let border = sketch.border_share();
    let mut score = sketch.likeness() + symbols::custom(walls[0]);
    if border >= CLOSED && sketch.openings().len() <= MOST_GAPS {
        score += 0.5;
    } else {
        // A side with many gaps is no border. It is as likely to be the floor around a maze that
        // has none.
        score -= 0.75 * border;
    }
    let has_open_corners =
        sketch.is_wall.first() == Some(&false) && sketch.is_wall.last() == Some(&false);
    if has_open_corners && border > 1.0 - CLOSED {
        // Without a border, a route mostly runs from corner to corner.
        score += 0.5;
    }
    if has_mark_on_post(grid, &walls) {
        score -= 1.0;
    }
    let is_nearly_solid =
        4 * grid.count(|symbol| walls.contains(&symbol)) > 3 * sketch.is_wall.len();
    if is_nearly_solid && !symbols::is_usual_wall(walls[0]) {
        // More likely it is the floor of a field with a few obstacles.
        score -= 1.5;
    }
    Candidate {
        sketch,
        score,
        how: walls,
    }
}

/// Where every second cell of every second row is a post, no mark stands on one. Inside out, the
/// rooms are the posts.
fn has_mark_on_post(grid: &Grid, walls: &[char]) -> bool {
    let rows = (0..grid.rows()).step_by(2);
    let posts = rows.flat_map(|row| grid.row(row).step_by(2));
    let others: Vec<char> = posts
        .filter(|symbol| !walls.contains(symbol))
        .take(MOST_MARKS + 1)
        .collect();
    let floor = main_floor(grid, walls);
    (1..=MOST_MARKS).contains(&others.len()) && others.iter().all(|&symbol| Some(symbol) != floor)
}

pub fn guess(grid: &Grid) -> Result<Reading, Refusal> {
    match choose(propose(grid)) {
        Choice::Clear(reading) if is_like_maze(grid, &reading) => {
            check_other_symbols(grid, &reading)?;
            if is_numeric(grid) {
                check_inverse(grid, &reading)?;
            }
            Ok(reading)
        }
        Choice::Tie(readings) if readings.iter().any(|reading| is_like_maze(grid, reading)) => {
            let [one, other] = &*readings;
            Err(tie(grid, &one.how, &other.how))
        }
        _ => Err(Refusal::NotArt),
    }
}

fn tie(grid: &Grid, one: &[char], other: &[char]) -> Refusal {
    let cause = format!(
        "either {} or {} could be the wall of the drawing",
        names(one),
        names(other)
    );
    Place::line(grid.line(0)).unclear_wall(cause)
}

/// Inside out, a maze without a border looks like a maze that has one and whose floor is in pieces.
fn check_inverse(grid: &Grid, reading: &Reading) -> Result<(), Refusal> {
    let sketch = &reading.sketch;
    let Some(floor) = main_floor(grid, &reading.how) else {
        return Ok(());
    };
    // The reverse also holds: pockets in a closed maze look like obstacles in a field.
    let walls = sketch.is_wall.iter().filter(|&&is_wall| is_wall).count();
    if sketch.border_share() == 0.0 && 6 * walls > sketch.is_wall.len() {
        return Err(tie(grid, &reading.how, &[floor]));
    }
    if sketch.connected_share() == 1.0 || sketch.openings().is_empty() {
        return Ok(());
    }
    let has_shut_corners =
        sketch.is_wall.first() == Some(&true) && sketch.is_wall.last() == Some(&true);
    let could_run_between_corners = has_shut_corners && sketch.border_share() < CLOSED;
    if could_run_between_corners
        || sketch_of(grid, |symbol| symbol == floor).connected_share() == 1.0
    {
        return Err(tie(grid, &reading.how, &[floor]));
    }
    Ok(())
}

fn is_like_maze(grid: &Grid, reading: &Reading) -> bool {
    let sketch = &reading.sketch;
    let wall = reading.how[0];
    let cells = sketch.is_wall.len();
    let walls = grid.count(|symbol| reading.how.contains(&symbol));
    if walls == cells || walls < 2 || (sketch.rows < 3 && !symbols::is_solid(wall)) {
        return false;
    }
    let is_closed = sketch.rows > 2 && sketch.border_share() >= CLOSED;
    if symbols::is_usual_wall(wall) {
        return is_closed || sketch.connected_share() >= 0.3;
    }
    if 10 * walls < cells || 8 * (cells - walls) < cells || 2 * lone_walls(sketch) > walls {
        return false;
    }
    if is_closed {
        return sketch.connected_share() >= 0.25;
    }
    let is_usual_value = (is_numeric(grid) || grid.has(' ') || grid.has('.'))
        && symbols::is_value(wall)
        && !('2'..='9').contains(&wall);
    // In a matrix, 1 is a goal and 2 to 6 are characters.
    let may_be_matrix = 4 * walls < cells && grid.count(|symbol| ('2'..='9').contains(&symbol)) > 0;
    let has_most_of_a_border = !wall.is_ascii_digit() && sketch.border_share() >= 0.6;
    let is_plausible = is_usual_value || has_most_of_a_border || !wall.is_ascii();
    is_plausible && !may_be_matrix && sketch.connected_share() >= 0.5
}

/// The number of walls that have no wall beside them.
fn lone_walls(sketch: &Sketch) -> usize {
    let is_wall = |row: usize, col: usize| {
        row < sketch.rows && col < sketch.cols && sketch.is_wall[row * sketch.cols + col]
    };
    let is_lone = |index: &usize| {
        let (row, col) = (index / sketch.cols, index % sketch.cols);
        let has_neighbour = || {
            is_wall(row.wrapping_sub(1), col)
                || is_wall(row + 1, col)
                || is_wall(row, col.wrapping_sub(1))
                || is_wall(row, col + 1)
        };
        sketch.is_wall[*index] && !has_neighbour()
    };
    (0..sketch.is_wall.len()).filter(is_lone).count()
}

/// Spaces are the floor even where a route covers most of it.
pub fn main_floor(grid: &Grid, walls: &[char]) -> Option<char> {
    if grid.count(|symbol| symbol == ' ') > MOST_MARKS {
        return Some(' ');
    }
    grid.tallies()
        .iter()
        .map(|tally| tally.symbol)
        .find(|symbol| !walls.contains(symbol))
}

/// Every symbol but the wall is taken as open, so it must be a floor, a mark or a route.
fn check_other_symbols(grid: &Grid, reading: &Reading) -> Result<(), Refusal> {
    let walls = &reading.how;
    let floor = main_floor(grid, walls);
    let other_digits = grid
        .tallies()
        .iter()
        .filter(|tally| ('2'..='9').contains(&tally.symbol))
        .count();
    if is_numeric(grid) && other_digits > 3 {
        return Err(Refusal::NotArt);
    }
    for Tally { symbol, count } in grid.tallies() {
        if walls.contains(&symbol) {
            continue;
        }
        // `mdl build` writes 0 for a wall, 1 for the floor and 2 for every trail.
        let is_trail = matches!(symbol, '1' | '2') && walls == &['0'];
        let is_mark = count <= MOST_MARKS || ends::is_goal_letter(symbol);
        let is_floor =
            Some(symbol) == floor && !(symbols::is_usual_wall(symbol) && is_frame(grid, symbol));
        let is_open = is_floor || is_mark || is_trail || is_route(grid, symbol);
        if is_open && !symbols::is_solid(symbol) {
            continue;
        }
        if is_numeric(grid) && reading.sketch.border_share() < CLOSED {
            return Err(Refusal::NotArt);
        }
        let cause = format!(
            "{} is wall, but {} could be wall or floor",
            names(walls),
            name(symbol)
        );
        return Err(grid.place_of(symbol).unclear_wall(cause));
    }
    Ok(())
}

fn is_frame(grid: &Grid, symbol: char) -> bool {
    sketch_of(grid, |other| other == symbol).border_share() > 0.5
}

/// A route hangs together, and is no frame around the maze.
fn is_route(grid: &Grid, symbol: char) -> bool {
    let is_frame = is_frame(grid, symbol);
    if symbols::is_usual_floor(symbol) {
        return symbol == '.' || !is_frame;
    }
    // A route of lines and corners, unless they draw the border.
    if matches!(symbol, '|' | '+') && grid.has('-') {
        return grid.at(1, 0) != '|';
    }
    let is_mark = |other: char| grid.count(|counted| counted == other) <= MOST_MARKS;
    let on_route: Vec<char> = grid
        .tallies()
        .iter()
        .map(|tally| tally.symbol)
        .filter(|&other| other == symbol || is_mark(other))
        .collect();
    !is_frame && sketch_of(grid, |other| !on_route.contains(&other)).connected_share() >= 0.8
}
