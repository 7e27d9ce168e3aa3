//! Micromouse's `.num` and binary `.maz` files, which count rooms from the bottom left.

use mdl_core::Cell;

use super::finding::{Art, ArtKind, Place, Refusal, split_lines};
use super::rooms::{self, Sides};
use crate::sketch::Sketch;

/// A line of a `.num` file.
struct Room {
    line: usize,
    x: u16,
    y: u16,
    sides: Sides,
}

/// A `.num` file: `x y north east south west` for every room.
pub fn read(text: &str, _wall: Option<&str>) -> Result<Art, Refusal> {
    let mut listed = Vec::new();
    for (number, line) in split_lines(text).enumerate() {
        if !line.trim_ascii().is_empty() {
            listed.push(room(number, line).ok_or(Refusal::NotArt)?);
        }
    }
    let cols = listed
        .iter()
        .map(|room| usize::from(room.x) + 1)
        .max()
        .unwrap_or(0);
    let rows = listed
        .iter()
        .map(|room| usize::from(room.y) + 1)
        .max()
        .unwrap_or(0);
    listed.sort_by_key(|room| (room.x, room.y));
    let is_in_place =
        |(index, room): (usize, &Room)| usize::from(room.x) * rows + usize::from(room.y) == index;
    if rows < 2
        || cols < 2
        || listed.len() != rows * cols
        || !listed.iter().enumerate().all(is_in_place)
    {
        return Err(Refusal::NotArt);
    }
    let room_at = |row: usize, col: usize| &listed[col * rows + rows - 1 - row];
    let mut sketch = rooms::shut(rows, cols)?;
    if let Err(cell) = rooms::open(&mut sketch, |row, col| room_at(row, col).sides) {
        let room = room_at(cell.row as usize, cell.col as usize);
        return Err(Place::line(room.line)
            .unclear("a room and its neighbour disagree about the wall between them"));
    }
    Ok(with_usual_ends(sketch, "micromouse .num"))
}

fn room(line: usize, text: &str) -> Option<Room> {
    let mut fields = text.split_ascii_whitespace();
    let x = fields.next()?.parse().ok()?;
    let y = fields.next()?.parse().ok()?;
    let mut sides = [false; 4];
    for side in &mut sides {
        *side = match fields.next()? {
            "0" => false,
            "1" => true,
            _ => return None,
        };
    }
    if fields.next().is_some() {
        return None;
    }
    Some(Room { line, x, y, sides })
}

/// A binary micromouse `.maz`: a byte a room, column by column, whose low bits are its walls.
pub fn find_in_bytes(bytes: &[u8]) -> Option<Art> {
    let side = [16, 32]
        .into_iter()
        .find(|side| side * side == bytes.len())?;
    let sides_of = |row: usize, col: usize| {
        [1, 2, 4, 8].map(|bit| bytes[col * side + side - 1 - row] & bit != 0)
    };
    let mut sketch = rooms::shut(side, side).ok()?;
    rooms::open(&mut sketch, sides_of).ok()?;
    let has_passages = bytes.iter().any(|byte| byte & 15 != 15);
    if sketch.border_share() < 0.95 || !has_passages {
        return None;
    }
    Some(with_usual_ends(sketch, "micromouse .maz"))
}

/// A mouse starts at the bottom left, and runs to the centre.
pub fn with_usual_ends(mut sketch: Sketch, form: &str) -> Art {
    let middle = |cells: usize| {
        let rooms = cells as u32 / 2;
        ((rooms - 1) / 2..=rooms / 2).map(|room| 2 * room + 1)
    };
    sketch.start = Some(Cell::new(sketch.rows as u32 - 2, 1));
    let cols = middle(sketch.cols);
    sketch.goals = middle(sketch.rows)
        .flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)))
        .collect();
    let choices =
        "as in micromouse, the start is assumed at the bottom left and the goal in the centre";
    Art::new(sketch, ArtKind::Micromouse, form, choices)
}
