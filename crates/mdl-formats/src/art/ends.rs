//! Chooses the start and the goals: from marks, from stated positions or from gaps in the border.

use std::collections::BTreeMap;

use mdl_core::Cell;

use super::symbols::{self, name};
use crate::sketch::Sketch;

/// Each usual mark for a start, with the marks for a goal that go with it, in capitals.
const PAIRS: [(char, &str); 14] = [
    ('S', "GEFTDXZ$*"),
    ('A', "BZ"),
    ('B', "EF"),
    ('D', "A"),
    ('E', "X"),
    ('I', "OF"),
    ('M', "CEG"),
    ('O', "X"),
    ('P', "GEFX."),
    ('R', "CEG"),
    ('@', "$GEX>"),
    ('2', "3"),
    ('🟢', "🔴🏁"),
    ('🟩', "🟥🏁"),
];
/// A symbol that occurs more often is a route or a floor.
const MOST_GOALS: usize = 64;

pub const NO_ENDS: &str = "no start or goal chosen";

/// There may be several goals of these letters.
pub fn is_goal_letter(symbol: char) -> bool {
    matches!(symbol, 'G' | 'E' | 'F')
}

/// The symbols on the floor, and where they are.
#[derive(Default)]
pub struct Marks(BTreeMap<char, Vec<Cell>>);

struct Pair {
    start: char,
    goal: char,
}

impl Marks {
    pub fn add(&mut self, symbol: char, cell: Cell) {
        let cells = self.0.entry(symbol).or_default();
        if cells.len() <= MOST_GOALS && !cells.contains(&cell) {
            cells.push(cell);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn cells(&self, symbol: char) -> &[Cell] {
        self.0.get(&symbol).map_or(&[], Vec::as_slice)
    }

    /// The symbols that occur once.
    fn singles(&self) -> impl Iterator<Item = char> {
        self.0
            .keys()
            .copied()
            .filter(|&symbol| self.cells(symbol).len() == 1)
    }

    fn could_be_goal(&self, symbol: char) -> bool {
        let count = self.cells(symbol).len();
        count == 1 || (is_goal_letter(symbol) && (2..=MOST_GOALS).contains(&count))
    }

    fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for start in self.singles() {
            let Some((_, goals)) = PAIRS
                .iter()
                .find(|(usual, _)| *usual == start.to_ascii_uppercase())
            else {
                continue;
            };
            for &goal in self.0.keys() {
                if goals.contains(goal.to_ascii_uppercase()) && self.could_be_goal(goal) {
                    pairs.push(Pair { start, goal });
                }
            }
        }
        // Beside S and a goal's letter, any other mark is a route or an item.
        let is_plain = |pair: &Pair| pair.start == 'S' && is_goal_letter(pair.goal);
        if pairs.iter().any(is_plain) {
            pairs.retain(is_plain);
        }
        pairs
    }
}

/// Ends that a file gives as numbers.
#[derive(Default)]
pub struct Stated {
    pub start: Option<Position>,
    pub goal: Option<Position>,
    /// A word above or below the drawing shows that the lower opening is the start.
    pub starts_below: bool,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub numbers: [usize; 2],
    pub order: Order,
}

#[derive(Clone, Copy)]
pub enum Order {
    RowFirst,
    /// The same as in this size.
    AsSize(usize, usize),
    Unknown,
}

pub fn is_start_label(label: &str) -> bool {
    has_any_word(label, &["start", "entr", "begin", "source"])
}

pub fn is_goal_label(label: &str) -> bool {
    has_any_word(label, &["goal", "end", "exit", "finish", "target", "dest"])
}

fn has_any_word(label: &str, words: &[&str]) -> bool {
    let label = label.to_lowercase();
    label
        .split(|symbol: char| !symbol.is_alphabetic())
        .any(|part| words.iter().any(|word| part.starts_with(word)))
}

impl Stated {
    /// Takes the position if its label names an end.
    pub fn offer(&mut self, label: &str, position: Position) {
        if is_start_label(label) {
            self.start = Some(position);
        } else if is_goal_label(label) {
            self.goal = Some(position);
        }
    }
}

impl Position {
    /// The open cell that it names, read with the row first and with the column first.
    fn readings(self, sketch: &Sketch) -> [Option<Cell>; 2] {
        let scale = |number: usize| {
            if sketch.is_thin {
                number.saturating_mul(2).saturating_add(1)
            } else {
                number
            }
        };
        let open = |row: usize, col: usize| {
            if row >= sketch.rows || col >= sketch.cols || sketch.is_wall[row * sketch.cols + col] {
                return None;
            }
            Some(Cell::new(row as u32, col as u32))
        };
        let [first, second] = self.numbers.map(scale);
        let (row_first, col_first) = (open(first, second), open(second, first));
        match self.order {
            Order::RowFirst => [row_first, row_first],
            Order::AsSize(one, other)
                if one != other && (one, other) == (sketch.cols, sketch.rows) =>
            {
                [None, col_first]
            }
            Order::AsSize(..) | Order::Unknown => [row_first, col_first],
        }
    }
}

/// Gives the sketch its ends where they are clear, and says what it did.
pub fn settle(sketch: &mut Sketch, marks: &Marks, stated: &Stated) -> String {
    let pairs = marks.pairs();
    if let [Pair { start, goal }] = pairs[..] {
        sketch.start = marks.cells(start).first().copied();
        sketch.goals = marks.cells(goal).to_vec();
        let plural = if sketch.goals.len() > 1 { "s" } else { "" };
        return format!("{} the start, {} the goal{plural}", name(start), name(goal));
    }
    if let (Some(start), Some(goal)) = (stated.start, stated.goal) {
        return take_stated(sketch, start, goal);
    }
    if !pairs.is_empty() {
        return format!("{NO_ENDS}, as several marks could be them");
    }
    if let Some(choice) = take_lone_mark(sketch, marks) {
        return choice;
    }
    let unknown = marks
        .singles()
        .filter(|&symbol| !symbols::is_usual_floor(symbol));
    if unknown.count() > 1 {
        return format!("{NO_ENDS}, as its marks are not the usual ones");
    }
    if sketch.take_openings_as_ends() {
        if stated.starts_below
            && let Some(upper) = &mut sketch.start
        {
            std::mem::swap(upper, &mut sketch.goals[0]);
        }
        return "the border's two openings the ends".to_owned();
    }
    NO_ENDS.to_owned()
}

fn take_stated(sketch: &mut Sketch, start: Position, goal: Position) -> String {
    let ([start, swapped_start], [goal, swapped_goal]) =
        (start.readings(sketch), goal.readings(sketch));
    let (start, goal) = match (start.zip(goal), swapped_start.zip(swapped_goal)) {
        (Some(one), Some(other)) if one != other => {
            return format!("{NO_ENDS}, as its positions could be row,col or x,y");
        }
        (Some(ends), _) | (_, Some(ends)) => ends,
        (None, None) => return format!("{NO_ENDS}, as its positions are not open cells"),
    };
    sketch.start = Some(start);
    sketch.goals = vec![goal];
    format!(
        "the start at {},{} and the goal at {},{} as stated",
        start.row, start.col, goal.row, goal.col
    )
}

/// Where only one end is marked, the border's only other opening is the other end.
fn take_lone_mark(sketch: &mut Sketch, marks: &Marks) -> Option<String> {
    let start = marks.singles().find(|symbol| "Ss".contains(*symbol));
    let goal = ['G', 'E', 'F']
        .into_iter()
        .find(|&symbol| marks.could_be_goal(symbol));
    let symbol = start.or(goal)?;
    let marked = marks.cells(symbol);
    let mut openings = sketch.openings();
    openings.retain(|cell| !marked.contains(cell));
    let is_only_mark = marks
        .singles()
        .all(|other| other == symbol || symbols::is_usual_floor(other));
    let opening = match openings[..] {
        [opening] if is_only_mark && sketch.border_share() >= 0.6 => Some(opening),
        _ => None,
    };
    let (role, other_role) = if start.is_some() {
        sketch.start = marked.first().copied();
        sketch.goals = opening.into_iter().collect();
        ("start", "goal")
    } else {
        sketch.start = opening;
        sketch.goals = marked.to_vec();
        ("goal", "start")
    };
    Some(match opening {
        Some(_) => format!("{symbol} the {role}, the border's opening the {other_role}"),
        None => format!("{symbol} the {role}, no {other_role} chosen"),
    })
}
