use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{HEAD, URI};

fn editor() -> Client {
    let mut client = Client::with(json!({ "capabilities": {
        "workspace": { "applyEdit": true, "workspaceEdit": { "documentChanges": true } },
        "window": { "showDocument": { "support": true } },
    }}));
    client.open(URI, &format!("{HEAD}p1: c(1,1)r(2);\n"));
    client
}

#[test]
fn a_stroke_is_one_versioned_edit_and_the_next_waits_for_its_text() {
    let mut client = editor();
    let stroke =
        json!({ "uri": URI, "message": { "type": "paint", "version": 1, "brush": "path", "cells": [[1, 2], [3, 2]] } });
    let id = client.ask("mdl/preview", stroke.clone());
    let edit = client.wait_for(|message| message["method"] == "workspace/applyEdit");
    let edits = json!([{ "range": range((4, 0), (4, 0)), "newText": "p2: p(1,1)dd;\n" }]);
    assert_eq!(
        edit["params"]["edit"]["documentChanges"],
        json!([{ "textDocument": { "uri": URI, "version": 1 }, "edits": edits }])
    );
    client.send(json!({ "id": edit["id"], "result": { "applied": true } }));
    assert_eq!(client.response(id)["result"], json!({}));
    assert_eq!(client.request("mdl/preview", stroke)["result"], json!({ "stale": true }));
}

#[test]
fn cursor_and_cell_lead_to_each_other() {
    let mut client = editor();
    let state = json!({ "uri": URI, "position": { "line": 3, "character": 10 }, "message": { "type": "state" } });
    assert_eq!(client.request("mdl/preview", state)["result"]["selected"], json!([[1, 2], [1, 3]]));
    let click = json!({ "uri": URI, "message": { "type": "reveal", "version": 1, "cell": [1, 3] } });
    assert_eq!(client.request("mdl/preview", click)["result"]["range"], range((3, 10), (3, 14)));
}

#[test]
fn the_document_last_touched_opens_in_a_browser() {
    let mut client = editor();
    let url = client.command("mdl.openPreview", json!([]))["result"]["url"].take();
    assert!(url.as_str().unwrap().starts_with("http://127.0.0.1:"));
    assert_eq!(
        client.wait_for(|message| message["method"] == "window/showDocument")["params"],
        json!({ "uri": url, "external": true })
    );
    assert_eq!(client.command("mdl.openPreview", json!([URI]))["result"]["url"], url);
    assert_eq!(
        Client::start().command("mdl.openPreview", Value::Array(Vec::new()))["error"]["message"],
        "no maze is open"
    );
}
