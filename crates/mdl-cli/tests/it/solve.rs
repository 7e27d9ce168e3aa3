use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::*;

/// Its two openings serve as its endpoints.
const FORKED: &str = "[version:1.0]\r\n[size:4,5] // small\r\n[unit:4]\r\nr0: wpwww;\r\nr1: wpppw;\r\nr2: wpwpw;\r\nr3: wwwpw;\r\n";
const ROOMS: &str = "D53\nD56\n\n0,0\n0,1\n";
const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";

fn json_of(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn text_shows_the_route_and_the_trace() {
    let folder = Folder::with(&[("a.maze", FORKED)]);
    let run = folder
        .run("solve a.maze --trace")
        .expect(0, "a.maze: 5 steps, cost 5 (bfs expanded 7 cells)");
    assert_eq!(run.stdout, "#S###\n#XXX#\n#.#X#\n###E#\n");
}

#[test]
fn the_source_keeps_its_text_and_gains_the_run() {
    let folder = Folder::with(&[("a.maze", FORKED)]);
    folder
        .run("solve a.maze -o a.maze --path-color f00 --end 1,2")
        .expect(0, "");
    assert_eq!(
        folder.text("a.maze"),
        format!("{FORKED}vc: rgb(255:0:0), c(0,1) > c(1,1) > c(1,2);\r\n")
    );
    folder.run("solve a.maze -o b.maze --trace").expect(0, "");
    assert!(
        folder.text("b.maze").starts_with("[version:1.1]")
            && folder.text("b.maze").contains("vs: ")
    );
    folder.run("check --deny-warnings").expect(0, "no problems");
}

#[test]
fn solving_again_replaces_the_route_that_was_added() {
    let folder = Folder::with(&[("a.maze", FORKED)]);
    folder.run("solve a.maze -o a.maze").expect(0, "");
    let once = folder.text("a.maze");
    for options in ["", " --algorithm bfs"] {
        folder
            .run(&format!("solve a.maze -o a.maze{options}"))
            .expect(0, "the earlier one on line 8");
        assert_eq!(folder.text("a.maze"), once);
    }

    // The exit moves, and the route follows it in its old colour. Its shade goes with it.
    folder.run("solve a.maze -o a.maze --trace").expect(0, "");
    folder.write(
        "a.maze",
        folder.text("a.maze").replace("r3: wwwpw", "r3: wpwww"),
    );
    folder.run("solve a.maze -o a.maze").expect(0, "");
    let moved = FORKED
        .replace("1.0", "1.1")
        .replace("r3: wwwpw", "r3: wpwww");
    assert_eq!(
        folder.text("a.maze"),
        moved + "vc: rgb(0:114:178), c(0,1) > c(1,1) > c(2,1) > c(3,1);\r\n"
    );
}

#[test]
fn solving_keeps_the_trails_that_are_someones_own() {
    const ROUTE: &str = "c(0,1) > c(1,1) > c(1,2) > c(1,3) > c(2,3) > c(3,3);";
    for own in [
        format!("vc: red, {ROUTE}"),
        format!("vc: rgb(1:2:3), {ROUTE}"),
        format!("vc: #0072b2, {ROUTE}"),
        format!("vc: rgb(0:114:178) \"mine\", {ROUTE}"),
        format!("vc: rgb(0:114:178), {ROUTE} // mine"),
        "vc: rgb(0:114:178), c(1,1) > c(2,1);".into(),
    ] {
        let text = format!("{}{own}\r\n", FORKED.replace("1.0", "1.1"));
        let solved = Folder::with(&[])
            .pipe(&text, "solve - --to mdl")
            .expect(0, "")
            .stdout;
        assert!(
            solved.starts_with(&text) && solved.matches("vc:").count() == 2,
            "{solved}"
        );
    }
}

#[test]
fn a_route_that_was_asked_for_with_options_stays_beside_the_best() {
    let folder = Folder::with(&[("a.maze", FORKED)]);
    for options in [" --end 2,1", "", " --start 1,2", "", " --end 2,1"] {
        folder
            .run(&format!("solve a.maze -o a.maze{options}"))
            .expect(0, "");
    }
    assert_eq!(folder.text("a.maze").matches("vc:").count(), 3);
    assert!(
        !folder
            .run("solve a.maze -o a.png")
            .expect(0, "")
            .stderr
            .contains("earlier")
    );
}

#[test]
fn traces_do_not_pile_up() {
    for (text, status) in [(FORKED.into(), 0), (FORKED.replace("wpppw", "wpwpw"), 1)] {
        let folder = Folder::with(&[("a.maze", &text)]);
        for _ in 0..2 {
            folder
                .run("solve a.maze -o a.maze --trace --previous-color red")
                .expect(status, "");
        }
        assert_eq!(folder.text("a.maze").matches("vs:").count(), 1);
    }
}

#[test]
fn rooms_are_counted_as_rooms() {
    let folder = Folder::with(&[("a.txt", ROOMS)]);
    let found = json_of(
        &folder
            .run("solve a.txt --json --start 1 --end 1,1")
            .expect(0, ""),
    );
    assert_eq!([&found["steps"], &found["cost"]], [&json!(3), &json!(3.0)]);
    assert_eq!(found["path"], json!([[0, 1], [0, 2], [1, 2], [1, 1]]));
}

#[test]
fn no_route_is_a_finding_and_writes_nothing() {
    let folder = Folder::with(&[("a.maze", &FORKED.replace("wpppw", "wpwpw"))]);
    let found = json_of(
        &folder
            .run("solve a.maze --json -o out.png")
            .expect(1, "no route from 0,1 to 3,3"),
    );
    assert_eq!(
        [&found["solved"], &found["steps"], &found["path"]],
        [&json!(false), &Value::Null, &Value::Null]
    );
    assert!(!folder.has("out.png"));
}

#[test]
fn wrong_usage_names_its_cause() {
    let folder = Folder::with(&[
        ("a.maze", FORKED),
        ("m.csv", "0,0,1\n0,0,0\n"),
        ("a.map", MAP),
    ]);
    for (arguments, cause) in [
        ("a.maze --start 0,0", "`--start 0,0` is on a wall"),
        ("a.maze --end 4,1", "are row and column swapped?"),
        ("m.csv", "has no entrance; give one with `--start ROW,COL`"),
        ("a.map --start 0 --end 5 --heuristic manhattan", "8 moves"),
        (
            "a.maze --algorithm bfs --heuristic octile",
            "guides a-star, not bfs",
        ),
        ("a.maze m.csv -o x.png", "take one maze, not 2"),
    ] {
        folder.run(&format!("solve {arguments}")).expect(2, cause);
    }
}

#[test]
fn csv_has_a_row_a_maze() {
    let folder = Folder::with(&[
        ("a.maze", FORKED),
        ("b,c.maze", &FORKED.replace("wpppw", "wpwpw")),
    ]);
    assert_snapshot!(folder.run("solve . --csv --algorithm A*").expect(1, "Solved 1 of 2").stdout, @r#"
    file,algorithm,solved,steps,cost,expanded
    a.maze,a-star,true,5,5,6
    "b,c.maze",a-star,false,,,3
    "#);
}

#[test]
fn a_gif_has_a_frame_a_step() {
    let folder = Folder::with(&[("a.maze", FORKED)]);
    let frames = |options: &str| {
        folder
            .run(&format!("solve a.maze -o a.gif {options}"))
            .expect(0, "");
        folder
            .bytes("a.gif")
            .windows(3)
            .filter(|bytes| *bytes == b"\x21\xf9\x04")
            .count()
    };
    assert_eq!(
        [frames("--time 100"), frames("--no-animation")],
        [1 + 7 + 1, 1]
    );
}

#[test]
fn scenarios_are_compared_with_their_stated_length() {
    let scenarios = "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n0\ta.map\t3\t2\t0\t0\t2\t0\t3\n0\ta.map\t3\t2\t0\t0\t0\t1\t1\n";
    let folder = Folder::with(&[("a.map", MAP), ("a.scen", scenarios)]);
    let run = folder.run("solve a.map --scenarios a.scen --json");
    assert_eq!(
        json_of(&run)["costs"],
        json!([1.0 + 2_f64.sqrt(), 2.0, 1.0])
    );
    run.expect(
        1,
        "a.scen:3: the stated length is 3, but the route costs 2.00000\n2 of 3 scenarios",
    );
}

#[test]
fn analyze_takes_a_goal_and_says_what_it_leaves_out() {
    let run = Folder::with(&[("a.map", MAP)])
        .run("analyze a.map --end 0,0 --json")
        .expect(0, "side-by-side");
    assert_eq!(json_of(&run)["distances"], json!([[0, 1, 2], [1, 2, 3]]));
}

#[test]
fn a_drawing_never_takes_the_place_of_the_maze_or_of_a_report() {
    let hex = "D53\nD56\n\n0,0\n0,1\nEESWW\n";
    let folder = Folder::with(&[("a.txt", hex)]);
    folder
        .run("solve a.txt -o ./a.txt")
        .expect(2, "would replace a.txt");
    folder
        .run("solve a.txt --to hex -o a.txt")
        .expect(0, "5 steps");
    assert_eq!(folder.text("a.txt"), hex);
    folder
        .run("solve a.txt --json -o r.json")
        .expect(2, "`> FILE`");
    folder
        .run("solve a.txt --csv -o r.csv")
        .expect(2, "`> FILE`");
    assert!(!folder.has("r.json") && !folder.has("r.csv"));
}
