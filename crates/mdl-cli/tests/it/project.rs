//! `mdl.toml`: where it applies, what it sets, and what is wrong with it.

use insta::assert_snapshot;

use crate::*;

const DENY: &str = "[check]\ndeny = [\"default-unit\"]\n";

#[test]
fn the_nearest_project_applies_and_flags_win() {
    let folder = Folder::with(&[
        ("mdl.toml", DENY),
        ("a/b/strict.maze", WARNED),
        ("own/mdl.toml", ""),
        ("own/lax.maze", WARNED),
    ]);
    folder.run("check").expect(1, "1 error and 1 warning");
    folder
        .run("check own/../a/b/strict.maze")
        .expect(1, "1 error");
    folder
        .run("check --allow default-unit")
        .expect(0, "no problems");
    folder.run("check --no-config").expect(0, "2 warnings");
    folder.run("--config mdl.toml check").expect(1, "2 errors");
    folder
        .run("check --config none.toml")
        .expect(2, "cannot read none.toml");
    folder
        .run("convert a/b/strict.maze")
        .expect(1, "error[default-unit]");
    folder.pipe(WARNED, "check -").expect(1, "1 error");
    let named = folder.pipe(
        WARNED,
        "check --stdin-filename own/new.maze --output-format short",
    );
    assert!(
        named
            .expect(0, "1 warning")
            .stdout
            .starts_with("own/new.maze:")
    );
}

#[test]
fn warnings_are_denied_file_by_file() {
    let project = "check.deny-warnings = true\n\
                   [[override]]\nfiles = [\"old\"]\ncheck = { deny-warnings = false }\n";
    let folder = Folder::with(&[
        ("mdl.toml", project),
        ("a.maze", WARNED),
        ("old/b.maze", WARNED),
    ]);
    folder.run("check old").expect(0, "1 warning\n");
    folder
        .run("build")
        .expect(1, "Built 1 of 2 files: 2 warnings (warnings are denied)");
}

#[test]
fn what_is_excluded_is_read_only_when_it_is_named() {
    let folder = Folder::with(&[
        ("mdl.toml", "exclude = [\"drafts\", \"./top.maze\"]\n"),
        ("top.maze", BROKEN),
        ("a/top.maze", GOOD),
        ("a/drafts/b.maze", BROKEN),
    ]);
    folder.run("check").expect(0, "Checked 1 file");
    folder.run("check a/drafts").expect(1, "Checked 1 file");
    folder.run("check top.maze").expect(1, "Checked 1 file");
}

#[test]
fn a_mistake_names_its_line_and_the_nearest_word() {
    let mistakes = [
        "[rules]\nperfekt = true",
        "[rule]",
        "perfect = true",
        "[rules]\nperfect = \"yes\"",
        "[rules]\nrows = 9",
        "[rules]\nrows = { min = -1 }",
        "[rules]\nrows = { min = 9, max = 3 }",
        "[rules]\nsettings = { unti = 3 }",
        "[check]\ndeny = [\n  \"reversal\",\n  \"short-rows\",\n]",
        "[check]\nallow = [\"rule-size\"]",
        "check = 3",
        "exclude = \"drafts\"",
        "exclude = [\"a{\"]",
        "[build]\nformat = \"sgv\"",
        "[build]\nout-dir = \"a/../../b\"",
        "[build]\nout-dir = \".git/hooks\"",
        "[[override]]\nrules = {}",
        "[[override]]\nfiles = []\nbuild.set.unit = 0",
        "[rules\n",
    ];
    let folder = Folder::with(&[("a.maze", GOOD)]);
    let mut messages = String::new();
    for text in mistakes {
        folder.write("mdl.toml", text);
        messages += &folder.run("check").expect(2, "").stderr;
    }
    assert_snapshot!(messages);
    for command in [
        "build",
        "fmt",
        "solve a.maze",
        "edit a.maze --rotate 90",
        "preview a.maze",
    ] {
        folder.run(command).expect(2, "mdl.toml:1:");
    }
}

#[test]
fn build_takes_its_folder_format_and_settings_from_the_project() {
    let project = "[build]\nout-dir = \"out\"\nformat = \"text\"\n\
                   set = { placeholder-char = \"X.*@\" }\n";
    let folder = Folder::with(&[("mdl.toml", project), ("a/b.maze", GOOD)]);
    folder.run("build a/b.maze").expect(0, "Built out/a/b.txt");
    assert_ne!(folder.text("out/a/b.txt"), GOOD_AS_TEXT);
    assert!(folder.text("out/a/b.txt").contains('X'));
    folder
        .run("build a --format svg --out-dir mine")
        .expect(0, "Built mine/b.svg");
    folder.run("build --no-config").expect(0, "Built a/b.png");
}

#[cfg(unix)]
#[test]
fn no_link_leads_an_output_out_of_the_project() {
    let folder = Folder::with(&[
        ("p/mdl.toml", "build.out-dir = \"out\""),
        ("p/a.maze", GOOD),
    ]);
    std::os::unix::fs::symlink("..", folder.path("p/out")).unwrap();
    folder
        .run("build p")
        .expect(2, "`out-dir` must stay inside");
    assert!(!folder.has("a.png"));
}

#[test]
fn build_check_writes_nothing_and_finds_what_is_missing_or_stale() {
    let folder = Folder::with(&[("a.maze", GOOD)]);
    folder
        .run("build --check")
        .expect(1, "a.maze: a.png is missing");
    assert!(!folder.has("a.png"));
    folder.run("build").expect(0, "");
    folder
        .run("build --check")
        .expect(0, "Up to date: 1 of 1 file");
    let built = folder.bytes("a.png");
    for other in [&built[..built.len() - 1], &[&built[..], b"x"].concat()] {
        folder.write("a.png", other);
        let run = folder
            .run("build --check --output-format json")
            .expect(1, "");
        assert!(run.stdout.contains(r#""code":"stale-output""#), "{run}");
        assert_eq!(folder.bytes("a.png"), other);
    }
    folder
        .run("build --check a.maze -o -")
        .expect(2, "needs an output file");
}

#[test]
fn a_new_project_passes_with_every_line_turned_on() {
    let folder = Folder::with(&[]);
    folder.run("init p").expect(0, "Wrote p/first.maze");
    folder
        .run("build p")
        .expect(0, "Built p/pictures/first.png");
    folder.run("fmt --check p").expect(0, "");
    folder.run("init p").expect(2, "exists already");

    let text = folder.text("p/mdl.toml");
    let (_, keys) = text.split_once("\n\n").unwrap();
    folder.write("p/mdl.toml", format!("\n{keys}").replace("\n# ", "\n"));
    folder
        .run("build p --allow not-portable")
        .expect(0, "Built p/pictures/first.svg");
}

#[test]
fn the_schema_that_vs_code_gets_is_fresh() {
    let schema = Folder::with(&[]).run("schema").expect(0, "").stdout;
    let shipped = fs::read_to_string(project().join("editors/vscode/mdl.schema.json")).unwrap();
    assert!(
        shipped.replace("\r\n", "\n") == schema,
        "run `cargo run -q schema > editors/vscode/mdl.schema.json`"
    );
}

#[test]
fn reports_for_ci_services() {
    let folder = Folder::with(&[
        ("a & b.maze", BROKEN),
        ("good.maze", GOOD),
        ("w.maze", WARNED),
    ]);
    assert_snapshot!(
        folder
            .run("check --output-format junit")
            .expect(1, "")
            .stdout
    );

    let sarif = |arguments: &str| {
        let run = folder.run(&format!("{arguments} --output-format sarif"));
        let mut log: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        log["runs"][0]["results"].take()
    };
    assert_snapshot!(format!("{:#}", sarif("check")));
    assert_eq!(sarif("check good.maze"), serde_json::json!([]));
    assert_eq!(sarif("build --check w.maze")[0]["ruleId"], "missing-output");
}
