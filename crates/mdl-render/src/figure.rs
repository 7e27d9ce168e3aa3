use mdl_core::{Cell, Color, Direction, Maze, Terrain};
use mdl_syntax::style::Style;

use crate::Sprite;
use crate::heat::HeatKey;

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
        for &cell in cells.iter().filter(|&&cell| self.maze.contains(cell)) {
            match previous
                .replace(cell)
                .and_then(|from| self.maze.direction(from, cell))
                .zip(self.trails.last_mut())
            {
                Some((direction, trail)) => trail.extend(direction, 1),
                None => self.trails.push(Trail::new(color, cell)),
            }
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

/// Cells that need not touch, filled with one colour. There is at least one, and all are inside the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Shade {
    pub color: Color,
    /// Its line in the legend.
    pub label: Option<String>,
    pub cells: Vec<Cell>,
}

/// The parts of a [`Figure`]. As methods of its own they would be promised to the users of `mdl-compiler`.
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

/// The settings that change how a maze is shown, not what it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub unit: u32,
    pub path_color: Color,
    pub wall_color: Color,
    pub position_color: Color,
    pub grid_color: Color,
    pub show_grid: bool,
    pub show_indices: bool,
    /// Whether a white frame stands on the sides that hold no indices.
    pub margin: bool,
    /// A picture of one pixel a cell, drawn in place of the cells.
    pub backdrop: Option<Sprite>,
    pub show_endpoints: bool,
    /// Drawn below a heat map.
    pub heat_key: Option<HeatKey>,
    /// The whole picture's width on paper, in inches.
    pub width: Option<f64>,
    /// Pixels an inch.
    pub dpi: Option<u32>,
    /// Even rows and columns are narrow.
    pub thin: bool,
    pub visited_sprite: Option<Sprite>,
    pub position_sprite: Option<Sprite>,
    /// For path, wall, visited and position, as are `placeholder_ints`.
    pub placeholder_chars: [char; 4],
    pub placeholder_ints: [i32; 4],
}

impl Look {
    pub fn color_of(&self, terrain: Terrain) -> Color {
        terrain.color().unwrap_or(if terrain.cost().is_some() {
            self.path_color
        } else {
            self.wall_color
        })
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            unit: 25,
            path_color: Color::WHITE,
            wall_color: Color::BLACK,
            position_color: Color::rgb(255, 0, 0),
            grid_color: Color::WHITE,
            show_grid: true,
            show_indices: true,
            margin: true,
            backdrop: None,
            show_endpoints: false,
            heat_key: None,
            width: None,
            dpi: None,
            thin: false,
            visited_sprite: None,
            position_sprite: None,
            placeholder_chars: [' ', '#', '~', '*'],
            placeholder_ints: [1, 0, 2, 3],
        }
    }
}

/// A walk drawn over the maze, kept as straight runs. It stays inside the grid, and may cross a wrapping edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub color: Color,
    pub style: Style,
    /// For a step of a sequence: only so many steps are drawn, with a marker at the head.
    pub shown_steps: Option<u64>,
    start: Cell,
    runs: Vec<(Direction, u32)>,
}

impl Trail {
    pub const DEFAULT_COLOR: Color = Color::rgb(192, 192, 192);

    /// A trail of one cell.
    pub fn new(color: Color, start: Cell) -> Self {
        Self {
            color,
            style: Style::default(),
            shown_steps: None,
            start,
            runs: Vec::new(),
        }
    }

    pub fn extend(&mut self, direction: Direction, steps: u32) {
        match self.runs.last_mut() {
            _ if steps == 0 => {}
            Some((last, length)) if *last == direction => *length = length.saturating_add(steps),
            _ => self.runs.push((direction, steps)),
        }
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn step_count(&self) -> u64 {
        self.runs().iter().map(|&(_, steps)| u64::from(steps)).sum()
    }

    /// Each straight stretch and its number of steps, which is never 0.
    pub fn runs(&self) -> &[(Direction, u32)] {
        &self.runs
    }

    /// Its cells in order, both ends included.
    pub fn cells<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
        let mut steps = self
            .runs
            .iter()
            .flat_map(|&(direction, steps)| std::iter::repeat_n(direction, steps as usize));
        std::iter::successors(Some(self.start), move |&cell| {
            maze.offset(cell, steps.next()?, 1)
        })
    }
}
