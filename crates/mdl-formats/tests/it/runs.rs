//! The cells that someone's own solver wrote.

use mdl_core::Cell;
use mdl_formats::internal::{Content, Run, RunKind, read_run, recognise};

use crate::{MATRIX, read};

fn fault(text: &str) -> String {
    let findings = read_run(text, read(MATRIX).maze(), RunKind::Trail).unwrap_err();
    let [found] = &findings.diagnostics[..] else {
        panic!("{findings:?}")
    };
    format!(
        "{}:{} {}",
        found.location().line + 1,
        found.location().start + 1,
        found.message()
    )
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
        assert_two_cells(text);
    }
}

#[test]
fn a_list_need_not_follow_one_grammar() {
    for text in [
        "[[1 0]\n [2 0]]\n",
        "(1, 0)\n(2, 0)\n",
        "{(1, 0), (2, 0)}",
        r#"[(1.0, 0.0), {"y": 2, "x": 0, "from": null},]"#,
    ] {
        assert_two_cells(text);
    }
}

/// As a shade, so that a lost row cannot show as a broken step instead.
#[track_caller]
fn assert_two_cells(text: &str) {
    let run = read_run(text, read(MATRIX).maze(), RunKind::Shade);
    assert_eq!(
        run,
        Ok(Run {
            cells: vec![Cell::new(1, 0), Cell::new(2, 0)],
            note: None
        }),
        "{text}"
    );
}

#[test]
fn a_cell_may_hold_a_hash_or_another_separator() {
    for text in [
        "color,row,col\n#ff0000,1,0\nblue,2,0\n",
        "color,row,col\nblue,1,0\n#f00,2,0 # the end\n",
        "color,row,col\n#fff,1,0\n#000000,2,0\n",
        "color row col\n#ff0000 1 0\n#00ff00 2 0\n",
        "step;row;col\n#1;1;0\n#2;2;0\n",
        "tag,row,col\n\"#start\",1,0\nplain,2,0\n",
        "tag,row,col\nplain,1,0\n\"# 2\",2,0\n",
        "tag,row,col\n\"// a\",1,0\n\"## b\",2,0\n",
        "row,col,tag,note\n1,0,\"C# 9\",\"a\n0,0\"\n2,0,b,c\n",
        "source,row,col\nC#,1,0\nfile://a,2,0\n",
        "row,color,col\n1,#fff,0\n2,#ff0000,0\n",
        "\"row\",\"col\",\"color\"\n\"1\",1,0,\"#fff\"\n\"2\",2,0,\"#000\"\n",
        "row,col,note\n1,0,a; b\n2,0,c\td\n",
        "row,col,note\n1,0,a;2;2\n2,0,b;2;2\n",
        "note;row;col\na, b;1;0\n1,5;2;0\n",
        "\"note\" \"row\" \"col\"\n\"a b\" 1 0\n\"c, d\" 2 0\n",
        "size,row,col\n5\" nail,1,0\n \"a,\"\"b\",2,0\n",
        "note,row,col,more\r\n\"a\r\n0,0,0\",1,0,\"b\r\n\r\nc\"\r\nd,2,0,\r\n",
    ] {
        assert_two_cells(text);
    }
}

#[test]
fn comments_stray_quotes_and_pasted_lines_lose_no_row() {
    for text in [
        "row,col\n#0,0\n1,0 # a; b\n#100,5\n// 0,0\n2,0#end\n",
        "color,row,col\n# red,0,0\nred,1,0\n## 1,0,0\n#ff0000,2,0\n",
        "1 0 #dead end\n#dead end at 3\n2 0\n",
        "tag,row,col\n\"# a, 0, 0\",,\na,1,0\n\"# b,0,0\"\nb,2,0\n",
        "row,col\n1,0\n\"# was\",0,0\n2,0\n",
        "# x y\n0,1\n0,2\n",
        "1,0\n2;0\n",
        "1 ; 0\n2 ; 0 # the end\n",
        "row,col\n\"1\",\"0\" # 1, 2\n\"2\",\"0\"\n",
        "1 0\n2, 0\n",
        "\"1 0\"\n\"2 0\"\n",
        "row,col,note\n1,0,\"open\n2,0,x\n",
        "row,col,note\n1,0,\"\n2,0,\"\n",
        "# a, \"b\n1,0\n2,0\n# c\"\n",
    ] {
        assert_two_cells(text);
    }
}

#[test]
fn a_row_that_may_be_a_comment_is_never_left_out_silently() {
    let run = read_run(
        "step,row,col\n0,1,0\n#100,0,0\n2,2,0\n",
        read(MATRIX).maze(),
        RunKind::Trail,
    )
    .unwrap();
    assert_eq!(run.cells, [Cell::new(1, 0), Cell::new(2, 0)]);
    assert!(
        run.note
            .unwrap()
            .starts_with("line 3 starts with `#` and is left out as a comment")
    );
    assert_eq!(
        fault("color,row,col\nred,1,0\n#ff0000,2,o\n"),
        "3:11 expected a column, found `o`"
    );
}

#[test]
fn a_run_with_colours_or_notes_is_no_matrix() {
    for text in ["color,row,col\n#ff0000,1,0\n", "row,col,note\n1,0,a; b\n"] {
        assert_eq!(recognise(text, false), Content::Run, "{text}");
    }
}

#[test]
fn broken_json_is_blamed_where_it_breaks() {
    assert_eq!(
        fault("{\"file\": \"a\",\r\n\"cost\": NaN, \"path\": []}"),
        "2:9 this is not valid JSON: expected value"
    );
    assert_eq!(
        fault("{\"path\": [[0,0]],}"),
        "1:18 this is not valid JSON: trailing comma"
    );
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
