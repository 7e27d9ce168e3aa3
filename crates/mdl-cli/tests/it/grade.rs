use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::*;

/// Its best route is `DRRDDD`, and the way round on the right is 4 steps longer.
const MAZE: &str = "\
[version:1.0]
[size:5,7]
[unit:10]
[entrance:c(0,1)]
[exit:c(4,3)]
r0: wpwwwww;
r1: wpppppw;
r2: wpwpwpw;
r3: wpwpppw;
r4: wwwpwww;
";

fn grade_in(maze: &str, answer: &str) -> Value {
    let folder = Folder::with(&[("a.maze", maze), ("answer.txt", answer)]);
    let run = folder.run("grade a.maze answer.txt --json");
    let record: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"));
    assert_eq!(run.status, i32::from(record["solved"] == false), "{run}");
    record
}

fn grade(answer: &str) -> Value {
    grade_in(MAZE, answer)
}

#[test]
fn the_best_route_is_read_in_every_spelling() {
    let solved = Folder::with(&[("a.maze", MAZE)]);
    for answer in [
        "DRRDDD",
        "drrddd\r\n",
        "\u{feff}D R R D D D",
        "dr(2)d(3)",
        "edrrd(3);",
        "S, E, E, S, S, S",
        "SEESSS",
        "down right right down down down",
        "Down, right 2, then 3 steps down.",
        "D1 R2 D3",
        "1D 2R 3D",
        "D Rx2 D x3",
        "south -> east -> east -> south -> south -> south",
        "down → right → right → down → down → down",
        "down-right-right-down-down-down",
        "↓→→↓↓↓",
        "v>>vvv",
        "[\"down\", \"right\", \"right\", \"down\", \"down\", \"down\"]",
        "1. Down\n2. Right\n3. Right\n4. Down\n5. Down\n6. Down\n",
        "Answer:\n```text\nD, R, R, D, D, D\n```\n",
        "**Step 1:** down\n**Step 2:** right 2\n**Step 3:** down 3\n",
        "- STEP 1: down\n- STEP 2: right (2 steps)\n- STEP 3: down (3 steps)\n",
        "(1) D\n(2) R\n(3) R\n(4) D\n(5) D\n(6) D\n",
        "| Step | Move |\n|---|---|\n| 1 | D |\n| 2 | R2 |\n| 3 | D3 |\n",
        "{\"1\":\"down\",\"2\":\"right 2\",\"3\":\"down 3\"}",
        "1. down 2. right 3. right 4. down 3",
        "↓ -> → -> → -> ↓ -> ↓ -> ↓",
        "D 2R 3D",
        "Path: (0,1) -> (1,1) -> (1,2) -> (1,3) -> (2,3) -> (3,3) -> (4,3)",
        "```\n1. (1, 1)\n2. (1, 2)\n3. (1, 3)\n4. (2, 3)\n5. (3, 3)\n6. (4, 3)\n```",
        &format!("Solution:\n```\n{}```\n", solved.run("solve a.maze").stdout),
        "# Kim\nD\nR\nR\nD\nD\nD\n",
        "0,1\n1,1\n1,2\n1,3\n2,3\n3,3\n4,3\n",
        "x,y\n1,0\n1,1\n2,1\n3,1\n3,2\n3,3\n3,4\n",
        "[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (4, 3)]",
        &solved.run("solve a.maze --json").stdout,
        &solved.run("solve a.maze").stdout,
        &solved.run("solve a.maze --trace").stdout,
        &solved.run("solve a.maze --to mdl").stdout,
        &format!(
            "{MAZE}vc: red, c(4,3) > c(3,3) > c(2,3) > c(1,3);\nvc: red, c(0,1) > c(1,1) > c(1,2);\n"
        ),
    ] {
        let expected = json!({
            "file": "answer.txt", "solved": true, "optimal": true, "steps": 6, "best_steps": 6,
            "fault": null,
        });
        assert_eq!(grade(answer), expected, "{answer}");
    }
}

#[test]
fn what_could_mean_two_things_is_unreadable() {
    for answer in [
        "DRRD (3 moves)",
        "DRRDDD (6 steps)",
        "down, right 2, down (4 steps)",
        "D R R D D D 6",
        "6 steps: DRRDDD",
        "Solution (6 moves): DRRDDD",
        "Route 2: DRRDDD",
        "step\tmove\n1\tdown\n2\tright\n3\tright\n4\tdown\n",
        "1: down\n2: right\n3: down\n5: up\n",
        "S -> down -> right 2 -> down 3 -> E",
        "↓ → → → → → ↓ → ↓ → ↓",
        "Ed\nDRRDDD",
        "Lu\nDRRDDD",
        "down,1\nright,2\ndown,3\n",
    ] {
        let record = grade(answer);
        assert!(
            record["steps"].is_null() && record["fault"]["step"].is_null(),
            "{answer}: {record}"
        );
    }
}

#[test]
fn each_answer_is_told_where_it_first_goes_wrong() {
    let walls_removed = MAZE.replace("r3: wpwpppw", "r3: wpppppw")
        + "vc: red, c(0,1) > c(1,1) > c(2,1) > c(3,1) > c(3,2) > c(3,3) > c(4,3);\n";
    let answers = [
        ("a-detour", "DRRRRDDLLD"),
        ("b-short", "DRR"),
        ("c-wall", "DDDRRD"),
        ("d-edge", "U"),
        ("e-past-the-exit", "DRRDDDD"),
        ("f-jump", "0,1\n1,1\n1,3\n"),
        ("g-swapped", "1,0\n1,1\n2,1\n3,1\n3,2\n3,3\n3,4\n"),
        ("h-backwards", "4,3\n3,3\n2,3\n1,3\n1,2\n1,1\n0,1\n"),
        ("i-diagonal", "0,1\n1,2\n"),
        ("j-huge", "d(99999999999999999999)"),
        ("k-cheat", &walls_removed),
        ("l-prose", "Turn left at the end"),
        ("m-wasd", "sddsss"),
        ("n-empty", ""),
        ("o-numbered", "1 down\n2 right\n3 right\n4 down\n"),
        ("p-no-trail", &format!("{MAZE}// Kim\n")),
        ("p-unchanged", MAZE),
        ("q-torn", "[[0,1],[1,"),
    ];
    let folder = Folder::with(&[("a.maze", MAZE)]);
    for (name, text) in answers {
        folder.write(&format!("in/{name}"), text);
    }
    let run = folder.run("grade a.maze in absent.txt DRRDDD");
    assert_snapshot!(run.to_string().replace('\\', "/"));
    assert_eq!(
        grade("DDDRRD")["fault"],
        json!({"step": 4, "cell": [3, 2], "reason": "it runs into a wall"})
    );
    assert_eq!(grade("DRR")["fault"], Value::Null);
}

#[test]
fn costs_diagonals_and_rooms_count_as_in_solving() {
    let head = "[version:1.1]\n[size:2,3]\n[unit:9]\n[entrance:0,0]\n[exit:0,2]\n";
    let swamp = format!("{head}[terrain:g,9,green]\nr0: pgp;\nr1: ppp;\n");
    assert_eq!(grade_in(&swamp, "RR")["optimal"], false);
    assert_eq!(grade_in(&swamp, "DRRU")["optimal"], true);
    let eight = swamp.replace("[terrain", "[moves:8]\n[terrain");
    for answer in ["SE, NE", "down-right up-right", "↘↗"] {
        assert_eq!(grade_in(&eight, answer)["optimal"], true, "{answer}");
    }
    for answer in [
        "dr(2)u",
        "DR2U",
        "down-right-right-up",
        "down right right up",
    ] {
        assert_eq!(grade_in(&eight, answer)["steps"], 4, "{answer}");
    }
    assert_eq!(
        grade_in(&eight, "south east, north east")["steps"],
        Value::Null
    );

    let folder = Folder::with(&[]);
    folder
        .run("generate --size 4,5 --seed 3 -o a.hex")
        .expect(0, "");
    let moves = folder.text("a.hex").lines().last().unwrap().to_owned();
    folder.write("run.json", folder.run("solve a.hex --json").stdout);
    let run = folder
        .run(&format!("grade a.hex a.hex run.json {moves}"))
        .expect(0, "3 of 3");
    assert_eq!(
        run.stdout
            .matches(&format!("in {} steps", moves.len()))
            .count(),
        3
    );
    folder.write("copy.hex", folder.text("a.hex"));
    folder.run("generate --size 5,5 -o other.hex").expect(0, "");
    let run = folder.run("grade a.hex copy.hex other.hex");
    assert!(
        run.stdout.contains("unchanged") && run.stdout.contains("another maze"),
        "{run}"
    );
}

#[test]
fn two_folders_are_paired_by_name() {
    let folder = Folder::with(&[
        ("class/one.maze", MAZE),
        ("class/three.maze", MAZE),
        ("class/two.maze", MAZE),
        ("in/One.txt", "DRRDDD"),
        ("in/kim/two.csv", "0,1\n0,2\n"),
        ("in/zero.txt", "D"),
    ]);
    let run = folder
        .run("grade class in --csv")
        .expect(1, "Solved: 1 of 4 answers");
    assert_snapshot!(run.stdout.replace('\\', "/"), @r#"
    file,solved,optimal,steps,best_steps,fault
    in/One.txt,true,true,6,6,
    in/kim/two.csv,false,false,0,6,"step 1, to 0,2: it runs into a wall"
    in/zero.txt,false,false,,,no maze is named `zero`
    in/three,false,false,,6,there is no answer
    "#);
}

#[test]
fn the_fault_is_drawn_but_never_over_an_input() {
    let folder = Folder::with(&[("a.maze", MAZE), ("answer.svg", "DDDR")]);
    folder
        .run("grade a.maze answer.svg -o marked.svg")
        .expect(1, "");
    assert!(folder.text("marked.svg").contains("#dc1414"));
    folder
        .run("grade a.maze answer.svg -o answer.svg")
        .expect(2, "would overwrite");
    folder
        .run("grade a.maze D answer.svg -o x.png")
        .expect(2, "one answer, not 2");
    folder.run("grade a.maze D1 R2 D3").expect(2, "in quotes");
    folder.write("open.maze", GOOD);
    folder.run("grade open.maze D").expect(2, "has no entrance");
}
