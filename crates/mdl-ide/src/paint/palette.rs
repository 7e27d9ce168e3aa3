//! The terrains that a maze can be painted with.

use std::cmp::Ordering;

use mdl_core::{Color, Maze, Terrain, TerrainId};

use crate::cells::{PATH_LETTER, WALL_LETTER};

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
    let mut declared = Vec::new();
    for (id, terrain) in maze.terrains() {
        if id != TerrainId::WALL && id != TerrainId::PATH {
            declared.push(terrain);
        }
    }

    let mut palette = declared.clone();
    for stock in STOCK {
        if declared.iter().any(|&terrain| replaces(terrain, stock)) {
            continue;
        }
        if let Some(letter) = free_letter(&palette, stock) {
            palette.push(stock.with_symbol(letter));
        }
    }

    // Declaring a stock terrain must not move its brush.
    palette.sort_by(by_cost_then_letter);
    palette
}

/// Whether a declared terrain takes the place of a stock one.
fn replaces(declared: Terrain, stock: Terrain) -> bool {
    if declared.cost() == stock.cost() {
        return true;
    }
    // An author who has open terrain of their own needs none of ours.
    let are_both_open = declared.cost().is_some() && stock.cost().is_some();
    are_both_open && !is_stock(declared)
}

fn is_stock(terrain: Terrain) -> bool {
    STOCK
        .iter()
        .any(|stock| stock.cost() == terrain.cost() && stock.color() == terrain.color())
}

/// The stock terrain's own letter if that is free, and else the first free one of the alphabet.
fn free_letter(palette: &[Terrain], stock: Terrain) -> Option<char> {
    let is_free = |letter: char| {
        letter != WALL_LETTER
            && letter != PATH_LETTER
            && palette
                .iter()
                .all(|terrain| terrain.symbol() != Some(letter))
    };
    if let Some(letter) = stock.symbol()
        && is_free(letter)
    {
        return Some(letter);
    }
    ('a'..='z').find(|&letter| is_free(letter))
}

/// Walls have no cost, and come first.
fn by_cost_then_letter(left: &Terrain, right: &Terrain) -> Ordering {
    let left_cost = left.cost().unwrap_or(f64::NEG_INFINITY);
    let right_cost = right.cost().unwrap_or(f64::NEG_INFINITY);
    left_cost
        .total_cmp(&right_cost)
        .then(left.symbol().cmp(&right.symbol()))
}
