//! Forks that move, reshaping and comparing, as they reach the protocol.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Client, codes, range};
use crate::{HEAD, URI};

fn text(first_path: &str) -> String {
    format!("{HEAD}p1: {first_path};\np2: p(1,1)d;\n")
}

fn editor() -> Client {
    let mut client = Client::with(json!({ "capabilities": {
        "workspace": { "applyEdit": true },
        "textDocument": {
            "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
        },
    }}));
    let settings = json!({ "settings": { "mdl": { "allow": ["mdlc-differs"] } } });
    client.notify("workspace/didChangeConfiguration", settings);
    client.open(URI, &text("c(1,1)rr"));
    client
}

/// The diagnostics after the editor has reported this text.
fn retype(client: &mut Client, version: i32, text: &str) -> Value {
    client.change(URI, version, json!([{ "text": text }]));
    client.diagnostics(URI, version.into())
}

fn actions(client: &mut Client, line: u32, character: u32) -> Vec<Value> {
    let params = json!({
        "textDocument": { "uri": URI },
        "range": range((line, character), (line, character)),
        "context": { "diagnostics": [] },
    });
    let response = client.request("textDocument/codeAction", params);
    response["result"].as_array().unwrap().clone()
}

#[test]
fn a_moved_fork_is_information_until_the_text_is_saved() {
    let mut client = editor();
    assert_eq!(
        retype(&mut client, 2, &text("c(1,0)rrr")),
        json!([{
            "range": range((4, 4), (4, 10)),
            "severity": 3,
            "code": "fork-moved",
            "source": "mdl",
            "message": "p2 now starts at c(1,1); it started at c(1,2)",
        }])
    );
    let keep = actions(&mut client, 4, 0).remove(0);
    assert_eq!(keep["title"], "Keep it at c(1,2)");
    let new_index = json!([{ "range": range((4, 8), (4, 9)), "newText": "2" }]);
    assert_eq!(keep["edit"]["changes"][URI], new_index);

    let state = json!({ "uri": URI, "message": { "type": "state" } });
    let mark = client.request("mdl/preview", state)["result"]["marks"][0].take();
    assert_eq!(
        [&mark["was"], &mark["cell"]],
        [&json!([1, 2]), &json!([1, 1])]
    );

    client.notify(
        "textDocument/didSave",
        json!({ "textDocument": { "uri": URI } }),
    );
    assert_eq!(client.diagnostics(URI, 2.into()), json!([]));
    assert_eq!(
        codes(&retype(&mut client, 3, &text("c(1,1)rr"))),
        ["fork-moved"]
    );
}

#[test]
fn a_fork_past_the_end_can_be_kept() {
    let mut client = editor();
    assert_eq!(
        codes(&retype(&mut client, 2, &text("c(1,1)"))),
        ["index-out-of-range"]
    );
    let keep = actions(&mut client, 4, 0).remove(0);
    assert_eq!(keep["title"], "Keep it at c(1,2)");
    assert_eq!(keep["edit"]["changes"][URI][0]["newText"], "c(1,2)");
}

#[test]
fn neither_reshaping_nor_undoing_it_counts_as_typing() {
    let mut client = editor();
    let arguments = json!([URI, { "changes": ["mirror horizontal"] }]);
    let params = json!({ "command": "mdl.edit", "arguments": arguments });
    let id = client.ask("workspace/executeCommand", params);
    let edit = client.wait_for(|message| message["method"] == "workspace/applyEdit");
    assert_eq!(
        edit["params"]["edit"]["changes"][URI],
        json!([{ "range": range((3, 8), (3, 12)), "newText": "4)ll" }])
    );
    client.send(json!({ "id": edit["id"], "result": { "applied": true } }));
    assert_eq!(
        client.response(id)["result"],
        json!({ "changed": true, "notes": [] })
    );

    assert_eq!(retype(&mut client, 2, &text("c(1,4)ll")), json!([]));
    assert_eq!(
        codes(&retype(&mut client, 3, &text("c(1,5)lll"))),
        ["fork-moved"]
    );
    assert_eq!(retype(&mut client, 4, &text("c(1,4)ll")), json!([]));
    assert_eq!(retype(&mut client, 5, &text("c(1,1)rr")), json!([]));
}

#[test]
fn a_fork_that_was_kept_is_still_watched() {
    let mut client = editor();
    retype(&mut client, 2, &text("c(1,0)rrr"));
    actions(&mut client, 4, 0);
    let kept = text("c(1,0)rrr").replace("p(1,1)", "p(1,2)");
    assert_eq!(retype(&mut client, 3, &kept), json!([]));
    let moved_again = retype(&mut client, 4, &kept.replace("c(1,0)rrr", "c(0,0)drrr"));
    assert_eq!(
        moved_again[0]["message"],
        "p2 now starts at c(1,1); it started at c(1,2)"
    );
}

#[test]
fn a_wall_accepts_no_move_and_a_save_accepts_all_for_good() {
    let mut client = editor();
    let typed = text("c(1,0)rrr");
    retype(&mut client, 2, &typed);
    actions(&mut client, 3, 12);
    let walled = retype(&mut client, 3, &text("c(1,0)rr"));
    assert_eq!(codes(&walled), ["fork-moved"]);

    // Mirror, undo and save. Then type a letter, and take it back.
    assert_eq!(retype(&mut client, 4, &text("c(1,5)lll")), json!([]));
    assert_eq!(codes(&retype(&mut client, 5, &typed)), ["fork-moved"]);
    client.notify(
        "textDocument/didSave",
        json!({ "textDocument": { "uri": URI } }),
    );
    retype(&mut client, 6, &format!("{typed}#"));
    assert_eq!(retype(&mut client, 7, &typed), json!([]));
}

#[test]
fn a_text_that_is_reloaded_from_disk_counts_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.maze");
    let uri = Url::from_file_path(&path).unwrap().to_string();
    let mut client = editor();
    client.open(&uri, &text("c(1,1)rr"));
    std::fs::write(&path, text("c(1,0)rrr")).unwrap();
    let line = json!({ "range": range((3, 0), (4, 0)), "text": "p1: c(1,0)rrr;\n" });
    client.change(&uri, 2, json!([line]));
    assert_eq!(client.diagnostics(&uri, 2.into()), json!([]));
}

#[test]
fn the_actions_on_a_move_are_about_its_path_its_cell_and_the_maze() {
    let offered = actions(&mut editor(), 3, 11);
    let titles: Vec<&str> = offered
        .iter()
        .map(|it| it["title"].as_str().unwrap())
        .collect();
    insta::assert_snapshot!(titles.join("\n"), @"
    Convert paths to rows
    Split p1 at c(1,2)
    Reverse p1
    Delete p1, and keep its forks where they are
    Insert a row before row 1
    Insert a column before column 3
    Delete row 1
    Delete column 3
    Put a wall on c(1,3)
    Mirror the maze horizontally
    Mirror the maze vertically
    Rotate the maze by 90 degrees
    Rotate the maze by 180 degrees
    Rotate the maze by 270 degrees
    Open the preview in a browser
    ");
}

#[test]
fn a_change_that_cannot_be_made_says_why() {
    let mut client = editor();
    let mut refusal = |change: &str| {
        let response = client.command("mdl.edit", json!([URI, { "changes": [change] }]));
        let error = &response["error"];
        format!("{} {}", error["data"]["reason"], error["message"])
    };
    assert_eq!(
        refusal("delete-row 9"),
        r#""impossible" "Cannot delete row 9: the rows are 0 to 3.""#
    );
    assert!(refusal("turn 90").starts_with(r#""invalid-arguments" "`turn 90` is not a change"#));
}

#[test]
fn an_earlier_version_is_compared_with_the_unsaved_text() {
    let data = BASE64_STANDARD.encode(text("c(1,1)r"));
    let result = editor().command("mdl.diff", json!([URI, { "data": data }]))["result"].take();
    assert_eq!(result["report"]["opened"], json!([[1, 3]]));
    assert_eq!(result["summary"][0], "opened: 1 cell, c(1,3)");
    assert!(result["png"].as_str().unwrap().starts_with("iVBORw0KGgo"));
}
