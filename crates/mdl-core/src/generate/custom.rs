//! A maze with more to it than a [`Generator`] offers: closed rooms, a mask, or an order.

use std::sync::Arc;

use super::lattice::{Doorway, Lattice};
use super::mask::{Mask, MaskError, Shape};
use super::order::{Order, OrderError, Workpiece};
use super::random::Random;
use super::{GenerateError, Generator, carve, loops};
use crate::{Cell, Maze, Terrain, Wrap};

/// Why a [`CustomGenerator`] made no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CustomError {
    /// No plain maze could be made either.
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// The mask does not do.
    #[error(transparent)]
    Mask(#[from] MaskError),
    /// The order cannot be met, or was not.
    #[error(transparent)]
    Order(#[from] OrderError),
}

/// With nothing added, it gives the maze of its generator.
#[derive(Clone, Debug)]
pub struct CustomGenerator {
    /// The size, the algorithm, the loops and the endpoints. Its seed is not used.
    pub generator: Generator,
    /// More cells that must be open, such as where a character stands. They can force a loop.
    pub open_cells: Vec<Cell>,
    /// The cells of rooms that stay solid, in a maze of odd size. They must not cut others apart.
    pub closed_rooms: Vec<Cell>,
    /// If there are loops, there are at least so many where they fit.
    pub min_loops: usize,
    /// The shape to carve in.
    pub mask: Option<Arc<Mask>>,
    /// The wall that fills what lies outside the mask, in place of the plain one.
    pub outside: Option<Terrain>,
    /// The measures that the maze must have.
    pub order: Order,
    /// Whether the order counts rooms, and a mask's endpoints lie in rooms.
    pub counts_rooms: bool,
    /// The edges that meet in the finished maze.
    pub wrap: Wrap,
}

/// A perfect maze with its endpoints open.
struct Carved {
    maze: Maze,
    lattice: Lattice,
    shape: Option<Shape>,
    wanted: Vec<Cell>,
}

impl Carved {
    fn workpiece(&self, step_length: u32) -> Workpiece {
        let allows = |doorway| is_inside(self.shape.as_ref(), doorway);
        Workpiece::new(&self.maze, self.lattice, &self.wanted, allows, step_length)
    }
}

fn is_inside(shape: Option<&Shape>, doorway: Doorway) -> bool {
    shape.is_none_or(|shape| shape.allows(doorway))
}

impl CustomGenerator {
    /// With nothing added.
    pub fn new(generator: Generator) -> Self {
        Self {
            generator,
            open_cells: Vec::new(),
            closed_rooms: Vec::new(),
            min_loops: 0,
            mask: None,
            outside: None,
            order: Order::default(),
            counts_rooms: false,
            wrap: Wrap::None,
        }
    }

    /// Finds what would keep every seed from giving a maze, at about the cost of one plain maze.
    pub fn check(&self, seed: u64) -> Result<(), CustomError> {
        if self.order.is_empty() && self.mask.is_none() {
            return Ok(());
        }
        let carved = self.carve(&mut Random::new(seed))?;
        if !self.order.is_empty() {
            carved.workpiece(self.step_length()).target(&self.order)?;
        }
        Ok(())
    }

    /// Makes the seed's maze.
    pub fn generate(&self, seed: u64) -> Result<Maze, CustomError> {
        let random = &mut Random::new(seed);
        let mut carved = self.carve(random)?;
        let mut target = None;
        if !self.order.is_empty() {
            let workpiece = carved.workpiece(self.step_length());
            let wanted = workpiece.target(&self.order)?;
            workpiece.reshape(&wanted, &mut carved.maze, random)?;
            target = Some(wanted);
        }

        let Carved {
            mut maze, shape, ..
        } = carved;
        let percent = self.generator.loop_percent;
        if percent > 0 {
            let mut guard = target.and_then(|target| target.guard(&maze));
            let mut try_doorway = |maze: &Maze, doorway| {
                is_inside(shape.as_ref(), doorway)
                    && guard
                        .as_mut()
                        .is_none_or(|guard| guard.admit(maze, doorway))
            };
            loops::open(&mut maze, percent, self.min_loops, &mut try_doorway, random);
        }
        if let (Some(shape), Some(terrain)) = (shape, self.outside) {
            let id = maze.add_terrain(terrain).map_err(GenerateError::from)?;
            shape.fill_outside(&mut maze, id);
        }
        maze.set_wrap(self.wrap);
        if let Some(target) = target {
            target.verify(&maze)?;
        }
        Ok(maze)
    }

    fn step_length(&self) -> u32 {
        if self.counts_rooms { 2 } else { 1 }
    }

    fn carve(&self, random: &mut Random) -> Result<Carved, CustomError> {
        let generator = &self.generator;
        self.order.check_size(generator.rows, generator.cols)?;
        let mut maze = generator.walled_maze(&self.open_cells)?;
        let mut rooms = generator.carve_rooms(random);
        for &cell in &self.closed_rooms {
            rooms.close(cell);
        }
        let mut shape = None;
        if let Some(mask) = &self.mask {
            let fitted = mask.fit(&maze, Lattice::centred(&maze))?;
            fitted.cut_out(&mut rooms, Lattice::centred(&maze));
            self.place_endpoints_on(&fitted, &mut maze)?;
            shape = Some(fitted);
        }
        if shape.is_some() || !self.closed_rooms.is_empty() {
            // Join the parts that closing has cut apart.
            carve::kruskal(&mut rooms, random);
        }

        // Whether a mask fits must not depend on the seed.
        let lattice = match shape {
            Some(_) => Lattice::centred(&maze),
            None => Lattice::pick(&maze, random),
        };
        rooms.lay_out(&mut maze, lattice);
        let wanted = super::open_wanted_cells(&mut maze, &self.open_cells);
        Ok(Carved {
            maze,
            lattice,
            shape,
            wanted,
        })
    }

    /// An endpoint that was not given goes at the shape's top or bottom.
    fn place_endpoints_on(&self, shape: &Shape, maze: &mut Maze) -> Result<(), MaskError> {
        let [mut top, mut bottom] = shape.outermost_rooms();
        if !self.counts_rooms {
            top.row -= 1;
            bottom.row += 1;
        }
        self.generator.place_endpoints(maze, top, bottom);
        let wanted = super::wanted_cells(maze, &self.open_cells);
        match wanted.into_iter().find(|&cell| !shape.touches(cell)) {
            Some(cell) => Err(MaskError::Outside(cell)),
            None => Ok(()),
        }
    }
}
