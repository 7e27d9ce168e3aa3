//! Random files without errors, for property tests. Each statement has a comment of its own.

use mdl_core::internal::Random;
use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::moves::letter;

use crate::document;

pub fn random_file(random: &mut Random) -> String {
    let [rows, cols] = [(); 2].map(|()| 2 + random.below(6) as u32);
    let wrap = ["none", "none", "horizontal", "vertical", "both"][random.below(5)];
    let cell = |random: &mut Random| {
        Cell::new(
            random.below(rows as usize) as u32,
            random.below(cols as usize) as u32,
        )
    };
    let mut lines = vec![
        "[version:1.1]".to_owned(),
        format!("[size:{rows},{cols}]"),
        format!("[wrap:{wrap}]"),
        format!("[moves:{}]", [4, 4, 8][random.below(3)]),
        "[terrain:g,5,green]".to_owned(),
        "[terrain:s,wall,brown]".to_owned(),
        format!("[entrance:{}]", cell(random)),
        format!("[exit:{}]", cell(random)),
    ];
    let grid = maze_of(&lines);

    // Rows, paths, or both in either order.
    let mut lengths = Vec::new();
    for part in ["r", "p", "p", "rp", "pr"][random.below(5)].chars() {
        if part == 'r' {
            lines.extend(random_rows(random, &grid));
            continue;
        }
        for number in 1..=1 + random.below(5) {
            let start = match random.below(4) {
                0 => "e".to_owned(),
                1 | 2 if number > 1 => {
                    let parent = random.below(number - 1);
                    format!("p({},{})", parent + 1, random.below(lengths[parent] + 1))
                }
                _ => cell(random).to_string(),
            };
            lines.push(format!("p{number}: {start};"));
            let paths = document(&lines.join("\n")).analysis().paths.clone();
            let moves = random_moves(
                random,
                &grid,
                paths.get(number as i64).unwrap().ends.unwrap().0,
            );
            lengths.push(moves.len());
            *lines.last_mut().unwrap() = format!("p{number}: {start}{moves};");
        }
    }

    let maze = maze_of(&lines);
    if !lengths.is_empty() && random.chance(50) {
        let path = random.below(lengths.len());
        let last = random.below(lengths[path] + 1);
        let line = format!("v: p({},{},{last},red);", path + 1, random.below(last + 1));
        lines.push(line);
        if !is_on_open_cells(&lines) {
            lines.pop();
        }
    }
    if random.chance(50) {
        lines.push(format!(
            "vc: blue, {};",
            random_walk(random, &maze).join(" > ")
        ));
    }
    if random.chance(30) {
        lines.push(format!(
            "vs: pink, {};",
            random_walk(random, &maze).join(", ")
        ));
    }
    if random.chance(30) {
        let place = random_walk(random, &maze).pop().unwrap();
        lines.insert(2, format!("[actor:speedy,{place}]"));
    }

    let mut text = String::new();
    for (number, line) in lines.iter().enumerate() {
        text += &match random.below(3) {
            0 => format!("// note {number}.\n{line}\n"),
            _ => format!("{line} // note {number}.\n"),
        };
    }
    if random.chance(20) {
        text = text.trim_end().replace('\n', "\r\n");
    }
    text
}

fn maze_of(lines: &[String]) -> Maze {
    document(&lines.join("\n")).maze().unwrap().clone()
}

fn is_on_open_cells(lines: &[String]) -> bool {
    let document = document(&lines.join("\n"));
    let findings = &document.analysis().findings;
    findings.count(mdl_syntax::code::Code::VisitedWall) == 0
}

/// Some are short, spaced or left out.
fn random_rows(random: &mut Random, grid: &Maze) -> Vec<String> {
    let mut rows = Vec::new();
    for row in 0..grid.rows() {
        let count = grid.cols() - u32::from(random.chance(10));
        let letters: Vec<&str> = (0..count)
            .map(|_| ["w", "w", "p", "p", "p", "P", "g", "s"][random.below(8)])
            .collect();
        let gap = if random.chance(10) { " " } else { "" };
        if random.chance(90) {
            rows.push(format!("r{row}: {};", letters.join(gap)));
        }
    }
    rows
}

fn random_moves(random: &mut Random, grid: &Maze, mut cell: Cell) -> String {
    let mut moves = String::new();
    for _ in 0..random.below(12) {
        let direction = Moves::Four.directions()[random.below(4)];
        if let Some(next) = grid.offset(cell, direction, 1) {
            moves.push(letter(direction));
            cell = next;
        }
    }
    moves
}

/// Over open cells, from the entrance.
fn random_walk(random: &mut Random, maze: &Maze) -> Vec<String> {
    let mut cell = maze.entrance().unwrap();
    let mut cells = vec![cell.to_string()];
    for _ in 0..random.below(10) {
        let directions = maze.moves().directions();
        if let Some(next) = maze.step(cell, directions[random.below(directions.len())]) {
            cells.push(next.to_string());
            cell = next;
        }
    }
    cells
}
