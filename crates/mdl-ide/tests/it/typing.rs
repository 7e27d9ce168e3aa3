use mdl_ide::typing::after_typing;
use mdl_syntax::settings::Key;

use crate::{edited, with_cursor};

/// The text once the key is typed at `$0` and answered.
fn after(key: &str, text: &str) -> String {
    let (document, cursor) = with_cursor(&text.replace("$0", &format!("{key}$0")));
    edited(&document, &after_typing(document.source(), cursor, key))
}

#[test]
fn enter_finishes_the_line() {
    for (typed, meant) in [
        ("p1: er(3)$0", "p1: er(3);"),
        ("p1: er(3)$0;", "p1: er(3);"),
        ("p1: er(3$0)", "p1: er(3);"),
        ("p1: er(3;$0)", "p1: er(3);"),
        ("p1: er(3);$0;", "p1: er(3);"),
        ("p1: er(3);;$0", "p1: er(3);"),
        ("[unit:25\t$0]", "[unit:25]"),
        ("[entrance:c(1,0$0)]", "[entrance:c(1,0)]"),
        ("[entrance:c(1,0$0", "[entrance:c(1,0)]"),
        ("[placeholder-char:\"é $0\"]", "[placeholder-char:\"é \"]"),
        ("v: p(1,0,1,rgb(1:2:3$0))", "v: p(1,0,1,rgb(1:2:3));"),
    ] {
        assert_eq!(after("\n", typed), format!("{meant}\n"));
    }
}

#[test]
fn enter_keeps_the_example_of_a_setting() {
    for key in Key::ALL {
        let (name, example) = (key.name(), key.info().example);
        for paired in ["", "]"] {
            assert_eq!(
                after("\n", &format!("[{name}:$0{paired}")),
                format!("[{name}:{example}]\n")
            );
        }
    }
}

#[test]
fn enter_leaves_other_lines_as_typed() {
    for text in [
        "p1: e ; $0",
        "p1: er$0dd;",
        "p1: $0",
        "r0: $0",
        "// a (b$0)",
        "p1: e // a$0;",
        "[a:\"b$0",
        "$0;",
        "hi$0",
    ] {
        assert_eq!(after("\n", text), text.replace("$0", "\n"));
    }
}

#[test]
fn a_typed_closer_takes_the_place_of_one_that_was_there() {
    assert_eq!(after(";", "p1: er(3)$0; // east"), "p1: er(3); // east");
    assert_eq!(after("]", "[entrance:c(1,0)$0)]"), "[entrance:c(1,0)]");
    assert_eq!(after(";", "p1: e; // a;$0"), "p1: e; // a;;");
    assert_eq!(
        after("]", "[placeholder-char:\"[$0\"]"),
        "[placeholder-char:\"[]\"]"
    );
}
