//! A maze as places and the links between them. A place is a room, or any other open cell that is
//! not in a door.

use crate::generate::grid::{SIDES, neighbours};
use crate::generate::lattice::{Doorway, Lattice};
use crate::scan::all_cells;
use crate::{Cell, Maze, TerrainId};

pub type Place = usize;

const NO_PLACE: u32 = u32::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LinkKind {
    #[default]
    Wall,
    /// Two open cells side by side, which nothing can part.
    Passage,
    OpenDoor,
    ShutDoor,
}

#[derive(Clone, Copy, Default)]
pub struct Link {
    to: u32,
    steps: u8,
    pub kind: LinkKind,
}

impl Link {
    pub fn to(self) -> Place {
        self.to as Place
    }

    pub fn steps(self) -> u32 {
        self.steps.into()
    }

    pub fn is_open(self) -> bool {
        matches!(self.kind, LinkKind::Passage | LinkKind::OpenDoor)
    }
}

/// A place, and one of its [`SIDES`].
#[derive(Clone, Copy)]
pub struct Door {
    pub place: Place,
    pub side: usize,
}

/// The sides come in opposite pairs.
pub fn opposite(side: usize) -> usize {
    side ^ 1
}

pub struct Network {
    cells: Vec<Cell>,
    pub links: Vec<[Link; 4]>,
    pub entrance: Place,
    pub exits: Vec<Place>,
}

impl Network {
    pub fn new(
        maze: &Maze,
        lattice: Lattice,
        wanted: &[Cell],
        allows: impl Fn(Doorway) -> bool,
    ) -> Self {
        let doorways = || {
            let all = lattice.all_doorways();
            all.filter(|&doorway| allows(doorway) && can_switch(maze, doorway, wanted))
        };

        // Number the places.
        let mut without_doors = maze.clone();
        for cell in doorways().flat_map(Doorway::cells) {
            without_doors.set(cell, TerrainId::WALL);
        }
        let cells: Vec<Cell> = all_cells(maze)
            .filter(|&cell| without_doors.is_open(cell))
            .collect();
        let mut places = vec![NO_PLACE; maze.terrain_ids().len()];
        for (place, &cell) in (0..).zip(&cells) {
            places[maze.index(cell)] = place;
        }
        let place_of = |cell: Cell| places[maze.index(cell)];

        // Link them.
        let mut links = vec![[Link::default(); 4]; cells.len()];
        let mut join = |from: Cell, to: Cell, side: usize, steps: u32, kind: LinkKind| {
            for (from, to, side) in [(from, to, side), (to, from, opposite(side))] {
                links[place_of(from) as Place][side] = Link {
                    to: place_of(to),
                    steps: steps as u8,
                    kind,
                };
            }
        };
        for &cell in &cells {
            for (side, &direction) in SIDES.iter().enumerate() {
                if let Some(next) = without_doors.step(cell, direction) {
                    join(cell, next, side, 1, LinkKind::Passage);
                }
            }
        }
        for doorway in doorways() {
            let is_open = doorway.cells().all(|cell| maze.is_open(cell));
            let kind = if is_open {
                LinkKind::OpenDoor
            } else {
                LinkKind::ShutDoor
            };
            join(
                doorway.from,
                doorway.to(),
                doorway.side as usize,
                doorway.steps,
                kind,
            );
        }

        Self {
            entrance: maze.entrance().map_or(0, place_of) as Place,
            exits: maze
                .exits()
                .iter()
                .map(|&exit| place_of(exit) as Place)
                .collect(),
            cells,
            links,
        }
    }

    pub fn place_count(&self) -> usize {
        self.cells.len()
    }

    pub fn link(&self, door: Door) -> Link {
        self.links[door.place][door.side]
    }

    /// Each from both of its sides.
    pub fn shut_doors(&self) -> impl Iterator<Item = Door> {
        let places = 0..self.place_count();
        places
            .flat_map(|place| (0..SIDES.len()).map(move |side| Door { place, side }))
            .filter(|&door| self.link(door).kind == LinkKind::ShutDoor)
    }

    pub fn set(&mut self, door: Door, kind: LinkKind) {
        let beyond = self.link(door).to();
        self.links[door.place][door.side].kind = kind;
        self.links[beyond][opposite(door.side)].kind = kind;
    }

    /// Opens and shuts the maze's doors as they stand here.
    pub fn lay_out(&self, maze: &mut Maze) {
        for (&from, links) in self.cells.iter().zip(&self.links) {
            for (&side, link) in SIDES.iter().zip(links) {
                let terrain = if link.is_open() {
                    TerrainId::PATH
                } else {
                    TerrainId::WALL
                };
                let steps = link.steps();
                for cell in (Doorway { from, side, steps }).cells() {
                    maze.set(cell, terrain);
                }
            }
        }
    }
}

/// Whether opening or shutting it changes only the link between its two rooms. An endpoint off the
/// lattice can lie in a doorway or beside it.
fn can_switch(maze: &Maze, doorway: Doorway, wanted: &[Cell]) -> bool {
    let is_in_line = |cell: Cell| match doorway.side.delta() {
        (0, _) => cell.row == doorway.from.row,
        _ => cell.col == doorway.from.col,
    };
    let is_plain = |cell: Cell| {
        let has_open_flank =
            neighbours(maze, cell).any(|next| !is_in_line(next) && maze.is_open(next));
        !has_open_flank && !wanted.contains(&cell)
    };
    let open_cells = doorway.cells().filter(|&cell| maze.is_open(cell)).count();
    let is_half_open = open_cells != 0 && open_cells != doorway.cells().count();
    maze.is_open(doorway.from)
        && maze.is_open(doorway.to())
        && !is_half_open
        && doorway.cells().all(is_plain)
}
