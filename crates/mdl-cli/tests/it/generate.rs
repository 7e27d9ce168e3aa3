use crate::Folder;

const ROOMS: &str =
    "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=out/maze.txt\nPERFECT=True\nSEED=1\n";

#[test]
fn needs_no_config_and_prints_a_seed_that_makes_the_maze_again() {
    let folder = Folder::with(&[]);
    let run = folder.run("generate").expect(0, "with seed ");
    let seed = run.stderr.trim().rsplit(' ').next().unwrap();
    assert_eq!(
        folder.run(&format!("generate --seed {seed}")).stdout,
        run.stdout
    );
    assert_ne!(folder.run("generate").stdout, run.stdout);
}

#[test]
fn a_config_is_copied_in_portable_spellings() {
    let config = "// Red\r\n[Version:1.0]\r\n[size:6,9]\r\n[wall-color:red] // !\r\n[seed:Word]\r\n[exit:2,2]\r\n";
    let folder = Folder::with(&[("a.cfg", config), ("b.cfg", &config.replace("1.0", "1.1"))]);
    let run = folder.run("generate a.cfg");
    assert_eq!(run.stdout, folder.run("generate a.cfg --seed word").stdout);
    insta::assert_snapshot!(run.stdout + &folder.run("generate b.cfg --size 3,4").stdout, @"
    [version:1.0]
    [size:6,9]
    [wall-color:rgb(255:0:0)]
    [exit:c(2,2)]
    [unit:25]
    [output-mode:png]
    [entrance:c(0,1)]
    r0: wpwwwwwww;
    r1: wpppppppw;
    r2: wwpwwwwpw;
    r3: wpwpwwwpw;
    r4: wpppppppw;
    r5: wwwwwwwww;
    // Red
    [version:1.1]
    [size:3,4]
    [wall-color:red] // !
    [exit:c(2,2)]
    [unit:25]
    [output-mode:png]
    [entrance:c(0,1)]
    r0: wpww;
    r1: wppw;
    r2: wwpw;
    ");
}

#[test]
fn every_file_is_formatted_and_portable() {
    let config = "[size:3,3]\n\n[version:1.0]\n[output-mode:java]\n[current-position:2,2]\n[loops:20]\n\n# end\n";
    let folder = Folder::with(&[("maze.cfg", config)]);
    for algorithm in mdl_core::Carving::ALL.iter().map(|carving| carving.name()) {
        for size in ["3,3", "4,11", "10,4", "11,12", "101,20"] {
            let options = format!("--algorithm {algorithm} --size {size} --seed 7");
            folder
                .run(&format!("generate maze.cfg {algorithm}{size} {options}"))
                .expect(0, ".maze with seed 7");
        }
    }
    folder.run("fmt --check").expect(0, "30 files");
    folder
        .run("check --portable --deny-warnings")
        .expect(0, "30 files");
}

#[test]
fn a_batch_counts_up_from_its_seed() {
    let folder = Folder::with(&[]);
    folder
        .run("generate --count 3 --out-dir set --seed 10")
        .expect(0, "maze03.maze with seed 12");
    assert_eq!(
        folder.text("set/maze03.maze"),
        folder.run("generate --seed 12").stdout
    );
}

#[test]
fn any_format_holds_the_same_maze() {
    let folder = Folder::with(&[]);
    for output in ["a.maze", "b.maze --to mdl-paths", "direct.png"] {
        folder
            .run(&format!("generate --seed 1 -o {output}"))
            .expect(0, "Generated");
    }
    folder.run("build").expect(0, "2 of 2");
    assert!(
        folder.bytes("a.png") == folder.bytes("direct.png")
            && folder.bytes("a.png") == folder.bytes("b.png")
    );
    insta::assert_snapshot!(folder.run("generate --to hex --size 2,3 --seed 1").stdout, @"
    913
    EEE

    0,0
    2,1
    EES
    ");
}

#[test]
fn an_a_maze_ing_config_writes_its_output_file() {
    let folder = Folder::with(&[("config.txt", ROOMS)]);
    folder
        .run("generate config.txt --seed 2")
        .expect(0, "maze.txt with seed 2");
    folder
        .run("generate config.txt")
        .expect(0, "maze.txt with seed 1");
    insta::assert_snapshot!(folder.text("out/maze.txt"), @"
    955115553
    AFD6AFFFA
    AFD5457FA
    EFFFBFFFA
    957FAFD52
    857FAFFFA
    C55545556

    0,0
    8,6
    EEEEEEEESSSSSS
    ");
    folder
        .run("generate config.txt --size 3,3")
        .expect(2, "`EXIT` 8,6 outside");
}

#[test]
fn a_config_cannot_overwrite_other_files() {
    let folder = Folder::with(&[("work/notes.txt", "my notes")]);
    let outside = folder.path("outside.txt").display().to_string();
    let names = [
        "../outside.txt",
        &outside,
        ".hidden/x",
        "notes.txt",
        "config.txt",
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(""), folder.path("work/link")).unwrap();
    for name in names
        .into_iter()
        .chain(cfg!(unix).then_some("link/outside.txt"))
    {
        folder.write("work/config.txt", ROOMS.replace("out/maze.txt", name));
        let output = folder
            .command("generate config.txt")
            .current_dir(folder.path("work"))
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("this `OUTPUT_FILE`"),
            "{name}"
        );
    }
    assert!(!folder.has("outside.txt") && folder.text("work/notes.txt") == "my notes");
    folder
        .run("generate work/config.txt work/../work/config.txt")
        .expect(2, "would overwrite the config");
}

#[test]
fn mistakes_are_named_and_nothing_is_written() {
    let folder = Folder::with(&[
        ("small.config", "[version:1.0]\n[size:2,9]\n"),
        ("old.maze", crate::GOOD),
    ]);
    folder
        .run("generate small.config a")
        .expect(1, "small.config:2:7");
    folder
        .run("generate --size 2,9 -o a")
        .expect(2, "at least 3 rows");
    folder.run("generate a.maze").expect(2, "write `-o a.maze`");
    folder
        .run("generate old.maze a.maze")
        .expect(2, "old.maze is a maze");
    folder
        .run("generate -o a -o a.maze")
        .expect(2, "maze 1 and maze 2");
    folder
        .run("generate --algorithm wilsen -o a")
        .expect(2, "did you mean `wilson`?");
    assert!(!folder.has("a.maze"));
}

#[test]
fn what_the_format_drops_is_said_once() {
    let folder = Folder::with(&[]);
    let run = folder
        .run("generate --to matrix --count 3")
        .expect(0, "note: `matrix` drops the start\n");
    assert_eq!(run.stderr.matches("note:").count(), 1);
}

#[test]
fn loops_may_have_a_percent_sign() {
    let folder = Folder::with(&[]);
    let maze = |loops: &str| {
        folder
            .run(&format!("generate --seed 1 --loops {loops}"))
            .expect(0, "")
            .stdout
    };
    assert!(maze("50%") == maze("50") && maze("50") != maze("0"));
    folder
        .run("generate --loops 0.5")
        .expect(2, "a whole percentage from 0 to 100");
}

#[test]
fn a_size_that_wilson_would_wander_in_is_refused_at_once() {
    let amazeing = "WIDTH=200000\nHEIGHT=2\nENTRY=0,0\nEXIT=1,1\nOUTPUT_FILE=a.txt\nPERFECT=True\nALGORITHM=wilson\n";
    let folder = Folder::with(&[
        (
            "a.config",
            "[version:1.0]\n[size:400001,5]\n[algorithm:wilson]\n",
        ),
        ("b.txt", amazeing),
    ]);
    for arguments in [
        "--algorithm wilson --size 5,400001",
        "--algorithm wilson --size 2,200000 --to hex",
        "a.config",
        "b.txt",
    ] {
        folder.run(&format!("generate {arguments}")).expect(
            1,
            "error[too-large]: `wilson` is very slow on a maze more than 50000 cells long, and \
             this one has 400001; \
             use `kruskal`, whose mazes look much the same, or wait with `mdl generate --allow-slow`\n",
        );
    }
    folder
        .run("generate a.config --algorithm kruskal --size 5,50001")
        .expect(0, "Generated");
    // A later refusal shows that the size got through, and spares us the wait.
    folder
        .run("generate a.config --allow-slow -o a.config")
        .expect(2, "the config");
}
