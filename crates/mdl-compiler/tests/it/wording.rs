//! Each diagnostic's span and words, for a person to read.

use std::fmt::Write;

use mdl_compiler::Location;
use mdl_syntax::code::Code;

use crate::case::{Case, small_1_1};
use crate::tables::example;

fn show(case: Case) -> String {
    let mut out = String::new();
    let point = |out: &mut String, at: Location, mark: &str, words: &str| {
        let text = &case.source.line(at.line).unwrap().text;
        let indent = " ".repeat(text[..at.start as usize].chars().count());
        let marks = mark.repeat(case.text_at(at).chars().count());
        writeln!(
            out,
            "{:3} | {text}\n    | {}",
            at.line + 1,
            format!("{indent}{marks} {words}").trim_end()
        )
        .unwrap();
    };
    for found in case.diagnostics() {
        let (title, label) = mdl_syntax::title_and_label(&found);
        writeln!(out, "{}[{}]: {title}", found.severity(), found.code()).unwrap();
        point(&mut out, found.location(), "^", label.unwrap_or_default());
        for related in found.related() {
            point(&mut out, related.location, "-", &related.message);
        }
        if let Some(help) = found.help() {
            writeln!(out, "    = help: {help}").unwrap();
        }
        out.push('\n');
    }
    out
}

fn show_each(bodies: &[&str]) -> String {
    bodies.iter().map(|body| show(small_1_1(body))).collect()
}

#[test]
fn every_code() {
    let shown = Code::ALL
        .iter()
        .filter(|code| code.is_from_compiler())
        .map(|&code| show(example(code, code.info().wrong)))
        .collect::<String>();
    insta::assert_snapshot!(shown);
}

#[test]
fn syntax_errors() {
    let shown = show_each(&[
        "hello",
        "[]",
        "[unit=3]",
        "[unit:]",
        "[style:thin",
        "[style:thin];",
        "[placeholder-char:\"ab]",
        "[placeholder-char:\u{201c} #\u{201d}]",
        "[placeholder-char:\u{201c}ab\u{201d}]",
        "r0 wpw;",
        "r0: w1w;",
        "p: c(0,0);",
        "p1: rr;",
        "p1: c(0 0);",
        "p1: c(0,0)r(-1);",
        "p1: c(0,0)r(2;",
        "p1: c(0,0)r3;",
        "p1: c(0,0); # why",
        "v p(1,0,0);",
        "p1: c(0,0);\nv: p(1,0);",
        "vc: c(0,0) > c(0,1);",
        "vc: red, c(0,0) -> c(0,1);",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn values_and_places() {
    let shown = show_each(&[
        "[wall-color:rgb(1:2)]",
        "[wall-color:rgb(1:2:300)]",
        "[wall-color:nvy]",
        "[output-mode:pgn]",
        "[placeholder-char:\"abc\"]",
        "[placeholder-int:1,x]",
        "[entrance:c(5,1)]",
        "[exit:3]",
        "[terrain:g,5]",
        "[terrain:w,5,red]",
        "[actor:speedi,c(0,0)]",
        "[visited-sprite:a.png]",
        "[seed:1]",
        "r4: wwwwww;",
        "p1: c(0,0)u;",
        "p1: p(1,0);",
        "p1: c(0,0)rr;\nv: p(1,2,1);",
        "p1: c(0,0)rd;\nvc: red, c(0,0) > c(1,1) > c(1,1);",
        "[moves:8]\np1: c(0,0)rd;\nvc: red, c(0,0) > c(1,1);",
        "[current-position:0,0]",
    ]);
    insta::assert_snapshot!(shown);
}

#[test]
fn advice_uses_what_was_typed() {
    for (line, expected) in [
        ("p1: c(0,0)rd12;", "`d(12)`"),
        (
            "p1: c(0,0)r(99999999999999999999999);",
            "not 99999999999999999999999",
        ),
        ("version:1.0", "square brackets"),
        ("[placeholder-char:\u{201c} #\u{201d}]", "straight quotes"),
    ] {
        let compilation =
            mdl_compiler::compile(&format!("[version:1.0]\n[size:2,4]\n[unit:5]\n{line}"));
        let found = &compilation.diagnostics()[0];
        assert!(
            format!("{found} {:?}", found.help()).contains(expected),
            "{found:?}"
        );
    }
}
