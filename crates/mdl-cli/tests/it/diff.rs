//! `mdl diff`

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{BROKEN, Folder};

const OLD: &str = "\
[version:1.0]
[size:5,5]
[unit:5]
[entrance:c(0,1)]
[exit:c(4,1)]
p1: edrrddlld;
";

fn two_mazes() -> Folder {
    let new = OLD.replace("edrrddlld", "ed(4);\np2: p(1,1)rrdd");
    Folder::with(&[("old.maze", OLD), ("new.maze", &new)])
}

#[test]
fn it_names_what_changed_and_draws_a_map() {
    assert_snapshot!(two_mazes().run("diff old.maze new.maze").expect(1, "").stdout, @"
    old.maze -> new.maze
    opened: 1 cell, c(2,1)
    closed: 1 cell, c(3,2)
    route: 8 steps -> 4 steps
    loops: 0 -> 0

    0  # S # # #
    1  #       #
    2  # + #   #
    3  #   -   #
    4  # E # # #
    + opened, - closed
    ");
}

#[test]
fn json_has_the_cells_and_both_sides() {
    let run = two_mazes()
        .run("diff old.maze new.maze --json")
        .expect(1, "");
    let side = |file, steps| {
        json!({
            "file": file, "rows": 5, "cols": 5, "entrance": [0, 1], "exits": [[4, 1]],
            "steps": steps, "cost": f64::from(steps), "loops": 0,
        })
    };
    assert_eq!(
        serde_json::from_str::<Value>(&run.stdout).unwrap(),
        json!({
            "same": false, "opened": [[2, 1]], "closed": [[3, 2]], "terrain": [],
            "old": side("old.maze", 8), "new": side("new.maze", 4),
        })
    );
}

#[test]
fn the_same_maze_in_another_format_is_the_same() {
    let folder = Folder::with(&[]);
    folder
        .run("generate --size 9,11 --seed 1 -o a.maze")
        .expect(0, "");
    for format in ["mdl-paths", "art", "line-art", "png"] {
        folder
            .run(&format!("convert a.maze --to {format} -o other"))
            .expect(0, "");
        let run = folder.run("diff a.maze other").expect(0, "");
        assert_eq!(run.stdout, "The mazes are the same\n");
    }
}

#[test]
fn size_ends_terrain_and_rules_differ_too() {
    let newer = OLD
        .replace("1.0]", "1.1]\n[wrap:both]\n[terrain:g,3,green]")
        .replace("5,5", "6,5")
        .replace("[exit:c(4,1)]", "[exit:c(3,1)]\n[actor:speedy,c(1,1)]");
    let folder = Folder::with(&[("a.maze", OLD), ("b.maze", &format!("{newer}r1: wpgpw;\n"))]);
    let run = folder.run("diff a.maze b.maze").expect(1, "");
    assert_snapshot!(run.stdout.split("\n\n").next().unwrap(), @"
    a.maze -> b.maze
    terrain: 1 cell, c(1,2)
    size: 5x5 -> 6x5
    exits: c(4,1) -> c(3,1)
    characters: none -> speedy at c(1,1)
    wrap: none -> both
    route: 8 steps -> 7 steps at cost 9
    loops: 0 -> 0
    ");
}

#[test]
fn the_picture_has_each_change_in_its_colour() {
    let folder = two_mazes();
    folder.run("diff old.maze new.maze -o d.png").expect(1, "");
    let picture = image::open(folder.path("d.png")).unwrap().into_rgb8();
    // Beside the route, in cells of 25 pixels behind a margin of one.
    let color = |row: u32, col: u32| picture.get_pixel(25 * col + 28, 25 * row + 28).0;
    assert_eq!([color(2, 1), color(3, 2)], [[86, 180, 233], [213, 94, 0]]);
    folder
        .run("diff old.maze d.png --from image -o d.png")
        .expect(2, "");
    folder
        .run("diff old.maze new.maze -o new.maze")
        .expect(2, "`-o` takes a picture");
}

#[test]
fn only_a_difference_is_status_1() {
    let with_sprite = OLD.replace("p1:", "[position-sprite:\"elsewhere.png\"]\np1:");
    let folder = Folder::with(&[
        ("a.maze", OLD),
        ("b.maze", BROKEN),
        ("c.maze", &with_sprite),
    ]);
    folder.run("diff a.maze b.maze").expect(2, "out-of-bounds");
    folder
        .run("diff a.maze missing.maze")
        .expect(2, "no such file");
    folder.run("diff a.maze c.maze").expect(0, "");
}
