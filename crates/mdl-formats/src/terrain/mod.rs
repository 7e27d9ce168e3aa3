//! The Dijkstra/A* Mapper's maps: a symbol a cell, each with a cost and a colour. They have 8 moves
//! and no walls.

mod header;

use std::collections::HashMap;
use std::fmt::Write;

use mdl_core::{Maze, Moves, Terrain, TerrainId};
use mdl_syntax::text::is_space;

use self::header::Header;
use crate::fitting::Fitted;
use crate::grid;
use crate::handlers::Candidate;
use crate::line_slice::{self, LineSlice, LineSlices, content_lines};
use crate::position::{Axes, Notation};
use crate::reporter::Reporter;
use crate::scale::Scale;
use crate::symbol_grid::SymbolGrid;

const POSITIONS: Notation = Notation {
    scale: Scale::Cells,
    axes: Axes::RowCol,
};

/// The lines that are searched for a heading.
const SAMPLE_LINES: usize = 3;

/// The end of Unicode's Latin letters, of which there are more than a maze has kinds of cell.
const LAST_LATIN_LETTER: char = '\u{24f}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Keys,
    Types,
    Graph,
}

impl Section {
    /// The section that a heading such as `==Graph==` starts.
    fn of_heading(line: LineSlice) -> Option<Self> {
        if !line.text.starts_with('=') {
            return None;
        }
        let heading = line.uncommented().trim().text.strip_suffix('=')?;
        let name = heading.trim_matches(|symbol| symbol == '=' || is_space(symbol));
        match name.to_ascii_lowercase().as_str() {
            "metadata" | "size" | "path" => Some(Self::Keys),
            "types" => Some(Self::Types),
            "graph" => Some(Self::Graph),
            _ => None,
        }
    }
}

pub fn recognises(file: Candidate) -> bool {
    content_lines(file.text)
        .take(SAMPLE_LINES)
        .any(|line| Section::of_heading(line).is_some())
}

/// The lines that are neither blank nor headings, each with the section that it is in.
fn lines_by_section(text: &str) -> impl Iterator<Item = (Section, LineSlice<'_>)> + Clone {
    let mut current = Section::Keys;
    line_slice::lines(text).filter_map(move |line| {
        let line = line.trim();
        if let Some(section) = Section::of_heading(line) {
            current = section;
            return None;
        }
        if line.text.is_empty() {
            return None;
        }
        Some((current, line))
    })
}

/// The lines of the graph, with their comments.
fn graph_lines(text: &str) -> impl LineSlices<'_> {
    lines_by_section(text)
        .filter(|&(section, _)| section == Section::Graph)
        .map(|(_, line)| line)
}

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    let mut header = Header::default();
    for (section, line) in lines_by_section(text) {
        match section {
            Section::Keys => header.read_key_line(line, reporter),
            Section::Types => header.read_type_line(line, reporter),
            Section::Graph => {}
        }
    }
    reporter.stop_if_failed()?;

    let mut maze = read_graph(text, &header, reporter)?;
    if let Some(start) = header.start {
        let cell = POSITIONS.open_cell(&maze, "start", start, reporter);
        maze.set_entrance(cell);
    }
    if let Some(finish) = header.finish {
        let cell = POSITIONS.open_cell(&maze, "finish", finish, reporter)?;
        maze.set_exits(vec![cell]);
    }
    reporter.stop_if_failed()?;
    maze.set_moves(Moves::Eight);
    reporter.check_route(&maze, header.finish.unwrap_or_default().at());
    Some(maze)
}

fn read_graph(text: &str, header: &Header, reporter: &mut Reporter) -> Option<Maze> {
    let grid = SymbolGrid {
        size: header.size(reporter)?,
        is_gap: is_space,
        known: &header.known_symbols(),
    };
    let has_comments = header.allows_comments_in_rows();
    if has_comments {
        grid.check_hashes(graph_lines(text), reporter)?;
    }
    let rows = graph_lines(text)
        .map(|line| {
            if has_comments {
                line.uncommented().trim()
            } else {
                line
            }
        })
        .filter(|row| !row.text.is_empty());
    let mut maze = grid.new_maze(rows.clone(), reporter)?;

    let mut legend = HashMap::new();
    for cell_type in &header.types {
        if let Ok(id) = maze.add_terrain(cell_type.terrain) {
            legend.insert(cell_type.symbol, id);
        }
    }
    grid.fill(
        &mut maze,
        rows,
        |symbol| legend.get(&symbol).copied(),
        reporter,
    )?;
    Some(maze)
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let maze = &fitted.maze;
    let symbols = choose_symbols(&fitted.terrains)?;

    let mut out = String::from("==Metadata==\n=Size=\n");
    _ = writeln!(out, "nlines={}\nncol={}", maze.rows(), maze.cols());
    out += "=Types=\n";
    for &(id, terrain) in &fitted.terrains {
        let cost = terrain.cost().unwrap_or_default();
        let color = fitted.look.color_of(terrain);
        _ = writeln!(out, "{}={cost}\n{color}", symbols[id.index()]);
    }
    out += "==Graph==\n";
    grid::write_rows(&mut out, maze, "", |cell| &symbols[maze.get(cell).index()]);
    out += "==Path==\n";
    if let Some(start) = maze.entrance() {
        _ = writeln!(out, "Start={},{}", start.row, start.col);
    }
    if let Some(finish) = maze.exits().first() {
        _ = writeln!(out, "Finish={},{}", finish.row, finish.col);
    }
    Ok(out)
}

/// A symbol for each terrain, at the index of its id. It keeps its own if that is a letter or a
/// digit that no other has taken.
fn choose_symbols(terrains: &[(TerrainId, Terrain)]) -> Result<Vec<String>, String> {
    let is_owned = |letter: char| {
        terrains
            .iter()
            .any(|(_, terrain)| terrain.symbol() == Some(letter))
    };
    let mut free_letters =
        ('A'..=LAST_LATIN_LETTER).filter(|&letter| letter.is_alphabetic() && !is_owned(letter));
    let mut symbols = vec![String::new(); usize::from(u8::MAX) + 1];
    for &(id, terrain) in terrains {
        let symbol = match terrain.symbol() {
            Some(own) if own.is_alphanumeric() && !symbols.contains(&own.to_string()) => own,
            _ => free_letters
                .next()
                .ok_or("there are no symbols left for its kinds of cell")?,
        };
        symbols[id.index()] = symbol.into();
    }
    Ok(symbols)
}
