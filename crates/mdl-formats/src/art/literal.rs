//! Reads the maze in JSON, or in a literal that is alone in its file.

use super::ends::{self, Marks, Order, Position, Stated};
use super::finding::{Art, ArtKind, Place, Refusal, check_size, split_lines};
use super::grid::Grid;
use super::page::Line;
use super::rooms::{self, Sides};
use super::value::{self, Item, Value};
use super::{blocks, drawing, lines, strokes, symbols};

const SIDE_NAMES: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];

pub fn read(text: &str, wall: Option<&str>) -> Result<Art, Refusal> {
    let file = Item {
        name: String::new(),
        line: 0,
        value: value::parse(text).ok_or(Refusal::NotArt)?,
    };
    let mut search = Search {
        wall,
        stated: Stated::default(),
        found: None,
    };
    search.note_ends(&file.value);
    search.visit(&file)?;
    let art = search.found.ok_or(Refusal::NotArt)?;
    // Even with a value to a line, a maze takes less room. The file is mostly something else.
    let bytes_a_cell = if art.sketch.is_thin { 150 } else { 30 };
    if text.len() > 800 + bytes_a_cell * art.sketch.is_wall.len() {
        return Err(Refusal::NotArt);
    }
    Ok(art)
}

struct Search<'a> {
    wall: Option<&'a str>,
    stated: Stated,
    found: Option<Art>,
}

impl Search<'_> {
    fn note_ends(&mut self, value: &Value) {
        for item in value.items() {
            match position(&item.value) {
                Some(position) => self.stated.offer(&item.name, position),
                None => self.note_ends(&item.value),
            }
        }
    }

    fn visit(&mut self, item: &Item) -> Result<(), Refusal> {
        let art = match self.read_item(item) {
            Ok(art) => art,
            Err(Refusal::NotArt) => {
                return item
                    .value
                    .items()
                    .iter()
                    .try_for_each(|inner| self.visit(inner));
            }
            // Within a string, the columns are not the file's.
            Err(Refusal::Unclear {
                place,
                cause,
                remedy,
            }) => {
                let line = if matches!(item.value, Value::Text(_)) {
                    item.line
                } else {
                    place.line
                };
                return Err(Refusal::Unclear {
                    place: Place::line(line),
                    cause,
                    remedy,
                });
            }
            Err(Refusal::TooLarge) => return Err(Refusal::TooLarge),
        };
        if self.found.replace(art).is_some() {
            return Err(Place::line(item.line).unclear("the file holds a second maze"));
        }
        Ok(())
    }

    fn read_item(&self, item: &Item) -> Result<Art, Refusal> {
        if let Value::Text(text) = &item.value {
            let mut rows: Vec<Line> = split_lines(text.trim_end())
                .map(|text| Line {
                    number: item.line,
                    text,
                })
                .collect();
            let blank_rows = rows.iter().take_while(|row| row.is_blank()).count();
            rows.drain(..blank_rows);
            return drawing::read_rows(&rows, self.wall, &self.stated);
        }
        let items = item.value.items();
        // Strings that are joined by `+` follow their name.
        if items.len() < 2 || items[1..].iter().any(|inner| !inner.name.is_empty()) {
            return Err(Refusal::NotArt);
        }
        match items[0].value {
            Value::Row(_) => self.read_table(items),
            Value::Text(_) => self.read_strings(items),
            _ => self.read_rooms(item),
        }
    }

    fn read_table(&self, items: &[Item]) -> Result<Art, Refusal> {
        let mut grid = Grid::default();
        for item in items {
            let Value::Row(row) = &item.value else {
                return Err(Refusal::NotArt);
            };
            if grid.rows() == 0 {
                check_size(items.len(), row.chars().count())?;
            }
            grid.push_row(item.line, row.chars())?;
        }
        match strokes::style(&grid) {
            Some(style) if self.wall.is_none() => lines::read(&grid, style, &self.stated),
            _ => blocks::read(&grid, ArtKind::Array, self.wall, &self.stated),
        }
    }

    fn read_strings(&self, items: &[Item]) -> Result<Art, Refusal> {
        let mut rows = Vec::new();
        for item in items {
            let Value::Text(text) = &item.value else {
                return Err(Refusal::NotArt);
            };
            rows.push(Line {
                number: item.line,
                text: text.trim_end_matches('\n'),
            });
        }
        if rows.iter().any(|row| row.text.contains('\n')) {
            return Err(Refusal::NotArt);
        }
        drawing::read_rows(&rows, self.wall, &self.stated)
    }

    /// Rooms with a flag for each side: in rows, or in one list with their positions.
    fn read_rooms(&self, item: &Item) -> Result<Art, Refusal> {
        let mut listed = listed_rooms(item.value.items()).ok_or(Refusal::NotArt)?;
        listed.sort_by_key(|room| room.position);
        let [last_row, last_col] = listed.last().ok_or(Refusal::NotArt)?.position;
        let (rows, cols) = (last_row.saturating_add(1), last_col.saturating_add(1));
        let is_in_place =
            |(index, room): (usize, &Room)| room.position == [index / cols, index % cols];
        if rows.checked_mul(cols) != Some(listed.len())
            || !listed.iter().enumerate().all(is_in_place)
        {
            // One row of a maze, or rooms of something else.
            return Err(Refusal::NotArt);
        }
        if rows < 2 || cols < 2 {
            return Err(Refusal::NotArt);
        }
        let wall_flag = match self.wall {
            Some(wall) => symbols::from_value(wall)
                .and_then(flag)
                .ok_or(Refusal::NotArt)?,
            // The border is mostly wall.
            None => {
                let north = listed[..cols].iter().filter(|room| room.sides[0]).count();
                let west = listed
                    .iter()
                    .step_by(cols)
                    .filter(|room| room.sides[3])
                    .count();
                2 * (north + west) >= rows + cols
            }
        };
        let mut sketch = rooms::shut(rows, cols)?;
        let sides_of =
            |row: usize, col: usize| listed[row * cols + col].sides.map(|side| side == wall_flag);
        if let Err(cell) = rooms::open(&mut sketch, sides_of) {
            let line = listed[cell.row as usize * cols + cell.col as usize].line;
            return Err(Place::line(line)
                .unclear("a room and its neighbour disagree about the wall between them"));
        }
        let ends = ends::settle(&mut sketch, &Marks::default(), &self.stated);
        Ok(Art::new(
            sketch,
            ArtKind::Array,
            "array",
            &format!("{wall_flag} is wall, {ends}"),
        ))
    }
}

struct Room {
    line: usize,
    /// Its row and column.
    position: [usize; 2],
    sides: Sides,
}

fn listed_rooms(items: &[Item]) -> Option<Vec<Room>> {
    let mut listed = Vec::new();
    for (row, item) in items.iter().enumerate() {
        if let Some(sides) = sides(&item.value) {
            listed.push(Room {
                line: item.line,
                position: position(&item.value)?.numbers,
                sides,
            });
            continue;
        }
        if item.value.items().is_empty() {
            return None;
        }
        for (col, room) in item.value.items().iter().enumerate() {
            let position = position(&room.value).map_or([row, col], |given| given.numbers);
            listed.push(Room {
                line: room.line,
                position,
                sides: sides(&room.value)?,
            });
        }
    }
    Some(listed)
}

fn sides(room: &Value) -> Option<Sides> {
    let flags = match room.field(&["walls"]) {
        Some(Value::Row(clockwise)) => {
            let flags: Option<Vec<bool>> = clockwise.chars().map(flag).collect();
            return flags?.try_into().ok();
        }
        Some(walls) => walls,
        None => room,
    };
    let mut sides = [false; 4];
    for (side, names) in sides.iter_mut().zip(SIDE_NAMES) {
        let &Value::Symbol(symbol) = flags.field(names)? else {
            return None;
        };
        *side = flag(symbol)?;
    }
    Some(sides)
}

fn flag(symbol: char) -> Option<bool> {
    match symbol {
        '1' | symbols::TRUE => Some(true),
        '0' | symbols::FALSE => Some(false),
        _ => None,
    }
}

/// `[1, 2]`, `{row: 1, col: 2}` or `{x: 2, y: 1}`.
fn position(value: &Value) -> Option<Position> {
    if let (Some(row), Some(col)) = (
        value.field(&["row", "r", "y"]),
        value.field(&["col", "column", "c", "x"]),
    ) {
        return Some(Position {
            numbers: [row.number()?, col.number()?],
            order: Order::RowFirst,
        });
    }
    let numbers = match value {
        Value::Row(digits) if digits.len() == 2 => {
            let mut numbers = digits.chars().map(|digit| Value::Symbol(digit).number());
            [numbers.next()??, numbers.next()??]
        }
        _ => match value.items() {
            [first, second] if first.name.is_empty() => {
                [first.value.number()?, second.value.number()?]
            }
            _ => return None,
        },
    };
    Some(Position {
        numbers,
        order: Order::Unknown,
    })
}
