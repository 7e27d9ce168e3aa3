//! The cells that someone's own solver wrote.

use mdl_core::Cell;
use mdl_formats::internal::{RunKind, read_run};

use crate::{MATRIX, read};

fn fault(text: &str) -> String {
    let findings = read_run(text, read(MATRIX).maze(), RunKind::Trail).unwrap_err();
    let [found] = &findings.diagnostics[..] else { panic!("{findings:?}") };
    format!("{}:{} {}", found.location().line + 1, found.location().start + 1, found.message())
}

#[test]
fn python_and_data_frames_give_the_same_cells() {
    for text in [
        "[{'x': 0, 'y': 1}, {'x': 0, 'y': 2}]",
        r#"[{'note': 'it\'s, x: 2', 'row': 1, 'col': 0, 'from': None}, {'note': "it's", 'row': 2, 'col': 0}]"#,
        ",0,1\n0,1,0\n1,2,0\n",
        "\t0\t1\r\n\r\n# note\r\n7\t1\t0\r\n6\t2\t0\r\n",
        "\"\",\"V1\",\"V2\"\n\"1\",1,0\n\"2\",2,0\n",
        ",1,0\n,2,0\n",
    ] {
        let cells = read_run(text, read(MATRIX).maze(), RunKind::Trail);
        assert_eq!(cells, Ok(vec![Cell::new(1, 0), Cell::new(2, 0)]), "{text}");
    }
}

#[test]
fn broken_json_is_blamed_where_it_breaks() {
    assert_eq!(
        fault("{\"file\": \"a\",\r\n\"cost\": NaN, \"path\": []}"),
        "2:9 this is not valid JSON: expected value"
    );
    assert_eq!(fault("{\"path\": [[0,0]],}"), "1:18 this is not valid JSON: trailing comma");
}

#[test]
fn a_wrong_value_is_blamed_and_not_its_bracket() {
    let runs = [
        "[\n {\n  \"row\": \"1\",\n  \"col\": 0\n }\n]",
        "[\n {\n  \"row\": 1,\n  \"col\": null\n }\n]",
        "[\n {\n  \"row\": 1\n }\n]",
        "[\n [\n  1,\n  null\n ]\n]",
        "[\n [\n  1,\n  0,\n  0\n ]\n]",
        ",0,1,2\n0,1,0,0\n",
    ];
    insta::assert_snapshot!(runs.map(fault).join("\n"), @r#"
    3:10 expected a row as a whole number, found `"1"`
    4:10 expected a column as a whole number, found `null`
    2:2 this cell has no `col`, `column` or `x`
    4:3 expected a column, found `null`
    2:2 expected a row and a column, such as `[3,12]`, found `[ 1, 0, 0 ]`
    2:1 there are 3 columns: add a header that names two of them `row` and `col`, or `x` and `y`
    "#);
}
