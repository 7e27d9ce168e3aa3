#![cfg(test)]

mod encodings;

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::Arc;

use mdl_loopback::{FileHost, Loopback, Rescue};
use mdl_preview::Preview;
use serde_json::{Value, json};

const MAZE: &str = "[version:1.0]\r\n[size:3,4]\r\n[unit:9]\r\n[entrance:c(1,0)]\r\n[exit:c(1,3)]\r\np1: errr;\r\n";

struct Session {
    host: Arc<FileHost>,
    preview: Preview,
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Session {
    fn new(name: &str, text: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        text.inspect(|text| fs::write(&path, text).unwrap());
        Self {
            host: Arc::new(FileHost::open(&path, None).unwrap()),
            preview: Preview::default(),
            path,
            _folder: folder,
        }
    }

    fn ask(&self, message: Value) -> Value {
        self.preview.answer(&*self.host, message)
    }

    fn send(&self, kind: &str) -> Value {
        self.ask(json!({ "type": kind }))
    }

    fn stroke(&self, version: &Value, col: u32) -> Value {
        self.ask(json!({ "type": "paint", "version": version, "brush": "path", "cells": [[1, col], [0, col]] }))
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

#[test]
fn a_stroke_is_saved_on_request_and_undone_in_one_step() {
    let session = Session::new("a.maze", Some(&format!("\u{feff}{MAZE}")));
    let version = session.send("state")["version"].take();
    assert_eq!(
        [session.stroke(&version, 1), session.stroke(&version, 2)],
        [json!({}), json!({})]
    );
    session.send("undo");
    assert_eq!(session.stroke(&version, 2), json!({ "stale": true }));
    assert_eq!(
        (session.text(), &session.send("state")["file"]["modified"]),
        (format!("\u{feff}{MAZE}"), &json!(true))
    );
    session.send("save");
    assert_eq!(session.text(), format!("\u{feff}{MAZE}p2: p(1,1)u;\r\n"));
    session.send("undo");
    session.send("save");
    assert_eq!(session.text(), format!("\u{feff}{MAZE}"));
}

#[test]
fn the_disk_is_followed_but_never_at_the_cost_of_either_version() {
    let session = Session::new("a.maze", Some(MAZE));
    fs::write(&session.path, MAZE.replace("3,4", "30,4")).unwrap();
    session.host.follow();
    assert_eq!(session.send("state")["maze"]["rows"], 30);

    session.stroke(&session.send("state")["version"], 1);
    fs::write(&session.path, MAZE).unwrap();
    assert!(
        session.send("save")["error"]
            .as_str()
            .unwrap()
            .contains("changed on disk")
    );
    session.host.follow();
    assert_eq!(
        (session.text(), &session.send("state")["maze"]["rows"]),
        (MAZE.into(), &json!(30))
    );
    let Some(Rescue::Written(rescued)) = session.host.rescue() else {
        panic!("no rescue file")
    };
    assert!(
        rescued.ends_with("a-unsaved.maze")
            && fs::read_to_string(rescued)
                .unwrap()
                .ends_with("p2: p(1,1)u;\r\n")
    );
}

#[test]
fn another_format_is_painted_in_a_copy() {
    let session = Session::new("a.csv", Some("0,-1,1\n0,0,0\n"));
    fs::write(session.path.with_extension("maze"), "mine").unwrap();
    assert_eq!(session.send("state")["canPaint"], false);
    assert!(
        session.ask(json!({ "type": "new", "rows": 5, "cols": 5, "fill": "empty" }))["error"]
            .is_string()
    );
    session.send("copy");
    let state = session.send("state");
    assert_eq!(
        [&state["name"], &state["canPaint"]],
        [&json!("a-2.maze"), &json!(true)]
    );
    assert_eq!(
        fs::read_to_string(session.path.with_extension("maze")).unwrap(),
        "mine"
    );
}

#[test]
fn a_new_file_starts_with_new() {
    let session = Session::new("a.maze", None);
    assert_eq!(session.send("state")["maze"], Value::Null);
    session.ask(json!({ "type": "new", "rows": 3, "cols": 4, "fill": "empty" }));
    session.send("save");
    assert_eq!(
        session.text(),
        "[version:1.0]\n[size:3,4]\n[unit:25]\nr0: wwww;\nr1: wppw;\nr2: wwww;\n"
    );
}

#[test]
fn the_rescue_makes_the_folders_that_it_needs() {
    let session = Session::new("no/such/a.maze", None);
    assert!(session.host.rescue().is_none());
    session.ask(json!({ "type": "new", "rows": 3, "cols": 4, "fill": "empty" }));
    session.host.rescue();
    assert!(
        fs::read_to_string(session.path.with_file_name("a-unsaved.maze"))
            .unwrap()
            .contains("r1: wppw;")
    );
}

#[test]
fn errors_are_marked_on_their_cells() {
    let marks =
        Session::new("a.maze", Some(&format!("{MAZE}p2: p(1,2)u(5);"))).send("state")["marks"]
            .take();
    assert_eq!(
        [&marks[0]["cell"], &marks[0]["line"]],
        [&json!([0, 2]), &json!(7)]
    );
}

#[test]
fn each_overlay_draws_something_of_its_own_and_every_export_but_the_lossy_works() {
    let session = Session::new(
        "a.maze",
        Some(&MAZE.replace("p1:", "[actor:speedy,c(1,1)]\r\np1:")),
    );
    let search = |step| json!({ "search": { "algorithm": "dfs", "step": step } });
    let overlays = [
        json!({}),
        json!({ "route": true }),
        json!({ "heat": true }),
        json!({ "characters": true }),
        search(1),
        search(2),
    ];
    let window = json!({ "row": 0, "col": 0, "rows": 99, "cols": 99 });
    let pictures = overlays.map(|overlay| {
        session
            .ask(json!({ "type": "picture", "window": window, "scale": 9.5, "overlay": overlay }))
    });
    assert_eq!(
        pictures
            .iter()
            .map(|picture| picture["png"].as_str().unwrap())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        6
    );
    assert_eq!(pictures[5]["steps"], 4);

    let formats = session.send("state")["exports"].take();
    let fails = |format: &&Value| {
        session.ask(json!({ "type": "export", "format": format }))["data"].is_null()
    };
    assert_eq!(
        formats
            .as_array()
            .unwrap()
            .iter()
            .filter(fails)
            .collect::<Vec<_>>(),
        ["hex", "wrap", "terrain", "micromouse"]
    );
}

#[test]
fn an_export_says_when_the_grid_hides_the_cells() {
    let session = Session::new(
        "a.maze",
        Some("[version:1.0]\n[size:1,3]\n[unit:1]\np1: c(0,0)r;\n"),
    );
    let exported = session.ask(json!({ "type": "export", "format": "png" }));
    assert!(
        exported["note"]
            .as_str()
            .unwrap()
            .contains("the grid lines hide every cell")
    );
}

#[test]
fn the_server_answers_only_its_own_page() {
    let session = Session::new("a.maze", Some(MAZE));
    let server = Loopback::bind(0, session.host.clone(), session.host.changes()).unwrap();
    let url = server.url();
    let (address, token) = url
        .strip_prefix("http://")
        .unwrap()
        .trim_end_matches('/')
        .split_once('/')
        .unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.spawn(server.serve());
    let ask = |start: &str, host: &str, more: &str| {
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
        let rest = "Connection: close\r\nContent-Length: 16\r\n\r\n{\"type\":\"state\"}";
        stream
            .write_all(format!("{start} HTTP/1.1\r\nHost: {host}\r\n{more}{rest}").as_bytes())
            .unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    let status = |start: &str, host: &str, more: &str| ask(start, host, more)[9..12].to_owned();
    let api = &format!("POST /{token}/api");
    assert!(
        ask(&format!("GET /{token}/"), address, "")
            .contains("content-security-policy: default-src 'none'")
    );
    assert!(ask(api, address, &format!("Origin: http://{address}\r\n")).contains("a.maze"));
    for host in [
        "localhost:9000",
        "127.0.0.1:1",
        "[::1]:9000",
        "[::1]",
        "LocalHost",
    ] {
        assert_eq!(
            status(api, host, &format!("Origin: http://{host}\r\n")),
            "200",
            "{host}"
        );
    }
    for (start, host, more, cause) in [
        ("POST /api", address, "", "token"),
        ("GET /", "localhost:9000", "", "token"),
        (
            &format!("POST /{}/api", "0".repeat(32)),
            address,
            "",
            "token",
        ),
        (&format!("POST /{}/api", &token[..8]), address, "", "token"),
        (api, "elsewhere.example", "", "host names"),
        (api, "localhost.elsewhere.example:9000", "", "host names"),
        (api, "localhost:9000@elsewhere.example", "", "host names"),
        (
            api,
            address,
            "Origin: http://elsewhere.example\r\n",
            "Origin",
        ),
        (
            api,
            "localhost:9000",
            "Origin: http://localhost:9001\r\n",
            "Origin",
        ),
        (api, address, "Origin: null\r\n", "Origin"),
    ] {
        let response = ask(start, host, more);
        assert!(
            response.starts_with("HTTP/1.1 403") && response.contains(cause),
            "{start} {host} {more}: {response}"
        );
    }
    assert!(
        ask(&format!("GET /{token}"), address, "").contains(&format!("location: /{token}/\r\n"))
    );
    assert_eq!(
        status(&format!("GET /{token}/../Cargo.toml"), address, ""),
        "404"
    );
}
