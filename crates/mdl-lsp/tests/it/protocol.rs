//! Starting and ending, malformed messages, capabilities and settings.

use serde_json::{Value, json};

use crate::client::{Client, codes, range};
use crate::{HEAD, URI};

#[test]
fn exit_ends_the_server_and_says_whether_shutdown_came_first() {
    let mut client = Client::start();
    assert_eq!(
        client.request("shutdown", Value::Null),
        json!({ "jsonrpc": "2.0", "id": 2, "result": null })
    );
    assert!(client.exit());
    assert!(!Client::start().exit());
}

#[test]
fn malformed_messages_get_an_error_and_the_server_goes_on() {
    let mut client = Client::start();
    for (body, code) in [
        ("{nope", -32700),
        ("[1]", -32600),
        (r#"{"id":"a","method":7}"#, -32600),
    ] {
        client.send_raw(body.as_bytes());
        assert_eq!(
            client.wait_for(|message| message["error"].is_object())["error"]["code"],
            code,
            "{body}"
        );
    }
    assert_eq!(
        client.request("textDocument/hover", json!({ "position": 3 }))["error"]["code"],
        -32602
    );
    assert_eq!(
        client.request("$/unheardOf", json!({}))["error"]["code"],
        -32601
    );
    assert_eq!(client.open(URI, HEAD), json!([]));
}

#[test]
fn half_a_surrogate_pair_does_not_lose_the_change() {
    let mut client = Client::start();
    client.open(URI, HEAD);
    let change = json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": {
        "textDocument": { "uri": URI, "version": 2 },
        "contentChanges": [{ "range": range((3, 0), (3, 0)), "text": "HALF" }],
    }});
    client.send_raw(change.to_string().replace("HALF", r"\ud83d").as_bytes());
    assert_eq!(codes(&client.diagnostics(URI, 2.into())), ["syntax"]);
}

#[test]
fn closing_clears_the_diagnostics() {
    let mut client = Client::start();
    assert_eq!(
        codes(&client.open(URI, &format!("{HEAD}p1: c(0,0)u;"))),
        ["out-of-bounds"]
    );
    client.notify(
        "textDocument/didClose",
        json!({ "textDocument": { "uri": URI } }),
    );
    assert_eq!(client.diagnostics(URI, Value::Null), json!([]));
}

#[test]
fn only_what_the_client_supports_is_used() {
    let text = format!("{HEAD}p1: c(0,0)u;\n[");
    let mut plain = Client::start();
    assert_eq!(plain.open(URI, &text)[0]["relatedInformation"], Value::Null);
    assert_eq!(
        plain.request_at("textDocument/hover", URI, 3, 0)["contents"]["kind"],
        "plaintext"
    );
    assert!(
        !plain
            .request_at("textDocument/completion", URI, 4, 1)
            .to_string()
            .contains("${")
    );

    let mut rich = Client::with(json!({ "capabilities": { "textDocument": {
        "publishDiagnostics": { "relatedInformation": true },
        "hover": { "contentFormat": ["markdown"] },
        "completion": { "completionItem": { "snippetSupport": true } },
    }}}));
    assert_eq!(
        rich.open(URI, &text)[0]["relatedInformation"][0]["message"],
        "rows are 0 to 3"
    );
    assert_eq!(
        rich.request_at("textDocument/hover", URI, 3, 0)["contents"]["kind"],
        "markdown"
    );
    assert!(
        rich.request_at("textDocument/completion", URI, 4, 1)
            .to_string()
            .contains("${1:")
    );
}

#[test]
fn settings_apply_without_a_restart() {
    let text = "[version:1.0]\n[size:4,6] // small\n";
    let mut client = Client::with(
        json!({ "capabilities": {}, "initializationOptions": { "allow": ["default-unit"] } }),
    );
    assert_eq!(client.open(URI, text), json!([]));
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "mdl": { "portable": true, "deny": ["nope"] } } }),
    );
    assert_eq!(codes(&client.diagnostics(URI, 1.into())), ["not-portable"]);
    let complaint = client.wait_for(|message| message["method"] == "window/showMessage");
    assert_eq!(
        complaint["params"]["message"],
        "mdl.deny: there is no diagnostic `nope`; `mdl explain` lists them"
    );
}

#[test]
fn settings_are_asked_for_where_the_client_can_answer() {
    let mut client =
        Client::with(json!({ "capabilities": { "workspace": { "configuration": true } } }));
    let question = client.wait_for(|message| message["method"] == "workspace/configuration");
    assert_eq!(client.open(URI, HEAD), json!([]));
    client.send(json!({ "id": question["id"], "result": [{ "deny": ["no-endpoints"] }] }));
    assert_eq!(codes(&client.diagnostics(URI, 1.into())), ["no-endpoints"]);
}

#[test]
fn a_config_is_known_by_its_name_in_any_uri() {
    let mut client = Client::start();
    for uri in [
        "file:///c%3A/My%20Mazes/maze.config",
        "file:///C:/mazes/big.config",
        "vscode-vfs://host/a/maze.config",
    ] {
        assert_eq!(
            codes(&client.open(uri, &format!("{HEAD}[seed:1]\nr0: wwwwww;"))),
            ["statement-in-config"],
            "{uri}"
        );
    }
}
