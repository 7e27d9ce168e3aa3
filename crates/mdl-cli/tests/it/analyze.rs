use insta::assert_snapshot;

use crate::{Folder, GOOD};

const CASTLE: &str = "5,-1,1\n7,-1,7\n3,3,3\n";
const PARTED: &str = "1,0,-1,0\n0,0,-1,0\n";
const ROOMS: &str = "d53\nd56\n\n0,0\n0,1\nEESWW\n";

#[test]
fn shows_people_the_figures_and_the_maps() {
    let folder = Folder::with(&[("a.csv", PARTED)]);
    assert_snapshot!(folder.run("analyze a.csv --from-cell 1,1"), @"
    status 0
    -- stdout
    a.csv
      Size           2 x 4 cells, 6 open
      Perfect        no
      Loops          1
      Components     2
      Dead ends      2
      Junctions      0
      Goals          1
      Reachable      no, 2 cells cut off
      Farthest       2 steps from a goal
      Route steps    2
      Turns          1
      Decisions      1
      Longest decoy  1
      Chokepoints    2
      Route          2 steps: 1,1 1,0 0,0

    Directions
      X<#
      ^<#

    Distances
      0 1 # -
      1 2 # -
    -- stderr
    ");
}

#[test]
fn json_counts_cells_or_rooms_as_the_file_does() {
    let folder = Folder::with(&[("a.csv", CASTLE), ("b.hex", ROOMS)]);
    assert_snapshot!(folder.run("analyze a.csv b.hex --json --from-cell 0,0"), @r#"
    status 0
    -- stdout
    {"file":"a.csv","rows":3,"cols":3,"is_reachable":true,"perfect":true,"loops":0,"components":1,"dead_ends":2,"junctions":0,"route_steps":6,"turns":2,"decisions":0,"longest_decoy":0,"chokepoints":7,"distances":[[6,-1,0],[5,-1,1],[4,3,2]],"directions":["v#X","v#^",">>^"],"path":[[0,0],[1,0],[2,0],[2,1],[2,2],[1,2],[0,2]]}
    {"file":"b.hex","rows":2,"cols":3,"is_reachable":true,"perfect":true,"loops":0,"components":1,"dead_ends":2,"junctions":0,"route_steps":5,"turns":2,"decisions":0,"longest_decoy":0,"chokepoints":6,"distances":[[5,4,3],[0,1,2]],"directions":[">>v","X<<"],"path":[[0,0],[0,1],[0,2],[1,2],[1,1],[1,0]]}
    -- stderr
    Analyzed 2 mazes
    "#);
}

#[test]
fn a_folder_gives_a_row_a_maze_with_or_without_goals() {
    let folder = Folder::with(&[("a,b.maze", GOOD), ("b.csv", PARTED), ("c.hex", ROOMS)]);
    assert_snapshot!(folder.run("analyze . --csv"), @r#"
    status 0
    -- stdout
    file,rows,cols,is_reachable,perfect,loops,components,dead_ends,junctions,open,goals,cut_off,farthest,route_steps,turns,decisions,longest_decoy,chokepoints
    "a,b.maze",2,4,false,true,0,1,2,0,4,0,4,,,,,,
    b.csv,2,4,false,false,1,2,2,0,6,1,2,2,,,,,
    c.hex,2,3,true,true,0,1,2,0,6,1,0,5,5,2,0,0,6
    -- stderr
    Analyzed 3 mazes
    "#);
}

#[test]
fn a_start_that_leads_nowhere_says_why() {
    let folder = Folder::with(&[("a.csv", PARTED)]);
    folder
        .run("analyze a.csv --from-cell 0,2")
        .expect(2, "`--from-cell 0,2` is on a wall");
    folder
        .run("analyze a.csv --from-cell 3,0")
        .expect(2, "are row and column swapped?");
    folder
        .run("analyze a.csv --from-cell 9,9")
        .expect(2, "is outside the 2 x 4 maze");
    let run = folder
        .run("analyze a.csv --json --from-cell 0,3")
        .expect(1, "no route from 0,3");
    assert!(run.stdout.ends_with("\"path\":null}\n"), "{run}");
}

#[test]
fn a_heat_map_runs_from_yellow_and_overwrites_no_input() {
    let folder = Folder::with(&[("a.csv", PARTED), ("b.csv", "0,0\n0,0\n")]);
    folder
        .run("analyze a.csv -o heat.svg")
        .expect(0, "yellow at a goal, purple 2 steps away, grey cut off");
    assert!(
        ["#fde725", "#c8c8c8"]
            .iter()
            .all(|color| folder.text("heat.svg").contains(color))
    );
    folder
        .run("analyze a.csv -o heat.png")
        .expect(0, "Wrote heat.png");
    folder
        .run("analyze heat.png -o heat.png")
        .expect(2, "it would overwrite the input heat.png");
    folder
        .run("analyze a.csv -o heat.txt")
        .expect(2, "takes a picture's name");
    folder
        .run("analyze a.csv b.csv -o two.png")
        .expect(2, "draws one maze");
    folder
        .run("analyze b.csv -o none.png")
        .expect(2, "has no goal");
}

#[test]
fn a_heat_map_has_a_key_in_the_units_of_the_report() {
    let folder = Folder::with(&[("a.csv", PARTED), ("b.hex", ROOMS)]);
    let key = |name: &str, farthest: &str| {
        let run = folder.run(&format!("analyze {name} -o heat.svg"));
        assert!(run.stdout.contains(farthest), "{run}");
        let svg = folder.text("heat.svg");
        let texts = svg
            .lines()
            .filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
        texts.collect::<Vec<_>>().join(" | ")
    };
    assert_snapshot!(key("a.csv", "2 steps from a goal"), @"Steps from a goal | 0 | 1 | 2 | cut off");
    assert_snapshot!(key("b.hex", "5 steps from a goal"), @"Steps from a goal, room to room | 0 | 1 | 2 | 3 | 4 | 5");
}
