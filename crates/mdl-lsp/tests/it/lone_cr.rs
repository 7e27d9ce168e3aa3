//! A CR without an LF ends a line of MDL, but not a line of every editor.

use mdl_syntax::Source;
use mdl_syntax::format::format;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{HEAD, URI, seeded_cases};

fn editor(name: &str) -> Client {
    Client::with(json!({
        "clientInfo": { "name": name },
        "capabilities": {
            "general": { "positionEncodings": ["utf-8"] },
            "workspace": { "applyEdit": true },
        },
    }))
}

/// The line and column of a byte, for an editor that ends lines at LF alone.
fn place(text: &str, byte: usize) -> (u32, u32) {
    let line_start = text[..byte].rfind('\n').map_or(0, |ending| ending + 1);
    (
        text[..byte].matches('\n').count() as u32,
        (byte - line_start) as u32,
    )
}

/// The text after such an editor has applied the edits.
fn apply(text: &str, edits: &Value) -> String {
    let byte = |at: &Value| {
        let above = text
            .split_inclusive('\n')
            .take(at["line"].as_u64().unwrap() as usize);
        text.len()
            .min(above.map(str::len).sum::<usize>() + at["character"].as_u64().unwrap() as usize)
    };
    let mut edited = text.to_owned();
    for edit in edits.as_array().unwrap().iter().rev() {
        let replaced = byte(&edit["range"]["start"])..byte(&edit["range"]["end"]);
        edited.replace_range(replaced, edit["newText"].as_str().unwrap());
    }
    edited
}

#[test]
fn edits_do_no_damage_even_in_an_editor_that_we_do_not_know() {
    let text = format!("{HEAD}// a\r// b\np1:c(1,1)rr;\np2: p(1,1)d;\n");
    for name in ["Neovim", "helix", "Eglot", "unknown"] {
        let mut client = editor(name);
        client.open(URI, &text);
        let formatted = format!("{HEAD}// a\n// b\np1: c(1,1)rr;\np2: p(1,1)d;\n");
        assert_eq!(apply(&text, &client.formatting(URI)), formatted, "{name}");

        let message =
            json!({ "type": "paint", "version": 1, "brush": "path", "cells": [[1, 3], [2, 3]] });
        client.ask("mdl/preview", json!({ "uri": URI, "message": message }));
        let stroke = client.wait_for(|message| message["method"] == "workspace/applyEdit");
        assert_eq!(
            apply(&text, &stroke["params"]["edit"]["changes"][URI]),
            format!("{text}p3: c(1,3)d;\n"),
            "{name}"
        );
    }
}

#[test]
fn places_are_in_the_editors_lines() {
    let text = format!("{HEAD}// a\r// b\rp1: c(0,0)u;\np2: c(1,1)r;\n");
    let mut client = editor("helix");
    assert_eq!(client.open(URI, &text)[0]["range"], range((3, 20), (3, 21)));
    let folds = client.request_at("textDocument/foldingRange", URI, 0, 0);
    assert_eq!(
        folds.as_array().unwrap().last().unwrap(),
        &json!({ "startLine": 3, "endLine": 4 })
    );
    let hints = json!({ "textDocument": { "uri": URI }, "range": range((4, 0), (5, 0)) });
    assert_eq!(
        client.request("textDocument/inlayHint", hints)["result"][0]["position"]["line"],
        4
    );

    assert_eq!(
        editor("unknown").open(URI, &text)[0]["range"],
        range((5, 10), (5, 11))
    );
}

const TYPED: &[&str] = &[
    "",
    "\n",
    "\r",
    "\r\n",
    "\n\r",
    "é",
    " ",
    "// ",
    "p3:p(1,1)d;\r",
];

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn any_typing_and_then_formatting_gives_the_formatted_text(
        changes in vec((0..120usize, 0..4usize, select(TYPED)), 0..25),
    ) {
        let statements = "// é\r// b\r\np1:c(1,1)rr;\r\np2:p(1,2)dd;\r\r\nv:p(1,0,2);\r\n";
        let mut text = format!("{HEAD}{statements}");
        let mut client = editor("Neovim");
        client.open(URI, &text);
        for (version, (byte, length, typed)) in (2..).zip(changes) {
            let start = text.floor_char_boundary(byte);
            let end = text.floor_char_boundary(byte + length);
            let replaced = range(place(&text, start), place(&text, end));
            client.change(URI, version, json!([{ "range": replaced, "text": typed }]));
            text.replace_range(start..end, typed);
        }
        prop_assert_eq!(apply(&text, &client.formatting(URI)), format(&Source::parse(&text)));
    }
}
