//! Where on its grid the maze lies, among margins, frames, titles and legends.

use std::ops::Range;

use super::cells::{Seen, SeenCells};
use super::lattice::Band;

/// A line of cells with this much wall can be the maze's border.
const BORDER_SHARE: f64 = 0.6;
/// With more unclear cells than this, a line of them is not the maze's.
const MOST_UNCLEAR_SHARE: f64 = 0.25;

/// A line with no more wall than this may be a stray mark.
const FEW_WALLS: f64 = 0.15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// What a row or a column of cells holds, posts aside.
#[derive(Clone, Copy, Default)]
struct Line {
    walls: usize,
    open: usize,
    unclear: usize,
    cropped: usize,
    /// How often it turns from wall to open or back.
    changes: usize,
    is_between_rooms: bool,
}

impl Line {
    fn of(cells: impl Iterator<Item = Seen>, is_between_rooms: bool) -> Self {
        let mut line = Self {
            is_between_rooms,
            ..Self::default()
        };
        let mut previous = None;
        for seen in cells {
            match seen {
                Seen::Wall => line.walls += 1,
                Seen::Open => line.open += 1,
                Seen::Unclear { .. } => line.unclear += 1,
                Seen::Cropped => line.cropped += 1,
            }
            if matches!(seen, Seen::Wall | Seen::Open) {
                line.changes += usize::from(previous.is_some_and(|previous| previous != seen));
                previous = Some(seen);
            }
        }
        line
    }

    fn share(&self, count: usize) -> f64 {
        count as f64 / (self.walls + self.open + self.unclear).max(1) as f64
    }

    fn is_border(&self) -> bool {
        self.share(self.walls) >= BORDER_SHARE
    }

    fn is_cropped(&self) -> bool {
        self.cropped > 0 && self.walls + self.open + self.unclear == 0
    }

    fn is_garbled(&self) -> bool {
        self.share(self.unclear) > MOST_UNCLEAR_SHARE
    }
}

pub fn find(cells: &SeenCells) -> Option<Extent> {
    let mut extent = Extent {
        rows: 0..cells.rows.len(),
        cols: 0..cells.cols.len(),
    };
    let is_thin = cells.rows.iter().any(|band| band.is_line);
    let is_post = |row: &Band, col: &Band| row.is_line && col.is_line;

    // A wide margin makes the border look gappy, so the first round takes all that has walls. Each
    // later round judges the lines of one axis within what is known of the other.
    for round in 0..3 {
        let before = extent.clone();
        let rows = (0..cells.rows.len()).map(|row| {
            let cols = extent
                .cols
                .clone()
                .filter(|&col| !is_post(&cells.rows[row], &cells.cols[col]));
            Line::of(cols.map(|col| cells.at(row, col)), cells.rows[row].is_line)
        });
        extent.rows = span(&rows.collect::<Vec<_>>(), round, is_thin)?;
        let cols = (0..cells.cols.len()).map(|col| {
            let rows = extent
                .rows
                .clone()
                .filter(|&row| !is_post(&cells.rows[row], &cells.cols[col]));
            Line::of(rows.map(|row| cells.at(row, col)), cells.cols[col].is_line)
        });
        extent.cols = span(&cols.collect::<Vec<_>>(), round, is_thin)?;
        if round > 0 && extent == before {
            break;
        }
    }
    Some(extent)
}

fn span(lines: &[Line], round: usize, is_thin: bool) -> Option<Range<usize>> {
    if round == 0 {
        let first = lines.iter().position(|line| line.walls > 0)?;
        let last = lines.iter().rposition(|line| line.walls > 0)?;
        return Some(first..last + 1);
    }
    let middle = busiest(lines)?;
    let before: Vec<Line> = lines[..=middle].iter().rev().copied().collect();
    let first = middle + 1 - reach(&before, is_thin)?;
    let end = middle + reach(&lines[middle..], is_thin)?;
    Some(first..end)
}

/// The line with half of all the changes on each side, which is surely in the maze.
fn busiest(lines: &[Line]) -> Option<usize> {
    let total: usize = lines.iter().map(|line| line.changes).sum();
    let mut so_far = 0;
    lines.iter().position(|line| {
        so_far += line.changes;
        2 * so_far > total
    })
}

/// How many of these lines, which lead outward from the middle, belong to the maze.
fn reach(lines: &[Line], is_thin: bool) -> Option<usize> {
    let mut count = 1;
    while let Some(line) = lines.get(count) {
        if line.is_cropped() && lines[count - 1].walls > 0 {
            return Some(count + 1);
        }
        let is_margin =
            line.walls == 0 && lines[count - 1].is_border() && !goes_on(&lines[count..], is_thin);
        let is_solid_rooms = is_thin && !line.is_between_rooms && line.open == 0;
        if line.is_garbled() || is_margin || is_solid_rooms {
            break;
        }
        count += 1;
    }

    if is_thin {
        let is_outer_wall = |line: &Line| line.is_between_rooms && line.is_border();
        let last = lines[..count].iter().rposition(is_outer_wall)?;
        // Walls beyond it would be lost: it is an inner wall, and the maze has no border here.
        let has_walls_beyond = lines[last + 1..count]
            .iter()
            .any(|line| line.share(line.walls) > FEW_WALLS);
        return if has_walls_beyond {
            None
        } else {
            Some(last + 1)
        };
    }

    // One open line at the picture's edge is a maze's without a border. More are a margin.
    let blank = lines[..count]
        .iter()
        .rev()
        .take_while(|line| line.walls == 0)
        .count();
    if blank > 1 || count < lines.len() {
        count -= blank.min(count - 1);
    }
    // Likewise for a margin in the walls' colour, of which the border stays.
    let solid = lines[..count]
        .iter()
        .rev()
        .take_while(|line| line.open == 0)
        .count();
    if solid > 2 {
        count -= solid - 1;
    }
    Some(count)
}

/// Whether walls follow this open line so soon that it is a passage of a maze without a border.
fn goes_on(lines: &[Line], is_thin: bool) -> bool {
    const WIDEST_PASSAGE: usize = 2;
    let next = lines
        .iter()
        .take(WIDEST_PASSAGE + 1)
        .find(|line| line.walls > 0);
    !is_thin && next.is_some_and(|line| line.unclear == 0 && line.share(line.walls) > FEW_WALLS)
}
