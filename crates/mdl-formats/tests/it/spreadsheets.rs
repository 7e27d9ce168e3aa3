//! What a spreadsheet does to a table is read right or named, and never moves a cell.

use mdl_formats::internal::movingai::scenarios;
use mdl_formats::internal::{RunKind, read_run};

use crate::{MATRIX, MOVING_AI, check, read};

#[test]
fn an_empty_cell_or_a_decimal_comma_in_a_matrix_is_named() {
    let slips =
        ["0,,0,1\n0,0,,0\n", "0;0;1\n\"\";0;0\n", "0,0;1,0\n-1,0;0,0\n", "0\t1,5\n0\t1,5\n", "\"0,0\",\"1,0\"\n"];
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
fn an_empty_column_or_a_closing_semicolon_moves_nothing() {
    for saved in [",2,,-1,1\n,0,,-2,0\n,0,,0,9,\n", "2,-1,1;\n0,-2,0;\n0,0,9;\n"] {
        assert_eq!(read(saved).maze(), read(MATRIX).maze());
    }
}

#[test]
fn a_scenario_may_be_quoted_but_its_length_has_no_comma() {
    let file = read(MOVING_AI);
    let quoted = "\"version 1\"\n\"0\"\t\"a.map\"\t\"3\"\t\"2\"\t\"0\"\t\"0\"\t\"1\"\t\"1\"\t\"2.5\"\n";
    assert_eq!(scenarios(quoted, file.maze()).unwrap()[0].length, 2.5);
    let findings = scenarios("0;a.map;3;2;0;0;1;1;2,5;\n", file.maze()).unwrap_err();
    assert_eq!(findings.diagnostics[0].message(), "expected a length such as `2.41`, found `2,5`");
}

#[test]
fn broken_json_is_blamed_where_it_breaks() {
    let fault = |text: &str| {
        let findings = read_run(text, read(MATRIX).maze(), RunKind::Trail).unwrap_err();
        let (at, message) = (findings.diagnostics[0].location(), findings.diagnostics[0].message());
        format!("{}:{} {message}", at.line + 1, at.start + 1)
    };
    assert_eq!(
        fault("{\"file\": \"a\",\r\n\"cost\": NaN, \"path\": []}"),
        "2:9 this is not valid JSON: expected value"
    );
    assert_eq!(fault("{\"path\": [[0,0]],}"), "1:18 this is not valid JSON: trailing comma");
}
