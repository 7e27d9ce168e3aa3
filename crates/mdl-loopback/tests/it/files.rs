//! Painting, saving and following a file.

use std::fs;

use mdl_loopback::Rescue;
use serde_json::{Value, json};

use crate::session::{MAZE, Session};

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
fn new_makes_a_maze_without_errors_from_every_fill() {
    let session = Session::new("a.maze", None);
    let generators = session.send("state")["generators"].take();
    let mut fills = vec![json!("empty"), json!("filled")];
    fills.extend(generators.as_array().unwrap().clone());
    for fill in fills {
        let reply = session.ask(json!({ "type": "new", "rows": 5, "cols": 7, "fill": fill }));
        assert_eq!(reply, json!({ "note": null }), "{fill}");
        let state = session.send("state");
        assert_eq!(state["marks"], json!([]), "{fill}");
        assert_eq!(state["maze"]["cols"], 7, "{fill}");
    }
}

#[test]
fn new_refuses_a_size_that_cannot_be() {
    let session = Session::new("a.maze", Some(MAZE));
    for fill in ["empty", "filled", "prim"] {
        for side in [0, u32::MAX] {
            let new = json!({ "type": "new", "rows": side, "cols": side, "fill": fill });
            assert!(session.ask(new)["error"].is_string(), "{fill} {side}");
        }
    }
    assert_eq!(session.send("state")["file"]["modified"], false);
}

#[test]
fn a_config_is_shown_but_not_painted() {
    let session = Session::new("maze.config", Some("[version:1.0]\n[size:5,7]\n"));
    let state = session.send("state");
    assert_eq!(state["maze"]["rows"], 5);
    assert_eq!(state["canPaint"], false);
}
