//! Finds the coloured cells or dots that mark a maze's ends.

use mdl_core::Cell;

use super::cells::looked_at;
use super::colors::{Inks, Pixels, Rgb, distance, vividness};
use super::lattice::Band;
use crate::sketch::Sketch;

const LEAST_VIVIDNESS: u8 = 70;
/// Colours this close mark the same thing.
const SAME_MARK: f64 = 70.0;
/// A smaller speck is noise.
const LEAST_COVER: f64 = 0.08;
/// With more colours than this, the picture shades its cells, and marks none.
const MOST_COLORS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hue {
    Green,
    Blue,
    Red,
}

/// All the cells that have one colour.
struct Mark {
    color: Rgb,
    /// The first few: a colour on more than two cells is a route or a shade.
    cells: Vec<Cell>,
    fills_its_cell: bool,
}

/// Gives the sketch its marked ends, and says which marks they are.
pub fn take_ends(
    pixels: Pixels,
    inks: Inks,
    rows: &[Band],
    cols: &[Band],
    sketch: &mut Sketch,
) -> Option<String> {
    let marks = find_marks(pixels, inks, rows, cols, sketch)?;
    let pairs = [
        (Hue::Green, Hue::Red),
        (Hue::Blue, Hue::Red),
        (Hue::Green, Hue::Blue),
    ];
    for (start_hue, goal_hue) in pairs {
        // A dot beside a filled cell is more likely a player than an end.
        if let Some(start) = single_mark(&marks, start_hue)
            && let Some(goal) = single_mark(&marks, goal_hue)
            && start.fills_its_cell == goal.fills_its_cell
        {
            sketch.start = Some(start.cells[0]);
            sketch.goals = vec![goal.cells[0]];
            for mark in [start, goal] {
                close_border_under(mark, pixels, rows, cols, sketch);
            }
            return Some(format!(
                "{} the start, {} the goal",
                start_hue.name(),
                goal_hue.name()
            ));
        }
    }
    let mut twins = marks.iter().filter(|mark| mark.cells.len() == 2);
    if let (Some(both), None) = (twins.next(), twins.next())
        && let Some(hue) = Hue::of(both.color)
        && both.cells[0].row.abs_diff(both.cells[1].row)
            + both.cells[0].col.abs_diff(both.cells[1].col)
            > 2
    {
        sketch.start = Some(both.cells[0]);
        sketch.goals = vec![both.cells[1]];
        return Some(format!("the two {} cells the ends", hue.name()));
    }
    None
}

/// A room that is filled with colour may be painted over the border, which is then no gap.
fn close_border_under(
    mark: &Mark,
    pixels: Pixels,
    rows: &[Band],
    cols: &[Band],
    sketch: &mut Sketch,
) {
    if !sketch.is_thin || !mark.fills_its_cell {
        return;
    }
    let row = mark.cells[0].row as usize;
    let col = mark.cells[0].col as usize;
    for (row, col) in [
        (row - 1, col),
        (row + 1, col),
        (row, col - 1),
        (row, col + 1),
    ] {
        let is_border = row == 0 || col == 0 || row + 1 == sketch.rows || col + 1 == sketch.cols;
        let color = pixels.at(
            cols[col].middle(pixels.width()),
            rows[row].middle(pixels.height()),
        );
        if is_border && distance(color, mark.color) < SAME_MARK {
            sketch.is_wall[row * sketch.cols + col] = true;
        }
    }
}

/// The one cell in this hue. Of several, one that is far purer than the rest is taken.
fn single_mark(marks: &[Mark], hue: Hue) -> Option<&Mark> {
    const CLEARLY_PURER: u8 = 50;
    let mut singles: Vec<&Mark> = marks
        .iter()
        .filter(|mark| mark.cells.len() == 1 && Hue::of(mark.color) == Some(hue))
        .collect();
    singles.sort_by_key(|mark| vividness(mark.color));
    let purest = singles.pop()?;
    match singles.last() {
        Some(next) if vividness(purest.color) - vividness(next.color) < CLEARLY_PURER => None,
        _ => Some(purest),
    }
}

fn find_marks(
    pixels: Pixels,
    inks: Inks,
    rows: &[Band],
    cols: &[Band],
    sketch: &Sketch,
) -> Option<Vec<Mark>> {
    let is_marked = |color: Rgb| {
        color != inks.floor
            && vividness(color) >= LEAST_VIVIDNESS
            && distance(color, inks.floor) > SAME_MARK
            && distance(color, inks.wall) > SAME_MARK
    };
    let mut marks: Vec<Mark> = Vec::new();
    if !pixels.all().any(is_marked) {
        return None;
    }
    for (row, row_band) in (0..).zip(rows) {
        for (col, col_band) in (0..).zip(cols) {
            let cell = Cell::new(row, col);
            if row_band.is_line || col_band.is_line || sketch.is_wall_at(cell) {
                continue;
            }
            let Some(patch) = Patch::of(pixels, row_band, col_band, is_marked) else {
                continue;
            };
            match marks
                .iter_mut()
                .find(|mark| distance(mark.color, patch.color) < SAME_MARK)
            {
                Some(mark) if mark.cells.len() > 2 => {}
                Some(mark) => mark.cells.push(cell),
                None => marks.push(Mark {
                    color: patch.color,
                    cells: vec![cell],
                    fills_its_cell: patch.cover > 0.85,
                }),
            }
            if marks.len() > MOST_COLORS {
                return None;
            }
        }
    }
    Some(marks)
}

/// The coloured part of a cell.
struct Patch {
    color: Rgb,
    cover: f64,
}

impl Patch {
    fn of(pixels: Pixels, row: &Band, col: &Band, is_marked: impl Fn(Rgb) -> bool) -> Option<Self> {
        let xs = looked_at(col, pixels.width());
        let ys = looked_at(row, pixels.height());
        let mut sum = [0_usize; 3];
        let mut count = 0;
        for y in ys.clone() {
            for x in xs.clone() {
                let color = pixels.at(x, y);
                if is_marked(color) {
                    count += 1;
                    sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(color[channel]));
                }
            }
        }
        let cover = count as f64 / (xs.len() * ys.len()) as f64;
        if cover < LEAST_COVER {
            return None;
        }
        Some(Self {
            color: sum.map(|channel| (channel / count) as u8),
            cover,
        })
    }
}

impl Hue {
    /// `None` for yellow, orange, purple and other mixtures.
    fn of(color: Rgb) -> Option<Self> {
        let [red, green, blue] = color.map(i32::from);
        let leads = |own: i32, one: i32, other: i32| {
            own - one.max(other) >= i32::from(vividness(color)) * 55 / 100
        };
        if leads(red, green, blue) {
            Some(Self::Red)
        } else if leads(green, red, blue) {
            Some(Self::Green)
        } else if leads(blue, red, green) {
            Some(Self::Blue)
        } else {
            None
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Red => "red",
        }
    }
}
