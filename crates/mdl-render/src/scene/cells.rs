//! The colour of each cell: that of its terrain, or of a shade over it.

use mdl_core::{Color, Maze, TerrainId};
use rustc_hash::FxHashMap;

use crate::figure::{Figure, Shade};
use crate::geometry::Rect;
use crate::layout::Layout;

/// No shade has this index, since the terrains come first.
const NOT_SHADED: u32 = 0;

pub struct Cells<'a> {
    maze: &'a Maze,
    /// The colour of each terrain, by its index, and then the colours of shaded cells.
    pub colors: Vec<Color>,
    terrain_count: usize,
    /// For each cell in view, its index in `colors` or [`NOT_SHADED`]. Empty if there is no shade.
    shaded: Vec<u32>,
}

/// Where to find a rectangle in the lists of [`Cells::blocks`].
#[derive(Clone, Copy)]
struct BlockId {
    color: usize,
    index: usize,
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
        let rows = layout.rows.cells();
        let cols = layout.cols.cells();
        self.shaded = vec![NOT_SHADED; rows.len() * cols.len()];
        let mut color_indices = FxHashMap::default();
        for shade in shades {
            for &cell in &shade.cells {
                let is_in_view = rows.contains(&cell.row) && cols.contains(&cell.col);
                if !is_in_view || !self.maze.is_open(cell) {
                    continue;
                }
                let terrain = self.maze.terrain(self.maze.get(cell));
                let color = match terrain.color() {
                    Some(ground) => tint(ground, shade.color),
                    None => shade.color,
                };
                let color_index = *color_indices.entry(color).or_insert_with(|| {
                    self.colors.push(color);
                    self.colors.len() as u32 - 1
                });
                let row = (cell.row - rows.start) as usize;
                let col = (cell.col - cols.start) as usize;
                self.shaded[row * cols.len() + col] = color_index;
            }
        }
    }

    /// The part of a row that is in view, as indices into `colors`.
    pub fn row(&self, row: u32, layout: &Layout) -> impl Iterator<Item = usize> {
        let cols = layout.cols.cells();
        let terrains = &self.maze.row(row)[cols.start as usize..cols.end as usize];
        let row_start = (row - layout.rows.first) as usize * cols.len();
        let shaded = self.shaded.get(row_start..).unwrap_or_default();
        terrains.iter().enumerate().map(|(col, terrain)| {
            if let Some(&color) = shaded.get(col)
                && color != NOT_SHADED
            {
                color as usize
            } else if terrain.index() < self.terrain_count {
                terrain.index()
            } else {
                TerrainId::WALL.index()
            }
        })
    }

    /// The cells in view merged into rectangles: one list for each of `colors`.
    pub fn blocks(&self, layout: &Layout) -> Vec<Vec<Rect>> {
        let mut blocks: Vec<Vec<Rect>> = vec![Vec::new(); self.colors.len()];
        // For each column, the last block that started in it.
        let mut last_blocks: Vec<Option<BlockId>> = vec![None; layout.cols.cells().len()];
        let edge = |col: usize| layout.cols.edge(layout.cols.first + col as u32);

        for row in layout.rows.cells() {
            let down = layout.rows.span(row);
            let colors: Vec<usize> = self.row(row, layout).collect();
            let mut col = 0;
            for alike in colors.chunk_by(|left, right| left == right) {
                let color = alike[0];
                let rect = Rect::new(edge(col)..edge(col + alike.len()), down.clone());
                // Grow the block above if it has the same colour and width, or else start one.
                if let Some(last) = last_blocks[col]
                    && last.color == color
                    && let above = &mut blocks[color][last.index]
                    && above.right == rect.right
                    && above.bottom == rect.top
                {
                    above.bottom = rect.bottom;
                } else {
                    last_blocks[col] = Some(BlockId {
                        color,
                        index: blocks[color].len(),
                    });
                    blocks[color].push(rect);
                }
                col += alike.len();
            }
        }
        blocks
    }
}

/// A shade over terrain or a picture, which must still show through.
pub fn tint(ground: Color, shade: Color) -> Color {
    let ground = ground.channels();
    let shade = shade.channels();
    let [red, green, blue] =
        std::array::from_fn(|channel| ground[channel].midpoint(shade[channel]));
    Color::rgb(red, green, blue)
}
