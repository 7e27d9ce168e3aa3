//! The settings of a figure.

use mdl_core::{Color, Terrain};

use crate::heat::HeatKey;
use crate::sprite::Sprite;

/// The settings that change how a maze is shown, not what it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// The side of a cell in pixels.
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
    /// Pixels per inch.
    pub dpi: Option<u32>,
    /// Even rows and columns are narrow.
    pub thin: bool,
    pub visited_sprite: Option<Sprite>,
    pub position_sprite: Option<Sprite>,
    /// What text and code write for an open cell, a wall, a visited cell and the position.
    pub placeholder_chars: [char; 4],
    /// The same, for code that holds numbers.
    pub placeholder_ints: [i32; 4],
}

impl Look {
    pub fn color_of(&self, terrain: Terrain) -> Color {
        if let Some(color) = terrain.color() {
            return color;
        }
        let is_open = terrain.cost().is_some();
        if is_open {
            self.path_color
        } else {
            self.wall_color
        }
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
