//! What differs between two mazes, laid on each other at their top left corners.

use std::collections::BTreeSet;

use mdl_core::{Cell, Maze, Route, TerrainId};
use mdl_render::FigureParts;

use crate::OpenedMaze;

pub struct Difference<'a> {
    pub(super) old: Side<'a>,
    pub(super) new: Side<'a>,
    /// Each list is in reading order.
    pub(super) opened: Vec<Cell>,
    pub(super) closed: Vec<Cell>,
    pub(super) changed: Vec<Cell>,
}

/// One of the two mazes.
pub(super) struct Side<'a> {
    pub maze: &'a Maze,
    pub is_thin: bool,
    /// The cheapest from the entrance to an exit.
    pub route: Option<Route>,
    pub loops: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellChange {
    Opened,
    Closed,
    /// Another cost, or a strong wall for a plain one.
    Terrain,
}

pub fn diff<'a>(old: &'a OpenedMaze, new: &'a OpenedMaze) -> Difference<'a> {
    let mut difference = Difference {
        old: Side::of(old),
        new: Side::of(new),
        opened: Vec::new(),
        closed: Vec::new(),
        changed: Vec::new(),
    };
    let (rows, _) = difference.size();
    for row in 0..rows {
        let [old, new] = [old, new].map(|opened| opened.figure.maze().row(row).len());
        for cell in (0..old.max(new) as u32).map(|col| Cell::new(row, col)) {
            match difference.at(cell) {
                Some(CellChange::Opened) => difference.opened.push(cell),
                Some(CellChange::Closed) => difference.closed.push(cell),
                Some(CellChange::Terrain) => difference.changed.push(cell),
                None => {}
            }
        }
    }
    difference
}

impl<'a> Side<'a> {
    fn of(opened: &'a OpenedMaze) -> Self {
        let walkable = opened.walkable();
        let entrance = walkable.entrance();
        Self {
            maze: opened.figure.maze(),
            is_thin: opened.figure.look().thin,
            route: entrance.and_then(|start| walkable.shortest_route(start, walkable.exits())),
            loops: walkable.statistics().loops(),
        }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.maze.rows(), self.maze.cols())
    }

    /// Their order means nothing.
    pub fn exits(&self) -> BTreeSet<Cell> {
        self.maze.exits().iter().copied().collect()
    }

    pub fn characters(&self) -> BTreeSet<(Cell, &'static str)> {
        let actors = self.maze.actors().iter();
        actors
            .map(|actor| (actor.cell, actor.kind.name()))
            .collect()
    }
}

impl Difference<'_> {
    /// Colours, trails, comments and the way that the cells are written do not count.
    pub fn is_same(&self) -> bool {
        let Self { old, new, .. } = self;
        self.first_changed_cell().is_none()
            && old.size() == new.size()
            && old.maze.entrance() == new.maze.entrance()
            && old.exits() == new.exits()
            && old.characters() == new.characters()
            && old.maze.wrap() == new.maze.wrap()
            && old.maze.moves() == new.maze.moves()
    }

    /// The rows and columns that hold both mazes.
    pub(super) fn size(&self) -> (u32, u32) {
        let [old, new] = [self.old.maze, self.new.maze];
        (old.rows().max(new.rows()), old.cols().max(new.cols()))
    }

    /// What lies outside a maze counts as its wall.
    pub(super) fn at(&self, cell: Cell) -> Option<CellChange> {
        let [old, new] = [self.old.maze, self.new.maze];
        let cost = |maze: &Maze| maze.terrain(maze.get(cell)).cost();
        let is_plain_wall = |maze: &Maze| maze.get(cell) == TerrainId::WALL;
        match (cost(old), cost(new)) {
            (None, Some(_)) => Some(CellChange::Opened),
            (Some(_), None) => Some(CellChange::Closed),
            (before, after) if before != after => Some(CellChange::Terrain),
            _ if is_plain_wall(old) != is_plain_wall(new) => Some(CellChange::Terrain),
            _ => None,
        }
    }

    pub(super) fn first_changed_cell(&self) -> Option<Cell> {
        let lists = [&self.opened, &self.closed, &self.changed];
        lists
            .into_iter()
            .filter_map(|list| list.first())
            .min()
            .copied()
    }
}
