//! The layer of coloured cells.

use mdl_core::{Color, Maze, TerrainId};
use rustc_hash::FxHashMap;

use crate::Figure;
use crate::figure::Shade;
use crate::layout::Layout;
use crate::layout::Rect;

pub struct Cells<'a> {
    maze: &'a Maze,
    /// The colour of each terrain, by its index, and then those of shaded cells.
    pub colors: Vec<Color>,
    terrain_count: usize,
    /// For each cell in view, its place in `colors` if it is shaded and else 0. Empty if none is.
    shaded: Vec<u32>,
}

impl<'a> Cells<'a> {
    pub fn new(figure: &'a Figure, layout: &Layout) -> Self {
        let colors: Vec<Color> = figure
            .maze
            .terrains()
            .map(|(_, terrain)| figure.look.color_of(terrain))
            .collect();
        let mut cells = Self {
            maze: &figure.maze,
            terrain_count: colors.len(),
            colors,
            shaded: Vec::new(),
        };
        if !figure.shades.is_empty() {
            cells.shade(&figure.shades, layout);
        }
        cells
    }

    fn shade(&mut self, shades: &[Shade], layout: &Layout) {
        let (rows, cols) = (layout.rows.cells(), layout.cols.cells());
        self.shaded = vec![0; rows.len() * cols.len()];
        let mut places = FxHashMap::default();
        for shade in shades {
            let in_view = shade
                .cells
                .iter()
                .filter(|cell| rows.contains(&cell.row) && cols.contains(&cell.col));
            for &cell in in_view.filter(|&&cell| self.maze.is_open(cell)) {
                let color = self
                    .maze
                    .terrain(self.maze.get(cell))
                    .color()
                    .map_or(shade.color, |own| tint(own, shade.color));
                let place = *places.entry(color).or_insert_with(|| {
                    self.colors.push(color);
                    self.colors.len() as u32 - 1
                });
                self.shaded[(cell.row - rows.start) as usize * cols.len()
                    + (cell.col - cols.start) as usize] = place;
            }
        }
    }

    /// The part of a row that is in view, as indices into `colors`.
    pub fn row(&self, row: u32, layout: &Layout) -> impl Iterator<Item = usize> {
        let cols = layout.cols.cells();
        let shaded = self
            .shaded
            .get((row - layout.rows.cells().start) as usize * cols.len()..)
            .unwrap_or_default();
        let color = |(col, id): (usize, &TerrainId)| match shaded.get(col) {
            Some(&place) if place > 0 => place as usize,
            _ if id.index() < self.terrain_count => id.index(),
            _ => TerrainId::WALL.index(),
        };
        self.maze.row(row)[cols.start as usize..cols.end as usize]
            .iter()
            .enumerate()
            .map(color)
    }

    /// The cells in view merged into rectangles, listed for each of `colors`.
    pub fn blocks(&self, layout: &Layout) -> Vec<Vec<Rect>> {
        let mut blocks = vec![Vec::<Rect>::new(); self.colors.len()];
        // The colour and the place in its list of the last block that started in each column.
        let mut above = vec![(0, usize::MAX); layout.cols.cells().len()];
        for row in layout.rows.cells() {
            let (y, cells) = (
                layout.rows.span(row),
                self.row(row, layout).collect::<Vec<_>>(),
            );
            let mut start = 0;
            for run in cells.chunk_by(|a, b| a == b) {
                let edge =
                    |offset: usize| layout.cols.edge(layout.cols.cells().start + offset as u32);
                let (color, rect) = (
                    run[0],
                    Rect::new(edge(start)..edge(start + run.len()), y.clone()),
                );
                let (color_above, index) = above[start];
                match blocks[color_above].get_mut(index) {
                    Some(block)
                        if (color_above, block.right, block.bottom)
                            == (color, rect.right, rect.top) =>
                    {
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

/// A shade over terrain or a picture, which must still show through.
pub fn tint(ground: Color, shade: Color) -> Color {
    let [red, green, blue] = [0, 1, 2]
        .map(|channel| u8::midpoint(ground.channels()[channel], shade.channels()[channel]));
    Color::rgb(red, green, blue)
}
