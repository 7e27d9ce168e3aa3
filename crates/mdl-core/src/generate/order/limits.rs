//! What no setting of a network's doors can pass. A value within these limits may still be out of
//! reach, above all in a mask or at an even size.

use std::collections::VecDeque;

use super::network::{Link, LinkKind, Network, Place};
use crate::bounds::Bounds;

/// Through a door in a wall that is one cell thick.
pub const ROOM_STEPS: u32 = 2;

/// `least`, `least + stride` and so on up to `most`. None, if `most` is the smaller.
#[derive(Clone, Copy, Debug)]
pub struct Possible {
    pub least: u32,
    pub most: u32,
    pub stride: u32,
}

impl Possible {
    fn up_to(most: u32, stride: u32) -> Self {
        Self {
            least: 0,
            most: most - most % stride,
            stride,
        }
    }

    pub fn within(self, range: Bounds) -> Self {
        let above_least = |value: u32| value.saturating_sub(self.least);
        let first = above_least(range.least()).div_ceil(self.stride);
        let last = above_least(range.most().min(self.most)) / self.stride;
        Self {
            least: self.least.saturating_add(first.saturating_mul(self.stride)),
            most: range.most().min(self.least + last * self.stride),
            stride: self.stride,
        }
    }
}

pub struct Limits {
    /// With every door open.
    pub shortest_route: u32,
    pub longest_route: u32,
    /// The lengths of any two routes differ by a multiple of this.
    pub route_stride: u32,
    /// From the entrance to the farthest place, with every door open.
    pub reach: u32,
    place_count: u32,
    /// Those through a wall that is two cells thick.
    long_doors: u32,
    /// See [`short_ends`].
    short_ends: u32,
    /// Whether all links off the route have [`ROOM_STEPS`].
    is_regular: bool,
}

impl Limits {
    pub fn of(network: &Network) -> Self {
        let open = AllOpen::explore(network);
        let to_exits = network.exits.iter().map(|&exit| open.steps[exit]);
        let shortest_route = to_exits.min().unwrap_or(0);

        let is_gap = |place| {
            is_stub(network, place) && (place == network.entrance || network.exits == [place])
        };
        let mut long_door_ends = 0;
        let mut route_stride = 0;
        let mut is_regular = network.exits.len() == 1;
        for place in 0..network.place_count() {
            for link in links(network, place) {
                long_door_ends += u32::from(link.steps() > ROOM_STEPS);
                // No route has a choice about a link that is the only one of its place.
                if !is_stub(network, place) && !is_stub(network, link.to()) {
                    let detour = open.steps[place] + link.steps() - open.steps[link.to()];
                    route_stride = common_divisor(route_stride, detour);
                }
                is_regular &= link.steps() == ROOM_STEPS || is_gap(place) || is_gap(link.to());
            }
        }
        if network.exits.len() > 1 || route_stride == 0 {
            route_stride = 1;
        }

        let long_doors = long_door_ends / 2;
        let at_most = ROOM_STEPS * open.most_links(network) + long_doors;
        let spare = (at_most - short_ends(network)).saturating_sub(shortest_route);
        Self {
            shortest_route,
            longest_route: shortest_route + spare - spare % route_stride,
            route_stride,
            reach: open.steps.iter().copied().max().unwrap_or(0),
            place_count: network.place_count() as u32,
            long_doors,
            short_ends: short_ends(network),
            is_regular,
        }
    }

    pub fn route_steps(&self) -> Possible {
        Possible {
            least: self.shortest_route,
            most: self.longest_route,
            stride: self.route_stride,
        }
    }

    /// The most places that a route of so many steps leaves.
    pub fn places_off_route(&self, steps: u32) -> u32 {
        let links = (steps + self.short_ends)
            .saturating_sub(self.long_doors)
            .div_ceil(ROOM_STEPS);
        self.place_count.saturating_sub(links + 1)
    }

    /// Each takes a place on the route and one off it.
    pub fn decisions(&self, route: Possible) -> Possible {
        let steps_a_place = if self.is_regular { ROOM_STEPS } else { 1 };
        let on_route = route.most.div_ceil(steps_a_place);
        let most = on_route.min(self.places_off_route(route.least));
        Possible::up_to(most.min(self.place_count / 2), 1)
    }

    pub fn longest_decoy(&self, route: Possible) -> Possible {
        let most = ROOM_STEPS * self.places_off_route(route.least) + self.long_doors;
        Possible::up_to(most, if self.is_regular { ROOM_STEPS } else { 1 })
    }
}

fn links(network: &Network, place: Place) -> impl Iterator<Item = Link> {
    let all = network.links[place].into_iter();
    all.filter(|link| link.kind != LinkKind::Wall)
}

fn is_stub(network: &Network, place: Place) -> bool {
    links(network, place).count() == 1
}

/// How many of the route's ends are a gap in the border, one step from its room.
fn short_ends(network: &Network) -> u32 {
    let [exit] = network.exits[..] else { return 0 };
    let is_short = |place| links(network, place).all(|link| link.steps() < ROOM_STEPS);
    let are_apart =
        network.entrance != exit && links(network, exit).all(|link| link.to() != network.entrance);
    u32::from(are_apart && is_short(network.entrance)) + u32::from(are_apart && is_short(exit))
}

fn common_divisor(mut one: u32, mut other: u32) -> u32 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

/// The network with every door open, as seen from the entrance.
struct AllOpen {
    steps: Vec<u32>,
    /// Like the squares of a chessboard, with the entrance on a white one.
    is_white: Vec<bool>,
}

impl AllOpen {
    fn explore(network: &Network) -> Self {
        let mut steps = vec![u32::MAX; network.place_count()];
        let mut is_white = vec![true; network.place_count()];
        steps[network.entrance] = 0;
        // The links are nearly all alike, so few places are queued twice.
        let mut queue = VecDeque::from([network.entrance]);
        while let Some(place) = queue.pop_front() {
            for link in links(network, place) {
                if steps[place] + link.steps() < steps[link.to()] {
                    steps[link.to()] = steps[place] + link.steps();
                    is_white[link.to()] = !is_white[place];
                    queue.push_back(link.to());
                }
            }
        }
        Self { steps, is_white }
    }

    /// Of any route. Where each link changes colour, the rarer colour limits it.
    fn most_links(&self, network: &Network) -> u32 {
        let count = network.place_count() as u32;
        let changes_colour = |place: Place| {
            links(network, place).all(|link| self.is_white[link.to()] != self.is_white[place])
        };
        if !(0..network.place_count()).all(changes_colour) {
            return count - 1;
        }
        let white = self.is_white.iter().filter(|&&is_white| is_white).count() as u32;
        let black = count - white;
        let to_exit = |&exit: &Place| {
            if exit == network.entrance {
                0
            } else if self.is_white[exit] {
                2 * black.min(white - 1)
            } else {
                2 * black.min(white) - 1
            }
        };
        network.exits.iter().map(to_exit).min().unwrap_or(0)
    }
}
