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
    insta::assert_snapshot!(cases.map(show).join("\n"), @"");
}
