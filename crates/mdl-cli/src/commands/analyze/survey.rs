//! What is known of one maze, in its file's own units, and the forms of it that programs read.

use mdl_core::{Cell, Direction, Distances, Maze, Statistics};
use serde::Serialize;

use crate::load::Scale;
use crate::outcome::Failure;
use crate::place::Place;
use crate::report::{csv_file_name, json_line};

pub struct Survey<'a> {
    pub file: String,
    pub maze: &'a Maze,
    pub scale: Scale,
    pub rows: u32,
    pub cols: u32,
    pub distances: Distances,
    pub statistics: Statistics,
    pub open: usize,
    pub goals: usize,
    /// The open places that reach no goal.
    pub cut_off: usize,
    /// The greatest distance; `None` without a goal.
    pub farthest: Option<u32>,
    pub start: Option<(u32, u32)>,
    /// Every cell from the start on, the doors between rooms too.
    pub route: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    rows: u32,
    cols: u32,
    is_reachable: bool,
    perfect: bool,
    loops: u64,
    components: u64,
    dead_ends: u64,
    junctions: u64,
    distances: Vec<Vec<i32>>,
    directions: Vec<String>,
    /// Absent without a start, and null without a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<Vec<(u32, u32)>>>,
}

impl<'a> Survey<'a> {
    pub fn new(file: String, maze: &'a Maze, scale: Scale) -> Self {
        let (rows, cols) = scale.size(maze);
        let distances = maze.distances(maze.exits());
        let (mut open, mut goals, mut cut_off, mut farthest) = (0, 0, 0, None);
        let places = (0..rows).flat_map(|row| (0..cols).filter_map(move |col| scale.to_cell(row, col)));
        places.filter(|&cell| maze.is_open(cell)).map(|cell| distances.steps(cell)).for_each(|steps| {
            open += 1;
            goals += usize::from(steps == Some(0));
            cut_off += usize::from(steps.is_none());
            farthest = farthest.max(steps);
        });
        let (statistics, farthest) = (maze.statistics(), farthest.map(|steps| steps / scale.divisor()));
        Self {
            file,
            maze,
            scale,
            rows,
            cols,
            distances,
            statistics,
            open,
            goals,
            cut_off,
            farthest,
            start: None,
            route: None,
        }
    }

    pub fn start_at(&mut self, place: Place) -> Result<(), Failure> {
        let cell = place.cell("--from-cell", &self.file, self.maze, self.scale)?;
        (self.start, self.route) = (self.scale.from_cell(cell), self.distances.route_from(cell));
        Ok(())
    }

    /// The cells of a row, as the file counts them.
    pub fn row(&self, row: u32) -> impl Iterator<Item = Cell> {
        (0..self.cols).filter_map(move |col| self.scale.to_cell(row, col))
    }

    pub fn steps(&self, cell: Cell) -> Option<u32> {
        self.distances.steps(cell).map(|steps| steps / self.scale.divisor())
    }

    pub fn arrow(&self, cell: Cell) -> char {
        match self.distances.direction(cell) {
            Some(Direction::Up) => '^',
            Some(Direction::Down) => 'v',
            Some(Direction::Left) => '<',
            Some(_) => '>',
            None if self.distances.steps(cell).is_some() => 'X',
            None if self.maze.is_open(cell) => ' ',
            None => '#',
        }
    }

    pub fn path(&self) -> Option<Vec<(u32, u32)>> {
        Some(self.route.as_ref()?.iter().filter_map(|&cell| self.scale.from_cell(cell)).collect())
    }

    pub fn json(&self) -> Vec<u8> {
        let distance = |cell| self.steps(cell).map_or(-1, u32::cast_signed);
        let json = Json {
            file: &self.file,
            rows: self.rows,
            cols: self.cols,
            is_reachable: self.distances.is_reachable(),
            perfect: self.statistics.is_perfect(),
            loops: self.statistics.loops(),
            components: self.statistics.components(),
            dead_ends: self.statistics.dead_ends(),
            junctions: self.statistics.junctions(),
            distances: (0..self.rows).map(|row| self.row(row).map(distance).collect()).collect(),
            directions: (0..self.rows).map(|row| self.row(row).map(|cell| self.arrow(cell)).collect()).collect(),
            path: self.start.map(|_| self.path()),
        };
        json_line(&json)
    }

    pub fn csv_row(&self) -> String {
        let Self { rows, cols, open, goals, cut_off, statistics, .. } = self;
        let file = csv_file_name(&self.file);
        let (is_reachable, perfect) = (self.distances.is_reachable(), statistics.is_perfect());
        let (loops, components) = (statistics.loops(), statistics.components());
        let (dead_ends, junctions) = (statistics.dead_ends(), statistics.junctions());
        let farthest = self.farthest.map(|steps| steps.to_string()).unwrap_or_default();
        let steps = match (self.start, self.path()) {
            (None, _) => String::new(),
            (_, None) => ",".into(),
            (_, Some(path)) => format!(",{}", path.len() - 1),
        };
        format!(
            "{file},{rows},{cols},{is_reachable},{perfect},{loops},{components},{dead_ends},{junctions},\
             {open},{goals},{cut_off},{farthest}{steps}\n"
        )
    }
}

pub fn csv_header(has_start: bool) -> String {
    let steps = if has_start { ",steps" } else { "" };
    format!(
        "file,rows,cols,is_reachable,perfect,loops,components,dead_ends,junctions,open,goals,cut_off,farthest{steps}\n"
    )
}

/// The row of a file that could not be analyzed: its name, and every other column empty.
pub fn csv_row_without_survey(file: &str, header: &str) -> String {
    format!("{}{}\n", csv_file_name(file), ",".repeat(header.matches(',').count()))
}
