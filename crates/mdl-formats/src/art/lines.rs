//! Reads line art, whose walls are thin lines between rooms.

use mdl_core::Cell;

use super::ends::{self, Marks, Stated};
use super::finding::{Art, ArtKind, Refusal};
use super::grid::Grid;
use super::lattice::{self, Axis, Lattice};
use super::strokes::{DOWN, LEFT, RIGHT, Style, UP, arms};
use super::{mouse, rooms, symbols};
use crate::sketch::Sketch;

/// A drawing with more words is a table.
const MOST_WORDS: usize = 2;

struct Drawing<'a> {
    grid: &'a Grid,
    style: Style,
    across: Axis,
    down: Axis,
}

struct Word {
    text: String,
    row: usize,
    first_col: usize,
    last_col: usize,
}

pub fn read(grid: &Grid, style: Style, stated: &Stated) -> Result<Art, Refusal> {
    let words = words(grid)?;
    let Lattice { across, down } = lattice::find(grid, style)?;
    let drawing = Drawing {
        grid,
        style,
        across,
        down,
    };
    drawing.check_nothing_is_cut_off()?;
    let mut sketch = drawing.walls()?;
    // A table's cells are all shut, and a box has only one.
    let rooms = across.rooms() * down.rooms();
    let open_cells = sketch.is_wall.iter().filter(|&&is_wall| !is_wall).count();
    if rooms < 2 && grid.count(symbols::is_solid) > 0 {
        let cause = "both the frame and the blocks within it could be wall".to_owned();
        return Err(grid.place(down.first, across.first).unclear_wall(cause));
    }
    if rooms < 2 || open_cells - rooms < rooms.div_ceil(4) {
        return Err(Refusal::NotArt);
    }

    let marks = drawing.marks(&sketch);
    let mut choices = ends::settle(&mut sketch, &marks, stated);
    if choices == ends::NO_ENDS && sketch.openings().is_empty() {
        if drawing.take_labels(&words, &mut sketch) {
            choices = "the rooms beside its two labels the ends".to_owned();
        } else if marks.is_empty() && drawing.is_micromouse() {
            return Ok(mouse::with_usual_ends(sketch, "line art"));
        }
    }
    Ok(Art::new(sketch, ArtKind::Lines, "line art", &choices))
}

/// The runs of several different letters or digits, such as `Start`.
fn words(grid: &Grid) -> Result<Vec<Word>, Refusal> {
    let mut words = Vec::new();
    for row in 0..grid.rows() {
        let mut text = String::new();
        for (col, symbol) in grid.row(row).chain([' ']).enumerate() {
            if symbol.is_alphabetic() {
                text.push(symbol);
                continue;
            }
            // A route may touch a mark, as in `Sooo`.
            let changes = text
                .chars()
                .zip(text.chars().skip(1))
                .filter(|(one, next)| one != next);
            if changes.count() >= 2 && text.chars().next() != text.chars().last() {
                let first_col = col - text.chars().count();
                words.push(Word {
                    text: text.clone(),
                    row,
                    first_col,
                    last_col: col - 1,
                });
            }
            text.clear();
        }
        if words.len() > MOST_WORDS {
            return Err(Refusal::NotArt);
        }
    }
    Ok(words)
}

impl Drawing<'_> {
    fn check_nothing_is_cut_off(&self) -> Result<(), Refusal> {
        for row in 0..self.grid.rows() {
            for (col, symbol) in self.grid.row(row).enumerate() {
                let is_beside = row == self.down.first
                    && (col + 1 < self.across.first || col > self.across.last + 1);
                let is_outside = is_beside || !self.down.contains(row);
                if is_outside && self.style.is_stroke(symbol) {
                    return Err(self
                        .grid
                        .place(row, col)
                        .unclear("a wall reaches beyond the drawing's border"));
                }
            }
        }
        Ok(())
    }

    fn walls(&self) -> Result<Sketch, Refusal> {
        let mut sketch = rooms::shut(self.down.rooms(), self.across.rooms())?;
        for row in 0..sketch.rows {
            for col in ((row + 1) % 2..sketch.cols).step_by(2) {
                let (y, x) = (self.down.post(row / 2), self.across.post(col / 2));
                let is_wall = if row % 2 == 0 {
                    self.has_wall_right_of(y, x)?
                } else {
                    self.has_wall_below(y, x)?
                };
                sketch.is_wall[row * sketch.cols + col] = is_wall;
            }
        }
        Ok(sketch)
    }

    /// Whether a wall runs from the post at this place to the next on its right.
    fn has_wall_right_of(&self, row: usize, col: usize) -> Result<bool, Refusal> {
        let length = self.across.pitch - 1;
        if length == 0 {
            let reaches = [
                arms(self.grid.at(row, col)) & RIGHT,
                arms(self.grid.at(row, col + 1)) & LEFT,
            ];
            return self.do_arms_meet(reaches, row, col);
        }
        let between = || (1..=length).map(|step| self.grid.at(row, col + step));
        let drawn = between()
            .filter(|&symbol| self.style.is_horizontal(symbol))
            .count();
        let blank = between().filter(|&symbol| symbol == ' ').count();
        let unclear = |cause| Err(self.grid.place(row, col + 1).unclear(cause));
        if between().any(symbols::is_solid) {
            return unclear("a block stands where a line or a gap should be");
        }
        // An underscore shares its place with what is in the room.
        let is_shared = self.style == Style::Underscores && row != self.down.first;
        if is_shared && self.down.pitch == 1 && drawn + blank == 0 {
            return unclear("a mark hides whether there is a wall below it");
        }
        let is_padded = length >= 3
            && drawn == length - 2
            && between().step_by(length - 1).all(|symbol| symbol == ' ');
        if drawn == 0 || drawn == length || is_padded || (is_shared && blank == 0) {
            return Ok(drawn > 0);
        }
        unclear("a wall is only partly drawn")
    }

    /// Whether a wall runs from the post at this place to the next below.
    fn has_wall_below(&self, row: usize, col: usize) -> Result<bool, Refusal> {
        let next = row + self.down.pitch;
        let last = if self.style == Style::Underscores {
            next
        } else {
            next - 1
        };
        if last == row {
            let reaches = [
                arms(self.grid.at(row, col)) & DOWN,
                arms(self.grid.at(next, col)) & UP,
            ];
            return self.do_arms_meet(reaches, row, col);
        }
        let between = || (row + 1..=last).map(|line| self.grid.at(line, col));
        let drawn = between()
            .filter(|&symbol| self.style.is_vertical(symbol))
            .count();
        let unclear = |cause| Err(self.grid.place(row + 1, col).unclear(cause));
        if between().any(symbols::is_solid) {
            return unclear("a block stands where a line or a gap should be");
        }
        if drawn == 0 {
            return Ok(false);
        }
        if drawn < last - row {
            return unclear("a wall is only partly drawn");
        }
        let has_post = |line| {
            let is_bar = self.style.is_horizontal(self.grid.at(line, col));
            self.grid.at(line, col) != ' '
                && !(is_bar
                    && self.grid.at(line, self.across.first) == '+'
                    && self.has_every_post())
        };
        if self.style == Style::Bars && !has_post(row) && !has_post(next) {
            return unclear("a wall is out of line with the others");
        }
        Ok(true)
    }

    /// Whether free-standing posts are drawn. Some art has a post only where walls meet.
    fn has_every_post(&self) -> bool {
        self.grid.at(self.down.first, self.across.post(2)) == '+'
            && self.grid.at(self.down.post(1), self.across.post(2)) == '+'
    }

    fn do_arms_meet(&self, reaches: [u8; 2], row: usize, col: usize) -> Result<bool, Refusal> {
        match reaches {
            [0, 0] => Ok(false),
            [0, _] | [_, 0] => Err(self
                .grid
                .place(row, col)
                .unclear("a wall is only partly drawn")),
            _ => Ok(true),
        }
    }

    fn marks(&self, sketch: &Sketch) -> Marks {
        let mut marks = Marks::default();
        for row in self.down.first..=self.down.last {
            for col in self.across.first..=self.across.last {
                let symbol = self.grid.at(row, col);
                if symbol == ' ' || self.style.is_stroke(symbol) {
                    continue;
                }
                let mut cell = Cell::new(self.down.cell(row) as u32, self.across.cell(col) as u32);
                if self.style == Style::Underscores && row != self.down.first {
                    cell.row = self.down.nearest_room(row) as u32;
                }
                if !sketch.is_wall_at(cell) {
                    marks.add(symbol, cell);
                }
            }
        }
        marks
    }

    /// Two words outside a closed border, of which one says start, name the rooms beside them.
    fn take_labels(&self, words: &[Word], sketch: &mut Sketch) -> bool {
        let (start, goal) = match words {
            [one, other] if ends::is_start_label(&one.text) => (one, other),
            [one, other] if ends::is_start_label(&other.text) => (other, one),
            _ => return false,
        };
        let is_outside =
            |word: &Word| word.last_col <= self.across.first || word.first_col >= self.across.last;
        if !is_outside(start) || !is_outside(goal) {
            return false;
        }
        let room = |word: &Word| {
            Cell::new(
                self.down.nearest_room(word.row) as u32,
                self.across.nearest_room(word.first_col) as u32,
            )
        };
        sketch.start = Some(room(start));
        sketch.goals = vec![room(goal)];
        true
    }

    fn is_micromouse(&self) -> bool {
        let side = self.across.rooms();
        let has_contest_size = side == self.down.rooms() && (side == 16 || side == 32);
        has_contest_size || self.grid.at(self.down.first, self.across.first) == 'o'
    }
}
