use crate::*;

#[test]
fn one_bad_file_does_not_stop_the_rest_or_lose_its_old_output() {
    let folder = Folder::with(&[("a.maze", BROKEN), ("a.png", "old"), ("b.maze", GOOD)]);
    let run = folder
        .run("compile")
        .expect(1, "Built 1 of 2 files: 1 error");
    assert_eq!(run.stdout, "");
    assert_eq!(folder.text("a.png"), "old");
    assert!(folder.bytes("b.png").starts_with(b"\x89PNG"));
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::with(&[("a.maze", &format!("{HEAD}[output-mode:java_char]\n"))]);
    for (name, part) in [
        ("new/a.SVG", "<svg"),
        ("a.java", "char[][]"),
        ("a.py", "[0, 0, 0, 0]"),
        ("a.out", "char[][]"),
        ("a.bmp", "BM"),
    ] {
        folder
            .run(&format!("build a.maze -o {name}"))
            .expect(0, &format!("Built {name}"));
        assert!(
            String::from_utf8_lossy(&folder.bytes(name)).contains(part),
            "{name}"
        );
    }
    folder
        .run("build a.maze --format jpg -o a.jpeg")
        .expect(0, "");
}

#[test]
fn out_dir_keeps_sub_folders() {
    let folder = Folder::with(&[("in/x/a.maze", GOOD), ("in/b.v2.MAZE", GOOD)]);
    folder
        .run("build in --out-dir out/deep --format text")
        .expect(0, "Built 2 of 2 files");
    assert_eq!(folder.text("out/deep/x/a.txt"), GOOD_AS_TEXT);
    assert_eq!(folder.text("out/deep/b.v2.txt"), GOOD_AS_TEXT);
}

#[test]
fn overrides_win_over_the_file() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    folder.run("build --unit 100").expect(0, "");
    let wide = folder.bytes("a.png");
    folder.write("a.maze", GOOD.replace("unit:5", "unit:100"));
    folder.run("build").expect(0, "");
    assert_eq!(folder.bytes("a.png"), wide);
    folder
        .run("build --set output-mode=text --set placeholder-char=.X")
        .expect(0, "Built a.txt");
    assert_eq!(folder.text("a.txt"), "...X\nXX.X\n");
}

#[test]
fn stdin_goes_to_stdout_and_its_report_stays_out_of_the_way() {
    let run = Folder::with(&[])
        .pipe(WARNED, "build - --format text --output-format json")
        .expect(0, "default-unit");
    assert_eq!(run.stdout, GOOD_AS_TEXT);
    assert!(serde_json::from_str::<serde_json::Value>(&run.stderr).is_ok());
}

#[test]
fn reports_for_programs_reach_a_free_stdout() {
    let run = Folder::with(&[("a.maze", BROKEN)])
        .run("build --output-format github")
        .expect(1, "");
    assert!(
        run.stdout.starts_with("::error file=a.maze,line=4,"),
        "{run}"
    );
}

#[test]
fn denied_warnings_stay_warnings_but_build_nothing() {
    let folder = Folder::with(&[("a.maze", WARNED)]);
    folder
        .run("build --deny-warnings")
        .expect(1, "warning[default-unit]");
    assert!(!folder.has("a.png"));
}

#[test]
fn wrong_usage_writes_nothing() {
    let folder = Folder::with(&[("a.maze", GOOD), ("b.maze", GOOD), ("maze.config", HEAD)]);
    for (arguments, message) in [
        ("build -o x.png", "there are 2 inputs"),
        ("build a.maze -o x.png --format svg", "contradicts"),
        ("build a.maze -o x.hex", "cannot build a `.hex` file"),
        ("build a.maze -o out/", "is a folder"),
        ("build - --out-dir out", "stdin has no name"),
        ("build - --watch", "not stdin"),
        ("build maze.config", "mdl generate"),
        ("build --format pgn", "did you mean `png`?"),
        ("build --set wall-colour=red", "did you mean `wall-color`?"),
        ("build --set unit", "NAME=VALUE"),
        ("build --unit 0", "--unit"),
        ("build a.maze -o b.maze/x.png", "cannot write b.maze/x.png"),
    ] {
        folder.run(arguments).expect(2, message);
        assert_eq!(
            fs::read_dir(folder.path("")).unwrap().count(),
            3,
            "{arguments}"
        );
    }
}

#[test]
fn two_inputs_cannot_share_an_output() {
    let folder = Folder::with(&[("x/a.maze", GOOD), ("y/a.maze", GOOD), ("y/b.maze", GOOD)]);
    folder
        .run("build x y --out-dir out")
        .expect(2, "it is the output of x");
    assert!(!folder.has("out/a.png") && folder.has("out/b.png"));
    folder.write("y/a.maze", format!("{HEAD}[output-mode:svg]\n"));
    folder
        .run("build x y --out-dir out")
        .expect(0, "Built 3 of 3");
}

#[test]
fn no_output_overwrites_an_input_or_a_sprite() {
    let folder = Folder::with(&[("hero.maze", GOOD), ("source.txt", GOOD)]);
    folder.run("build hero.maze --unit 1").expect(0, "");
    let sprite = folder.bytes("hero.png");
    folder.write("z.maze", format!("{HEAD}[position-sprite:\"hero.png\"]\n"));

    folder.run("build").expect(
        2,
        "not writing hero.png: it would overwrite a sprite of z.maze",
    );
    folder
        .run("build z.maze -o new/../hero.png")
        .expect(2, "a sprite of z.maze");
    folder
        .run("build source.txt --format text")
        .expect(2, "the input source.txt");
    folder
        .run("build source.txt -o ./source.txt")
        .expect(2, "the input source.txt");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("z.maze", folder.path("link.png")).unwrap();
        folder
            .run("build z.maze -o link.png")
            .expect(2, "the input z.maze");
    }
    assert_eq!(
        (folder.bytes("hero.png"), folder.text("source.txt")),
        (sprite, GOOD.into())
    );
}

#[test]
fn a_picture_past_the_limit_is_a_finding_at_its_unit() {
    let folder = Folder::with(&[("a.maze", &GOOD.replace("unit:5", "unit:20000"))]);
    folder
        .run("build --output-format short")
        .expect(1, "a.maze:3:7: error[too-large]");
    folder
        .run("build --output-format short --unit 30000")
        .expect(1, "a.maze:2:7: error[too-large]");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_faulty_override_is_not_blamed_on_the_file() {
    Folder::with(&[("a.maze", GOOD)])
        .run("build a.maze --set entrance=9,9")
        .expect(1, "the `--set` entrance `9,9`");
}

#[test]
fn a_picture_in_a_txt_file_gets_a_note() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    folder
        .run("build a.maze -o a.txt")
        .expect(0, "holds a `png` picture");
}
