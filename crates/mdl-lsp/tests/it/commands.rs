//! `mdl.renderPng`, `mdl.grid`, and the list of commands.

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_compiler::OutputMode;
use serde_json::json;

use crate::client::Client;
use crate::{HEAD, URI};

#[test]
fn the_png_is_the_compilers_for_the_unsaved_text() {
    let mut client = Client::start();
    client.open(URI, HEAD);
    let text = format!("{HEAD}p1: c(1,1)rrd;\nv: p(1,0,2,red);");
    client.change(URI, 7, json!([{ "text": text }]));

    let mut built = Vec::new();
    mdl_compiler::compile(&text)
        .into_figure()
        .unwrap()
        .write(OutputMode::Png, &mut built)
        .unwrap();
    let expected =
        json!({ "png": BASE64_STANDARD.encode(built), "width": 80, "height": 60, "version": 7 });
    assert_eq!(
        client.command("mdl.renderPng", json!([URI]))["result"],
        expected
    );
}

#[test]
fn a_window_is_drawn_at_its_unit_even_with_errors() {
    let mut client = Client::start();
    client.open(URI, &format!("{HEAD}p1: c(1,1)rru(9);"));
    let options = json!({ "unit": 7, "window": { "row": 1, "col": 1, "rows": 2, "cols": 30 } });
    let result = client.command("mdl.renderPng", json!([URI, options]))["result"].take();
    assert_eq!(
        (&result["width"], &result["height"]),
        (&json!(35), &json!(14))
    );
}

#[test]
fn no_picture_comes_with_the_reason() {
    let mut client = Client::start();
    for (uri, text, reason) in [
        ("untitled:a", "[version:1.0]", "has no `size`"),
        (
            "untitled:b",
            "[version:1.0]\n[size:0,4]",
            "no usable `size`: `size` takes",
        ),
        (
            "untitled:c",
            "[version:1.0]\n[size:9,9]\n[unit:60000]",
            "65",
        ),
    ] {
        client.open(uri, text);
        let error = client.command("mdl.renderPng", json!([uri]))["error"].take();
        assert!(
            error["message"].as_str().unwrap().contains(reason),
            "{error}"
        );
    }
    assert_eq!(
        client.command("mdl.renderPng", json!(["untitled:d"]))["error"]["message"],
        "The document untitled:d is not open."
    );
    assert_eq!(
        client.command("mdl.renderPng", json!(["untitled:c", { "unit": 0 }]))["error"]["code"],
        -32602
    );
}

#[test]
fn the_grid_has_the_window_and_the_cells_under_the_cursor() {
    let mut client = Client::start();
    client.open(
        URI,
        &format!("{HEAD}[wall-color:navy]\np1: c(1,0)rrd;\nv: p(1,0,2,red);"),
    );
    let options = json!({
        "window": { "row": 1, "col": 1, "rows": 2, "cols": 3 },
        "position": { "line": 4, "character": 0 },
    });
    let grid = client.command("mdl.grid", json!([URI, options]))["result"].take();
    assert_eq!(grid["cells"], json!([[1, 1, 0], [0, 1, 0]]));
    assert_eq!(
        grid["palette"][0],
        json!({ "color": "#000080", "wall": true })
    );
    assert_eq!(
        grid["trails"],
        json!([{ "color": "#ff0000", "cells": [[1, 1], [1, 2]] }])
    );
    assert_eq!(
        (&grid["selected"], &grid["focus"]),
        (&json!([[1, 1], [1, 2], [2, 2]]), &json!([1, 0]))
    );
}

#[test]
fn helix_is_told_only_of_the_command_that_needs_no_arguments() {
    let commands = |name: &str| {
        let mut client =
            Client::with(json!({ "capabilities": {}, "clientInfo": { "name": name } }));
        client.offered["executeCommandProvider"]["commands"].take()
    };
    assert_eq!(commands("helix"), json!(["mdl.openPreview"]));
    for name in ["Neovim", "Visual Studio Code"] {
        assert_eq!(
            commands(name),
            json!([
                "mdl.renderPng",
                "mdl.grid",
                "mdl.openPreview",
                "mdl.solve",
                "mdl.export",
                "mdl.generate",
                "mdl.import",
                "mdl.edit",
                "mdl.diff",
                "mdl.choices"
            ])
        );
    }
}
