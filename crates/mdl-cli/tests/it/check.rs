use insta::assert_snapshot;

use crate::*;

#[test]
fn the_human_report() {
    let folder = Folder::with(&[(
        "a.maze",
        "[version:1.0]\n[size:10,10]\n[unit:5]\np3: c(1,5)rru(3)r;\np4: e\n",
    )]);
    assert_snapshot!(folder.run("check"));
}

#[test]
fn a_long_line_is_cut_but_keeps_its_numbers() {
    let row = format!("r0: {}é{};", "w".repeat(5000), "p".repeat(4999));
    let folder = Folder::with(&[(
        "a.maze",
        &format!(
            "[version:1.0]\n[size:1,10000]\n[unit:1]{}{row}",
            "\n".repeat(999)
        ),
    )]);
    assert_snapshot!(folder.run("check"));
}

#[test]
fn json_is_one_array_that_counts_characters() {
    let folder = Folder::with(&[
        ("a.maze", &format!("{HEAD}\u{a0}p1: c(0,0)r(9);")),
        ("b.maze", GOOD),
        ("c.maze", WARNED),
    ]);
    let found: Vec<serde_json::Value> =
        serde_json::from_str(&folder.run("check --output-format json").stdout).unwrap();
    let keys = [
        "file",
        "line",
        "column",
        "end_line",
        "end_column",
        "severity",
        "code",
    ];
    let found: Vec<_> = found
        .iter()
        .map(|record| keys.map(|key| record[key].to_string()).join(" "))
        .collect();
    assert_eq!(
        found,
        [
            r#""a.maze" 4 12 4 16 "error" "out-of-bounds""#,
            r#""c.maze" 1 1 1 14 "warning" "default-unit""#
        ]
    );
    assert_eq!(
        folder
            .run("check b.maze --output-format json")
            .expect(0, "no problems")
            .stdout,
        "[]\n"
    );
}

#[cfg(unix)]
#[test]
fn text_and_file_names_stay_text() {
    let folder = Folder::with(&[(
        "\x1b[2J,%:\n.maze",
        &format!("{HEAD}p1: \x1b[31m\u{202e}\u{85}\x0b;\n"),
    )]);
    for format in ["human", "short", "json", "github"] {
        let run = folder
            .run(&format!("check --output-format {format}"))
            .expect(1, "");
        assert!(
            !run.to_string()
                .contains(['\x1b', '\u{202e}', '\u{85}', '\x0b']),
            "{format}"
        );
    }
    let annotation = folder.run("check --output-format github").stdout;
    assert!(
        annotation.starts_with("::error file=\\u{1b}[2J%2C%25%3A%0A.maze,line=4,"),
        "{annotation}"
    );
}

#[test]
fn levels_decide_the_status() {
    let folder = Folder::with(&[("a.maze", WARNED)]);
    folder.run("check").expect(0, "1 warning");
    folder.run("check --deny-warnings").expect(1, "1 warning");
    folder.run("check --deny default-unit").expect(1, "1 error");
    folder
        .run("check --deny-warnings --allow reversal,default-unit")
        .expect(0, "no problems");
    folder
        .run("check --allow syntax")
        .expect(2, "only warnings and hints");
    folder
        .run("check --allow reversl")
        .expect(2, "did you mean `reversal`?");
    let navy = format!("{HEAD}[wall-color:navy]\n");
    assert!(
        folder
            .pipe(&navy, "check - --portable")
            .stdout
            .contains("not-portable")
    );
}

#[test]
fn diagnostics_past_the_limit_are_counted() {
    let folder = Folder::with(&[("a.maze", &format!("{HEAD}{}", "?\n".repeat(1200)))]);
    let run = folder
        .run("check --output-format short")
        .expect(1, "a.maze: 200 more diagnostics not shown");
    assert_eq!(run.stdout.lines().count(), 1000);
}

#[test]
fn files_without_text_get_a_report() {
    let folder = Folder::with(&[("binary.maze", "\0\0"), ("empty.maze", "")]);
    fs::File::create(folder.path("huge.maze"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    assert_snapshot!(folder.run("check"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("a.maze", WARNED), ("b.maze", WARNED)]);
    for arguments in [
        "check",
        "build a.maze -o - --allow default-unit",
        "completions bash",
        "explain",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"),
            "{output:?}"
        );
    }
}

#[test]
fn fix_applies_the_safe_fixes_and_reports_the_rest() {
    let broken = "\u{feff}[version:1.0]\r\n[size:2,4]\r\np1: c(0,0)r(9)\r\n";
    let folder = Folder::with(&[("a.maze", broken), ("notes.txt", "p1: err\n")]);
    let run = folder
        .run("check --fix a.maze notes.txt")
        .expect(1, "fixed 2 problems");
    assert!(run.stdout.contains("out-of-bounds"), "{run}");
    assert_eq!(
        folder.text("a.maze"),
        "\u{feff}[version:1.0]\r\n[size:2,4]\r\n[unit:25]\r\np1: c(0,0)r(9);\r\n"
    );
    assert_eq!(folder.text("notes.txt"), "p1: err\n");
    assert_eq!(
        folder
            .pipe(GOOD.trim_end_matches([';', '\n']), "check --fix -")
            .expect(0, "")
            .stdout,
        GOOD.trim_end()
    );
}

#[test]
fn fix_leaves_the_configs_of_other_programs_alone() {
    let others = [
        ("deps.config", "[versions]\nkotlin = 1\n"),
        ("app.config", "[Version]\nname=app\n"),
    ];
    let folder = Folder::with(&[("a.maze", GOOD), others[0], others[1]]);
    folder
        .run("check --fix")
        .expect(0, "Checked 1 file and fixed 0");
    assert_eq!(
        others.map(|(name, _)| folder.text(name)),
        others.map(|(_, text)| text)
    );
}
