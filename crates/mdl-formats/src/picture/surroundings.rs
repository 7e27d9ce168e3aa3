//! Erases what is drawn around a maze in the walls' own ink: numbers, titles and a frame.

use super::ink::{Area, Ink, InkMap};

/// The map without the ink around the maze's long walls, such as numbers and titles. `None` if
/// there is no such ink, or so much that it may be a part of the maze.
pub fn without_labels(map: &InkMap) -> Option<InkMap> {
    const MOST_LABEL_SHARE: f64 = 0.3;
    let inner = map.within(&area_of_long_lines(map)?);
    let all = map.count_inked();
    let erased = all - inner.count_inked();
    if erased == 0 || erased as f64 > MOST_LABEL_SHARE * all as f64 {
        return None;
    }
    Some(inner)
}

/// The ink within a closed rectangle that nothing touches from inside, such as a plot's axes.
pub fn without_frame(map: &InkMap) -> Option<InkMap> {
    /// A wider line is a row of blocks.
    const WIDEST_FRAME: usize = 6;
    /// The edge of a line may be blurred.
    const BLUR: usize = 1;
    let Area { xs, ys } = area_of_long_lines(map)?;
    let is_inked = |x, y| map.at(x, y) != Ink::None;
    // Ticks may stick out to the left and the right.
    let is_side = |&x: &usize| ys.clone().all(|y| is_inked(x, y));
    let xs = xs.clone().find(is_side)?..xs.clone().rfind(is_side)? + 1;
    let is_level = |&y: &usize| xs.clone().all(|x| is_inked(x, y));

    let thicknesses = [
        xs.clone().take_while(is_side).count(),
        xs.clone().rev().take_while(is_side).count(),
        ys.clone().take_while(is_level).count(),
        ys.clone().rev().take_while(is_level).count(),
    ];
    if !thicknesses
        .iter()
        .all(|side| (1..=WIDEST_FRAME).contains(side))
    {
        return None;
    }
    let [left, right, top, bottom] = thicknesses.map(|side| side + BLUR);
    let xs = xs.start + left..xs.end.checked_sub(right)?;
    let ys = ys.start + top..ys.end.checked_sub(bottom)?;
    if xs.is_empty() || ys.is_empty() {
        return None;
    }
    let is_touched = xs
        .clone()
        .any(|x| is_inked(x, ys.start) || is_inked(x, ys.end - 1))
        || ys
            .clone()
            .any(|y| is_inked(xs.start, y) || is_inked(xs.end - 1, y));
    if is_touched {
        return None;
    }
    Some(map.within(&Area { xs, ys }))
}

/// What the level lines cover that are at least a quarter as long as the picture is wide.
fn area_of_long_lines(map: &InkMap) -> Option<Area> {
    let mut lines = Vec::new();
    for y in 0..map.height {
        let mut x = 0;
        let is_alike = |one: &Ink, other: &Ink| (*one == Ink::None) == (*other == Ink::None);
        for run in map.row(y).chunk_by(is_alike) {
            if run[0] != Ink::None && 4 * run.len() >= map.width {
                lines.push(Area::row(y, x..x + run.len()));
            }
            x += run.len();
        }
    }
    lines.into_iter().reduce(Area::join)
}
