//! Walls that were made out in text art, an array or a picture, and how much they look like a maze.
//!
//! A file like that can be read in several ways. Each reader proposes its readings, and [`choose`]
//! takes the clear winner or reports the tie.

use mdl_core::Cell;

/// A reading wins only if its score leads every other by this much.
const CLEAR_LEAD: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub is_wall: Vec<bool>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// Its even rows and columns were drawn as thin lines.
    pub is_thin: bool,
}

/// One way to read a file.
pub struct Candidate<T> {
    pub sketch: Sketch,
    /// Higher is likelier. See [`Sketch::likeness`].
    pub score: f64,
    /// What the reader needs to describe this reading.
    pub how: T,
}

pub enum Choice<T> {
    Nothing,
    Clear(Candidate<T>),
    /// The best two have different walls, and about the same score.
    Tie(Box<[Candidate<T>; 2]>),
}

pub fn choose<T>(mut candidates: Vec<Candidate<T>>) -> Choice<T> {
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut ranked = candidates.into_iter();
    let Some(best) = ranked.next() else {
        return Choice::Nothing;
    };
    match ranked.find(|other| !other.sketch.has_same_walls(&best.sketch)) {
        Some(second) if best.score - second.score < CLEAR_LEAD => {
            Choice::Tie(Box::new([best, second]))
        }
        _ => Choice::Clear(best),
    }
}

impl Sketch {
    /// It has no ends yet.
    pub fn new(cols: usize, is_wall: Vec<bool>) -> Self {
        Self {
            rows: is_wall.len() / cols.max(1),
            cols,
            is_wall,
            start: None,
            goals: Vec::new(),
            is_thin: false,
        }
    }

    pub fn is_wall_at(&self, cell: Cell) -> bool {
        self.is_wall[cell.row as usize * self.cols + cell.col as usize]
    }

    /// A cell outside is not open.
    pub fn is_open(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols && !self.is_wall_at(cell)
    }

    pub fn is_end(&self, cell: Cell) -> bool {
        self.start == Some(cell) || self.goals.contains(&cell)
    }

    pub fn is_on_border(&self, Cell { row, col }: Cell) -> bool {
        row == 0 || col == 0 || row as usize + 1 == self.rows || col as usize + 1 == self.cols
    }

    /// In reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let cells_of = move |row| (0..self.cols as u32).map(move |col| Cell::new(row, col));
        let cells = (0..self.rows as u32).flat_map(cells_of);
        cells.filter(|&cell| !self.is_wall_at(cell))
    }

    /// The open cells above, below and beside it.
    pub fn neighbours(&self, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
        let around = [
            Cell::new(row.wrapping_sub(1), col),
            Cell::new(row + 1, col),
            Cell::new(row, col.wrapping_sub(1)),
            Cell::new(row, col + 1),
        ];
        around.into_iter().filter(|&cell| self.is_open(cell))
    }

    fn has_same_walls(&self, other: &Self) -> bool {
        self.cols == other.cols && self.is_wall == other.is_wall
    }

    /// From 0 to 3. A maze has a floor that hangs together, and most have a wall around them.
    pub fn likeness(&self) -> f64 {
        2.0 * self.connected_share() + self.border_share()
    }

    /// The share of the border's cells that are walls.
    pub fn border_share(&self) -> f64 {
        let border = self.border();
        let walls = border.iter().filter(|&&cell| self.is_wall_at(cell)).count();
        walls as f64 / border.len().max(1) as f64
    }

    /// The share of the open cells that lie in the largest connected part.
    pub fn connected_share(&self) -> f64 {
        let mut is_done = self.is_wall.clone();
        let mut open = 0;
        let mut largest = 0;
        let mut waiting = Vec::new();
        for first in 0..is_done.len() {
            if is_done[first] {
                continue;
            }
            is_done[first] = true;
            waiting.push(first);
            let mut size = 0;
            while let Some(index) = waiting.pop() {
                size += 1;
                let mut visit = |next: usize| {
                    if !is_done[next] {
                        is_done[next] = true;
                        waiting.push(next);
                    }
                };
                let col = index % self.cols;
                if col > 0 {
                    visit(index - 1);
                }
                if col + 1 < self.cols {
                    visit(index + 1);
                }
                if index >= self.cols {
                    visit(index - self.cols);
                }
                if index + self.cols < self.is_wall.len() {
                    visit(index + self.cols);
                }
            }
            open += size;
            largest = largest.max(size);
        }
        f64::from(largest) / f64::from(open.max(1))
    }

    /// The cells around the edge, clockwise from the top left.
    pub fn border(&self) -> Vec<Cell> {
        let last_row = self.rows.saturating_sub(1) as u32;
        let last_col = self.cols.saturating_sub(1) as u32;
        let mut cells = Vec::new();
        cells.extend((0..last_col).map(|col| Cell::new(0, col)));
        cells.extend((0..last_row).map(|row| Cell::new(row, last_col)));
        cells.extend((1..=last_col).rev().map(|col| Cell::new(last_row, col)));
        cells.extend((1..=last_row).rev().map(|row| Cell::new(row, 0)));
        cells
    }

    /// The gaps in the border, in reading order. A wide gap counts once, at its middle.
    pub fn openings(&self) -> Vec<Cell> {
        let mut border = self.border();
        // Start at a wall, so that no gap is split in two.
        let Some(first_wall) = border.iter().position(|&cell| self.is_wall_at(cell)) else {
            return Vec::new();
        };
        border.rotate_left(first_wall);
        let gaps = border.split(|&cell| self.is_wall_at(cell));
        let mut openings: Vec<Cell> = gaps
            .filter(|gap| !gap.is_empty())
            .map(|gap| gap[(gap.len() - 1) / 2])
            .collect();
        openings.sort_unstable();
        openings
    }

    /// Makes the border's gaps the ends, if it is a real wall with exactly two. Says whether it
    /// did.
    pub fn take_openings_as_ends(&mut self) -> bool {
        const LEAST_BORDER_SHARE: f64 = 0.6;
        let [start, goal] = self.openings()[..] else {
            return false;
        };
        if self.border_share() < LEAST_BORDER_SHARE {
            return false;
        }
        self.start = Some(start);
        self.goals = vec![goal];
        true
    }
}
