//! The tree that a network's open links make: its route, and the branches that hang from that.

use std::cmp::Reverse;

use super::network::{Door, LinkKind, Network, Place, opposite};

const UNSEEN: u32 = u32::MAX;

/// What is known of one place.
#[derive(Clone, Copy)]
pub struct Standing {
    /// From the entrance.
    pub steps: u32,
    /// From the route.
    pub depth: u32,
    /// The greatest depth of the places that it leads to.
    pub bottom: u32,
    /// The index of the route's place from which it hangs, or its own.
    pub anchor: u32,
    /// The first place of its branch.
    pub mouth: u32,
    /// Its index in a depth-first walk. The places that it leads to come next.
    pub rank: u32,
    /// How many places it leads to, itself included.
    pub size: u32,
    /// The side that leads towards the entrance.
    pub way_back: u8,
}

impl Standing {
    pub fn is_on_route(&self) -> bool {
        self.depth == 0
    }

    pub fn leads_to(&self, other: &Self) -> bool {
        (self.rank..self.rank + self.size).contains(&other.rank)
    }
}

#[derive(Default)]
pub struct Survey {
    pub places: Vec<Standing>,
    /// From the entrance to the nearest exit.
    pub route: Vec<Place>,
    /// How many branches hang from each place of the route.
    pub branches: Vec<u8>,
    pub route_steps: u32,
    pub decisions: u32,
    pub longest_decoy: u32,
    /// The places by rank.
    walk: Vec<u32>,
}

impl Survey {
    /// Looks at the network anew. A survey is reused for its memory.
    pub fn update(&mut self, network: &Network) {
        self.walk_tree(network);
        self.trace_route(network);
        self.hang_branches(network);
    }

    /// The door that leads from a place towards the entrance, if that link can be shut.
    pub fn door_back(&self, network: &Network, place: Place) -> Option<Door> {
        let side = self.places[place].way_back.into();
        let door = Door { place, side };
        let is_door = place != network.entrance && network.link(door).kind == LinkKind::OpenDoor;
        is_door.then_some(door)
    }

    pub fn parent(&self, network: &Network, place: Place) -> Place {
        network.links[place][usize::from(self.places[place].way_back)].to()
    }

    /// Whether one more branch at this place of the route would make one more decision.
    pub fn is_undecided(&self, anchor: u32) -> bool {
        self.branches[anchor as usize] == 0 && !self.is_goal(anchor)
    }

    /// Whether one branch fewer there would make one decision fewer.
    pub fn has_one_choice(&self, anchor: u32) -> bool {
        self.branches[anchor as usize] == 1 && !self.is_goal(anchor)
    }

    pub fn is_goal(&self, anchor: u32) -> bool {
        anchor as usize == self.route.len() - 1
    }

    fn walk_tree(&mut self, network: &Network) {
        let unseen = Standing {
            steps: UNSEEN,
            depth: UNSEEN,
            bottom: 0,
            anchor: 0,
            mouth: 0,
            rank: 0,
            size: 1,
            way_back: 0,
        };
        self.places.clear();
        self.places.resize(network.place_count(), unseen);
        self.places[network.entrance].steps = 0;
        self.walk.clear();
        let mut stack = vec![network.entrance];
        while let Some(place) = stack.pop() {
            self.places[place].rank = self.walk.len() as u32;
            self.walk.push(place as u32);
            let steps = self.places[place].steps;
            for (side, link) in network.links[place].iter().enumerate() {
                if link.is_open() && self.places[link.to()].steps == UNSEEN {
                    let next = &mut self.places[link.to()];
                    next.steps = steps + link.steps();
                    next.way_back = opposite(side) as u8;
                    stack.push(link.to());
                }
            }
        }
    }

    fn trace_route(&mut self, network: &Network) {
        let exits = network.exits.iter().copied();
        // The walk takes the sides in reverse, so a tie falls as in a breadth-first search.
        let nearest =
            exits.min_by_key(|&exit| (self.places[exit].steps, Reverse(self.places[exit].rank)));
        let mut place = nearest.unwrap_or(network.entrance);
        self.route_steps = self.places[place].steps;
        self.route.clear();
        self.route.push(place);
        while place != network.entrance {
            place = self.parent(network, place);
            self.route.push(place);
        }
        self.route.reverse();
        for (index, &place) in (0..).zip(&self.route) {
            self.places[place].anchor = index;
            self.places[place].depth = 0;
        }
    }

    fn hang_branches(&mut self, network: &Network) {
        self.branches.clear();
        self.branches.resize(self.route.len(), 0);
        self.longest_decoy = 0;

        // Outwards, each place takes over from its parent.
        for &place in &self.walk {
            if self.places[place as Place].is_on_route() {
                continue;
            }
            let parent = self.places[self.parent(network, place as Place)];
            let standing = &mut self.places[place as Place];
            standing.anchor = parent.anchor;
            standing.depth = parent.depth + standing.steps - parent.steps;
            standing.bottom = standing.depth;
            standing.mouth = parent.mouth;
            if parent.is_on_route() {
                standing.mouth = place;
                self.branches[parent.anchor as usize] += 1;
            }
            self.longest_decoy = self.longest_decoy.max(standing.depth);
        }

        // Inwards, each place reports to its parent.
        for &place in self.walk[1..].iter().rev() {
            let standing = self.places[place as Place];
            let parent = self.parent(network, place as Place);
            let parent = &mut self.places[parent];
            parent.size += standing.size;
            parent.bottom = parent.bottom.max(standing.bottom);
        }

        let before_goal = &self.branches[..self.route.len() - 1];
        self.decisions = before_goal.iter().filter(|&&count| count > 0).count() as u32;
    }
}
