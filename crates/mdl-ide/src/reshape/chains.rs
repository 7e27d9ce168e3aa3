//! Makes the lists of cells in `vc` trails and `vs` shades follow a change.

use mdl_core::Cell;
use mdl_syntax::tree::{Chain, Coordinate, Item};
use mdl_syntax::{Edit, Line, Position, Source};

use super::mapping::Mapping;
use super::paths::cut_trail;
use crate::edits::{delete, insert, remove_line};

pub fn edits(source: &Source, mapping: &Mapping) -> Result<Vec<Edit>, String> {
    let mut edits = Vec::new();
    for (number, line) in source.numbered() {
        match &line.item {
            Item::Chain(chain) if chain.is_shade => {
                edits.extend(follow_list(number, line, chain, mapping));
            }
            Item::Chain(chain) => {
                let added =
                    stretch_trail(number, chain, mapping).ok_or_else(|| cut_trail(number))?;
                edits.extend(follow_list(number, line, chain, mapping));
                edits.extend(added);
            }
            _ => {}
        }
    }
    Ok(edits)
}

fn new_cell(coordinate: &Coordinate, mapping: &Mapping) -> Option<Cell> {
    mapping.cell(coordinate.cell()?)
}

/// Moves the cells that stay, and takes out the others.
fn follow_list(number: u32, line: &Line, chain: &Chain, mapping: &Mapping) -> Vec<Edit> {
    let stays = |coordinate: &Coordinate| new_cell(coordinate, mapping).is_some();
    let Some(first_kept) = chain.cells.iter().position(stays) else {
        return vec![remove_line(number, line)];
    };
    let at = |offset| Position::new(number, offset);
    let mut edits = Vec::new();
    if first_kept > 0 {
        let end = chain.cells[first_kept].span.start;
        edits.push(delete(at(chain.cells[0].span.start), at(end)));
    }
    for (index, coordinate) in chain.cells.iter().enumerate().skip(first_kept) {
        if stays(coordinate) {
            edits.extend(mapping.coordinate_edit(number, *coordinate));
        } else {
            // It goes with the separator before it.
            let start = chain.cells[index - 1].span.end;
            edits.push(delete(at(start), at(coordinate.span.end)));
        }
    }
    edits
}

/// The cells to add where the trail crosses a new line. `None` if it loses an end, or breaks.
fn stretch_trail(number: u32, chain: &Chain, mapping: &Mapping) -> Option<Vec<Edit>> {
    new_cell(chain.cells.last()?, mapping)?;
    let mut previous = new_cell(chain.cells.first()?, mapping)?;
    let mut edits = Vec::new();
    for [from, to] in chain.cells.array_windows() {
        let Some(cell) = new_cell(to, mapping) else {
            if mapping.closes_up() {
                continue;
            }
            return None;
        };
        let direction = mapping.old.direction(from.cell()?, to.cell()?)?;
        if let Some(way) = mapping.way_onto_new_line(from.cell()?, direction) {
            previous = mapping.new.offset(previous, way, 1)?;
            let after = Position::new(number, from.span.end);
            edits.push(insert(after, format!(" > {previous}")));
        }
        let step = mapping.new.direction(previous, cell)?;
        let passes_wall = |corner| !mapping.new.is_open(corner);
        let corners = [
            Cell::new(previous.row, cell.col),
            Cell::new(cell.row, previous.col),
        ];
        let is_walked = mapping.new.is_open(previous) && mapping.new.is_open(cell);
        if step.is_diagonal() && is_walked && corners.into_iter().any(passes_wall) {
            return None;
        }
        previous = cell;
    }
    Some(edits)
}
