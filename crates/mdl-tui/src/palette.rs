use std::env;

use mdl_core::Color;
use ratatui::style;

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// None: characters tell the cells apart.
    Plain,
    Indexed,
    True,
}

impl Palette {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Plain
        } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit")
        {
            Self::True
        } else {
            Self::Indexed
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

/// The 256 colours hold a cube of six levels a channel from 16, and 24 greys from 232.
fn nearest_index(channels: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let distance = |to: [u8; 3]| {
        (0..3)
            .map(|at| u32::from(channels[at].abs_diff(to[at])).pow(2))
            .sum::<u32>()
    };
    let cube = channels.map(|value| {
        (0..6)
            .min_by_key(|&at| LEVELS[usize::from(at)].abs_diff(value))
            .unwrap_or(0_u8)
    });
    let grey = (channels
        .map(|value| value / 3)
        .iter()
        .sum::<u8>()
        .saturating_sub(3)
        / 10)
        .min(23);
    if distance([8 + 10 * grey; 3]) < distance(cube.map(|at| LEVELS[usize::from(at)])) {
        232 + grey
    } else {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    }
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
