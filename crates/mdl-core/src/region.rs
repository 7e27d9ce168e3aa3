//! Which open cells are connected.
//!
//! Every keystroke asks this, so it does not flood cell by cell. It finds the stretches of open
//! cells in each row, 64 cells at a time, and joins the stretches that touch. A diagonal step needs
//! both cells beside it open, so four directions reach all that eight do.

use crate::union_find::UnionFind;
use crate::{Cell, Maze, TerrainId};

const WORD_BITS: usize = 64;

/// The open cells that can be reached from one cell.
#[derive(Clone, Debug)]
pub struct Region {
    stretches: Stretches,
    /// The component that each stretch belongs to.
    components: Vec<u32>,
    start_component: Option<u32>,
}

/// Everything that can be reached from `start`; nothing if that is a wall.
pub fn reachable_from(maze: &Maze, start: Cell) -> Region {
    let stretches = Stretches::of(maze);
    let components = stretches.join_touching(maze).into_roots();
    let start_component = stretches.at(start).map(|stretch| components[stretch]);
    Region {
        stretches,
        components,
        start_component,
    }
}

pub(crate) fn component_count(maze: &Maze) -> usize {
    Stretches::of(maze).join_touching(maze).group_count()
}

impl Region {
    /// Whether the cell was reached.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        match self.stretches.at(cell) {
            Some(stretch) => Some(self.components[stretch]) == self.start_component,
            None => false,
        }
    }
}

/// The unbroken stretches of open cells within a row, numbered in reading order.
///
/// `open` and `starts` have a bit for each cell in reading order, and a spare word at the end.
#[derive(Clone, Debug)]
struct Stretches {
    rows: u32,
    cols: u32,
    open: Vec<u64>,
    /// The first cell of each stretch.
    starts: Vec<u64>,
    /// How many stretches start before each word.
    starts_before: Vec<u32>,
}

impl Stretches {
    fn of(maze: &Maze) -> Self {
        let open = open_bits(maze);

        // A stretch starts at an open cell that follows a wall.
        let mut starts = open.clone();
        let mut previous_word = 0;
        for word in &mut starts {
            let follows_open = (*word << 1) | (previous_word >> (WORD_BITS - 1));
            previous_word = *word;
            *word &= !follows_open;
        }

        // One also starts at an open cell in the first column.
        for row_start in (0..maze.terrain_ids().len()).step_by(maze.cols() as usize) {
            let word = row_start / WORD_BITS;
            starts[word] |= open[word] & (1 << (row_start % WORD_BITS));
        }

        let mut starts_before = Vec::with_capacity(starts.len());
        let mut count = 0;
        for word in &starts {
            starts_before.push(count);
            count += word.count_ones();
        }

        Self {
            rows: maze.rows(),
            cols: maze.cols(),
            open,
            starts,
            starts_before,
        }
    }

    fn count(&self) -> usize {
        // Every stretch starts before the spare word.
        self.starts_before.last().copied().unwrap_or_default() as usize
    }

    /// The stretch that holds the cell, if that is open.
    #[inline]
    fn at(&self, cell: Cell) -> Option<usize> {
        if cell.row >= self.rows || cell.col >= self.cols {
            return None;
        }
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        if (self.open[index / WORD_BITS] >> (index % WORD_BITS)) & 1 == 0 {
            return None;
        }
        Some(self.at_open_cell(index))
    }

    /// An open cell is in the last stretch that starts at it or before it.
    #[inline]
    fn at_open_cell(&self, index: usize) -> usize {
        let word = index / WORD_BITS;
        let starts_up_to_cell = self.starts[word] << (WORD_BITS - 1 - index % WORD_BITS);
        (self.starts_before[word] + starts_up_to_cell.count_ones()) as usize - 1
    }

    fn join_touching(&self, maze: &Maze) -> UnionFind {
        let mut groups = UnionFind::new(self.count());
        let cols = self.cols as usize;

        // Compare each word of cells with the cells one row below them.
        let words_below = (cols..maze.terrain_ids().len()).step_by(WORD_BITS);
        for (word, first_below) in words_below.enumerate() {
            let both_open = self.open[word] & word_from(&self.open, first_below);
            // Two stretches that touch do so where the later of them starts.
            let either_starts = self.starts[word] | word_from(&self.starts, first_below);
            let mut contacts = both_open & either_starts;
            while contacts != 0 {
                let below = first_below + contacts.trailing_zeros() as usize;
                groups.join(self.at_open_cell(below - cols), self.at_open_cell(below));
                // Clear the lowest bit.
                contacts &= contacts - 1;
            }
        }

        // Join across the edges that wrap.
        if maze.wrap().horizontal() {
            for row in 0..self.rows {
                self.join_cells(
                    &mut groups,
                    Cell::new(row, 0),
                    Cell::new(row, self.cols - 1),
                );
            }
        }
        if maze.wrap().vertical() {
            for col in 0..self.cols {
                self.join_cells(
                    &mut groups,
                    Cell::new(0, col),
                    Cell::new(self.rows - 1, col),
                );
            }
        }
        groups
    }

    fn join_cells(&self, groups: &mut UnionFind, one: Cell, other: Cell) {
        if let Some(one) = self.at(one)
            && let Some(other) = self.at(other)
        {
            groups.join(one, other);
        }
    }
}

/// The 64 bits from bit `first` on.
fn word_from(bits: &[u64], first: usize) -> u64 {
    let high = u128::from(bits[first / WORD_BITS + 1]);
    let low = u128::from(bits[first / WORD_BITS]);
    (((high << WORD_BITS) | low) >> (first % WORD_BITS)) as u64
}

fn open_bits(maze: &Maze) -> Vec<u64> {
    // A comparison is made for many cells at once, and a lookup is not.
    let has_only_wall_and_path = maze.terrains().count() == 2;
    if has_only_wall_and_path {
        return pack(maze.terrain_ids(), |id| id == TerrainId::PATH);
    }
    let mut is_open = [false; TerrainId::COUNT];
    for (id, terrain) in maze.terrains() {
        is_open[id.index()] = terrain.cost().is_some();
    }
    pack(maze.terrain_ids(), |id| is_open[id.index()])
}

/// A bit for each cell, and a spare word.
fn pack(cells: &[TerrainId], is_set: impl Fn(TerrainId) -> bool) -> Vec<u64> {
    let mut words = Vec::with_capacity(cells.len().div_ceil(WORD_BITS) + 1);
    for chunk in cells.chunks(WORD_BITS) {
        let mut bytes = [0; WORD_BITS];
        for (byte, &id) in bytes.iter_mut().zip(chunk) {
            *byte = u8::from(is_set(id));
        }
        words.push(bytes_to_bits(&bytes));
    }
    words.push(0);
    words
}

/// Each byte is 0 or 1. The first becomes the lowest bit.
#[inline]
fn bytes_to_bits(bytes: &[u8; WORD_BITS]) -> u64 {
    /// Multiplying by this gathers the lowest bit of each of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, _) = bytes.as_chunks::<8>();
    let mut word = 0;
    for &eight in eights.iter().rev() {
        let bits = u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
        word = (word << 8) | bits;
    }
    word
}
