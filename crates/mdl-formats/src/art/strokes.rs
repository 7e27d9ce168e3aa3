//! The characters that line art is drawn with.

use super::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `+--+`
    Bars,
    /// `|_|`
    Underscores,
    /// `┌─┐`
    Boxes,
}

pub const UP: u8 = 1;
pub const RIGHT: u8 = 2;
pub const DOWN: u8 = 4;
pub const LEFT: u8 = 8;

/// The arms of each character from U+2500 on, as a hexadecimal digit.
const BOX_ARMS: &[u8; 128] = b"aa55aa55aa556666cccc3333999977777777dddddddd\
eeeeeeeebbbbbbbbffffffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

/// The directions in which a box-drawing character reaches out. Any other character has none.
pub fn arms(symbol: char) -> u8 {
    let index = (symbol as usize).wrapping_sub(0x2500);
    let digit = BOX_ARMS
        .get(index)
        .and_then(|&digit| char::from(digit).to_digit(16));
    digit.unwrap_or(0) as u8
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Light,
    Rounded,
    Other,
}

pub fn weight(symbol: char) -> Weight {
    match symbol {
        '─' | '│' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╴'..='╷' => {
            Weight::Light
        }
        '╭'..='╰' => Weight::Rounded,
        _ => Weight::Other,
    }
}

impl Style {
    pub fn is_horizontal(self, symbol: char) -> bool {
        match self {
            Self::Bars => matches!(symbol, '-' | '—' | '–' | '=' | '─'),
            Self::Underscores => symbol == '_',
            Self::Boxes => arms(symbol) == LEFT | RIGHT,
        }
    }

    pub fn is_vertical(self, symbol: char) -> bool {
        symbol == '|' || arms(symbol) == UP | DOWN
    }

    pub fn is_stroke(self, symbol: char) -> bool {
        self.is_horizontal(symbol) || self.is_vertical(symbol) || arms(symbol) != 0
    }
}

/// The style of line art, if that is what the grid holds: a line along the top, and upright walls.
pub fn style(grid: &Grid) -> Option<Style> {
    let has_corners = grid.count(|symbol| arms(symbol) != 0 && !"─│".contains(symbol)) > 0;
    let styles: &[Style] = if has_corners {
        &[Style::Boxes]
    } else {
        &[Style::Bars, Style::Underscores]
    };
    let ink = grid.count(|symbol| symbol != ' ');
    styles.iter().copied().find(|&style| {
        let is_edge = |row| {
            let along = grid
                .row(row)
                .filter(|&symbol| style.is_horizontal(symbol) || arms(symbol) & RIGHT != 0);
            5 * along.count()
                >= grid
                    .row(row)
                    .filter(|&symbol| symbol != ' ')
                    .count()
                    .max(grid.cols() / 2)
                    .max(1)
        };
        // A mark may stand above the top line.
        let has_top =
            is_edge(0) || (grid.row(0).filter(|&symbol| symbol != ' ').count() <= 2 && is_edge(1));
        let has_uprights = has_corners || grid.count(|symbol| style.is_vertical(symbol)) > 0;
        has_top && has_uprights && 5 * grid.count(|symbol| style.is_stroke(symbol)) >= ink
    })
}
