use mdl_formats::Format;
use mdl_syntax::code::Code;

use crate::{HEX, MATRIX, MICROMOUSE, MOVING_AI, TERRAIN, WRAP, check, read};

#[test]
fn each_wrong_example_has_its_code_alone_and_each_right_one_none() {
    for info in Code::ALL
        .iter()
        .filter(|code| !code.is_mdl())
        .map(|code| code.info())
    {
        let found = check(info.wrong, None);
        assert!(
            found.len() == 1 && found[0].contains(&format!("[{}]", info.name)),
            "{found:?}"
        );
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
    let show = |(format, text, old, new): (Format, &str, &str, &str)| {
        check(text.replace(old, new), Some(format)).join(" + ")
    };
    insta::assert_snapshot!(slips.map(show).join("\n"), @"
    2:3 error[unknown-cell]: a cell is a hex digit, not `G`
    2:2 error[wall-mismatch]: two rooms disagree about the wall between them: room 1,1 has no north wall
    5:1 error[swapped-axes]: the exit 1,2 fits only with x and y swapped: x runs from 0 to 2 and y from 0 to 1
    4:1 error[swapped-axes]: the route leads from the entry to the exit only with x and y swapped
    5:1 error[out-of-bounds]: the exit 9,9 is outside the maze: x runs from 0 to 2 and y from 0 to 1
    6:1 warning[wrong-route]: the stored route is wrong: it takes 7 steps, and the shortest 5
    6:3 warning[wrong-route]: the stored route is wrong: it ends at 2,1, but the exit is at 0,1
    1:1 error[swapped-axes]: width and height are swapped: the grid is 4 wide and 3 high
    1:1 error[too-large]: 99999 x 99999 cells are more than the limit of 134217728
    3:1 error[invalid-value]: the end at x 0, y 0 is on a wall
    5:1 error[missing-row]: a row is missing: the grid has 2 rows, but the height is 3
    1:4 error[short-row]: this row is too short: it has 2 cells, but the others have 3
    1:1 error[unknown-cell]: a cell is a whole number, not `x`
    1:1 error[missing-setting]: `ncol=` is missing
    1:1 error[unknown-cell]: a cell is a whole number, not `#N/A`
    1:12 error[long-row]: this row is too long: it has 4 cells, but the others have 3
    7:1 error[invalid-value]: `grean` is not a colour: write an English name or `#rrggbb`
    8:3 error[invalid-value]: a cost is a number from 0, not `-1`
    12:2 error[unknown-cell]: a cell is `G` or `g`, not `X`
    15:8 error[swapped-axes]: the finish 2,1 fits only with row and column swapped: row runs from 0 to 1 and column from 0 to 2
    2:7 error[syntax]: expected `S`, `G` or a space in a room, found `X`
    2:7 warning[border-gap]: the border has a gap: this room has no east wall
    4:1 error[missing-row]: a row of rooms is missing above this line
    6:4 error[long-row]: this row is too long: it has 4 cells, but the width is 3
    ");
}

#[test]
fn a_failed_guess_names_the_format() {
    assert!(
        check("D53\nD5\nD56\n", None)[0]
            .ends_with("(read as `hex`; `--from` names another format)")
    );
    assert!(check("Dear reader,\n", None)[0].contains("`--from`"));
}

#[test]
fn a_wall_that_one_room_has_is_closed_outside_a_check() {
    let file = read(&HEX.replace("D56", "D46"));
    assert_eq!(file.warnings()[0].code(), "wall-mismatch");
    assert_eq!(file.maze(), read(HEX).maze());
}

#[test]
fn a_room_is_found_however_its_row_is_spaced() {
    for (row, place) in [("D46", "2:2"), ("D 4 6", "2:3"), ("D  46", "2:4")] {
        let found = check(HEX.replace("D56", row), None);
        assert!(
            found[0].starts_with(&format!("{place} error[wall-mismatch]")),
            "{found:?}"
        );
    }
}

#[test]
fn a_picture_is_refused_for_its_size_before_it_is_decoded() {
    // The header of 2^31 - 1 by 1 pixels, and nothing more.
    let png =
        b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\x7f\xff\xff\xff\0\0\0\x01\x01\0\0\0\0\x88\x4d\x0e\x70";
    assert_eq!(
        check(png, None),
        [
            "1:1 error[too-large]: cannot read the picture: it has 2147483647 x 1 pixels, and the limit is 67108864 in all"
        ]
    );
}

#[test]
fn a_decoder_s_own_words_are_not_shown() {
    let found = check(b"\xff\xd8\xffr\x10\x02", None);
    assert_eq!(
        found,
        ["1:1 error[syntax]: cannot read the picture: the JPEG file is damaged"]
    );
}

#[test]
fn a_broken_type_does_not_spoil_its_colour() {
    let slips = [
        ("G=1", "G=1,5"),
        ("G=1", "G=-1"),
        ("G=1", "GG=1"),
        ("g=2.5", "g 2.5"),
    ];
    let found =
        slips.map(|(old, new)| check(TERRAIN.replace(old, new), Some(Format::Terrain)).join(" + "));
    insta::assert_snapshot!(found.join("\n"), @"
    6:3 error[invalid-value]: a cost is a number from 0, not `1,5`
    6:3 error[invalid-value]: a cost is a number from 0, not `-1`
    6:1 error[syntax]: expected a symbol and its cost, such as `G=1`, found `GG=1`
    8:1 error[syntax]: expected a symbol and its cost, such as `G=1`, found `g 2.5`
    ");
}

#[test]
fn a_hash_in_place_of_a_cell_is_named_once() {
    let slips = [
        (Format::MovingAi, MOVING_AI, ".@G\nS.T", ".#.\n..#"),
        (Format::MovingAi, MOVING_AI, "S.T", "###"),
        (Format::Wrap, WRAP, "1 0 0 0", "1 0 # 0"),
        (Format::Terrain, TERRAIN, "GGg", "G#g"),
    ];
    let found = slips
        .map(|(format, text, old, new)| check(text.replace(old, new), Some(format)).join(" + "));
    insta::assert_snapshot!(found.join("\n"), @"
    5:2 error[unknown-cell]: `#` starts a comment, so it cannot be a cell: a cell is `.`, `G` or `S` (open), or `@`, `O`, `T` or `W` (wall)
    6:1 error[unknown-cell]: `#` starts a comment, so it cannot be a cell: a cell is `.`, `G` or `S` (open), or `@`, `O`, `T` or `W` (wall)
    5:5 error[unknown-cell]: `#` starts a comment, so it cannot be a cell: a cell is `0` (open) or `1` (wall)
    12:2 error[unknown-cell]: `#` starts a comment, so it cannot be a cell: a cell is `G` or `g`
    ");
    assert_eq!(check(MOVING_AI.replace("S.T", "###\nS.T#"), None), [""; 0]);
}

#[test]
fn runs_and_scenarios_are_no_mazes() {
    let refused = |text: &str, hint| {
        assert!(
            matches!(&check(text, None)[..], [one] if one.contains(hint)),
            "{text}"
        )
    };
    for header in ["row,col", "X,Y", "# x,y", "My run\npos_x,pos_y"] {
        refused(&format!("{header}\n0,1\n1,1\n"), "--trail");
    }
    refused(",step,x,y\n0,0,0,1\n1,1,1,1\n", "--trail");
    refused(
        "version 1\n0\ta\t3\t2\t0\t0\t1\t1\t2.0\n0\ta\t3\t2\t0\t0\t1\t1\t2.0\n",
        "--scenarios",
    );
    refused("0 a.map 3 2 0 0 1 1 2\n", "--scenarios");

    assert_eq!(check("row,col\n0,1\n-1,0\n", Some(Format::Matrix)), [""; 0]);
    for text in [
        "# 2 rows, 2 columns\n0,1\n-1,0\n",
        "rows and columns\n0,1,0\n-1,0,0\n",
        "# 2 rows x 5 columns\n0 0 0 0 1\n-1 0 0 0 0\n",
        "row by column\n0 1 0\n-1 0 0\n",
        "a,b,c,d,e,f,g,h,i,j\n0,0,0,0,0,0,0,0,0,1\n",
        "Version 1\n0 0 0 0 0 0 0 0 1\n",
    ] {
        assert_eq!(read(text).format(), Format::Matrix, "{text}");
    }
}
