//! The order of the lanes on each shared link between two cells.
//!
//! Steps are placed one by one, each where it crosses the fewest lanes that are there already. Two
//! trails therefore keep their sides along a shared stretch, and cross only where they part.

use mdl_core::{Direction, Maze};
use rustc_hash::FxHashMap;

use crate::trail::Trail;

/// More could not be told apart, so further trails are drawn over the last one.
const MOST_LANES: usize = 32;
/// A crossing that is certain weighs this much more than one that later steps could still avoid.
const CERTAIN: i32 = 4;
/// How many steps two trails are followed to see where they part. A trail that goes round and
/// round would otherwise be followed to its end from every link.
const LOOKAHEAD: usize = 1 << 12;

/// A link belongs to the cell from which it leads right, down or diagonally down.
pub const LINKS_PER_CELL: u32 = 4;

// Headings and turns are counted in eighths of a turn, clockwise. Heading 0 is right.
const HALF_TURN: u8 = 4;
const FULL_TURN: u8 = 8;

/// A step's lane, counted from the left as it walks, and how many lanes there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub index: u8,
    pub count: u8,
}

impl Lane {
    pub const ALONE: Self = Self { index: 0, count: 1 };
}

#[derive(Clone, Copy)]
pub struct Step {
    /// [`LINKS_PER_CELL`] times the index of the link's cell, plus its heading from that cell.
    pub link: u32,
    heading: u8,
}

impl Step {
    /// Whether it leaves the cell that the link belongs to.
    fn follows_link(self) -> bool {
        self.heading < HALF_TURN
    }
}

pub fn steps(trail: &Trail, maze: &Maze) -> impl Iterator<Item = Step> {
    let mut cell = trail.start();
    trail.directions().map_while(move |direction| {
        let from = cell;
        cell = maze.offset(from, direction, 1)?;
        let heading = heading_of(direction);
        let owner = if heading < HALF_TURN { from } else { cell };
        let owner_index = owner.row * maze.cols() + owner.col;
        let link = owner_index * LINKS_PER_CELL + u32::from(heading % HALF_TURN);
        Some(Step { link, heading })
    })
}

fn heading_of(direction: Direction) -> u8 {
    // Laid out as the neighbours of a cell are. The middle one is never used.
    const HEADINGS: [[u8; 3]; 3] = [[5, 6, 7], [4, 0, 0], [3, 2, 1]];
    let (down, right) = direction.delta();
    HEADINGS[(down + 1) as usize][(right + 1) as usize]
}

/// The turn from one heading to another.
fn clockwise_turn(from: u8, to: u8) -> u8 {
    (to + FULL_TURN - from) % FULL_TURN
}

/// One step of one trail, followed forwards or backwards.
#[derive(Clone, Copy, PartialEq)]
struct Pass {
    trail: u32,
    index: u32,
    reversed: bool,
}

impl Pass {
    fn forwards(trail: usize, index: usize) -> Self {
        Self {
            trail: trail as u32,
            index: index as u32,
            reversed: false,
        }
    }

    fn turned(self) -> Self {
        Self {
            reversed: !self.reversed,
            ..self
        }
    }
}

/// Where a line crosses the border of a cell. Ports are ordered clockwise around the cell,
/// starting from a lane that leaves it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Port {
    turn: u8,
    lane: u8,
}

impl Port {
    /// Whether a line that comes in here turns back, as it leaves by the same link.
    fn turns_back(self) -> bool {
        self.turn == 0 || self.turn == FULL_TURN
    }
}

pub struct Road {
    /// The steps of each trail.
    trails: Vec<Vec<Step>>,
    /// The first pass in each lane, from left to right at the link's own heading.
    links: FxHashMap<u32, Vec<Pass>>,
}

impl Road {
    pub fn new(trail_count: usize) -> Self {
        Self {
            trails: vec![Vec::new(); trail_count],
            links: FxHashMap::default(),
        }
    }

    /// Gives each step on a shared link a lane.
    pub fn add_trail(&mut self, trail: usize, steps: Vec<Step>, is_shared: impl Fn(u32) -> bool) {
        self.trails[trail] = steps;
        for index in 0..self.trails[trail].len() {
            if is_shared(self.trails[trail][index].link) {
                self.place(Pass::forwards(trail, index));
            }
        }
    }

    /// The lane of each of a trail's steps.
    pub fn lanes_of(&self, trail: usize) -> Vec<Lane> {
        (0..self.trails[trail].len())
            .map(|index| self.lane(Pass::forwards(trail, index)))
            .collect()
    }

    fn step(&self, pass: Pass) -> Step {
        let mut step = self.trails[pass.trail as usize][pass.index as usize];
        if pass.reversed {
            step.heading = (step.heading + HALF_TURN) % FULL_TURN;
        }
        step
    }

    fn heading(&self, pass: Pass) -> u8 {
        self.step(pass).heading
    }

    fn next(&self, pass: Pass) -> Option<Pass> {
        let index = if pass.reversed {
            pass.index.checked_sub(1)?
        } else {
            pass.index + 1
        };
        if index as usize >= self.trails[pass.trail as usize].len() {
            return None;
        }
        Some(Pass { index, ..pass })
    }

    /// A trail that comes by again in the same direction takes the lane it had.
    fn own_lane(&self, pass: Pass, lanes: &[Pass]) -> Option<usize> {
        let heading = self.heading(Pass {
            reversed: false,
            ..pass
        });
        lanes
            .iter()
            .position(|&other| other.trail == pass.trail && self.heading(other) == heading)
    }

    fn lane(&self, pass: Pass) -> Lane {
        let step = self.step(pass);
        let Some(lanes) = self.links.get(&step.link) else {
            return Lane::ALONE;
        };
        let last = lanes.len() - 1;
        let on_link = self.own_lane(pass, lanes).unwrap_or(last);
        let index = if step.follows_link() {
            on_link
        } else {
            last - on_link
        };
        Lane {
            index: index as u8,
            count: lanes.len() as u8,
        }
    }

    /// Opens a lane for a pass, unless it has one or the link is full.
    fn place(&mut self, pass: Pass) {
        let step = self.step(pass);
        let lanes: &[Pass] = match self.links.get(&step.link) {
            Some(lanes) => lanes,
            None => &[],
        };
        if lanes.len() >= MOST_LANES || self.own_lane(pass, lanes).is_some() {
            return;
        }

        // Move across the lanes from the left, and add up what each move gains.
        let mut gain = 0;
        let mut best_gain = 0;
        let mut lanes_on_the_left = 0;
        for passed in 1..=lanes.len() {
            let on_link = if step.follows_link() {
                passed - 1
            } else {
                lanes.len() - passed
            };
            let mut other = lanes[on_link];
            if self.heading(other) != step.heading {
                other = other.turned();
            }
            gain += self.pull_to_the_right(pass, other);
            // Of equal places the rightmost wins, so trails keep right.
            if gain >= best_gain {
                best_gain = gain;
                lanes_on_the_left = passed;
            }
        }

        let on_link = if step.follows_link() {
            lanes_on_the_left
        } else {
            lanes.len() - lanes_on_the_left
        };
        self.links
            .entry(step.link)
            .or_default()
            .insert(on_link, pass);
    }

    /// How much `pass` should lie to the right of `other`, which has the same heading. It is
    /// negative for the left.
    fn pull_to_the_right(&self, pass: Pass, other: Pass) -> i32 {
        // The side that each comes from settles it. If one starts here, or `other` comes from this
        // very step, only what lies ahead counts.
        let Some(my_origin) = self.next(pass.turned()) else {
            return self.pull_ahead(pass, other);
        };
        let their_origin = match self.next(other.turned()) {
            Some(origin) if origin != pass => origin,
            _ => return self.pull_ahead(pass, other),
        };
        let heading = self.heading(other);
        let lane = self.lane(other).index;
        let mine = self.port(my_origin, heading, lane);
        let theirs = self.port(their_origin, heading, lane);

        let mut pull = CERTAIN * theirs.cmp(&mine) as i32;
        if theirs.turns_back() && !mine.turns_back() {
            pull += self.pull_ahead(pass, other);
        }
        pull
    }

    /// Where a pass leaves a cell, clockwise from the lane that leaves it with this heading.
    fn port(&self, pass: Pass, from_heading: u8, from_lane: u8) -> Port {
        let lane = self.lane(pass).index;
        let mut turn = clockwise_turn(from_heading, self.heading(pass));
        // A lane to the left on the same link is reached last.
        if turn == 0 && lane < from_lane {
            turn = FULL_TURN;
        }
        Port { turn, lane }
    }

    /// 1 if `pass` leaves `other` to the right where they part, -1 if it leaves to the left, and 0
    /// if they never part or one of them turns back.
    fn pull_ahead(&self, mut pass: Pass, mut other: Pass) -> i32 {
        for _ in 0..LOOKAHEAD {
            let Some(mine) = self.next(pass) else { break };
            let Some(theirs) = self.next(other) else {
                break;
            };
            // Counted from straight back, a turn to the left is smaller than one to the right.
            let back = self.heading(pass.turned());
            let my_turn = clockwise_turn(back, self.heading(mine));
            let their_turn = clockwise_turn(back, self.heading(theirs));
            if my_turn != their_turn {
                if my_turn == 0 || their_turn == 0 {
                    return 0;
                }
                return my_turn.cmp(&their_turn) as i32;
            }
            pass = mine;
            other = theirs;
        }
        0
    }
}
