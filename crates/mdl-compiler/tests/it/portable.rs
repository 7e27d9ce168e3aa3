//! Where the Java compiler reads a file differently.

use mdl_syntax::code::Code;
use mdl_syntax::encoding::Encoding;

use crate::case::small;

#[test]
fn what_both_read_alike_is_portable() {
    for body in [
        "[ ENTRANCE : C( 1 , 1 ) ]\n\n\tP1 : E R(2) ;",
        "[entrance:c(1,1)]\np1: errr;\np2: p(1,1)dd;\nv: p(1,0,2,rgb(0:0:255));",
        "p1: c(1,1);\np2: p(1,0)r;\nvc: rgb(1:2:3), c(1,1) > c(1,2);",
        "[output-mode:tif]\n[placeholder-char:\".#\"]",
    ] {
        assert_eq!(
            small(body).asking_for(Code::NotPortable).codes(),
            [""; 0],
            "{body}"
        );
    }
}

#[test]
fn each_line_that_mdlc_misreads_is_pointed_at() {
    for (body, line, text) in [
        ("[entrance:1,1]", 4, "1,1"),
        ("[wall-color:navy]", 4, "navy"),
        ("[output-mode:jpg]", 4, "jpg"),
        ("[output-mode:tiff]", 4, "tiff"),
        ("[output-mode:svg]", 4, "svg"),
        ("[placeholder-char:\"OX\"]", 4, "\"OX\""),
        ("// note", 4, "// note"),
        ("p1:\tc(1,1)r;", 4, "\t"),
        ("p1: c(1,1)rr;\np2: p(1,1)d;", 5, "p(1,1)"),
        (
            "p1: c(1,1)r;\nvc: rgb(1,2,3), c(1,1) > c(1,2);",
            5,
            "rgb(1,2,3)",
        ),
        ("p1: c(1,1)r;\nvc: rgb(1:2:3), c(1,1);", 5, "c(1,1)"),
        ("p1: c(1,1)rr;\nv: p(1,0,1);", 5, "v: p(1,0,1);"),
        ("[entrance:c(1,1)]\np1: errr;\nv: p(1,2,3);", 6, "p(1,2,3)"),
    ] {
        small(body)
            .reports(&[])
            .asking_for(Code::NotPortable)
            .reports(&[&format!("{line} not-portable {text}")]);
    }
}

#[test]
fn a_byte_order_mark_is_not_portable() {
    let mut case = small("").asking_for(Code::NotPortable);
    case.options.encoding = Encoding::Utf8WithBom;
    case.reports(&["1 not-portable"]);
}

#[test]
fn a_fork_that_mdlc_puts_elsewhere_is_one_hint_in_a_1_0_file() {
    let forks = "p1: c(1,1)rrr;\np2: p(1,1)d;\np3: p(1,2)u;";
    assert_eq!(small(forks).codes(), ["mdlc-differs"]);
    assert_eq!(crate::case::small_1_1(forks).codes(), [""; 0]);
    assert_eq!(
        small("[entrance:c(1,1)]\np1: errr;\nv: p(1,0,1);\np2: p(1,1)d;").codes(),
        ["mdlc-differs"]
    );
}
