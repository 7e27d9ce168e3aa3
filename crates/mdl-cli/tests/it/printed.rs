//! What is printed for programs and in logs: whole, and never live.

use insta::assert_snapshot;

use crate::*;

const CORRIDOR: &str = "[version:1.0]\n[size:3,3]\n[unit:4]\nr0: wpw;\nr1: wpw;\nr2: wpw;\n";

#[test]
fn a_name_in_csv_is_never_a_formula() {
    let names = ["+1.maze", "-1.maze", "=1+1.maze", "@a,b.maze", "a;=1.maze"];
    let folder = Folder::with(&names.map(|name| (name, CORRIDOR)));
    let fields = [
        "./+1.maze,",
        "./-1.maze,",
        "./=1+1.maze,",
        "\"./@a,b.maze\",",
        "\"a;=1.maze\",",
    ];
    for command in ["solve . --csv", "analyze . --csv"] {
        let run = folder.run(command).expect(0, "");
        let rows: Vec<&str> = run.stdout.lines().skip(1).collect();
        assert!(
            rows.len() == 5
                && rows
                    .iter()
                    .zip(fields)
                    .all(|(row, field)| row.starts_with(field)),
            "{run}"
        );
    }
}

#[test]
fn json_spells_out_what_would_act_on_a_terminal() {
    let name = "é\u{9b}\u{202e}.maze";
    let untidy = CORRIDOR.replace("[unit:4]\n", "").replace("r0: ", "r0:   ");
    let folder = Folder::with(&[(name, CORRIDOR), ("a.scen", "0 a.map 3 3 1 0 1 2 2\n")]);
    let check = |command: &str| {
        let run = folder.run(&format!("{command} {name}"));
        assert!(
            run.stdout.contains(r#""file":"é\u009b\u202e.maze""#),
            "{command}: {run}"
        );
        serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap();
    };
    check("solve --json");
    check("solve --json --scenarios a.scen");
    check("analyze --json");
    folder.write(name, untidy);
    check("check --output-format json");
    check("fmt --check --output-format json");
}

#[test]
fn a_file_that_fails_still_has_its_row() {
    let folder = Folder::with(&[
        ("a.maze", BROKEN),
        ("b.maze", CORRIDOR),
        ("c.csv", "0,0,1\n0,0,0\n"),
    ]);
    assert_snapshot!(folder.run("solve a.maze b.maze c.csv gone.maze --csv").expect(2, "gone.maze").stdout, @"
    file,algorithm,solved,steps,cost,expanded
    a.maze,,false,,,
    b.maze,bfs,true,2,2,3
    c.csv,,false,,,
    gone.maze,,false,,,
    ");
    assert_snapshot!(folder.run("analyze a.maze b.maze c.csv --csv --from-cell 2,1").expect(2, "c.csv").stdout, @"
    file,rows,cols,is_reachable,perfect,loops,components,dead_ends,junctions,open,goals,cut_off,farthest,steps,route_steps,turns,decisions,longest_decoy,chokepoints
    a.maze,,,,,,,,,,,,,,,,,,
    b.maze,3,3,true,true,0,1,2,0,3,1,0,2,0,0,0,0,2,1
    c.csv,,,,,,,,,,,,,,,,,,
    ");
}

#[test]
fn verbose_prints_the_graph_in_the_units_of_the_file() {
    let folder = Folder::with(&[("a.maze", CORRIDOR), ("a.hex", "D3\nFE\n\n0,0\n1,1\n")]);
    assert_snapshot!(folder.run("solve a.maze a.hex --verbose").expect(0, "").stderr, @"
    graph: 3 vertices, 2 edges
    vertex 1 at 0,1: cost 1, neighbours 1,1
    vertex 4 at 1,1: cost 1, neighbours 2,1 0,1
    vertex 7 at 2,1: cost 1, neighbours 1,1
    step 1: expanding 0,1
    step 2: expanding 1,1
    step 3: expanding 2,1
    a.maze: 2 steps, cost 2 (bfs expanded 3 cells)
    graph: 3 vertices, 2 edges
    vertex 0 at 0,0: cost 1, neighbours 0,1
    vertex 1 at 0,1: cost 1, neighbours 1,1 0,0
    vertex 3 at 1,1: cost 1, neighbours 0,1
    step 1: expanding 0,0
    step 2: expanding 0,1
    step 3: expanding 1,1
    a.hex: 2 steps, cost 2 (bfs expanded 3 rooms)
    Solved 2 of 2 mazes
    ");
}

#[test]
fn a_repeated_option_takes_its_last_value_with_a_note() {
    let folder = Folder::with(&[("a.maze", CORRIDOR)]);
    let note = "note: `--algorithm` is given 2 times; only the last, `dfs`, counts\n";
    let run = folder
        .run("solve a.maze --csv --algorithm bfs --algorithm=dfs")
        .expect(0, note);
    assert!(run.stdout.contains("a.maze,dfs,"), "{run}");
    folder
        .run("convert a.maze -o b.csv -o c.csv")
        .expect(0, "`--output` is given 2 times");
    for quiet in [
        "solve a.maze --csv --csv --algorithm dfs --algorithm dfs",
        "check --deny syntax --deny short-row",
    ] {
        assert!(
            !folder.run(quiet).expect(0, "").stderr.contains("note"),
            "{quiet}"
        );
    }
}

#[test]
fn scenarios_are_judged_as_the_published_ones_are_meant() {
    let map = "type octile\nheight 2\nwidth 6\nmap\n..WW@.\n..WW@.\n";
    let lines = [
        "0 0 1 1 1.41",
        "0 0 1 1 1.42",
        "0 0 1 1 1.410",
        "0 0 1 1 1",
        "0 0 5 0 0",
        "0 0 1 0 0",
        "2 0 3 1 1.41",
        "1 0 2 0 1.00",
        "4 0 5 0 1.00",
        "0 0 4 1 0",
        "5 0 5 0 0",
    ];
    let scenarios = lines.map(|line| format!("0 a.map 6 2 {line}\n")).concat();
    let folder = Folder::with(&[("a.map", map), ("a.scen", &scenarios)]);
    assert_snapshot!(folder.run("solve a.map --scenarios a.scen"), @"
    status 1
    -- stdout
    4 of 11 scenarios have the stated length
    -- stderr
    a.scen:2: the stated length is 1.42, but the route costs 1.41421
    a.scen:3: the stated length is 1.41, but the route costs 1.41421
    a.scen:4: the stated length is 1, but the route costs 1.41421
    a.scen:6: the stated length is 0, but the route costs 1.00000
    a.scen:8: the stated length is 1, but no route was found
    a.scen:9: the stated length is 1, but the start at x 4, y 0 is on a wall
    a.scen:10: the stated length is 0, but the goal at x 4, y 1 is on a wall
    ");
    folder
        .run("convert a.map --to movingai")
        .expect(0, "note: the water becomes walls");
}

#[test]
fn what_is_left_out_gets_a_note() {
    let with_sprite = CORRIDOR.replace("r0:", "[visited-sprite:\"a.png\"]\nr0:");
    let folder = Folder::with(&[
        ("a.maze", CORRIDOR),
        ("b.maze", &with_sprite),
        ("r.csv", "n,y,x\n1,0,1\n#2,1,1\n"),
    ]);
    folder
        .run("build a.maze --shade r.csv")
        .expect(0, "note: r.csv: line 3 starts with `#`");
    folder
        .run("convert b.maze --to matrix")
        .expect(0, "the sprites");
    folder
        .run("solve a.maze --trace --to matrix")
        .expect(0, "the trails and the shades");
}
