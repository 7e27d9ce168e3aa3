//! Which open cells are connected.
//!
//! Every keystroke asks this, so it does not flood cell by cell. It finds the runs of open cells in each row, 64
//! cells at a time, and joins the runs that touch. A diagonal step needs both cells beside it open, so four
//! directions reach all that eight do.

use crate::groups::Groups;
use crate::{Cell, Maze, TerrainId};

/// The open cells that can be reached from one cell.
#[derive(Clone, Debug)]
pub struct Region {
    runs: Runs,
    labels: Vec<u32>,
    reached: Option<u32>,
}

/// Everything that can be reached from `start`; nothing if that is a wall.
pub fn reachable_from(maze: &Maze, start: Cell) -> Region {
    let runs = Runs::of(maze);
    let labels = runs.joined(maze).into_labels();
    Region {
        reached: runs.at(start).map(|run| labels[run]),
        runs,
        labels,
    }
}

pub(crate) fn component_count(maze: &Maze) -> usize {
    Runs::of(maze).joined(maze).count()
}

impl Region {
    /// Whether the cell was reached.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.runs
            .at(cell)
            .is_some_and(|run| Some(self.labels[run]) == self.reached)
    }
}

/// The stretches of open cells within a row, numbered in reading order.
#[derive(Clone, Debug)]
struct Runs {
    rows: u32,
    cols: u32,
    /// These have a bit a cell in reading order, and a spare word at the end.
    open: Vec<u64>,
    starts: Vec<u64>,
    /// How many runs start before each word.
    counts: Vec<u32>,
}

impl Runs {
    fn of(maze: &Maze) -> Self {
        let open = open_bits(maze);
        let before = [0].iter().chain(&open);
        let mut starts: Vec<u64> = open
            .iter()
            .zip(before)
            .map(|(word, before)| word & !(word << 1 | before >> 63))
            .collect();
        for first in (0..maze.terrain_ids().len()).step_by(maze.cols() as usize) {
            starts[first / 64] |= open[first / 64] & 1 << (first % 64);
        }
        let counts = starts.iter().scan(0, |count, word| {
            Some(std::mem::replace(count, *count + word.count_ones()))
        });
        Self {
            rows: maze.rows(),
            cols: maze.cols(),
            counts: counts.collect(),
            open,
            starts,
        }
    }

    #[inline]
    fn at(&self, cell: Cell) -> Option<usize> {
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        let is_open = cell.row < self.rows
            && cell.col < self.cols
            && self.open[index / 64] >> (index % 64) & 1 == 1;
        is_open.then(|| self.of_open_cell(index))
    }

    #[inline]
    fn of_open_cell(&self, index: usize) -> usize {
        (self.counts[index / 64] + (self.starts[index / 64] << (63 - index % 64)).count_ones())
            as usize
            - 1
    }

    fn joined(&self, maze: &Maze) -> Groups {
        let mut groups = Groups::new(self.counts.last().copied().unwrap_or_default() as usize);
        let cols = self.cols as usize;
        for (word, first) in (cols..maze.terrain_ids().len()).step_by(64).enumerate() {
            // Two runs that touch do so where the later of them starts.
            let touching = self.open[word] & word_from(&self.open, first);
            let mut contacts = touching & (self.starts[word] | word_from(&self.starts, first));
            while contacts != 0 {
                let below = first + contacts.trailing_zeros() as usize;
                groups.join(self.of_open_cell(below - cols), self.of_open_cell(below));
                contacts &= contacts - 1;
            }
        }

        let rows = if maze.wrap().horizontal() {
            self.rows
        } else {
            0
        };
        let cols = if maze.wrap().vertical() { self.cols } else { 0 };
        let across = (0..rows).map(|row| (Cell::new(row, 0), Cell::new(row, self.cols - 1)));
        let over = (0..cols).map(|col| (Cell::new(0, col), Cell::new(self.rows - 1, col)));
        for (one, other) in across
            .chain(over)
            .filter_map(|(one, other)| self.at(one).zip(self.at(other)))
        {
            groups.join(one, other);
        }
        groups
    }
}

/// The 64 bits from bit `first` on.
fn word_from(bits: &[u64], first: usize) -> u64 {
    ((u128::from(bits[first / 64 + 1]) << 64 | u128::from(bits[first / 64])) >> (first % 64)) as u64
}

fn open_bits(maze: &Maze) -> Vec<u64> {
    let mut is_open = [false; 256];
    maze.terrains()
        .for_each(|(id, terrain)| is_open[id.index()] = terrain.cost().is_some());
    // A comparison is made for many cells at once, and a lookup is not.
    if maze.terrains().count() == 2 {
        pack(maze.terrain_ids(), |id| id == TerrainId::PATH)
    } else {
        pack(maze.terrain_ids(), |id| is_open[id.index()])
    }
}

fn pack(cells: &[TerrainId], is_set: impl Fn(TerrainId) -> bool) -> Vec<u64> {
    let word = |cells: &[TerrainId]| {
        let mut bytes = [0; 64];
        bytes
            .iter_mut()
            .zip(cells)
            .for_each(|(byte, &id)| *byte = u8::from(is_set(id)));
        // The product has the lowest bit of each of the eight bytes in its top byte.
        let gather =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        bytes
            .as_chunks()
            .0
            .iter()
            .rfold(0, |word, eight| word << 8 | gather(eight))
    };
    cells.chunks(64).map(word).chain([0]).collect()
}
