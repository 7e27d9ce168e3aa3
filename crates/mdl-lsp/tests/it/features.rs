//! That each feature reaches the protocol. What it finds is tested in `mdl-ide`.

use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{HEAD, URI};

fn capable() -> Client {
    Client::with(json!({ "capabilities": {
        "workspace": { "workspaceEdit": { "documentChanges": true } },
        "textDocument": {
            "codeAction": {
                "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } },
                "dataSupport": true,
                "resolveSupport": { "properties": ["edit"] },
            },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        },
    }}))
}

fn ask(client: &mut Client, uri: &str, method: &str, mut params: Value) -> Value {
    params["textDocument"] = json!({ "uri": uri });
    let mut response = client.request(&format!("textDocument/{method}"), params);
    if response["error"].is_null() {
        response["result"].take()
    } else {
        response["error"]["message"].take()
    }
}

fn actions(client: &mut Client, line: u32, only: Value) -> Vec<Value> {
    let params = json!({
        "range": range((line, 0), (line, 0)),
        "context": { "diagnostics": [], "only": only },
    });
    ask(client, URI, "codeAction", params)
        .as_array()
        .cloned()
        .unwrap_or_default()
}

#[test]
fn fixes_come_by_kind_and_carry_the_version() {
    let mut client = capable();
    client.open(URI, &format!("{HEAD}p1: c(1,1)r"));
    let titles = |actions: &[Value]| {
        actions
            .iter()
            .map(|action| action["title"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        titles(&actions(&mut client, 3, Value::Null)),
        [
            "Add the missing `;`",
            "Apply all safe fixes",
            "Open the preview in a browser"
        ]
    );
    let all = actions(&mut client, 0, json!(["source"]));
    let edits = json!([{ "range": range((3, 11), (3, 11)), "newText": ";" }]);
    assert_eq!(
        all[0]["edit"]["documentChanges"],
        json!([{ "textDocument": { "uri": URI, "version": 1 }, "edits": edits }])
    );

    let mut bare = Client::start();
    bare.open(URI, &format!("{HEAD}p1: c(1,1)r"));
    assert_eq!(actions(&mut bare, 3, Value::Null), [] as [Value; 0]);
}

#[test]
fn a_refactor_is_worked_out_when_chosen_and_only_for_its_version() {
    let mut client = capable();
    client.open(URI, &format!("{HEAD}p1: c(1,1)r;"));
    let offered = actions(&mut client, 3, json!(["refactor"])).remove(0);
    assert_eq!(
        (&offered["title"], &offered["edit"]),
        (&json!("Convert paths to rows"), &Value::Null)
    );
    assert!(
        client.request("codeAction/resolve", offered.clone())["result"]["edit"]
            .to_string()
            .contains("r1: wppwww;")
    );
    client.change(URI, 2, json!([{ "text": HEAD }]));
    assert_eq!(
        client.request("codeAction/resolve", offered)["error"]["code"],
        -32801
    );
}

#[test]
fn navigation() {
    let mut client = capable();
    client.open(URI, &format!("{HEAD}p1: c(1,1)r(2);\np2: p(1,1)d;"));
    let position = json!({ "line": 4, "character": 6 });
    assert_eq!(
        client.request_at("textDocument/definition", URI, 4, 6)["range"],
        range((3, 10), (3, 14))
    );
    assert_eq!(
        client.request_at("textDocument/documentHighlight", URI, 4, 6)[0]["kind"],
        3
    );
    assert_eq!(
        client.request_at("textDocument/prepareRename", URI, 4, 6),
        range((4, 6), (4, 7))
    );
    let uses = ask(
        &mut client,
        URI,
        "references",
        json!({ "position": position, "context": { "includeDeclaration": false } }),
    );
    assert_eq!(
        uses,
        json!([{ "uri": URI, "range": range((4, 6), (4, 7)) }])
    );
    let refusal = ask(
        &mut client,
        URI,
        "rename",
        json!({ "position": position, "newName": "2" }),
    );
    assert_eq!(refusal, "There is already a path 2, on line 5.");
    assert_eq!(
        ask(&mut client, URI, "documentSymbol", json!({}))[3]["detail"],
        "c(1,1)r(2)"
    );
    assert_eq!(
        ask(&mut client, URI, "foldingRange", json!({}))[1],
        json!({ "startLine": 3, "endLine": 4 })
    );
}

#[test]
fn tokens_colours_lenses_and_hints() {
    let mut client = capable();
    client.open(
        URI,
        &format!("{HEAD}[wall-color:#f00]\nr0: wwp\u{a0}w;\np1: c(1,1)r;"),
    );
    let all = json!({ "range": range((0, 0), (99, 0)) });
    assert_eq!(
        ask(&mut client, URI, "semanticTokens/full", json!({}))["data"],
        json!([4, 4, 2, 0, 1, 0, 2, 1, 1, 2, 0, 2, 1, 0, 1])
    );
    let swatch = ask(&mut client, URI, "documentColor", json!({}))[0].take();
    assert_eq!(
        ask(&mut client, URI, "colorPresentation", swatch)[0]["label"],
        "#ff0000"
    );
    assert_eq!(
        ask(&mut client, URI, "codeLens", json!({}))[0]["command"]["title"],
        "Preview"
    );
    assert_eq!(
        ask(&mut client, URI, "inlayHint", all.clone())[0]["label"],
        "→ c(1,2)"
    );
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "mdl": { "inlayHints": false } } }),
    );
    assert_eq!(ask(&mut client, URI, "inlayHint", all), json!([]));
}

#[test]
fn a_sprite_beside_a_file_with_an_encoded_name_is_a_link() {
    let folder = tempfile::Builder::new().prefix("my é ").tempdir().unwrap();
    let uri = |name| {
        tower_lsp::lsp_types::Url::from_file_path(folder.path().join(name))
            .unwrap()
            .to_string()
    };
    std::fs::write(folder.path().join("s.png"), "").unwrap();
    let mut client = capable();
    client.open(&uri("a.maze"), &format!("{HEAD}[visited-sprite:\"s.png\"]"));
    assert_eq!(
        ask(&mut client, &uri("a.maze"), "documentLink", json!({}))[0]["target"],
        uri("s.png")
    );
}

#[test]
fn a_cancelled_request_says_so() {
    let mut client = capable();
    client.open(URI, "[version:1.0]\n[size:2000,2000]\n[unit:5]");
    let id = client.ask(
        "workspace/executeCommand",
        json!({ "command": "mdl.renderPng", "arguments": [URI] }),
    );
    client.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(client.response(id)["error"]["code"], -32800);
}

#[test]
fn no_two_fixes_share_a_title() {
    let mut client = capable();
    let trail = "vc: red, c(1,1) > c(1,3) > c(1,4) > c(1,4) > c(1,3) > c(1,2) > c(1,1) > c(1,3);";
    client.open(URI, &format!("{HEAD}{trail}\np1: c(1,1)rrr;"));
    let offered = actions(&mut client, 3, json!(["quickfix"]));
    let titles: Vec<_> = offered
        .iter()
        .map(|action| action["title"].clone())
        .collect();
    assert_eq!(
        titles,
        [
            "Insert the shortest open route from c(1,1) to c(1,3) (1 cell) at line 4, column 19",
            "Remove the repeated c(1,4)",
            "Insert the shortest open route from c(1,1) to c(1,3) (1 cell) at line 4, column 73",
        ]
    );
}

#[test]
fn enter_finishes_the_line_above() {
    let mut client = capable();
    client.open(URI, &format!("{HEAD}p1: c(1,1)r\n;"));
    let options = json!({ "tabSize": 4, "insertSpaces": true });
    let params =
        json!({ "position": { "line": 4, "character": 0 }, "ch": "\n", "options": options });
    assert_eq!(
        ask(&mut client, URI, "onTypeFormatting", params),
        json!([
            { "range": range((3, 11), (3, 11)), "newText": ";" },
            { "range": range((4, 0), (4, 1)), "newText": "" },
        ])
    );
}

/// Its two openings serve as entrance and exit.
const TWO_OPENINGS: &str = "r0: wpwwww;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;\n";

fn lens_titles(text: &str) -> Vec<Value> {
    let mut client = capable();
    client.open(URI, &format!("{HEAD}{text}"));
    let lenses = ask(&mut client, URI, "codeLens", json!({}));
    let lenses = lenses.as_array().unwrap().iter();
    lenses
        .map(|lens| lens["command"]["title"].clone())
        .collect()
}

#[test]
fn the_lens_counts_the_steps_of_the_cheapest_route() {
    let settings = "[entrance:0,0]\n[exit:0,2]\n[terrain:g,9,green]\n";
    let titles = |rows: &str| lens_titles(&format!("{settings}{rows}"));
    assert_eq!(
        titles("r0: pgp;\nr1: ppp;")[..2],
        ["Preview", "Solvable in 4 steps, at the least cost of 4"]
    );
    assert_eq!(
        titles("r0: pgp;")[1],
        "Solvable in 2 steps, at the least cost of 10"
    );
    assert_eq!(titles("r0: pwp;"), ["Preview"]);
    assert_eq!(
        lens_titles(TWO_OPENINGS),
        [
            "Preview",
            "Solvable in 6 steps",
            "2 turns, 0 decisions, longest decoy 0 steps"
        ]
    );
}

/// The text that the action inserts, or the message that it fails with. `None` if not offered.
fn added_route(text: &str) -> Option<String> {
    let mut client = capable();
    client.open(URI, text);
    let action = actions(&mut client, 0, json!(["refactor"]))
        .into_iter()
        .find(|action| action["title"] == "Add the shortest route as a `vc` line")?;
    let response = client.request("codeAction/resolve", action);
    let edits = &response["result"]["edit"]["documentChanges"][0]["edits"];
    let text = edits[0]["newText"]
        .as_str()
        .or(response["error"]["message"].as_str());
    Some(text.unwrap().trim().into())
}

#[test]
fn the_route_gets_a_colour_of_its_own() {
    let text = format!("{HEAD}[entrance:1,1]\n[exit:1,3]\np1: err;\nv: p(1,0,1,#0072b2);");
    assert_eq!(
        added_route(&text).unwrap(),
        "vc: rgb(213:94:0), c(1,1) > c(1,2) > c(1,3);"
    );
}

#[test]
fn a_route_is_offered_between_two_openings_that_are_connected() {
    let route = added_route(&format!("{HEAD}{TWO_OPENINGS}")).unwrap();
    assert!(route.ends_with("c(1,4) > c(2,4) > c(3,4);"), "{route}");
    assert_eq!(
        added_route(&format!("{HEAD}r0: wpwwww;\nr3: wwwwpw;")),
        None
    );
}

#[test]
fn a_large_maze_is_searched_only_when_the_action_is_chosen() {
    let head = "[version:1.0]\n[size:600,600]\n[unit:5]\n";
    let route = added_route(&format!("{head}p1: c(0,1)dl;")).unwrap();
    assert!(route.ends_with("c(0,1) > c(1,1) > c(1,0);"), "{route}");
    assert_eq!(
        added_route(&format!("{head}p1: c(0,1);\np2: c(1,0);")).unwrap(),
        "The maze has no route from its entrance to an exit."
    );
    assert_eq!(added_route(&format!("{head}p1: c(0,1);")), None);
}
