use insta::assert_snapshot;
use mdl_ide::completion::complete;
use mdl_syntax::Edit;

use crate::with_cursor;

/// The cursor's line after accepting each completion and keeping its example.
fn outcomes(text: &str) -> Vec<String> {
    let (document, position) = with_cursor(text);
    let Some(completions) = complete(&document, position) else {
        return Vec::new();
    };
    let accept = |item: &mdl_ide::completion::Completion| {
        let text = document.source().text_with(&[Edit::replace(
            completions.replace,
            item.text.clone() + &item.example,
        )]);
        text.lines()
            .nth(position.line as usize)
            .unwrap_or_default()
            .to_owned()
    };
    completions.items.iter().map(accept).collect()
}

#[test]
fn settings_already_given_are_not_offered() {
    let offered = outcomes("[$0]");
    assert!(
        offered.contains(&"[entrance:c(0,1)]".to_owned()),
        "{offered:?}"
    );
    assert!(
        !offered
            .iter()
            .any(|line| line.starts_with("[size") || line.starts_with("[seed")),
        "{offered:?}"
    );
}

#[test]
fn a_name_before_a_value_keeps_that_value() {
    assert!(outcomes("[wall$0-col:red]").contains(&"[wall-color:red]".to_owned()));
}

#[test]
fn values_close_the_bracket_once() {
    assert_eq!(
        outcomes("[show-grid:$0"),
        ["[show-grid:true]", "[show-grid:false]"]
    );
    assert_eq!(
        outcomes("[show-grid:f$0]"),
        ["[show-grid:true]", "[show-grid:false]"]
    );
    assert!(outcomes("[wall-color:na$0]").contains(&"[wall-color:navy]".to_owned()));
}

#[test]
fn statements_get_the_next_free_number() {
    let offered = outcomes("p1: c(1,1)rr;\np4: c(2,1);\np$0");
    assert_snapshot!(offered[..5].join("\n"), @"
    p5: c(0,0)
    p5: p(4,0)
    v: p(4,0,0,rgb(0:114:178));
    vc: rgb(0:114:178), c(0,0)
    r0: wwwwww;
    ");
    assert_eq!(outcomes("r0: wwwwww;\nr2: wwwwww;\n$0")[0], "r1: wwwwww;");
}

#[test]
fn a_fork_offers_the_paths_above() {
    assert_eq!(
        outcomes("p1: c(1,1)rr;\np7: c(2,1);\np8: p($0\np9: c(0,0);"),
        ["p8: p(7", "p8: p(1"]
    );
    assert_eq!(outcomes("p1: c(1,1)rr;\nv: p($0);"), ["v: p(1);"]);
}

#[test]
fn a_chain_offers_the_open_neighbours_with_the_way_back_last() {
    assert_eq!(
        outcomes("p1: c(1,1)rrr;\np2: c(2,2);\nvc: red, c(1,3) > c(1,2) >$0"),
        ["c(2,2)", "c(1,1)", "c(1,3)"].map(|cell| format!("vc: red, c(1,3) > c(1,2) > {cell}"))
    );
}

#[test]
fn style_words_follow_a_colour() {
    assert_eq!(
        outcomes("vc: red d$0, c(1,1);")[0],
        "vc: red dashed, c(1,1);"
    );
    assert_eq!(
        outcomes("v: p(1,0,1,rgb(1,2,3) dotted $0);")[2],
        "v: p(1,0,1,rgb(1,2,3) dotted arrows);"
    );
    assert_eq!(outcomes("v: p(1,0,1,red)$0"), [""; 0]);
}

#[test]
fn comments_strings_and_moves_get_none() {
    for text in [
        "// [$0",
        "[visited-sprite:\"a$0\"]",
        "p1: c(1,1)r$0",
        "r0: wp$0",
        "p1: err$0",
    ] {
        assert_eq!(outcomes(text), [""; 0], "{text}");
    }
}

#[test]
fn a_closer_is_only_ever_part_of_the_selected_example() {
    for text in [
        "$0",
        "[$0",
        "[exit:$0",
        "[wall-color:$0",
        "[show-grid:$0",
        "p2: $0",
        "vc: $0",
        "vc: red d$0",
    ] {
        let (document, position) = with_cursor(&format!("p1: c(1,1)rr;\n{text}"));
        for item in complete(&document, position).expect(text).items {
            assert!(!item.text.contains([')', ']', ';']), "{item:?}");
            assert!(
                !item.example.contains(['$', '}', '\\']),
                "a snippet would need an escape: {item:?}"
            );
        }
    }
}
