//! `mdl.import`, and art that is pasted into a document.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Client, codes, range};
use crate::{HEAD, URI};

const ART: &str = "#######\n#S  # #\n# # # #\n# #  E#\n#######\n";
const ROWS: &str = "r0: wwwwwww;\nr1: wpppwpw;\nr2: wpwpwpw;\nr3: wpwpppw;\nr4: wwwwwww;\n";

fn import(bytes: &[u8], mut options: Value) -> Value {
    options["data"] = BASE64_STANDARD.encode(bytes).into();
    Client::start().command("mdl.import", json!(["untitled:art.txt", options]))
}

fn text(response: &Value) -> &str {
    let text = response["result"]["text"].as_str();
    text.unwrap_or_else(|| panic!("{response}"))
}

#[test]
fn a_file_a_document_and_bytes_give_the_same_maze() {
    let from_bytes = import(ART.as_bytes(), json!({}));
    let ends = "[entrance:c(1,1)]\n[exit:c(3,5)]\n";
    assert_eq!(
        text(&from_bytes),
        format!("[version:1.0]\n[size:5,7]\n[unit:25]\n{ends}{ROWS}")
    );
    let read_as = from_bytes["result"]["readAs"].as_str().unwrap();
    assert!(read_as.starts_with("read as 5x7 "), "{read_as}");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my art.txt");
    std::fs::write(&path, ART).unwrap();
    let mut client = Client::start();
    client.open(URI, ART);
    for uri in [Url::from_file_path(path).unwrap().as_str(), URI] {
        let response = client.command("mdl.import", json!([uri]));
        assert_eq!(response["result"], from_bytes["result"]);
    }
}

#[test]
fn a_picture_is_imported() {
    let mut client = Client::start();
    let options = json!({ "size": [11, 15], "seed": 1, "to": "png" });
    let picture = client.command("mdl.generate", json!([options]))["result"]["data"].take();
    let response = client.command("mdl.import", json!(["untitled:a.png", { "data": picture }]));
    assert!(text(&response).contains("[size:11,15]"), "{response}");
}

#[test]
fn the_options_overrule_the_reading() {
    let response = import(ART.as_bytes(), json!({ "start": [3, 1], "end": [1, 5] }));
    assert!(text(&response).contains("[entrance:c(3,1)]\n[exit:c(1,5)]\n"));

    let digits = b"1111111\n1000101\n1010101\n1010001\n1111111\n";
    assert!(text(&import(digits, json!({ "wall": "1" }))).ends_with(ROWS));
    assert!(text(&import(digits, json!({ "wall": "0" }))).contains("r1: pwwwpwp;"));
}

#[test]
fn a_refusal_has_its_cause() {
    let reason = |response: &Value| response["error"]["data"]["reason"].clone();
    let empty = import(b"", json!({}));
    assert_eq!(reason(&empty), "has-errors");
    assert_eq!(
        empty["error"]["message"],
        "Cannot import art.txt: the file is empty."
    );
    let on_wall = import(ART.as_bytes(), json!({ "start": [0, 0] }));
    assert_eq!(reason(&on_wall), "invalid-start");

    let folder = tempfile::tempdir().unwrap();
    let missing = Url::from_file_path(folder.path().join("missing.txt")).unwrap();
    let mut client = Client::start();
    for (arguments, expected) in [
        (json!([missing]), "cannot-read"),
        (json!([URI]), "not-open"),
        (json!([URI, { "data": "?" }]), "invalid-arguments"),
    ] {
        assert_eq!(reason(&client.command("mdl.import", arguments)), expected);
    }
}

#[test]
fn the_fix_for_pasted_art_is_offered_where_the_paste_ends() {
    let kinds = json!({ "codeActionKind": { "valueSet": ["quickfix"] } });
    let text_document = json!({ "codeAction": { "codeActionLiteralSupport": kinds } });
    let mut client = Client::with(json!({ "capabilities": { "textDocument": text_document } }));
    let diagnostics = client.open(URI, &format!("{HEAD}{}", ART.replace('#', "█")));
    assert_eq!(codes(&diagnostics), ["syntax"]);

    let params = json!({
        "textDocument": { "uri": URI },
        "range": range((8, 0), (8, 0)),
        "context": { "diagnostics": [], "only": ["quickfix"] },
    });
    let actions = client.request("textDocument/codeAction", params)["result"].take();
    assert_eq!(actions[0]["title"], "Turn the art into rows");
}
