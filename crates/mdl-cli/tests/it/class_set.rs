//! Mazes to order, their measures, their sheets and their keys.

use serde_json::Value;

use crate::*;

const MEASURES: [&str; 5] = [
    "route_steps",
    "turns",
    "decisions",
    "longest_decoy",
    "chokepoints",
];
const RING: &str = " ### \n#####\n## ##\n#####\n ### \n";

fn records(run: &Run) -> Vec<Value> {
    run.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn generate_reports_what_analyze_measures_in_cells_and_in_rooms() {
    let folder = Folder::with(&[]);
    for format in ["mdl", "mdl-paths", "hex"] {
        let order = "--size 11,13 --route-steps 40..48 --decisions 2.. --loops 20 --seed 5";
        let made = folder.run(&format!(
            "generate {order} --count 3 --out-dir {format} --to {format} --json"
        ));
        let measured = folder
            .run(&format!("analyze {format} --json"))
            .expect(0, "3 mazes");
        for (seed, (made, measured)) in (5..).zip(records(&made).iter().zip(records(&measured))) {
            assert_eq!(
                (&made["file"], &made["seed"]),
                (&measured["file"], &seed.into())
            );
            assert!((40..=48).contains(&made["route_steps"].as_u64().unwrap()));
            for key in MEASURES {
                assert!(
                    made[key].is_u64() && made[key] == measured[key],
                    "{key} in {format}"
                );
            }
        }
        assert_eq!(records(&made).len(), 3);
    }
}

#[test]
fn each_difficulty_stands_for_the_ranges_in_the_manual() {
    let page = fs::read_to_string(project().join("docs/generating.md")).unwrap();
    let table = page.split_once("| Size | Difficulty |").unwrap().1;
    let rows: Vec<&str> = table
        .lines()
        .skip(2)
        .take_while(|line| !line.is_empty())
        .collect();
    assert_eq!(rows.len(), 9);
    let folder = Folder::with(&[]);
    for row in rows {
        let cells: Vec<&str> = row
            .split(['|', ' ', '`'])
            .filter(|cell| !cell.is_empty())
            .collect();
        let [size, name, steps, decisions, decoy] = cells[..] else {
            panic!("{row}")
        };
        for seed in 0..3 {
            let maze = |order: String| {
                folder
                    .run(&format!("generate --size {size} --seed {seed} {order}"))
                    .expect(0, "")
                    .stdout
            };
            let ranges =
                format!("--route-steps {steps} --decisions {decisions} --longest-decoy {decoy}");
            assert_eq!(maze(format!("--difficulty {name}")), maze(ranges), "{row}");
        }
    }
}

#[test]
fn a_config_orders_as_the_flags_do_and_they_win() {
    let config = "[version:1.0]\n[size:21,21]\n[seed:1]\n[difficulty:hard]\n[route-steps:60..70]\n";
    let folder = Folder::with(&[("maze.config", config)]);
    let maze = |arguments: &str| folder.run(arguments).expect(0, "").stdout;
    assert_eq!(
        maze("generate maze.config"),
        maze("generate --seed 1 --difficulty hard --route-steps 60..70")
    );
    assert_eq!(
        maze("generate maze.config --difficulty easy"),
        maze("generate --seed 1 --difficulty easy")
    );
    folder.write("maze.config", config.replace("60..70", "70..60"));
    folder
        .run("generate maze.config")
        .expect(1, "a rising range");
}

#[test]
fn a_target_that_is_not_met_writes_nothing() {
    let folder = Folder::with(&[]);
    let run = folder.run("generate --route-steps 10..20 --count 30 --out-dir class");
    assert_eq!(run.expect(2, "range is 38..198").stderr.lines().count(), 1);
    folder
        .run("generate --size 9 --route-steps 14 --longest-decoy ..2 --seed 1 -o a.maze")
        .expect(1, "the nearest had a longest decoy of 4 steps");
    folder
        .run("generate --size 5000 --difficulty hard -o a.maze")
        .expect(1, "at most 16777216 cells");
    assert!(!folder.has("class") && !folder.has("a.maze"));
}

#[test]
fn a_mask_is_the_same_as_text_and_as_a_picture() {
    let rows = RING.replace(' ', "p").replace('#', "w");
    let rows: String = (0..)
        .zip(rows.lines())
        .map(|(row, line)| format!("r{row}: {line};\n"))
        .collect();
    let look = "[margin:false]\n[show-grid:false]\n[show-indices:false]\n[wall-color:navy]\n";
    let folder = Folder::with(&[
        ("ring.txt", RING),
        (
            "saved.txt",
            &format!(
                "\u{feff}\r\n{}\r\n",
                RING.replace(" \n", "\n").replace('\n', "\r\n")
            ),
        ),
        (
            "ring.maze",
            &format!("[version:1.1]\n[size:5,5]\n[unit:14]\n{look}{rows}"),
        ),
        ("dots.txt", "##  ##\n"),
    ]);
    folder.run("build ring.maze").expect(0, "");
    folder.run("build ring.maze -o ring.svg").expect(0, "");
    folder
        .run("build ring.maze --set path-color=darkgray -o photo.png")
        .expect(0, "");
    let maze = |mask| {
        folder
            .run(&format!("generate --size 35 --seed 1 --mask {mask}"))
            .expect(0, "")
            .stdout
    };
    for mask in ["saved.txt", "ring.png", "ring.svg", "photo.png"] {
        assert_eq!(maze(mask), maze("ring.txt"), "{mask}");
    }
    folder.write("a.maze", maze("ring.txt"));
    folder.run("check a.maze").expect(0, "no problems");
    folder.run("fmt a.maze --check").expect(0, "");
    for format in ["mdl-paths", "hex"] {
        folder
            .run(&format!(
                "generate --mask ring.txt --seed 1 --to {format} -o other.txt"
            ))
            .expect(0, "");
        folder.run("solve other.txt").expect(0, "steps");
    }
    folder
        .run("generate --mask dots.txt")
        .expect(2, "dots.txt: the mask is in 2 separate pieces");
    folder
        .run("generate --mask ring.png -o ring.png")
        .expect(2, "overwrite the mask");
}

#[test]
fn a_sheet_has_a_page_for_each_group_and_again_for_the_answers() {
    let folder = Folder::with(&[]);
    folder
        .run("generate --count 5 --out-dir class --seed 1")
        .expect(0, "");
    folder
        .run("sheet class -o a.pdf --per-page 4 --answers")
        .expect(0, "5 mazes on 4 pages");
    let pdf = String::from_utf8_lossy(&folder.bytes("a.pdf")).into_owned();
    assert!(pdf.contains("/Count 4") && pdf.contains("595.2") && !pdf.contains("/Image"));

    // A route in the file must not reach the pupil.
    folder
        .run("solve class/maze01.maze -o class/maze01.maze --trace")
        .expect(0, "");
    folder
        .run("sheet class -o b.pdf --per-page 4 --answers")
        .expect(0, "");
    assert_eq!(folder.bytes("a.pdf"), folder.bytes("b.pdf"));

    folder
        .run("sheet class -o a.png")
        .expect(2, "a sheet is a PDF");
    folder.write("class/broken.maze", BROKEN);
    folder
        .run("sheet class -o c.pdf")
        .expect(1, "1 maze cannot be printed");
    assert!(!folder.has("c.pdf"));
}

#[test]
fn solve_writes_a_folder_with_the_figure_options_of_build() {
    let folder = Folder::with(&[("run.csv", "0,1\n1,1\n")]);
    folder
        .run("generate --count 2 --out-dir class --seed 1")
        .expect(0, "");
    folder
        .run(
            "solve class --out-dir keys --to svg --width 8cm --set wall-color=navy --trail run.csv",
        )
        .expect(0, "Solved 2 of 2");
    let svg = folder.text("keys/maze02.svg");
    assert!(svg.contains("#000080") && svg.contains("226.7"), "{svg}");
    folder.run("solve class --out-dir keys --csv").expect(0, "");
    assert!(folder.has("keys/maze01.png"));
    folder
        .run("solve class/maze01.maze -o s.png --steps 2,30")
        .expect(0, "s-02.png to s-30.png");

    folder
        .run("solve class --out-dir class --to mdl")
        .expect(2, "would overwrite the input");
    folder
        .run("solve class/maze01.maze --dpi 300")
        .expect(2, "are for a picture");
}
