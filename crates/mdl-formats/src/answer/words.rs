//! The words, letters and signs for a move.

use mdl_core::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    PageLetters,
    CompassLetters,
    Words,
    Arrows,
}

impl Spelling {
    pub fn name(self) -> &'static str {
        match self {
            Self::PageLetters => "the letters UDLR",
            Self::CompassLetters => "the letters NESW",
            Self::Words => "words",
            Self::Arrows => "arrows",
        }
    }
}

const WORDS: [(&str, &str, Direction); 4] = [
    ("up", "north", Up),
    ("down", "south", Down),
    ("left", "west", Left),
    ("right", "east", Right),
];

/// They say nothing about the way.
const FILLERS: [&str; 20] = [
    "and", "answer", "cell", "cells", "finally", "first", "go", "move", "moves", "next", "path",
    "route", "solution", "square", "squares", "step", "steps", "then", "times", "x",
];

pub fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word)
}

pub fn is_conjunction(word: &str) -> bool {
    matches!(word, "and" | "then")
}

/// Such as `up`, `north` or `northeast`, in lower case.
pub fn direction_of_word(word: &str) -> Option<Direction> {
    for (page, compass, first) in WORDS {
        if let Some(rest) = word.strip_prefix(page).or(word.strip_prefix(compass)) {
            if rest.is_empty() {
                return Some(first);
            }
            let (_, _, second) = WORDS
                .into_iter()
                .find(|&(page, compass, _)| rest == page || rest == compass)?;
            return diagonal(first, second);
        }
    }
    None
}

pub fn direction_of_letter(letter: char) -> Option<(Direction, Spelling)> {
    for (page, compass, direction) in WORDS {
        if page.starts_with(letter) {
            return Some((direction, Spelling::PageLetters));
        }
        if compass.starts_with(letter) {
            return Some((direction, Spelling::CompassLetters));
        }
    }
    None
}

pub fn direction_of_arrow(arrow: char) -> Option<Direction> {
    match arrow {
        '↑' | '⬆' => Some(Up),
        '↓' | '⬇' => Some(Down),
        '←' | '⬅' => Some(Left),
        '→' | '➡' => Some(Right),
        '↖' => Some(UpLeft),
        '↗' => Some(UpRight),
        '↙' => Some(DownLeft),
        '↘' => Some(DownRight),
        _ => None,
    }
}

/// The arrow that `^`, `v`, `<` or `>` stands for.
pub fn arrow_of_sign(sign: char) -> Option<char> {
    match sign {
        '^' => Some('↑'),
        'v' | 'V' => Some('↓'),
        '<' => Some('←'),
        '>' => Some('→'),
        _ => None,
    }
}

pub fn diagonal(one: Direction, other: Direction) -> Option<Direction> {
    match (one, other) {
        (Up, Left) | (Left, Up) => Some(UpLeft),
        (Up, Right) | (Right, Up) => Some(UpRight),
        (Down, Left) | (Left, Down) => Some(DownLeft),
        (Down, Right) | (Right, Down) => Some(DownRight),
        _ => None,
    }
}
