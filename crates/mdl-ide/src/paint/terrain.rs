use mdl_compiler::internal::write;
use mdl_core::{Cell, Color, Maze, Terrain};
use mdl_syntax::Edit;

use super::markers::has_marker;
use crate::Document;
use crate::edits::{append_settings, raise_version};

/// What can be painted before any terrain is declared. The first stroke declares it.
const STOCK: [Terrain; 3] = [
    Terrain::wall()
        .with_symbol('s')
        .with_color(Color::rgb(120, 72, 40)),
    Terrain::open(5.0)
        .with_symbol('g')
        .with_color(Color::rgb(140, 200, 120)),
    Terrain::open(20.0)
        .with_symbol('b')
        .with_color(Color::rgb(130, 185, 235)),
];

/// The declared terrains, with stock ones where the file has no strong wall or no open terrain.
pub fn palette(maze: &Maze) -> Vec<Terrain> {
    let mut palette: Vec<Terrain> = maze
        .terrains()
        .skip(2)
        .map(|(_, terrain)| terrain)
        .collect();
    let declared = palette.clone();
    let is_stock = |terrain: &Terrain| {
        STOCK
            .iter()
            .any(|stock| (stock.cost(), stock.color()) == (terrain.cost(), terrain.color()))
    };
    for stock in STOCK {
        let is_replaced = |own: &Terrain| {
            own.cost() == stock.cost()
                || (own.cost().is_some() && stock.cost().is_some() && !is_stock(own))
        };
        let mut letters = stock
            .symbol()
            .into_iter()
            .chain('a'..='z')
            .filter(|letter| !matches!(letter, 'w' | 'p'));
        let free =
            letters.find(|&letter| palette.iter().all(|other| other.symbol() != Some(letter)));
        palette.extend(
            free.filter(|_| !declared.iter().any(is_replaced))
                .map(|letter| stock.with_symbol(letter)),
        );
    }
    // Declaring a stock terrain must not move its brush.
    palette.sort_by(|a, b| {
        a.cost()
            .unwrap_or(-1.0)
            .total_cmp(&b.cost().unwrap_or(-1.0))
            .then(a.symbol().cmp(&b.symbol()))
    });
    palette
}

/// The edits that declare the letter, if it needs any, and the cells that it would change.
pub fn prepare(
    document: &Document,
    letter: char,
    stroke: &[Cell],
) -> Option<(Vec<Edit>, Vec<Cell>)> {
    let maze = document.maze()?;
    let terrain = if letter == 'w' {
        Terrain::wall()
    } else {
        palette(maze)
            .into_iter()
            .find(|it| it.symbol() == Some(letter))?
    };
    // An endpoint is open whatever its letter says, and a character must not be walled in.
    let stays_open = |&cell: &Cell| terrain.cost().is_none() && has_marker(maze, cell);
    let changed = stroke
        .iter()
        .copied()
        .filter(|cell| write::letter(maze, maze.get(*cell)) != letter && !stays_open(cell));
    let mut edits = Vec::new();
    if maze
        .terrains()
        .all(|(id, _)| write::letter(maze, id) != letter)
    {
        edits.push(append_settings(
            document.source(),
            [format!("[terrain:{}]", write::terrain(terrain)?)],
        ));
        edits.extend(raise_version(document));
    }
    Some((edits, changed.collect()))
}
