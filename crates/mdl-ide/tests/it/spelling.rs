//! Nothing spells out more trail than a file may hold.

use mdl_core::{Cell, Maze};
use mdl_ide::Document;
use mdl_ide::compiler::write::{self, Method, Unwritable};
use mdl_ide::fixes::fix_all;
use mdl_ide::paint::{Brush, Conversion, Refusal, Tool, paint};
use mdl_ide::refactor::Refactor;

use crate::document;

/// One long trail; many that each would fit; one that would fit at a small maze's 9 bytes a step.
fn too_long() -> [Document; 3] {
    [
        (3, 99_999_999, 1),
        (3, 1_000_000, 40),
        (1000, 25_000_000, 1),
    ]
    .map(|(side, steps, count)| {
        let head = format!("[version:1.1]\n[size:{side},{side}]\n[unit:1]\n[wrap:both]\n");
        let trails = format!("v: p(1,1,{steps});\n").repeat(count);
        document(&format!("{head}p1: c({},0)r({steps});\n{trails}", side - 1))
    })
}

#[test]
fn converting_and_painting_refuse() {
    let reason =
        "Not converted: with its trails spelled out, the file could pass the limit of 256 MiB.";
    for document in too_long() {
        assert_eq!(Refactor::ToRows.edits(&document), Err(Unwritable::TooLarge));
        assert_eq!(
            write::text(document.figure().unwrap(), Method::Paths),
            Err(Unwritable::TooLarge)
        );
        let open = Cell::new(document.maze().unwrap().rows() - 1, 1);
        assert_eq!(
            paint(
                &document,
                Brush::Terrain('g'),
                Tool::Line,
                &[open],
                Conversion::Allowed
            ),
            Err(Refusal::Because(reason.into()))
        );
    }
}

#[test]
fn the_portable_fix_leaves_them() {
    for mut document in too_long() {
        document.options_mut().levels.portable = true;
        assert!(fix_all(&document).is_none());
    }
}

#[test]
fn the_estimate_is_not_below_the_longest_line() {
    let line = write::chain("rgb(255:255:255)", [Cell::new(999, 10); 50]) + "\r\n";
    assert_eq!(
        (
            line.len(),
            write::chain_bytes(&Maze::new(1000, 11).unwrap(), 49)
        ),
        (622, 624)
    );
}
