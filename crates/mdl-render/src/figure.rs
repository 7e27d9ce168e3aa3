//! The figure, which every output is made from.

use mdl_core::{Cell, Color, Maze};

use crate::look::Look;
use crate::trail::Trail;

/// A maze with everything that is drawn on it: all that an output is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub(crate) maze: Maze,
    pub(crate) look: Look,
    pub(crate) trails: Vec<Trail>,
    pub(crate) shades: Vec<Shade>,
    pub(crate) position: Option<Cell>,
}

impl Figure {
    /// The maze alone, with the default of every setting.
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            look: Look::default(),
            trails: Vec::new(),
            shades: Vec::new(),
            position: None,
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Sets the side of a cell in pixels, at least 1.
    pub fn set_unit(&mut self, unit: u32) {
        self.look.unit = unit.max(1);
    }

    /// Draws a line through the cells. It breaks where two in a row are not neighbours.
    ///
    /// ```
    /// # use mdl_render::{Figure, OutputMode};
    /// use mdl_core::{Cell, Color, Maze, TerrainId};
    ///
    /// let mut maze = Maze::new(1, 3)?;
    /// maze.row_mut(0).fill(TerrainId::PATH);
    /// let mut figure = Figure::new(maze);
    /// figure.add_trail(&[Cell::new(0, 0), Cell::new(0, 1)], Color::rgb(0, 114, 178));
    /// let mut text = Vec::new();
    /// figure.write(OutputMode::Text, &mut text)?;
    /// assert_eq!(text, b"~~ \n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_trail(&mut self, cells: &[Cell], color: Color) {
        let mut previous = None;
        for &cell in cells {
            if !self.maze.contains(cell) {
                continue;
            }
            if let Some(from) = previous
                && let Some(direction) = self.maze.direction(from, cell)
                && let Some(trail) = self.trails.last_mut()
            {
                trail.extend(direction, 1);
            } else {
                self.trails.push(Trail::new(color, cell));
            }
            previous = Some(cell);
        }
    }

    /// Fills those of the cells that are open with a colour, beneath the trails.
    pub fn add_shade(&mut self, cells: &[Cell], color: Color) {
        let cells: Vec<Cell> = cells
            .iter()
            .copied()
            .filter(|&cell| self.maze.contains(cell))
            .collect();
        if !cells.is_empty() {
            self.shades.push(Shade {
                color,
                label: None,
                cells,
            });
        }
    }
}

/// Cells that need not touch, filled with one colour. There is at least one, and all are inside
/// the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Shade {
    pub color: Color,
    /// Its line in the legend.
    pub label: Option<String>,
    pub cells: Vec<Cell>,
}

/// The parts of a [`Figure`]. This is a trait because the figure's own methods are promised to
/// the users of `mdl-compiler`.
pub trait FigureParts {
    fn look(&self) -> &Look;
    fn look_mut(&mut self) -> &mut Look;
    /// Its size must stay as it is, or trails and shades would lie outside it.
    fn maze_mut(&mut self) -> &mut Maze;
    fn trails(&self) -> &[Trail];
    fn trails_mut(&mut self) -> &mut Vec<Trail>;
    fn shades(&self) -> &[Shade];
    fn shades_mut(&mut self) -> &mut Vec<Shade>;
    /// The cell of `current-position`.
    fn position(&self) -> Option<Cell>;
    fn set_position(&mut self, position: Option<Cell>);
}

impl FigureParts for Figure {
    fn look(&self) -> &Look {
        &self.look
    }

    fn look_mut(&mut self) -> &mut Look {
        &mut self.look
    }

    fn maze_mut(&mut self) -> &mut Maze {
        &mut self.maze
    }

    fn trails(&self) -> &[Trail] {
        &self.trails
    }

    fn trails_mut(&mut self) -> &mut Vec<Trail> {
        &mut self.trails
    }

    fn shades(&self) -> &[Shade] {
        &self.shades
    }

    fn shades_mut(&mut self) -> &mut Vec<Shade> {
        &mut self.shades
    }

    fn position(&self) -> Option<Cell> {
        self.position
    }

    fn set_position(&mut self, position: Option<Cell>) {
        self.position = position;
    }
}
