//! What a spreadsheet does to a table is read right or named, and never moves a cell.

use mdl_formats::internal::movingai::scenarios;

use crate::{MATRIX, MOVING_AI, check, read};

#[test]
fn an_empty_cell_or_a_decimal_comma_in_a_matrix_is_named() {
    let slips = [
        "0,,0,1\n0,0,,0\n",
        "0;0;1\n\"\";0;0\n",
        "0,0;1,0\n-1,0;0,0\n",
        "0\t1,5\n0\t1,5\n",
        "\"0,0\",\"1,0\"\n",
    ];
    let found = slips.map(|text| check(text, Some(mdl_formats::Format::Matrix)).join(" + "));
    insta::assert_snapshot!(found.join("\n"), @"
    1:3 error[unknown-cell]: cell 2 of this row is empty: write `0` for an open cell
    2:1 error[unknown-cell]: cell 1 of this row is empty: write `0` for an open cell
    1:1 error[unknown-cell]: a cell is a whole number without a decimal comma, not `0,0`
    1:3 error[unknown-cell]: a cell is a whole number without a decimal comma, not `1,5`
    1:2 error[unknown-cell]: a cell is a whole number without a decimal comma, not `0,0`
    ");
}

#[test]
fn empty_cells_between_tabs_and_whole_empty_lines_are_named() {
    let slips = [
        "2\t\t-1\t1\n0\t-1\t\t0\n",
        "0\t1\t\n\t0\t0\n",
        "-1,,-1\n-1,,1\n",
        "0\t0\t\t1\n0\t0\t\t0\n",
        "-1,-1,-1\n,,\n-1,1,-1\n",
        "0\t0\t1\n\t\t\n0\t0\t0\n",
        "0,\t\"1,5\"\n",
    ];
    let found = slips.map(|text| check(text, Some(mdl_formats::Format::Matrix)).join(" + "));
    insta::assert_snapshot!(found.join("\n"), @"
    1:3 error[unknown-cell]: cell 2 of this row is empty: write `0` for an open cell
    2:1 error[unknown-cell]: cell 1 of this row is empty: write `0` for an open cell
    1:4 error[unknown-cell]: column 2 is empty: write `0` for its open cells, or delete it
    1:5 error[unknown-cell]: column 3 is empty: write `0` for its open cells, or delete it
    2:1 warning[doubtful-matrix]: this row is empty, so it is left out: write `0` for its open cells, or delete it
    2:1 warning[doubtful-matrix]: this row is empty, so it is left out: write `0` for its open cells, or delete it
    1:5 error[unknown-cell]: a cell is a whole number without a decimal comma, not `1,5`
    ");
    assert_eq!(
        read("2,-1,1\n,,\n0,-2,0\n0,0,9\n").maze(),
        read(MATRIX).maze()
    );
}

#[test]
fn margins_padding_and_a_closing_semicolon_move_nothing() {
    for saved in [
        ",,,\n,2,-1,1\n,0,-2,0\n,0,0,9,\n,,,\n",
        "2,-1,1;\n0,-2,0;\n0,0,9;\n",
        "\t2\t-1\t1\n\t0\t-2\t0\n\t0\t0\t9\n",
        "2\t\t-1.00\t1\n0\t\t-2.00\t0\n0\t\t0\t\t9\n",
        "2\t\t-1\t\t1\n0\t\t-2\t\t0\n0\t\t0\t\t9\n",
        "2,-1,\t1\n0,-2,\t0\n0,\t0,9\n",
    ] {
        assert_eq!(
            (read(saved).maze(), check(saved, None)),
            (read(MATRIX).maze(), vec![]),
            "{saved}"
        );
    }
}

#[test]
fn a_scenario_may_be_quoted_but_its_length_has_no_comma() {
    let file = read(MOVING_AI);
    let quoted =
        "\"version 1\"\n\"0\"\t\"a.map\"\t\"3\"\t\"2\"\t\"0\"\t\"0\"\t\"1\"\t\"1\"\t\"2.5\"\n";
    assert_eq!(scenarios(quoted, file.maze()).unwrap()[0].length.value, 2.5);
    let findings = scenarios("0;a.map;3;2;0;0;1;1;2,5;\n", file.maze()).unwrap_err();
    assert_eq!(
        findings.diagnostics[0].message(),
        "expected a length such as `2.41`, found `2,5`"
    );
}
