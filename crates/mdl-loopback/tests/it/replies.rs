//! What the page is told about the maze.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::session::{MAZE, Session};

fn keys(object: &Value) -> String {
    let mut keys: Vec<String> = object.as_object().unwrap().keys().cloned().collect();
    keys.sort();
    keys.join(" ")
}

#[test]
fn the_replies_have_the_keys_that_the_page_reads() {
    let session = Session::new("a.maze", Some(MAZE));
    let state = session.send("state");
    assert_eq!(
        keys(&state),
        "algorithms brushes canPaint canRedo canUndo difficulties exports file focus generators key marks \
         maze name problem rechecks selected version whyNot"
    );
    assert_eq!(
        keys(&state["file"]),
        "canRedo canUndo changedOnDisk deleted isMdl modified whyNoCopy"
    );
    assert_eq!(keys(&state["brushes"][0]), "color id label single");
    let maze = json!({
        "rows": 3, "cols": 4, "narrow": 1.0, "route": "3 steps",
        "entrance": [1, 0], "exits": [[1, 3]], "actors": [], "hasOriginal": false,
    });
    assert_eq!(state["maze"], maze);

    let picture = session.picture(json!({ "heat": true }));
    assert_eq!(
        keys(&picture),
        "heatKey note outcome png steps version window"
    );
    assert_eq!(keys(&picture["heatKey"]), "colors cutOff farthest");
    assert_eq!(keys(&session.export("png")), "data name note");

    let version = &state["version"];
    let reveal = |cell| session.ask(json!({ "type": "reveal", "cell": cell, "version": version }));
    assert_eq!(
        reveal([1, 1]),
        json!({ "line": 6, "text": "p1: errr;", "range": null })
    );
    assert_eq!(reveal([0, 0]), json!({}));
}

#[test]
fn errors_are_marked_on_their_cells() {
    let marks =
        Session::new("a.maze", Some(&format!("{MAZE}p2: p(1,2)u(5);"))).send("state")["marks"]
            .take();
    assert_eq!(
        [&marks[0]["cell"], &marks[0]["line"]],
        [&json!([0, 2]), &json!(7)]
    );
}

#[test]
fn a_text_with_errors_still_has_its_route_and_distances() {
    let session = Session::new("a.maze", Some(&format!("{MAZE}nonsense")));
    assert_eq!(session.send("state")["maze"]["route"], "3 steps");
    let distance = |cell| session.ask(json!({ "type": "distance", "cell": cell }));
    assert_eq!(distance([1, 1]), json!({ "text": "2 steps to an exit" }));
    assert_eq!(distance([0, 0]), json!({ "text": null }));
    assert_eq!(distance([99, 99]), json!({ "text": null }));
}

#[test]
fn two_gaps_in_the_border_give_a_route_but_no_badges() {
    let text = "[version:1.0]\n[size:3,3]\n[unit:9]\nr0: wpw;\nr1: wpw;\nr2: wpw;\n";
    let maze = Session::new("a.maze", Some(text)).send("state")["maze"].take();
    assert_eq!(maze["route"], "2 steps");
    assert_eq!(maze["entrance"], Value::Null);
}

#[test]
fn each_overlay_draws_something_of_its_own() {
    let text = MAZE.replace("p1:", "[actor:speedy,c(1,1)]\r\np1:");
    let session = Session::new("a.maze", Some(&text));
    let search = |step| json!({ "search": { "algorithm": "dfs", "step": step } });
    let overlays = [
        json!({}),
        json!({ "route": true }),
        json!({ "heat": true }),
        json!({ "characters": true }),
        search(1),
        search(2),
    ];
    let pictures = overlays.map(|overlay| session.picture(overlay));
    let distinct: HashSet<&str> = pictures
        .iter()
        .map(|picture| picture["png"].as_str().unwrap())
        .collect();
    assert_eq!(distinct.len(), 6);
    assert_eq!(pictures[5]["steps"], 4);
}
