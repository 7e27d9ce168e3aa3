use mdl_syntax::Source;
use mdl_syntax::format::format;

#[test]
fn each_line_has_one_spelling() {
    for (typed, formatted) in [
        (
            "[ Wall-Color : RGB( 1 , 2 , 3 ) ]",
            "[wall-color:rgb(1:2:3)]",
        ),
        ("[wall-color:#ABCDEF]", "[wall-color:#abcdef]"),
        ("[exit: 1 , 2]", "[exit:c(1,2)]"),
        ("[actor:Speedy, 1, 2]", "[actor:speedy,c(1,2)]"),
        ("[placeholder-char:Ox]", "[placeholder-char:\"Ox\"]"),
        (
            "[visited-sprite: \"A //b.PNG\" ]//Why ",
            "[visited-sprite:\"A //b.PNG\"] //Why",
        ),
        ("[Unknown: Some , Value]", "[unknown:Some , Value]"),
        ("\u{feff}R1\u{a0}:\tW p W ;", "r1: wpw;"),
        ("P1:E RRRR DDDDD L(2)L(3) U(2)U;", "p1: errrrd(5)l(5)u(2)u;"),
        (
            "p1:er(99999999999999999999)r;",
            "p1: er(99999999999999999999)r;",
        ),
        ("V:P( 1,2,3,Red );", "v: p(1,2,3,red);"),
        (
            "VC:rgb(1,2,3),C(0,0)>c(0, 1);",
            "vc: rgb(1:2:3), c(0,0) > c(0,1);",
        ),
        ("  P1 : E Z ; ", "  P1 : E Z ; "),
    ] {
        assert_eq!(format(&Source::parse(typed)), format!("{formatted}\n"));
    }
}

#[test]
fn settings_move_up_with_their_comments() {
    let typed = "\n// title\n\n[size:2,2]\n// the version\n[version:1.0]\n\n\np1: e;\n\
         # way in\n[entrance:c(0,0)] // here\n\n// end\n\n";
    insta::assert_snapshot!(format(&Source::parse(typed)), @r"
    // title

    // the version
    [version:1.0]
    [size:2,2]
    # way in
    [entrance:c(0,0)] // here

    p1: e;

    // end
    ");
}

#[test]
fn an_absurd_row_number_does_not_widen_the_others() {
    let text = "r0: w;\nr00000000000001: w;\n";
    assert_eq!(format(&Source::parse(text)), text);
}
