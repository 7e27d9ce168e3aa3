//! Which open cells are connected.
//!
//! Every keystroke asks this, so it does not flood cell by cell. It finds the stretches of open
//! cells in each row, 64 cells at a time, and joins the stretches that touch. A diagonal step needs
//! both cells beside it open, so four directions reach all that eight do.

use crate::union_find::UnionFind;
use crate::{Cell, Maze, Moves, TerrainId};

const WORD_BITS: usize = 64;
const MOST_LOOPS_NOTED: usize = 16;

/// Two cells that share a side.
type Link = [Cell; 2];

/// The open cells that can be reached from one cell.
#[derive(Clone, Debug)]
pub struct Region {
    stretches: Stretches,
    /// The component that each stretch belongs to.
    components: Vec<u32>,
    start_component: Option<u32>,
    /// The first links that close a loop, anywhere in the maze.
    loop_links: Vec<Link>,
}

/// Everything that can be reached from `start`; nothing if that is a wall.
pub fn reachable_from(maze: &Maze, start: Cell) -> Region {
    let mut region = Region::empty(maze);
    region.start_component = region.component_at(start);
    region
}

pub(crate) fn component_count(maze: &Maze) -> usize {
    let joined = Stretches::of(maze).join_touching(maze);
    joined.groups.group_count()
}

pub(crate) fn open_cell_count(maze: &Maze) -> usize {
    let words = open_bits(maze).into_iter();
    words.map(|word| word.count_ones() as usize).sum()
}

impl Region {
    /// It knows the parts, and has reached none.
    pub(crate) fn empty(maze: &Maze) -> Self {
        let stretches = Stretches::of(maze);
        let Joined { groups, loop_links } = stretches.join_touching(maze);
        Self {
            stretches,
            components: groups.into_roots(),
            start_component: None,
            loop_links,
        }
    }

    /// The part with the entrance. Without one, the part with the most stretches.
    pub fn main_part(maze: &Maze, entrance: Option<Cell>) -> Self {
        let mut region = Self::empty(maze);
        region.start_component = entrance
            .and_then(|cell| region.component_at(cell))
            .or_else(|| region.largest_component());
        region
    }

    fn largest_component(&self) -> Option<u32> {
        let mut sizes = vec![0_u32; self.components.len()];
        for &component in &self.components {
            sizes[component as usize] += 1;
        }
        // The first wins a tie.
        let components = (0..sizes.len() as u32).rev();
        components.max_by_key(|&component| sizes[component as usize])
    }

    pub(crate) fn component_at(&self, cell: Cell) -> Option<u32> {
        Some(self.components[self.stretches.at(cell)?])
    }

    /// Whether a way leads from one cell to the other, reached or not.
    pub fn connects(&self, one: Cell, other: Cell) -> bool {
        let component = self.component_at(one);
        component.is_some() && component == self.component_at(other)
    }

    /// The first cell of each part that was not reached, in reading order.
    pub fn other_parts(&self) -> impl Iterator<Item = Cell> {
        // A component is known by its first stretch.
        let stretches = (0..).zip(&self.components);
        stretches
            .filter(|&(stretch, &root)| stretch == root && Some(root) != self.start_component)
            .map(|(stretch, _)| self.stretches.first_cell(stretch))
    }

    /// A cell on each of the first few loops. Where it can, that is no junction, so a wall there
    /// would break the loop and cut nothing off.
    pub fn loop_closers(&self, maze: &Maze) -> Vec<Cell> {
        let ways_out = |cell: &Cell| {
            let sides = Moves::Four.directions().iter();
            sides.filter_map(|&side| maze.step(*cell, side)).count()
        };
        let links = self.loop_links.iter().copied();
        let mut closers: Vec<Cell> = links
            .filter_map(|link| link.into_iter().min_by_key(ways_out))
            .collect();
        closers.dedup();
        closers
    }

    /// Whether the cell was reached.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        match self.stretches.at(cell) {
            Some(stretch) => Some(self.components[stretch]) == self.start_component,
            None => false,
        }
    }
}

struct Joined {
    groups: UnionFind,
    loop_links: Vec<Link>,
}

impl Joined {
    #[inline]
    fn has_room(&self) -> bool {
        self.loop_links.len() < MOST_LOOPS_NOTED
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

    fn cell(&self, index: usize) -> Cell {
        let cols = self.cols as usize;
        Cell::new((index / cols) as u32, (index % cols) as u32)
    }

    fn first_cell(&self, stretch: u32) -> Cell {
        let word = self
            .starts_before
            .partition_point(|&count| count <= stretch)
            - 1;
        let mut starts = self.starts[word];
        for _ in self.starts_before[word]..stretch {
            starts &= starts - 1;
        }
        self.cell(word * WORD_BITS + starts.trailing_zeros() as usize)
    }

    fn join_touching(&self, maze: &Maze) -> Joined {
        let mut joined = Joined {
            groups: UnionFind::new(self.count()),
            loop_links: Vec::new(),
        };
        let cols = self.cols as usize;

        let link_above = |below: usize| [self.cell(below - cols), self.cell(below)];

        // Compare each word of cells with the cells one row below them.
        let words_below = (cols..maze.terrain_ids().len()).step_by(WORD_BITS);
        for (word, first_below) in words_below.enumerate() {
            let both_open = self.open[word] & word_from(&self.open, first_below);
            // Two stretches that touch do so where the later of them starts.
            let either_starts = self.starts[word] | word_from(&self.starts, first_below);
            let mut contacts = both_open & either_starts;
            // Where they go on touching, four open cells make a loop.
            let squares = both_open & !either_starts;
            if joined.has_room() && squares != 0 {
                let below = first_below + squares.trailing_zeros() as usize;
                joined.loop_links.push(link_above(below));
            }
            while contacts != 0 {
                let below = first_below + contacts.trailing_zeros() as usize;
                let upper = self.at_open_cell(below - cols);
                let were_apart = joined.groups.join(upper, self.at_open_cell(below));
                if joined.has_room() && !were_apart {
                    joined.loop_links.push(link_above(below));
                }
                // Clear the lowest bit.
                contacts &= contacts - 1;
            }
        }

        // Join across the edges that wrap.
        if maze.wrap().horizontal() {
            for row in 0..self.rows {
                self.join_cells(
                    &mut joined,
                    Cell::new(row, 0),
                    Cell::new(row, self.cols - 1),
                );
            }
        }
        if maze.wrap().vertical() {
            for col in 0..self.cols {
                self.join_cells(
                    &mut joined,
                    Cell::new(0, col),
                    Cell::new(self.rows - 1, col),
                );
            }
        }
        joined
    }

    fn join_cells(&self, joined: &mut Joined, one: Cell, other: Cell) {
        if let Some(one_stretch) = self.at(one)
            && let Some(other_stretch) = self.at(other)
        {
            let were_apart = joined.groups.join(one_stretch, other_stretch);
            if joined.has_room() && !were_apart && one != other {
                joined.loop_links.push([one, other]);
            }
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
