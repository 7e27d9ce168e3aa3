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
    let field =
        "[version:1.0]\n[size:2,2]\n[unit:5]\n[entrance:c(0,0)]\n[exit:c(1,1)]\nr0: pp;\nr1: pp;\n";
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
    cannot write the maze as `matrix`: this format cannot wrap, and the maze does
    cannot write the maze as `movingai`: this format has no costs, and the maze has cells that cost 2.5
    cannot write the maze as `terrain`: this format has no walls, and the maze has one at c(0,0)
    cannot write the maze as `hex`: this format has rooms with walls between them, which needs an odd number of rows and of columns from 3, and the maze has 2 x 3
    cannot write the maze as `wrap`: this format wraps on both axes, which would join c(0,0) to c(0,2)
    movingai drops the limit to four directions (the format allows diagonal moves), the endpoints, the difference between strong and plain walls, the characters, the colours
    matrix drops the start
    cannot write the maze as `terrain`: this format moves in 8 directions, which would change the best cost from 2 to 1.414
    cannot write the maze as `wrap`: this format wraps on both axes, which would join c(0,1) to c(4,1)
    hex drops the steps through the border (the endpoints move into their rooms), the trails
    ");
}

#[test]
fn every_format_names_each_mark_that_it_drops() {
    let rooms = "[entrance:c(1,1)]\n[exit:c(1,3)]\nr0: wwwww;\nr1: wpppw;\nr2: wwwww;\n";
    let field = "[entrance:c(1,1)]\n[exit:c(1,3)]\nr0: ppppp;\nr1: ppppp;\nr2: ppppp;\n";
    let marks = [
        ("", "vs: red, c(1,2);\n", "the shades"),
        ("", "vc: red, c(1,1) > c(1,2);\n", "the trails"),
        ("[current-position:c(1,1)]\n", "", "the current position"),
        ("[grid-color:red]\n", "", "the colours"),
    ];
    for (format, _) in crate::SAMPLES {
        let cells = if format == Format::Terrain {
            field
        } else {
            rooms
        };
        let cells = if format == Format::Terrain {
            format!("[moves:8]\n{cells}")
        } else {
            cells.into()
        };
        let names = |setting: &str, statement: &str, loss: &str| {
            let file = read(&format!(
                "[version:1.1]\n[size:3,5]\n[unit:5]\n{setting}{cells}{statement}"
            ));
            write(file.figure(), format)
                .unwrap()
                .dropped()
                .iter()
                .any(|dropped| dropped == loss)
        };
        for (setting, statement, loss) in marks {
            assert!(
                names(setting, statement, loss) && !names("", "", loss),
                "{format}: {loss}"
            );
        }
    }
}

#[test]
fn a_matrix_keeps_only_its_own_colour_of_strong_wall() {
    assert!(
        write(read(MATRIX).figure(), Format::Matrix)
            .unwrap()
            .dropped()
            .is_empty()
    );
    let blue = read("[version:1.1]\n[size:1,3]\n[unit:5]\n[terrain:b,wall,blue]\nr0: pbw;\n");
    assert_eq!(
        write(blue.figure(), Format::Matrix).unwrap().dropped(),
        ["the colours"]
    );
}
