use mdl_formats::Format;
use mdl_syntax::code::Code;

use crate::{HEX, MATRIX, MICROMOUSE, MOVING_AI, TERRAIN, WRAP, check, read};

#[test]
fn each_wrong_example_has_its_code_alone_and_each_right_one_none() {
    for info in Code::ALL.iter().filter(|code| !code.is_mdl()).map(|code| code.info()) {
        let found = check(info.wrong, None);
        assert!(found.len() == 1 && found[0].contains(&format!("[{}]", info.name)), "{found:?}");
        assert_eq!(check(info.right, None), [""; 0]);
    }
}

#[test]
fn one_slip_gives_one_message_that_names_it() {
    let slips = [
        (Format::Hex, HEX, "D56", "D5G"),
        (Format::Hex, HEX, "D56", "D46"),
        (Format::Hex, HEX, "0,1\nEESWW", "1,2"),
        (Format::Hex, HEX, "0,1", "1,0"),
        (Format::Hex, HEX, "0,1", "9,9"),
        (Format::Hex, HEX, "EESWW", "EESWWEW"),
        (Format::Hex, HEX, "EESWW", "EES"),
        (Format::Wrap, WRAP, "4 3", "3 4"),
        (Format::Wrap, WRAP, "4 3", "99999 99999"),
        (Format::Wrap, WRAP, "3 2", "0 0"),
        (Format::Wrap, WRAP, "1 1 1 0\n", ""),
        (Format::Matrix, MATRIX, "2,-1,1", "2,-1"),
        (Format::Matrix, MATRIX, "2,-1,1", "x,-1,1"),
        (Format::Terrain, TERRAIN, "ncol=3\n", ""),
        (Format::Matrix, MATRIX, "2,-1,1", "#N/A,-1,1"),
        (Format::Matrix, MATRIX, "2,-1,1", "about 2,-1,1"),
        (Format::Terrain, TERRAIN, "green", "grean"),
        (Format::Terrain, TERRAIN, "g=2.5", "g=-1"),
        (Format::Terrain, TERRAIN, "GGg", "GXg"),
        (Format::Terrain, TERRAIN, "1,2", "2,1"),
        (Format::Micromouse, MICROMOUSE, "G", "X"),
        (Format::Micromouse, MICROMOUSE, "G |", "G"),
        (Format::Micromouse, MICROMOUSE, "| S     |\n", ""),
        (Format::MovingAi, MOVING_AI, "S.T", "S.T."),
    ];
    let show =
        |(format, text, old, new): (Format, &str, &str, &str)| check(text.replace(old, new), Some(format)).join(" + ");
    insta::assert_snapshot!(slips.map(show).join("\n"), @"");
}

#[test]
fn a_failed_guess_names_the_format() {
    assert!(check("D53\nD5\nD56\n", None)[0].ends_with("(read as `hex`; `--from` names another format)"));
    assert!(check("Dear reader,\n", None)[0].contains("`--from`"));
}

#[test]
fn a_wall_that_one_room_has_is_closed_outside_a_check() {
    let file = read(&HEX.replace("D56", "D46"));
    assert_eq!(file.warnings()[0].code(), "wall-mismatch");
    assert_eq!(file.maze(), read(HEX).maze());
}
