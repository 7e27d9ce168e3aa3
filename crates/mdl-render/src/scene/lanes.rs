//! Which lane each step of each trail takes where trails share the link between two cells.
//!
//! Steps are placed one by one, each where it crosses the fewest lanes that are there already. Two trails therefore
//! keep their sides along a shared stretch, and cross only where they part. Lanes follow from the whole figure, so
//! they are the same in every window and every step of a sequence.

use mdl_core::{Cell, Direction, Maze};
use rustc_hash::FxHashMap;

use crate::figure::Trail;

/// Bounds time and memory: a few characters of source can lap a wrapping maze billions of times.
const MOST_STEPS: u64 = 1 << 22;
/// More could not be told apart, so further trails are drawn over the last one.
const MOST_LANES: usize = 32;
/// A crossing that is certain weighs more than one that later steps could still avoid.
const CERTAIN: i32 = 4;

/// A step's lane, counted from the left as it walks, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub index: u8,
    pub count: u8,
}

impl Lane {
    pub const ALONE: Self = Self { index: 0, count: 1 };
}

/// The lanes of each trail's steps; empty for a trail that is alone all the way.
pub fn assign(trails: &[Trail], maze: &Maze) -> Vec<Vec<Lane>> {
    let walked: Vec<(usize, &Trail)> = trails
        .iter()
        .enumerate()
        .zip(walkable(trails))
        .filter_map(|(trail, is_walkable)| is_walkable.then_some(trail))
        .collect();
    let mut lanes = vec![Vec::new(); trails.len()];
    if walked.is_empty() {
        return lanes;
    }
    // For each cell, a bit for each of its four links that is used, and four more for those used again.
    let mut uses = vec![0_u8; maze.rows() as usize * maze.cols() as usize];
    let mut any_shared = false;
    for step in walked.iter().flat_map(|(_, trail)| steps(trail, maze)) {
        let (bits, bit) = (&mut uses[step.link as usize / 4], 1 << (step.link % 4));
        any_shared |= *bits & bit != 0;
        *bits |= (*bits & bit) << 4 | bit;
    }
    if !any_shared {
        return lanes;
    }
    let mut road = Road {
        walks: vec![Vec::new(); trails.len()],
        links: FxHashMap::default(),
    };
    for &(trail, source) in &walked {
        road.walks[trail] = steps(source, maze).collect();
        for index in 0..road.walks[trail].len() {
            let link = road.walks[trail][index].link;
            if uses[link as usize / 4] & 16 << (link % 4) != 0 {
                road.place(Pass {
                    trail: trail as u32,
                    index: index as u32,
                    reversed: false,
                });
            }
        }
    }
    for (trail, walk) in (0..).zip(&road.walks) {
        let own: Vec<Lane> = (0..walk.len() as u32)
            .map(|index| {
                road.lane(Pass {
                    trail,
                    index,
                    reversed: false,
                })
            })
            .collect();
        if own.iter().any(|lane| lane.count > 1) {
            lanes[trail as usize] = own;
        }
    }
    lanes
}

/// For each trail, whether it can be drawn a step at a time. They share one budget.
pub fn walkable(trails: &[Trail]) -> impl Iterator<Item = bool> {
    let mut budget = MOST_STEPS;
    trails.iter().map(move |trail| {
        budget
            .checked_sub(trail.step_count())
            .map(|rest| budget = rest)
            .is_some()
    })
}

pub fn directions(trail: &Trail) -> impl Iterator<Item = Direction> {
    trail
        .runs()
        .iter()
        .flat_map(|&(direction, steps)| std::iter::repeat_n(direction, steps as usize))
}

#[derive(Clone, Copy)]
struct Step {
    /// Four times the index of the cell from which the link has a heading below 4, plus that heading.
    link: u32,
    /// Eighths of a turn, clockwise from right.
    heading: u8,
}

fn steps(trail: &Trail, maze: &Maze) -> impl Iterator<Item = Step> {
    directions(trail).scan(trail.start(), |at: &mut Cell, direction| {
        let from = std::mem::replace(at, maze.offset(*at, direction, 1)?);
        let (down, right) = direction.delta();
        let heading = [[5, 6, 7], [4, 0, 0], [3, 2, 1]][(down + 1) as usize][(right + 1) as usize];
        let owner = if heading < 4 { from } else { *at };
        Some(Step {
            link: (owner.row * maze.cols() + owner.col) * 4 + u32::from(heading % 4),
            heading,
        })
    })
}

/// One step of one trail, followed forwards or backwards.
#[derive(Clone, Copy, PartialEq)]
struct Pass {
    trail: u32,
    index: u32,
    reversed: bool,
}

impl Pass {
    fn turned(self) -> Self {
        Self {
            reversed: !self.reversed,
            ..self
        }
    }
}

struct Road {
    walks: Vec<Vec<Step>>,
    /// The first pass in each lane, from left to right at the link's own heading.
    links: FxHashMap<u32, Vec<Pass>>,
}

impl Road {
    fn step(&self, pass: Pass) -> Step {
        let step = self.walks[pass.trail as usize][pass.index as usize];
        Step {
            heading: (step.heading + 4 * u8::from(pass.reversed)) % 8,
            ..step
        }
    }

    fn next(&self, pass: Pass) -> Option<Pass> {
        let index = if pass.reversed {
            pass.index.checked_sub(1)?
        } else {
            pass.index + 1
        };
        ((index as usize) < self.walks[pass.trail as usize].len()).then_some(Pass { index, ..pass })
    }

    /// A trail that comes by again in the same direction takes the lane it had.
    fn own_lane(&self, pass: Pass, lanes: &[Pass]) -> Option<usize> {
        let heading = self
            .step(Pass {
                reversed: false,
                ..pass
            })
            .heading;
        lanes
            .iter()
            .position(|&other| other.trail == pass.trail && self.step(other).heading == heading)
    }

    fn lane(&self, pass: Pass) -> Lane {
        let step = self.step(pass);
        let Some(lanes) = self.links.get(&step.link) else {
            return Lane::ALONE;
        };
        let index = self.own_lane(pass, lanes).unwrap_or(lanes.len() - 1);
        let index = if step.heading < 4 {
            index
        } else {
            lanes.len() - 1 - index
        };
        Lane {
            index: index as u8,
            count: lanes.len() as u8,
        }
    }

    fn place(&mut self, pass: Pass) {
        let Step { link, heading } = self.step(pass);
        let lanes = self.links.get(&link).map_or(&[][..], Vec::as_slice);
        if lanes.len() >= MOST_LANES || self.own_lane(pass, lanes).is_some() {
            return;
        }
        // Passing the lanes from the left; of equal places the rightmost wins, so trails keep right.
        let (mut gain, mut best) = (0, (0, 0));
        for passed in 1..=lanes.len() {
            let other = lanes[if heading < 4 {
                passed - 1
            } else {
                lanes.len() - passed
            }];
            gain += self.pull_to_the_right(
                pass,
                Pass {
                    reversed: self.step(other).heading != heading,
                    ..other
                },
            );
            best = best.max((gain, passed));
        }
        let index = if heading < 4 {
            best.1
        } else {
            lanes.len() - best.1
        };
        self.links.entry(link).or_default().insert(index, pass);
    }

    /// How much `pass` should lie to the right of `other`, which has the same heading. Negative for the left.
    fn pull_to_the_right(&self, pass: Pass, other: Pass) -> i32 {
        let behind = |pass: Pass| self.next(pass.turned());
        let origins = behind(pass)
            .zip(behind(other))
            .filter(|&(_, theirs)| theirs != pass);
        let Some((mine, theirs)) = origins else {
            return self.pull_ahead(pass, other);
        };
        // Where a line comes into the cell that both now leave, clockwise from `other`.
        let (heading, index) = (self.step(other).heading, self.lane(other).index);
        let port = |origin: Pass| match (
            (self.step(origin).heading + 8 - heading) % 8,
            self.lane(origin).index,
        ) {
            (0, lane) if lane < index => (8, lane),
            port => port,
        };
        let (mine, theirs) = (port(mine), port(theirs));
        let turns_back = |port: (u8, u8)| port.0.is_multiple_of(8);
        let ahead = if turns_back(theirs) && !turns_back(mine) {
            self.pull_ahead(pass, other)
        } else {
            0
        };
        CERTAIN * theirs.cmp(&mine) as i32 + ahead
    }

    /// 1 if `pass` leaves `other` to the right where they part, -1 if to the left, and 0 if they never do.
    fn pull_ahead(&self, mut pass: Pass, mut other: Pass) -> i32 {
        // A trail that goes round and round would otherwise be followed to its end from every link.
        for _ in 0..1 << 12 {
            let Some((mine, theirs)) = self.next(pass).zip(self.next(other)) else {
                break;
            };
            let turn = |next| (self.step(next).heading + 12 - self.step(pass).heading) % 8;
            match (turn(mine), turn(theirs)) {
                (mine, theirs) if mine == theirs => {}
                (0, _) | (_, 0) => break,
                (mine, theirs) => return mine.cmp(&theirs) as i32,
            }
            (pass, other) = (mine, theirs);
        }
        0
    }
}
