//! What the symbols of block art and the values of an array usually stand for.

/// An array's values that are more than one character are held as these.
pub const TRUE: char = '⊤';
pub const FALSE: char = '⊥';
const FULL_BYTE: char = 'ÿ';

/// Nobody draws a floor or a route in these.
const SOLID: &str = "#█▓■⬛◼◾🧱＃";
const OFTEN_WALL: &str = "%XxWw*@▒🟫🟥🟦🌲🌳";
const FLOOR: &str = " .·_-░□⬜◻◽　";
const ROUTE: &str = "~:•∙°oO^v<>←↑→↓";

pub fn is_solid(symbol: char) -> bool {
    SOLID.contains(symbol)
}

pub fn is_usual_wall(symbol: char) -> bool {
    is_solid(symbol) || OFTEN_WALL.contains(symbol)
}

pub fn is_usual_floor(symbol: char) -> bool {
    FLOOR.contains(symbol) || ROUTE.contains(symbol)
}

pub fn is_value(symbol: char) -> bool {
    symbol.is_ascii_digit() || [TRUE, FALSE, FULL_BYTE].contains(&symbol)
}

/// What custom adds to the score of a reading that has this symbol as its wall.
pub fn custom(symbol: char) -> f64 {
    if is_solid(symbol) {
        2.5
    } else if is_usual_wall(symbol) {
        0.75
    } else if symbol == '1' {
        0.15
    } else if FLOOR.contains(symbol) {
        -1.0
    } else {
        0.0
    }
}

/// The symbol that stands for one value of an array, if a maze could have that value.
pub fn from_value(value: &str) -> Option<char> {
    let mut characters = value.chars();
    let first = characters.next()?;
    if characters.all(|rest| rest == '\u{fe0f}') {
        return Some(first);
    }
    if first.is_ascii_digit() {
        return match value.parse::<f64>().ok()? {
            // A run of digits such as 001 is a packed row.
            _ if first == '0' && !value.contains('.') => None,
            255.0 => Some(FULL_BYTE),
            number if number.fract() == 0.0 => char::from_digit(number as u32, 10),
            _ => None,
        };
    }
    match value.to_ascii_lowercase().as_str() {
        "true" => Some(TRUE),
        "false" => Some(FALSE),
        "wall" => Some('#'),
        "path" | "open" | "empty" | "floor" => Some('.'),
        "start" => Some('S'),
        "goal" | "end" | "exit" | "finish" => Some('G'),
        _ => None,
    }
}

/// The symbols that the user's `--wall` names.
pub fn named(wall: &str) -> Vec<char> {
    match from_value(wall) {
        Some(symbol) => vec![symbol],
        None => wall.chars().collect(),
    }
}

/// The symbol as a message shows it.
pub fn name(symbol: char) -> String {
    match symbol {
        TRUE => "true".to_owned(),
        FALSE => "false".to_owned(),
        FULL_BYTE => "255".to_owned(),
        ' ' => "space".to_owned(),
        _ if symbol.is_control() => symbol.escape_default().to_string(),
        _ => symbol.to_string(),
    }
}

pub fn names(symbols: &[char]) -> String {
    let names: Vec<String> = symbols.iter().map(|&symbol| name(symbol)).collect();
    names.join(" and ")
}
