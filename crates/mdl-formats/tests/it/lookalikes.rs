//! A table of numbers is never silently read as another maze than it shows.

use mdl_formats::Format;

use crate::{MATRIX, check, read};

fn findings(texts: &[&str]) -> String {
    texts
        .iter()
        .map(|text| check(text, Some(Format::Matrix)).join(" + ") + "\n")
        .collect()
}

#[test]
fn digits_without_separators_are_refused() {
    insta::assert_snapshot!(findings(&["11111\n10001\n11101\n11111\n", "Level\n953\n853\n"]), @"
    1:1 error[unknown-cell]: `11111` would be a single cell: separate the cells with commas or spaces, or use `--from hex` if each digit is a room
    2:1 error[unknown-cell]: `953` would be a single cell: separate the cells with commas or spaces, or use `--from hex` if each digit is a room
    ");
    assert!(check("11111\n1 001\n11111\n", None)[0].contains("separate the cells"));
    // Too long for any number.
    assert!(check(format!("{0}\n{0}\n", "10".repeat(200)), None)[0].contains("separate the cells"));
    assert_eq!(read("10\n-1\n1\n").maze().rows(), 3);
}

#[test]
fn walls_of_ones_and_labels_among_the_cells_are_warned_of() {
    let texts = [
        "1,1,1,1,1\n0,0,0,1,1\n1,1,0,0,0\n1,1,1,1,1\n",
        "0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0\n",
        "1,1,1\n2,0,3\n1,1,1\n",
        "0,1,2\n0,-1,1\n0,-1,0\n0,0,0\n",
        "0,0,-1,1\n1,0,-1,0\n2,0,0,0\n",
        "\"V1\" \"V2\"\n\"1\" 0 -1\n\"2\" 0 1\n\"3\" 0 0\n",
    ];
    insta::assert_snapshot!(findings(&texts), @"
    1:1 warning[doubtful-matrix]: the matrix has 14 goals and no wall: `1` is a goal, and a wall is written `-1`
    2:3 warning[doubtful-matrix]: the matrix has 3 goals and no wall: `1` is a goal, and a wall is written `-1`
    1:1 warning[doubtful-matrix]: the matrix has 6 goals and no wall: `1` is a goal, and a wall is written `-1`
    1:1 warning[doubtful-matrix]: this row numbers the columns, but is read as cells: delete it if it is a header
    1:1 warning[doubtful-matrix]: the first column numbers the rows, but is read as cells: delete it if it is an index
    2:2 warning[doubtful-matrix]: the first column numbers the rows, but is read as cells: delete it if it is an index
    ");
    for text in [
        "1,0,1\n0,0,0\n",
        "1,1\n1,1\n",
        "1,1,1\n0,-1,0\n",
        "0,1\n0,0\n",
        "0,1,2\n",
        "1,1,1,0,0,0,0\n2,0,0,0,0,0,0\n",
    ] {
        assert_eq!(check(text, None), [""; 0], "{text}");
    }
}

#[test]
fn an_index_is_dropped_and_a_typeset_minus_is_read() {
    for saved in [
        ",0,1,2\n0,2,-1,1\n1,0,-2,0\n2,0,0,9\n",
        "\t0\t1\t2\r\n0\t2\t-1\t1\r\n1\t0\t-2\t0\r\n2\t0\t0\t9\r\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,-1,1\n\"2\",0,-2,0\n\"3\",0,0,9\n",
        ";a;b;c\n7;2;-1;1\n\"x; y\";0;-2;0\n3;0;0;9\n",
        ",0,1,2\na,2,-1,1\nb,0,-2,0\nc,0,0,9\n",
        ",Level,\n2,-1,1\n0,-2,0\n0,0,9\n",
        ",a,b,c\n,2,-1,1\n,0,-2,0\n,0,0,9\n",
        "2,\u{2212}1,1\n0,\u{2013}2.0,0\n0,0,9\n",
    ] {
        assert_eq!(
            (read(saved).maze(), check(saved, None)),
            (read(MATRIX).maze(), vec![]),
            "{saved}"
        );
    }
    assert_eq!(
        read("\u{2212}1,\u{2212}1\n0,1\n").maze(),
        read("-1,-1\n0,1\n").maze()
    );
}

#[test]
fn a_broken_top_row_is_neither_title_nor_header() {
    let texts = [
        ",0,1\n0,0,0\n0,0,0\n",
        ",0,1,2\n0,-1,0,\n",
        ",0,1\n0,0,1\n1,,\n",
        "\u{2014}1,\u{2014}1\n0,1\n",
        "#N/A,#N/A\n0,1\n",
        "-inf,-inf\n0,1\n",
        "\u{2212}1,0;\u{2212}1,0\n",
    ];
    insta::assert_snapshot!(findings(&texts), @"
    1:1 error[unknown-cell]: cell 1 of this row is empty: write `0` for an open cell
    1:1 error[unknown-cell]: cell 1 of this row is empty: write `0` for an open cell
    3:3 error[unknown-cell]: cell 1 of this row is empty: write `0` for an open cell
    1:1 error[unknown-cell]: a cell is a whole number, not `—1`
    1:1 error[unknown-cell]: a cell is a whole number, not `#N/A`
    1:1 error[unknown-cell]: a cell is a whole number, not `-inf`
    1:1 error[unknown-cell]: a cell is a whole number without a decimal comma, not `−1,0`
    ");
}

#[test]
fn a_few_goals_in_an_open_field_are_no_walls() {
    let edge = "1,0,0,0,0,0,0,0,1\n";
    assert_eq!(
        check(
            [edge, &"0,0,0,0,0,0,0,0,0\n".repeat(7), edge].concat(),
            None
        ),
        [""; 0]
    );
}
