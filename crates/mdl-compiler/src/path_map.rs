//! The source map of paths: where each path is in the text, and where it starts and ends.
//!
//! A path's *place* is its position among the paths of the file, which need not be its number.

use std::ops::Range;

use mdl_core::Cell;
use rustc_hash::FxHashMap;

/// Every path of a file, in file order.
#[derive(Clone, Debug, Default)]
pub struct PathMap {
    paths: Vec<PathInfo>,
    by_number: Places,
    /// Every so many moves of each long path, so that a lookup neither expands a path nor reads all
    /// of it.
    checkpoints: Vec<Checkpoint>,
}

/// The place of each path number. Paths are mostly numbered from 1 up, and a list finds those
/// without hashing.
#[derive(Clone, Debug, Default)]
struct Places {
    /// Indexed by number. An unused number has [`Self::NONE`].
    low: Vec<u32>,
    /// The numbers that are past the end of `low`.
    high: FxHashMap<i64, u32>,
}

impl Places {
    const NONE: u32 = u32::MAX;

    #[inline]
    fn get(&self, number: i64) -> Option<u32> {
        let place = match usize::try_from(number) {
            Ok(index) if index < self.low.len() => self.low[index],
            _ => *self.high.get(&number)?,
        };
        if place == Self::NONE {
            return None;
        }
        Some(place)
    }

    #[inline]
    fn get_or_insert(&mut self, number: i64, place: u32) -> u32 {
        let slot = match usize::try_from(number) {
            Ok(index) if index < self.low.len() => &mut self.low[index],
            _ => self.high.entry(number).or_insert(Self::NONE),
        };
        if *slot == Self::NONE {
            *slot = place;
        }
        *slot
    }
}

#[derive(Clone, Debug)]
pub struct PathInfo {
    pub number: i64,
    pub line: u32,
    pub origin: Origin,
    /// Its first cell and its last one inside the grid. `None` where the start is not known.
    pub ends: Option<(Cell, Cell)>,
    /// The steps it takes inside the grid.
    pub steps: u32,
    /// The steps as written. `None` where the line broke off.
    pub length: Option<u64>,
    /// Its part of the map's checkpoints.
    pub(crate) checkpoints: Range<u32>,
}

impl PathInfo {
    /// Whether it starts on a cell that an endpoint or another path opens.
    pub fn has_borrowed_start(&self) -> bool {
        self.origin != Origin::Cell
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Entrance,
    Exit,
    /// A coordinate, or a start that is not known.
    Cell,
    /// The place of the parent in [`PathMap::all`].
    Fork(u32),
}

/// Where a path stands before one of its moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint {
    /// Where the move starts in its line.
    pub offset: u32,
    /// The index of `cell` in the path.
    pub index: u32,
    pub cell: Cell,
}

impl PathMap {
    pub(crate) const MOVES_PER_CHECKPOINT: usize = 32;

    pub(crate) fn with_capacity(paths: usize) -> Self {
        // Twice as many leaves room for gaps in the numbering.
        let by_number = Places {
            low: vec![Places::NONE; 2 * paths],
            high: FxHashMap::default(),
        };
        Self {
            paths: Vec::with_capacity(paths),
            by_number,
            checkpoints: Vec::new(),
        }
    }

    pub fn all(&self) -> &[PathInfo] {
        &self.paths
    }

    /// The first path with this number.
    pub fn get(&self, number: i64) -> Option<&PathInfo> {
        self.place(number).map(|place| &self.paths[place as usize])
    }

    pub fn on_line(&self, line: u32) -> Option<&PathInfo> {
        let place = self.paths.binary_search_by_key(&line, |path| path.line);
        Some(&self.paths[place.ok()?])
    }

    /// The number after the highest in use. If there is none, it is the lowest free one.
    pub fn next_number(&self) -> i64 {
        let highest = self.paths.iter().map(|path| path.number).max();
        if let Some(next) = highest.unwrap_or(0).checked_add(1) {
            return next;
        }
        (1..)
            .find(|&number| self.place(number).is_none())
            .unwrap_or(1)
    }

    #[inline]
    pub(crate) fn place(&self, number: i64) -> Option<u32> {
        self.by_number.get(number)
    }

    #[inline]
    pub(crate) fn at(&self, place: u32) -> &PathInfo {
        &self.paths[place as usize]
    }

    /// Adds a path, and returns the earlier one with its number, if there is one.
    #[inline]
    pub(crate) fn push(&mut self, path: PathInfo) -> Option<&PathInfo> {
        let place = self.paths.len() as u32;
        let first = self.by_number.get_or_insert(path.number, place);
        self.paths.push(path);
        if first == place {
            return None;
        }
        Some(&self.paths[first as usize])
    }

    pub(crate) fn checkpoint_count(&self) -> u32 {
        self.checkpoints.len() as u32
    }

    pub(crate) fn push_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.push(checkpoint);
    }

    /// The path's last checkpoint before cell `index`.
    pub(crate) fn checkpoint_before(&self, path: &PathInfo, index: u32) -> Option<Checkpoint> {
        let Range { start, end } = path.checkpoints;
        let own = &self.checkpoints[start as usize..end as usize];
        let count_before = own.partition_point(|checkpoint| checkpoint.index < index);
        own[..count_before].last().copied()
    }
}
