//! A small client that talks to the server over pipes.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mdl_lsp::Ending;
use mdl_workspace::Workspace;
use mdl_workspace::project::ProjectChoice;
use serde_json::{Value, json};

pub struct Client {
    input: PipeWriter,
    messages: Receiver<Value>,
    skipped: VecDeque<Value>,
    server: JoinHandle<io::Result<Ending>>,
    next_id: u32,
    pub offered: Value,
}

impl Client {
    pub fn start() -> Self {
        Self::with(json!({ "capabilities": {} }))
    }

    pub fn with(initialize: Value) -> Self {
        let (server_input, input) = io::pipe().unwrap();
        let (output, server_output) = io::pipe().unwrap();
        let server = thread::spawn(|| {
            mdl_lsp::serve(
                BufReader::new(server_input),
                server_output,
                Workspace::new(ProjectChoice::Nearest),
            )
        });
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || read_messages(output, &sender));
        let mut client = Self {
            input,
            messages,
            skipped: VecDeque::new(),
            server,
            next_id: 0,
            offered: Value::Null,
        };
        client.offered = client.request("initialize", initialize)["result"]["capabilities"].take();
        client.notify("initialized", json!({}));
        client
    }

    pub fn send_raw(&mut self, body: &[u8]) {
        write!(self.input, "Content-Length: {}\r\n\r\n", body.len()).unwrap();
        self.input.write_all(body).unwrap();
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.send_raw(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// Sends a request without waiting, and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> u32 {
        self.next_id += 1;
        self.send(json!({ "id": self.next_id, "method": method, "params": params }));
        self.next_id
    }

    pub fn response(&mut self, id: u32) -> Value {
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.response(id)
    }

    pub fn request_at(&mut self, method: &str, uri: &str, line: u32, character: u32) -> Value {
        let params = json!({
            "textDocument": { "uri": uri },
            "position": { "line": line, "character": character },
        });
        self.request(method, params)["result"].take()
    }

    pub fn formatting(&mut self, uri: &str) -> Value {
        let options = json!({ "tabSize": 2, "insertSpaces": true });
        let params = json!({ "textDocument": { "uri": uri }, "options": options });
        self.request("textDocument/formatting", params)["result"].take()
    }

    pub fn command(&mut self, command: &str, arguments: Value) -> Value {
        self.request(
            "workspace/executeCommand",
            json!({ "command": command, "arguments": arguments }),
        )
    }

    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.skipped.iter().position(&wanted) {
            return self.skipped.remove(index).unwrap();
        }
        loop {
            match self.messages.recv_timeout(Duration::from_secs(60)) {
                Ok(message) if wanted(&message) => return message,
                Ok(message) => self.skipped.push_back(message),
                Err(error) => panic!("{error}; so far: {:?}", self.skipped),
            }
        }
    }

    /// Opens a document and returns its diagnostics.
    pub fn open(&mut self, uri: &str, text: &str) -> Value {
        let item = json!({ "uri": uri, "languageId": "mdl", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": item }));
        self.diagnostics(uri, 1.into())
    }

    pub fn change(&mut self, uri: &str, version: i32, changes: Value) {
        let params = json!({
            "textDocument": { "uri": uri, "version": version },
            "contentChanges": changes,
        });
        self.notify("textDocument/didChange", params);
    }

    pub fn diagnostics(&mut self, uri: &str, version: Value) -> Value {
        let is_it = |message: &Value| {
            message["params"]["uri"] == uri && message["params"]["version"] == version
        };
        self.wait_for(is_it)["params"]["diagnostics"].take()
    }

    /// Says `exit` with the pipe still open, and returns whether the server ended in good order.
    pub fn exit(mut self) -> bool {
        self.notify("exit", Value::Null);
        self.server.join().unwrap().unwrap() == Ending::AfterShutdown
    }
}

fn read_messages(output: PipeReader, sender: &Sender<Value>) {
    let mut output = BufReader::new(output);
    let mut header = String::new();
    while output.read_line(&mut header).unwrap() > 0 {
        // The empty line that ends the header.
        output.read_line(&mut header).unwrap();
        let length = header.trim_start_matches("Content-Length:").trim();
        let mut body = vec![0; length.parse().unwrap()];
        output.read_exact(&mut body).unwrap();
        _ = sender.send(serde_json::from_slice(&body).unwrap());
        header.clear();
    }
}

pub fn range(start: (u32, u32), end: (u32, u32)) -> Value {
    let position = |(line, character)| json!({ "line": line, "character": character });
    json!({ "start": position(start), "end": position(end) })
}

pub fn codes(diagnostics: &Value) -> Vec<&str> {
    diagnostics
        .as_array()
        .unwrap()
        .iter()
        .map(|diagnostic| diagnostic["code"].as_str().unwrap())
        .collect()
}
