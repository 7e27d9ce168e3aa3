//! The editor as the host of the preview's page.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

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
    let stroke = json!({
        "uri": URI,
        "message": { "type": "paint", "version": 1, "brush": "path", "cells": [[1, 2], [3, 2]] },
    });
    let id = client.ask("mdl/preview", stroke.clone());
    let edit = client.wait_for(|message| message["method"] == "workspace/applyEdit");
    let edits = json!([{ "range": range((4, 0), (4, 0)), "newText": "p2: c(1,2)dd;\n" }]);
    assert_eq!(
        edit["params"]["edit"]["documentChanges"],
        json!([{ "textDocument": { "uri": URI, "version": 1 }, "edits": edits }])
    );
    client.send(json!({ "id": edit["id"], "result": { "applied": true } }));
    assert_eq!(client.response(id)["result"], json!({}));
    assert_eq!(
        client.request("mdl/preview", stroke)["result"],
        json!({ "stale": true })
    );
}

#[test]
fn cursor_and_cell_lead_to_each_other() {
    let mut client = editor();
    let state = json!({
        "uri": URI,
        "position": { "line": 3, "character": 10 },
        "message": { "type": "state" },
    });
    assert_eq!(
        client.request("mdl/preview", state)["result"]["selected"],
        json!([[1, 2], [1, 3]])
    );
    let click =
        json!({ "uri": URI, "message": { "type": "reveal", "version": 1, "cell": [1, 3] } });
    assert_eq!(
        client.request("mdl/preview", click)["result"]["range"],
        range((3, 10), (3, 14))
    );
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
    assert_eq!(
        shown_message(&mut client),
        format!("The preview is at {}", url.as_str().unwrap())
    );
    assert_eq!(
        client.command("mdl.openPreview", json!([URI]))["result"]["url"],
        url
    );
    assert_eq!(
        Client::start().command("mdl.openPreview", Value::Array(Vec::new()))["error"]["message"],
        "No maze is open."
    );
}

fn shown_message(client: &mut Client) -> Value {
    client.wait_for(|message| message["method"] == "window/showMessage")["params"]["message"].take()
}

fn set_port(client: &mut Client, port: Value) {
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "mdl": { "previewPort": port } } }),
    );
}

/// The name of the maze that the page at this URL shows.
fn name_shown_at(url: &Value) -> Value {
    let (host, path) = url
        .as_str()
        .unwrap()
        .strip_prefix("http://")
        .unwrap()
        .split_once('/')
        .unwrap();
    let body = json!({ "type": "state" }).to_string();
    let mut stream = TcpStream::connect(host).unwrap();
    let head = format!(
        "Host: {host}\r\nConnection: close\r\nContent-Length: {}",
        body.len()
    );
    write!(stream, "POST /{path}api HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    serde_json::from_str::<Value>(response.split_once("\r\n\r\n").unwrap().1).unwrap()["name"]
        .take()
}

#[test]
fn a_fixed_port_says_when_it_is_taken_and_shows_the_maze_last_asked_for() {
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = other_program.local_addr().unwrap().port();
    let mut client = editor();
    set_port(&mut client, port.into());
    let reason = format!(
        "Port {port} is in use. Close the program that has it, or change `mdl.previewPort`."
    );
    assert_eq!(
        client.command("mdl.openPreview", json!([URI]))["error"]["message"],
        reason
    );
    assert_eq!(shown_message(&mut client), reason);

    drop(other_program);
    let url = client.command("mdl.openPreview", json!([URI]))["result"]["url"].take();
    assert!(
        url.as_str()
            .unwrap()
            .starts_with(&format!("http://127.0.0.1:{port}/")),
        "{url}"
    );
    assert_eq!(name_shown_at(&url), "Untitled-1");
    client.open("untitled:second", HEAD);
    assert_eq!(
        client.command("mdl.openPreview", json!([]))["result"]["url"],
        url
    );
    assert_eq!(name_shown_at(&url), "second");
}

#[test]
fn what_is_no_port_is_reported() {
    let mut client = editor();
    for port in [json!(65536), json!(-1), json!("80"), json!(1.5)] {
        set_port(&mut client, port);
        assert_eq!(
            shown_message(&mut client),
            "mdl.previewPort: expected a port from 1 to 65535, or 0 for a free one"
        );
    }
}
