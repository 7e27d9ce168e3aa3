//! The files that are not open, and what the server follows on disk.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use tower_lsp::lsp_types::Url;

use crate::client::{Client, codes, range};

const HEAD: &str = "[version:1.0]\n[size:5,5]\n[unit:9]\n[entrance:c(0,1)]\n[exit:c(4,3)]\n";
const GOOD: &str = "r0: wpwww;\nr1: wpppw;\nr2: wpwpw;\nr3: wpwpw;\nr4: wwwpw;\n";

struct Project {
    folder: TempDir,
    client: Client,
}

impl Project {
    fn with(files: &[(&str, &str)], workspace: Value) -> Self {
        let folder = tempfile::Builder::new().prefix("mdl").tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let root = Url::from_file_path(folder.path().canonicalize().unwrap()).unwrap();
        let client = Client::with(json!({
            "workspaceFolders": [{ "uri": root, "name": "mazes" }],
            "capabilities": {
                "workspace": workspace,
                "window": { "workDoneProgress": true },
                "textDocument": {
                    "publishDiagnostics": { "relatedInformation": true },
                    "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
                },
            },
        }));
        Self { folder, client }
    }

    fn uri(&self, name: &str) -> String {
        let path = self.folder.path().canonicalize().unwrap().join(name);
        Url::from_file_path(path).unwrap().into()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    /// Waits until exactly these codes are published for the file.
    fn sees(&mut self, name: &str, wanted: &[&str]) -> Value {
        let uri = self.uri(name);
        loop {
            let found = &self.client.wait_for(|it| it["params"]["uri"] == uri)["params"];
            if codes(&found["diagnostics"]) == wanted {
                return found["diagnostics"].clone();
            }
        }
    }

    /// The titles of the quick fixes on the line.
    fn fixes(&mut self, name: &str, line: &Value) -> Vec<String> {
        let line = line.as_u64().unwrap() as u32;
        let params = json!({
            "textDocument": { "uri": self.uri(name) },
            "range": range((line, 0), (line, 0)),
            "context": { "diagnostics": [], "only": ["quickfix"] },
        });
        let response = self.client.request("textDocument/codeAction", params);
        let actions = response["result"].as_array().unwrap().iter();
        actions
            .map(|it| it["title"].as_str().unwrap().into())
            .collect()
    }
}

fn maze(old: &str, new: &str) -> String {
    format!("{HEAD}{GOOD}").replace(old, new)
}

#[test]
fn a_closed_file_is_checked_and_followed_with_progress() {
    let broken = maze("r4: wwwpw;", "r4: wwwpw");
    let mut project = Project::with(&[("deep/a.maze", &broken)], json!({}));
    project.sees("deep/a.maze", &["syntax"]);
    let client = &mut project.client;
    let create = client.wait_for(|it| it["method"] == "window/workDoneProgress/create");
    client.send(json!({ "id": create["id"], "result": null }));
    client.wait_for(|it| it["params"]["value"]["message"] == "Checked 1 file");

    // An open text takes the file's place, until it is closed without saving.
    let uri = project.uri("deep/a.maze");
    assert_eq!(project.client.open(&uri, &maze("", "")), json!([]));
    let document = json!({ "textDocument": { "uri": uri } });
    project.client.notify("textDocument/didClose", document);
    project.sees("deep/a.maze", &["syntax"]);

    let folder = project.folder.path();
    fs::rename(folder.join("deep"), folder.join("moved")).unwrap();
    project.sees("deep/a.maze", &[]);
    project.sees("moved/a.maze", &["syntax"]);
    project.write("moved/a.maze", &maze("", ""));
    project.sees("moved/a.maze", &[]);
}

#[test]
fn a_changed_rule_reaches_open_and_closed_files_through_the_clients_watcher() {
    let looped = maze("r3: wpwpw", "r3: wpppw");
    let watches = json!({ "didChangeWatchedFiles": { "dynamicRegistration": true } });
    let mut project = Project::with(&[("closed.maze", &looped)], watches);
    let register = project
        .client
        .wait_for(|it| it["method"] == "client/registerCapability");
    project
        .client
        .send(json!({ "id": register["id"], "result": null }));
    project.sees("closed.maze", &[]);
    project.client.open(&project.uri("open.maze"), &looped);

    let change_rules = |project: &mut Project, text: &str| {
        project.write("mdl.toml", text);
        let changes = json!({ "changes": [{ "uri": project.uri("mdl.toml"), "type": 2 }] });
        project
            .client
            .notify("workspace/didChangeWatchedFiles", changes);
    };
    change_rules(&mut project, "[rules]\nperfect = true\n");
    project.sees("closed.maze", &["rule-perfect"]);
    let found = project.sees("open.maze", &["rule-perfect"]);
    let rule = json!({ "uri": project.uri("mdl.toml"), "range": range((1, 10), (1, 14)) });
    assert_eq!(found[0]["relatedInformation"][0]["location"], rule);
    let state = json!({ "uri": project.uri("open.maze"), "message": { "type": "state" } });
    let shown = project.client.request("mdl/preview", state);
    assert_eq!(shown["result"]["marks"][0]["cell"], json!([2, 3]));

    change_rules(&mut project, "[rules]\nperfekt = true\n");
    project.sees("mdl.toml", &["unknown-setting"]);
    change_rules(&mut project, "");
    project.sees("mdl.toml", &[]);
    project.sees("closed.maze", &[]);
}

#[test]
fn the_editors_settings_win_in_closed_files_too() {
    let files = [
        ("mdl.toml", "check.portable = true"),
        ("a.maze", &maze("r4: wwwpw;", "r4: wwwpw; // end")),
    ];
    let mut project = Project::with(&files, json!({}));
    project.sees("a.maze", &["not-portable"]);
    let settings = json!({ "settings": { "mdl": { "portable": false } } });
    project
        .client
        .notify("workspace/didChangeConfiguration", settings);
    project.sees("a.maze", &[]);
}

#[test]
fn one_wall_or_one_setting_mends_a_rule() {
    let rules = "[rules]\nperfect = true\nclosed-border = true\ncols = { max = 5 }\n\
                 settings = { unit = 9 }\n";
    let mut project = Project::with(&[("mdl.toml", rules)], json!({}));
    let mut offers = String::new();
    for text in [
        maze("r3: wpwpw", "r3: wpppw"),
        maze("r2: wpwpw", "r2: wwwpw"),
        maze("r3: wpwpw", "r3: ppwpw"),
        maze("unit:9", "unit:8"),
        format!("{}p1: edrrddd;\n", HEAD.replace("5,5", "5,6")),
        format!("{HEAD}p1: edddrr;\np2: c(1,1)rr;\np3: c(3,3)ur;\n").replace("4,3", "2,4"),
        format!("{HEAD}p1: edrrdddu;\n"),
        format!("{HEAD}// mdl: allow(reversal)\n{GOOD}"),
    ] {
        let found = project.client.open(&project.uri("a.maze"), &text);
        let titles = project.fixes("a.maze", &found[0]["range"]["start"]["line"]);
        offers += &format!("{:?}: {titles:?}\n", codes(&found));
    }
    insta::assert_snapshot!(offers);
}

#[test]
fn sprites_are_followed_and_renamed() {
    let text = maze("[unit:9]", "[unit:9]\n[position-sprite:\"../art/cat.png\"]");
    let mut project = Project::with(&[("levels/a.maze", &text), ("art/dog.png", "")], json!({}));
    project.sees("levels/a.maze", &["missing-sprite"]);
    let open = project.uri("levels/b.maze");
    project.client.open(&open, &text);

    let mut png = Vec::new();
    let figure = mdl_render::Figure::new(mdl_core::Maze::new(1, 1).unwrap());
    mdl_render::write_png(&figure, Default::default(), &mut png).unwrap();
    fs::write(project.folder.path().join("art/cat.png"), png).unwrap();
    project.sees("levels/a.maze", &[]);
    project.sees("levels/b.maze", &[]);

    let mut renamed = |old: &str, new: &str| {
        let files =
            json!({ "files": [{ "oldUri": project.uri(old), "newUri": project.uri(new) }] });
        let edit = project.client.request("workspace/willRenameFiles", files)["result"].take();
        ["levels/a.maze", "levels/b.maze"]
            .map(|name| edit["changes"][project.uri(name)][0]["newText"].clone())
    };
    assert_eq!(renamed("art/cat.png", "levels/x.png"), ["\"x.png\""; 2]);
    assert_eq!(renamed("art", "pictures"), ["\"../pictures/cat.png\""; 2]);
    assert_eq!(
        renamed("levels/a.maze", "a.maze"),
        [json!("\"art/cat.png\""), Value::Null]
    );
    assert_eq!(
        renamed("art/dog.png", "art/x.png"),
        [Value::Null, Value::Null]
    );
}
