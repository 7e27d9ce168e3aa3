use std::fs;

use mdl_compiler::OutputMode;
use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::HEAD;
use crate::client::{Client, codes, range};

#[test]
fn a_uri_comes_back_as_it_was_sent() {
    for uri in [
        "file://",
        "file:/a.maze",
        "file://localhost/a/../my maze é.maze",
        "Untitled:1",
    ] {
        for versioned_edits in [true, false] {
            let mut client = Client::with(json!({ "capabilities": {
                "workspace": {
                    "applyEdit": true,
                    "workspaceEdit": { "documentChanges": versioned_edits },
                },
                "textDocument": { "publishDiagnostics": { "relatedInformation": true } },
            }}));
            let diagnostics = client.open(uri, &format!("{HEAD}p1: c(1,1)rr;\np2: p(1,1)u(9);\n"));
            let error = diagnostics
                .as_array()
                .unwrap()
                .iter()
                .find(|found| found["code"] == "out-of-bounds")
                .unwrap();
            assert_eq!(error["relatedInformation"][0]["location"]["uri"], uri);
            assert_eq!(
                client.request_at("textDocument/definition", uri, 4, 6)["uri"],
                uri
            );
            assert_eq!(
                client.request_at("textDocument/codeLens", uri, 0, 0)[0]["command"]["arguments"],
                json!([uri])
            );

            let at = json!({ "line": 3, "character": 1 });
            let rename = json!({ "textDocument": { "uri": uri }, "position": at, "newName": "7" });
            let edit = client.request("textDocument/rename", rename)["result"].take();
            if versioned_edits {
                assert_eq!(edit["documentChanges"][0]["textDocument"]["uri"], uri);
            } else {
                assert_eq!(edit["changes"][uri][0]["range"], range((3, 1), (3, 2)));
            }

            client.notify(
                "textDocument/didClose",
                json!({ "textDocument": { "uri": uri } }),
            );
            assert_eq!(client.diagnostics(uri, json!(null)), json!([]));
        }
    }
}

#[test]
fn a_sprite_is_missing_only_where_we_can_look() {
    let text = format!("{HEAD}[position-sprite:\"nowhere.png\"]\n");
    let mut client = Client::start();
    for uri in ["file:///mazes/a.maze", "untitled:a"] {
        assert!(
            codes(&client.open(uri, &text)).contains(&"missing-sprite"),
            "{uri}"
        );
    }
    for uri in [
        "git:/mazes/a.maze?%7B%22ref%22%3A%22~%22%7D",
        "vscode-vfs://host/a.maze",
        "fugitive:///a.maze",
    ] {
        assert!(
            !codes(&client.open(uri, &text)).contains(&"missing-sprite"),
            "{uri}"
        );
    }
}

#[test]
fn an_earlier_version_has_the_sprites_beside_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let sprite = folder.path().join("mouse.png");
    let mut png = Vec::new();
    mdl_compiler::compile(HEAD)
        .into_figure()
        .unwrap()
        .write(OutputMode::Png, &mut png)
        .unwrap();
    fs::write(&sprite, png).unwrap();

    let uri = format!(
        "git:{}?HEAD",
        Url::from_file_path(folder.path().join("a.maze"))
            .unwrap()
            .path()
    );
    let mut client = Client::start();
    client.open(&uri, &format!("{HEAD}[position-sprite:\"mouse.png\"]\n"));
    let links = client.request_at("textDocument/documentLink", &uri, 0, 0);
    assert_eq!(
        links[0]["target"],
        Url::from_file_path(sprite).unwrap().as_str()
    );
}
