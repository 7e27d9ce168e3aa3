//! Finds swaps that move one measure one way. Each opens a door, and shuts another on the loop that
//! this makes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::network::{Door, LinkKind, Network, Place};
use super::survey::{Standing, Survey};
use crate::generate::grid::SIDES;
use crate::generate::random::Random;

/// A swap is the best of so many that are drawn. Better swaps mean fewer, which keeps the look.
const CONTESTANTS: usize = 32;
/// So many doors are drawn in search of one that a random swap can open.
const MOST_DRAWS: usize = 64;

#[derive(Clone, Copy)]
pub struct Swap {
    opened: Door,
    shut: Door,
}

impl Swap {
    pub fn apply(self, network: &mut Network) {
        network.set(self.opened, LinkKind::OpenDoor);
        network.set(self.shut, LinkKind::ShutDoor);
    }

    pub fn undo(self, network: &mut Network) {
        network.set(self.shut, LinkKind::OpenDoor);
        network.set(self.opened, LinkKind::ShutDoor);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    LongerRoute,
    ShorterRoute,
    MoreDecisions,
    FewerDecisions,
    DeeperDecoy,
    /// Until none is deeper than this. Its amounts count the decisions that it adds.
    ShallowerDecoys(u32),
}

/// A change, and how much of it.
#[derive(Clone, Copy)]
pub struct Wish {
    pub change: Change,
    pub enough: u32,
    pub most: u32,
}

struct Offer {
    /// The place whose door back is to be shut.
    cut: Place,
    /// How far it moves the measure.
    amount: u32,
    merit: u32,
    /// Two offers for one change go together, and keep the maze perfect, if these do not overlap.
    claim: RangeInclusive<u32>,
}

/// The two places that a shut door would join. The far one would then hang from the near one.
struct Gap<'a> {
    near: &'a Standing,
    far: &'a Standing,
    far_place: Place,
    steps: u32,
}

pub struct SwapFinder<'a> {
    pub network: &'a Network,
    pub survey: &'a Survey,
    pub random: &'a mut Random,
}

impl SwapFinder<'_> {
    /// At most `most_swaps` that can be applied together.
    pub fn toward(&mut self, wish: Wish, most_swaps: usize) -> Vec<Swap> {
        let mut offers = Vec::new();
        for door in self.network.shut_doors() {
            if let Some(offer) = self.offer(wish.change, door)
                && offer.amount <= wish.most
            {
                offers.push((door, offer));
            }
        }

        let mut swaps = Vec::new();
        let mut claims = BTreeMap::new();
        let mut amount = 0;
        let contestants = if offers.iter().any(|(_, offer)| offer.merit > 0) {
            CONTESTANTS
        } else {
            1
        };
        while !offers.is_empty() && swaps.len() < most_swaps && amount < wish.enough {
            let drawn = (0..contestants).map(|_| self.random.below(offers.len()));
            let best = drawn.max_by_key(|&index| offers[index].1.merit);
            let (opened, offer) = offers.swap_remove(best.unwrap_or(0));
            let (first, last) = offer.claim.into_inner();
            let is_claimed = claims
                .range(..=last)
                .next_back()
                .is_some_and(|(_, &end)| end >= first);
            if !is_claimed
                && amount + offer.amount <= wish.most
                && let Some(shut) = self.survey.door_back(self.network, offer.cut)
            {
                claims.insert(first, last);
                amount += offer.amount;
                swaps.push(Swap { opened, shut });
            }
        }
        swaps
    }

    /// A swap with no aim, to get out of a corner.
    pub fn any(&mut self) -> Option<Swap> {
        let opened = self.any_shut_door()?;
        // Climb from both ends until they meet.
        let mut ends = [opened.place, self.network.link(opened).to()];
        let mut loop_places = Vec::new();
        while ends[0] != ends[1] {
            ends.sort_by_key(|&place| self.survey.places[place].steps);
            loop_places.push(ends[1]);
            ends[1] = self.survey.parent(self.network, ends[1]);
        }
        let cut = loop_places[self.random.below(loop_places.len())];
        let shut = self.survey.door_back(self.network, cut)?;
        Some(Swap { opened, shut })
    }

    /// One beside a place off the route, if it can. The others can only shorten the route.
    fn any_shut_door(&mut self) -> Option<Door> {
        let mut found = None;
        for _ in 0..MOST_DRAWS {
            let door = Door {
                place: self.random.below(self.network.place_count()),
                side: self.random.below(SIDES.len()),
            };
            if self.network.link(door).kind == LinkKind::ShutDoor {
                found = Some(door);
                if !self.survey.places[door.place].is_on_route() {
                    break;
                }
            }
        }
        found
    }

    fn offer(&mut self, change: Change, door: Door) -> Option<Offer> {
        let link = self.network.link(door);
        let survey = self.survey;
        let gap = Gap {
            near: &survey.places[door.place],
            far: &survey.places[link.to()],
            far_place: link.to(),
            steps: link.steps(),
        };
        match change {
            Change::LongerRoute | Change::ShorterRoute => self.reroute(&gap, change),
            _ if gap.far.is_on_route() => None,
            Change::MoreDecisions => self.add_branch(&gap),
            Change::FewerDecisions => self.merge_branch(&gap),
            Change::DeeperDecoy => self.deepen(&gap),
            Change::ShallowerDecoys(limit) => self.lift(&gap, limit),
        }
    }

    /// Leads the route through the gap, and cuts the stretch that it goes round.
    fn reroute(&mut self, gap: &Gap, change: Change) -> Option<Offer> {
        let (first, last) = (gap.near.anchor, gap.far.anchor);
        if first >= last {
            return None;
        }
        let stretch = (gap.far.steps - gap.far.depth) - (gap.near.steps - gap.near.depth);
        let detour = gap.near.depth + gap.steps + gap.far.depth;
        let helps = match change {
            Change::LongerRoute => detour > stretch,
            _ => detour < stretch,
        };
        if !helps {
            return None;
        }
        let cut = first as usize + 1 + self.random.below((last - first) as usize);
        Some(Offer {
            cut: self.survey.route[cut],
            amount: detour.abs_diff(stretch),
            merit: 0,
            claim: first..=last,
        })
    }

    /// Hangs a part of a branch from a place of the route that has none.
    fn add_branch(&self, gap: &Gap) -> Option<Offer> {
        let is_mouth = gap.far.mouth as Place == gap.far_place;
        let takes_one_away = is_mouth && self.survey.has_one_choice(gap.far.anchor);
        if !self.would_decide(gap) || takes_one_away {
            return None;
        }
        Some(gap.move_far_place(1, 0))
    }

    /// Hangs a whole branch from a larger one, or from a place that is a decision anyway.
    fn merge_branch(&self, gap: &Gap) -> Option<Offer> {
        let weight = |standing: &Standing| {
            (
                self.survey.places[standing.mouth as Place].size,
                standing.mouth,
            )
        };
        let is_host = if gap.near.is_on_route() {
            !self.would_decide(gap)
        } else {
            weight(gap.near) > weight(gap.far)
        };
        if !is_host || gap.near.anchor == gap.far.anchor || self.survey.is_goal(gap.far.anchor) {
            return None;
        }
        Some(Offer {
            cut: gap.far.mouth as Place,
            amount: self.survey.has_one_choice(gap.far.anchor).into(),
            merit: 0,
            claim: gap.far.mouth..=gap.far.mouth,
        })
    }

    /// Hangs a part of a branch so deep that it makes a new longest decoy.
    fn deepen(&self, gap: &Gap) -> Option<Offer> {
        let bottom = gap.near.depth + gap.steps + (gap.far.bottom - gap.far.depth);
        if bottom <= self.survey.longest_decoy || gap.far.leads_to(gap.near) {
            return None;
        }
        let amount = bottom - self.survey.longest_decoy;
        Some(Offer {
            // Two of these could hang from each other.
            claim: 0..=u32::MAX,
            ..gap.move_far_place(amount, amount)
        })
    }

    /// Gives a part that reaches too deep a shorter way to the route.
    fn lift(&self, gap: &Gap, limit: u32) -> Option<Offer> {
        let depth = gap.near.depth + gap.steps;
        if gap.far.bottom <= limit || depth >= gap.far.depth {
            return None;
        }
        let gain = (gap.far.depth - depth).min(gap.far.bottom - limit);
        Some(gap.move_far_place(
            self.would_decide(gap).into(),
            gain.saturating_mul(gap.far.size),
        ))
    }

    /// Whether opening the gap makes its near place a decision.
    fn would_decide(&self, gap: &Gap) -> bool {
        gap.near.is_on_route() && self.survey.is_undecided(gap.near.anchor)
    }
}

impl Gap<'_> {
    /// The far place takes along all that it leads to.
    fn move_far_place(&self, amount: u32, merit: u32) -> Offer {
        let place = self.far_place as u32;
        Offer {
            cut: self.far_place,
            amount,
            merit,
            claim: place..=place,
        }
    }
}
