use mdl_formats::{Format, write};

use crate::{HEX, MATRIX, MICROMOUSE, MOVING_AI, TERRAIN, WRAP, read};

#[test]
fn clean_files_are_written_as_they_came() {
    for text in [HEX, WRAP, MICROMOUSE] {
        let file = read(text);
        assert_eq!(write(file.figure(), file.format()).unwrap().text(), text);
    }
}

#[test]
fn a_writer_says_what_it_refuses_and_what_it_drops() {
    let field = "[version:1.0]\n[size:2,2]\n[unit:5]\n[entrance:c(0,0)]\n[exit:c(1,1)]\nr0: pp;\nr1: pp;\n";
    let corridor = "[version:1.0]\n[size:5,3]\n[unit:5]\np1: c(0,1)d(4);\nv: p(1,0,2);\n";
    let cases = [
        (WRAP, Format::Matrix),
        (TERRAIN, Format::MovingAi),
        (HEX, Format::Terrain),
        (MOVING_AI, Format::Hex),
        (MATRIX, Format::Wrap),
        (MATRIX, Format::MovingAi),
        (HEX, Format::Matrix),
        (field, Format::Terrain),
        (corridor, Format::Wrap),
        (corridor, Format::Hex),
    ];
    let show = |(text, format)| match write(read(text).figure(), format) {
        Ok(written) => format!("{format} drops {}", written.dropped().join(", ")),
        Err(error) => error.to_string(),
    };
    insta::assert_snapshot!(cases.map(show).join("\n"), @"
    cannot write the maze as `matrix`: it has no wrapping, and the maze wraps
    cannot write the maze as `movingai`: it has no costs, and the maze has cells that cost 2.5
    cannot write the maze as `terrain`: it has no walls, and the maze has one at c(0,0)
    cannot write the maze as `hex`: it holds rooms with walls between them, which takes an odd number of rows and of columns from 3, and the maze has 2 x 3
    cannot write the maze as `wrap`: both its axes wrap, which would join c(0,0) to c(0,2)
    movingai drops the ban on diagonal moves, the endpoints, the strength of the strong walls, the characters, the colours
    matrix drops the start
    cannot write the maze as `terrain`: it has 8 moves, which would change the best cost from 2 to 1.414
    cannot write the maze as `wrap`: both its axes wrap, which would join c(0,1) to c(4,1)
    hex drops the steps through the border (the endpoints move into their rooms), the trails
    ");
}
