//! The layer of coloured cells.

use mdl_core::{Color, Maze, TerrainId};

use crate::Figure;
use crate::render::{Layout, Rect};

pub struct Cells<'a> {
    maze: &'a Maze,
    /// The colour of each terrain, by its index.
    pub colors: Vec<Color>,
}

impl<'a> Cells<'a> {
    pub fn new(figure: &'a Figure) -> Self {
        let colors = figure.maze.terrains().map(|(_, terrain)| figure.look.color_of(terrain));
        Self { maze: &figure.maze, colors: colors.collect() }
    }

    /// The part of a row that is in view, as indices into `colors`.
    pub fn row(&self, row: u32, layout: &Layout) -> impl Iterator<Item = usize> {
        let cols = layout.cols.cells();
        let known = |id: &TerrainId| if id.index() < self.colors.len() { id.index() } else { TerrainId::WALL.index() };
        self.maze.row(row)[cols.start as usize..cols.end as usize].iter().map(known)
    }

    /// The cells in view merged into rectangles, listed for each of `colors`.
    pub fn blocks(&self, layout: &Layout) -> Vec<Vec<Rect>> {
        let mut blocks = vec![Vec::<Rect>::new(); self.colors.len()];
        // The colour and the place in its list of the last block that started in each column.
        let mut above = vec![(0, usize::MAX); layout.cols.cells().len()];
        for row in layout.rows.cells() {
            let (y, cells) = (layout.rows.span(row), self.row(row, layout).collect::<Vec<_>>());
            let mut start = 0;
            for run in cells.chunk_by(|a, b| a == b) {
                let edge = |offset: usize| layout.cols.edge(layout.cols.cells().start + offset as u32);
                let (color, rect) = (run[0], Rect::new(edge(start)..edge(start + run.len()), y.clone()));
                let (color_above, index) = above[start];
                match blocks[color_above].get_mut(index) {
                    Some(block) if (color_above, block.right, block.bottom) == (color, rect.right, rect.top) => {
                        block.bottom = rect.bottom;
                    }
                    _ => {
                        above[start] = (color, blocks[color].len());
                        blocks[color].push(rect);
                    }
                }
                start += run.len();
            }
        }
        blocks
    }
}
