//! `mdl.solve`, `mdl.export`, `mdl.generate` and `mdl.choices`. The tests of `mdl-cli` compare
//! their results with those of the command line.

use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{HEAD, URI};

const SOLVABLE: &str = "[entrance:1,1]\n[exit:1,3]\np1: err;\n";

fn editor_with(text: &str) -> Client {
    let workspace = json!({ "applyEdit": true, "workspaceEdit": { "documentChanges": true } });
    let mut client = Client::with(json!({ "capabilities": { "workspace": workspace } }));
    client.open(URI, &format!("{HEAD}{text}"));
    client
}

/// Returns the id of our request, and the server's request to apply the edit.
fn ask_to_add_route(client: &mut Client) -> (u32, Value) {
    let params = json!({ "command": "mdl.solve", "arguments": [URI, { "addRoute": true }] });
    let id = client.ask("workspace/executeCommand", params);
    let request = client.wait_for(|message| message["method"] == "workspace/applyEdit");
    (id, request)
}

fn failure(response: &Value) -> String {
    let error = &response["error"];
    let text = |value: &Value| value.as_str().unwrap_or("(none)").to_owned();
    format!(
        "{}: {}",
        text(&error["data"]["reason"]),
        text(&error["message"])
    )
}

#[test]
fn a_route_is_added_to_the_version_that_was_solved() {
    let mut client = editor_with(SOLVABLE);
    let (id, request) = ask_to_add_route(&mut client);
    let line = "vc: rgb(0:114:178), c(1,1) > c(1,2) > c(1,3);\n";
    let edits = json!([{ "range": range((6, 0), (6, 0)), "newText": line }]);
    assert_eq!(
        request["params"]["edit"]["documentChanges"],
        json!([{ "textDocument": { "uri": URI, "version": 1 }, "edits": edits }])
    );
    client.send(json!({ "id": request["id"], "result": { "applied": true } }));
    let result = client.response(id)["result"].take();
    assert_eq!(result["file"], URI);
    assert_eq!(result["steps"], 2);
}

#[test]
fn an_edit_that_is_not_applied_is_a_failure() {
    let mut client = editor_with(SOLVABLE);
    let (id, request) = ask_to_add_route(&mut client);
    let refusal = json!({ "applied": false, "failureReason": "it is read-only" });
    client.send(json!({ "id": request["id"], "result": refusal }));
    assert_eq!(
        failure(&client.response(id)),
        "not-applied: The editor did not apply the edit: it is read-only."
    );

    let mut bare = Client::start();
    bare.open(URI, &format!("{HEAD}{SOLVABLE}"));
    assert_eq!(
        failure(&bare.command("mdl.solve", json!([URI, { "addRoute": true }]))),
        "not-applied: This editor does not accept edits from a language server."
    );
}

#[test]
fn the_server_survives_an_answer_to_the_edit_of_a_cancelled_request() {
    let mut client = editor_with(SOLVABLE);
    let (id, request) = ask_to_add_route(&mut client);
    client.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(client.response(id)["error"]["code"], -32800);
    client.send(json!({ "id": request["id"], "result": { "applied": true } }));
    assert_eq!(
        client.command("mdl.solve", json!([URI]))["result"]["steps"],
        2
    );
}

#[test]
fn a_route_that_the_text_has_already_needs_no_edit() {
    let (_, request) = ask_to_add_route(&mut editor_with(SOLVABLE));
    let added = request["params"]["edit"]["documentChanges"][0]["edits"][0]["newText"]
        .as_str()
        .unwrap();
    let mut client = editor_with(&format!("{SOLVABLE}{added}"));
    let response = client.command("mdl.solve", json!([URI, { "addRoute": true }]));
    assert_eq!(response["result"]["steps"], 2, "{response}");
}

#[test]
fn without_a_route_there_is_a_result_and_no_edit() {
    let mut client = editor_with("[entrance:1,1]\n[exit:1,3]\np1: e;\np2: x;");
    let response = client.command("mdl.solve", json!([URI, { "addRoute": true }]));
    assert_eq!(response["result"]["solved"], false, "{response}");
}

#[test]
fn failures_are_sentences_with_a_reason() {
    let mut failures = Vec::new();
    for text in [
        "p1: c(1,1)r;",
        "[entrance:1,1]\np1: er;",
        "\np1: c(1,1)r\np2: c(9,9);",
    ] {
        failures.push(failure(
            &editor_with(text).command("mdl.solve", json!([URI])),
        ));
    }

    let mut client = editor_with(SOLVABLE);
    client.open("untitled:maze.config", HEAD);
    for (command, arguments) in [
        ("mdl.solve", json!([])),
        ("mdl.solve", json!(["untitled:b"])),
        ("mdl.solve", json!(["untitled:maze.config"])),
        ("mdl.solve", json!([URI, "bfs"])),
        ("mdl.solve", json!([URI, { "start": [0, 0] }])),
        ("mdl.solve", json!([URI, { "end": 99 }])),
        ("mdl.solve", json!([URI, { "end": "exit" }])),
        ("mdl.solve", json!([URI, { "heuristic": "guess" }])),
        (
            "mdl.solve",
            json!([URI, { "algorithm": "bfs", "heuristic": "manhattan" }]),
        ),
        ("mdl.export", json!([URI])),
        ("mdl.export", json!([URI, { "to": "svgg" }])),
        ("mdl.export", json!([URI, { "to": "image" }])),
        ("mdl.export", json!([URI, { "to": "hex" }])),
        ("mdl.export", json!([URI, { "to": "png", "unit": 60000 }])),
        ("mdl.generate", json!([{ "size": [2, 2] }])),
        ("mdl.generate", json!([{ "size": [99999, 99999] }])),
        (
            "mdl.generate",
            json!([{ "size": [21, 50001], "algorithm": "wilson" }]),
        ),
        ("mdl.generate", json!([{ "algorithm": "wilsn" }])),
        ("mdl.generate", json!([{ "seed": 1.5 }])),
        ("mdl.generate", json!([{ "loops": 101 }])),
        ("mdl.dance", json!([])),
    ] {
        failures.push(failure(&client.command(command, arguments)));
    }
    insta::assert_snapshot!(failures.join("\n"));
}

#[test]
fn a_denied_warning_is_not_named_as_the_error() {
    let options = json!({ "deny": ["default-unit"] });
    let mut client = Client::with(json!({ "capabilities": {}, "initializationOptions": options }));
    client.open(URI, "[version:1.0]\n[size:4,6]\np1: c(1,1)r");
    let failure = failure(&client.command("mdl.solve", json!([URI])));
    assert!(failure.contains("an error on line 3"), "{failure}");
}

#[test]
fn a_fresh_seed_makes_the_same_maze_again() {
    let mut client = Client::start();
    let first = client.command("mdl.generate", json!([]))["result"].take();
    assert!(first["seed"].is_string(), "{first}");
    let again = client.command("mdl.generate", json!([{ "seed": first["seed"] }]));
    assert_eq!(again["result"], first);
}

#[test]
fn the_choices_begin_with_a_picture_and_suggest_extensions() {
    let choices = Client::start().command("mdl.choices", json!([]))["result"].take();
    let exports = choices["exports"].as_array().unwrap();
    assert_eq!(exports[0], json!({ "name": "png", "extension": "png" }));
    assert!(exports.iter().any(|export| export["extension"] == "py"));
}
