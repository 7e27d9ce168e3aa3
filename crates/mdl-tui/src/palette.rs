//! Fits colours to what the user's terminal can show.

use std::env;

use mdl_core::Color;
use ratatui::style;

use crate::tile::Tile;

// The 256 colours hold a cube with six levels for each channel, and then a ramp of greys.
const CUBE_START: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const GREYS_START: u8 = 232;
const GREY_COUNT: u8 = 24;
const DARKEST_GREY: u8 = 8;
const GREY_SPACING: u8 = 10;

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// None: characters tell the cells apart.
    Plain,
    /// The usual 256.
    Indexed,
    /// Any colour.
    True,
}

impl Palette {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::Plain;
        }
        match env::var("COLORTERM").as_deref() {
            Ok("truecolor" | "24bit") => Self::True,
            _ => Self::Indexed,
        }
    }

    /// The characters to write on a tile.
    pub(crate) fn text(self, tile: Tile) -> [char; 2] {
        if tile.is_labelled || self == Self::Plain {
            tile.text
        } else {
            [' '; 2]
        }
    }

    /// The nearest colour that the terminal has.
    pub fn color(self, color: Color) -> style::Color {
        let [red, green, blue] = color.channels();
        match self {
            Self::Plain => style::Color::Reset,
            Self::True => style::Color::Rgb(red, green, blue),
            Self::Indexed => style::Color::Indexed(nearest_index(color.channels())),
        }
    }
}

/// The nearer of the nearest colour in the cube and the nearest grey.
fn nearest_index(channels: [u8; 3]) -> u8 {
    let levels = channels.map(nearest_cube_level);
    let cube_color = levels.map(|level| CUBE_LEVELS[usize::from(level)]);

    let mean: u8 = channels.iter().map(|channel| channel / 3).sum();
    let above_black = mean.saturating_sub(DARKEST_GREY - GREY_SPACING / 2);
    let grey = (above_black / GREY_SPACING).min(GREY_COUNT - 1);
    let grey_color = [DARKEST_GREY + GREY_SPACING * grey; 3];

    if squared_distance(channels, grey_color) < squared_distance(channels, cube_color) {
        return GREYS_START + grey;
    }
    let [red, green, blue] = levels;
    CUBE_START + (red * 6 + green) * 6 + blue
}

fn nearest_cube_level(channel: u8) -> u8 {
    (0..CUBE_LEVELS.len())
        .min_by_key(|&level| CUBE_LEVELS[level].abs_diff(channel))
        .unwrap_or_default() as u8
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter()
        .zip(other)
        .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
        .sum()
}

#[test]
fn colours_fall_back_to_the_nearest_of_256() {
    let colours = [
        [0, 0, 0],
        [255, 255, 255],
        [255, 0, 0],
        [25, 163, 255],
        [30, 30, 34],
    ];
    assert_eq!(colours.map(nearest_index), [16, 231, 196, 39, 234]);
}
