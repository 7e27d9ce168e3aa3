use mdl_ide::navigation::{definition, occurrences, rename};

use crate::{edited, show, with_cursor};

const PATHS: &str = "[entrance:1,1]\n[terrain:g,2,green]\np1: er(2)d(2)l;\n";

#[test]
fn definitions() {
    for (line, expected) in [
        ("p2: p(1,$03)r;", "6:d(2)"),
        ("p2: $0p(1,2)r;", "6:r(2)"),
        ("p2: p(1,0$0)u;", "6:e"),
        ("p2: p(1,$099)u;", "6:1"),
        ("v: p(1,1,$05);", "6:l"),
        ("p2: $0eu;", "4:1,1"),
        ("r0: w$0gw;", "5:g,2,green"),
    ] {
        let (document, position) = with_cursor(&format!("{PATHS}{line}"));
        assert_eq!(
            definition(&document, position)
                .map(|at| show(&document, at))
                .as_deref(),
            Some(expected),
            "{line}"
        );
    }
}

#[test]
fn references_of_a_path_and_of_an_endpoint() {
    let found = |text: &str| {
        let (document, position) = with_cursor(&format!("{PATHS}{text}"));
        occurrences(&document, position)
            .iter()
            .map(|at| (show(&document, at.location), at.is_definition))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        found("p2: p($01,1)u;\nv: p(1,"),
        [
            ("6:1".into(), true),
            ("7:1".into(), false),
            ("8:1".into(), false)
        ]
    );
    assert_eq!(
        found("p2: $0eu;"),
        [
            ("4:entrance".into(), true),
            ("6:e".into(), false),
            ("7:e".into(), false)
        ]
    );
}

fn renamed(text: &str, name: &str) -> String {
    let (document, position) = with_cursor(text);
    rename(&document, position, name).map_or_else(|why| why, |edits| edited(&document, &edits))
}

#[test]
fn renaming() {
    let text = "$0p1: c(1,1)r;\np2: p(1,1)d;";
    assert_eq!(
        [renamed(text, "7"), renamed(text, "P7")],
        ["p7: c(1,1)r;\np2: p(7,1)d;"; 2]
    );
    assert_eq!(renamed(text, "2"), "there is already a path 2, on line 5");
    assert_eq!(
        renamed("$0p1: c(1,1);\np2: p(7,0);", "7"),
        "line 5 refers to a missing path 7, and would then refer to this one"
    );
    assert_eq!(
        renamed(text, "main"),
        "a path's name is a number such as `7` or `p7`, not `main`"
    );
    assert_eq!(
        renamed("p1: c(1,1);\np$01: c(2,2);\nv: p(1,0,0);", "3"),
        "p1: c(1,1);\np3: c(2,2);\nv: p(1,0,0);"
    );
}
