//! The server's commands give what the command line gives.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Output, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_ops::ExportFormat;
use serde_json::{Value, json};

use crate::Folder;

const MAZES: &[(&str, &str)] = &[
    (
        "openings.maze",
        "[version:1.0]\n[size:5,5]\n[unit:5]\np1: c(0,1)drrddd;\np2: c(1,1)ddr;\n",
    ),
    (
        "terrain.maze",
        "[version:1.1]\n[size:5,5]\n[unit:5]\n[entrance:c(1,1)]\n[exit:c(3,3)]\n\
         [terrain:g,2.5,green]\n// A comment\nr1: wpgpw;\nr2: wpwpw;\nr3: wpppw;\n\
         vc: red, c(1,1) > c(2,1);\n",
    ),
    (
        "no-walls.maze",
        "[version:1.1]\n[size:2,4]\n[unit:5]\n[entrance:c(0,0)]\n[exit:c(1,3)]\n[moves:8]\n\
         r0: pppp;\nr1: pppp;\n",
    ),
    (
        "no-route.maze",
        "[version:1.0]\n[size:5,5]\n[unit:5]\n[entrance:c(1,1)]\n[exit:c(3,3)]\np1: err;\np2: x;\n",
    ),
];

/// `mdl lsp`, with all the mazes open.
struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut command = folder.command("lsp");
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self { process, output };
        server.request("initialize", json!({ "capabilities": {} }));
        for (name, text) in MAZES {
            let uri = uri(folder, name);
            let item = json!({ "uri": uri, "languageId": "mdl", "version": 1, "text": text });
            let params = json!({ "textDocument": item });
            server.send(json!({ "method": "textDocument/didOpen", "params": params }));
        }
        server
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let input = self.process.stdin.as_mut().unwrap();
        write!(input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        self.output.read_line(&mut header).unwrap();
        self.output.read_line(&mut header).unwrap();
        let length = header.trim_start_matches("Content-Length:").trim();
        let mut body = vec![0; length.parse().unwrap()];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    /// The result, which is null if the request failed.
    fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({ "id": 1, "method": method, "params": params }));
        loop {
            let mut message = self.receive();
            if message["method"].is_null() {
                return message["result"].take();
            }
        }
    }

    fn command(&mut self, command: &str, arguments: Value) -> Value {
        let params = json!({ "command": command, "arguments": arguments });
        self.request("workspace/executeCommand", params)
    }

    fn choices(&mut self, kind: &str) -> Vec<String> {
        serde_json::from_value(self.command("mdl.choices", json!([]))[kind].take()).unwrap()
    }
}

impl Drop for Server {
    /// Waiting closes the server's input, which ends it.
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}

fn uri(folder: &Folder, name: &str) -> String {
    let path = folder.path(name).display().to_string().replace('\\', "/");
    format!("file:///{}", path.trim_start_matches('/'))
}

/// Both fail, or both give the same bytes and notes. Returns whether they gave a file.
#[track_caller]
fn assert_same_file(result: &Value, run: &Output, arguments: &str) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    assert_eq!(
        result.is_object(),
        run.status.success(),
        "{arguments}: {stderr}"
    );
    let Some(data) = result["data"].as_str() else {
        return false;
    };
    assert!(
        BASE64_STANDARD.decode(data).unwrap() == run.stdout,
        "{arguments}"
    );
    let notes: Vec<&str> = stderr
        .lines()
        .filter_map(|line| line.strip_prefix("note: "))
        .collect();
    assert_eq!(result["notes"], json!(notes), "{arguments}: {stderr}");
    true
}

#[test]
fn solve_agrees() {
    let folder = Folder::with(MAZES);
    let mut server = Server::start(&folder);
    let mut cases = vec![
        ("--json".to_owned(), json!({})),
        (
            "--json --heuristic euclidean".into(),
            json!({ "heuristic": "euclidean" }),
        ),
        (
            "--json --start 1,3 --end 6".into(),
            json!({ "start": [1, 3], "end": 6 }),
        ),
    ];
    for solver in server.choices("solvers") {
        cases.push((
            format!("--json --algorithm {solver}"),
            json!({ "algorithm": solver }),
        ));
    }
    for (name, _) in MAZES {
        for (flags, options) in &cases {
            let mut command = folder.command(&format!("solve {flags}"));
            let run = command.arg(folder.path(name)).output().unwrap();
            let expected: Value = serde_json::from_slice(&run.stdout).unwrap();
            let result = server.command("mdl.solve", json!([uri(&folder, name), options]));
            assert_eq!(result, expected, "{name} {flags}");
        }
    }
}

#[test]
fn export_agrees_in_every_format() {
    let folder = Folder::with(MAZES);
    let mut server = Server::start(&folder);
    for format in ExportFormat::names() {
        let mut was_written = false;
        for (name, _) in MAZES {
            let arguments = format!("convert {name} --to {format} --unit 7");
            let run = folder.command(&arguments).output().unwrap();
            let options = json!({ "to": format, "unit": 7 });
            let result = server.command("mdl.export", json!([uri(&folder, name), options]));
            was_written |= assert_same_file(&result, &run, &arguments);
        }
        assert!(was_written, "no maze fits {format}");
    }
}

#[test]
fn generate_agrees() {
    let folder = Folder::with(&[]);
    let mut server = Server::start(&folder);
    let mut cases = vec![
        ("--seed 42".to_owned(), json!({ "seed": 42 })),
        ("--seed 42".into(), json!({ "seed": "42" })),
        ("--seed -3".into(), json!({ "seed": -3 })),
        (
            "--seed oak --loops 50".into(),
            json!({ "seed": "oak", "loops": 50 }),
        ),
    ];
    for generator in server.choices("generators") {
        let options = json!({ "seed": 1, "algorithm": generator });
        cases.push((format!("--seed 1 --algorithm {generator}"), options));
    }
    for format in ExportFormat::names() {
        let options = json!({ "seed": 2, "size": [5, 7], "unit": 7, "to": format });
        cases.push((
            format!("--seed 2 --size 5,7 --unit 7 --to {format}"),
            options,
        ));
    }
    for (flags, options) in cases {
        let run = folder
            .command(&format!("generate {flags}"))
            .output()
            .unwrap();
        let result = server.command("mdl.generate", json!([options]));
        if !assert_same_file(&result, &run, &flags) {
            assert!(
                flags.ends_with("terrain"),
                "only `terrain` has no walls: {flags}"
            );
            continue;
        }
        let seed = format!("with seed {}\n", result["seed"].as_str().unwrap());
        assert!(
            String::from_utf8_lossy(&run.stderr).contains(&seed),
            "{flags}"
        );
    }
}
