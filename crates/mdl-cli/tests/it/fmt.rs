use crate::*;

const UNTIDY: &str = "[version:1.0]\n[ size : 2,4 ]\n[unit:5]\np1:c(0,0)rrd;\n";

#[test]
fn keeps_the_encoding_and_line_endings() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let latin1 = |text: &str| [text.as_bytes(), b"// caf\xe9\n"].concat();
    let folder = Folder::with(&[("tidy.maze", GOOD)]);
    folder.write("a.maze", utf16(UNTIDY));
    folder.write("b.maze", latin1(UNTIDY));
    folder.run("fmt").expect(0, "Reformatted 2 of 3 files");
    assert_eq!(
        (folder.bytes("a.maze"), folder.bytes("b.maze")),
        (utf16(GOOD), latin1(GOOD))
    );
}

#[test]
fn formats_around_a_broken_line() {
    let folder = Folder::with(&[("a.maze", &format!("{UNTIDY}p2:  ?\n"))]);
    folder.run("fmt").expect(1, "error[syntax]");
    assert_eq!(folder.text("a.maze"), format!("{GOOD}p2:  ?\n"));
}

#[test]
fn check_and_diff_write_nothing() {
    let folder = Folder::with(&[("a.maze", UNTIDY), ("b.maze", GOOD)]);
    assert_eq!(
        folder
            .run("fmt --check")
            .expect(1, "Would reformat 1 of 2")
            .stdout,
        "a.maze is not formatted\n"
    );
    assert!(
        folder
            .run("fmt --check --output-format github")
            .stdout
            .starts_with("::error file=a.maze::")
    );
    insta::assert_snapshot!(folder.run("fmt --diff"));
    assert_eq!(folder.text("a.maze"), UNTIDY);
    assert_eq!(folder.run("fmt --diff b.maze").expect(0, "").stdout, "");
}

#[test]
fn stdin_goes_to_stdout() {
    for text in [UNTIDY, GOOD] {
        assert_eq!(
            Folder::with(&[]).pipe(text, "fmt -").expect(0, "").stdout,
            GOOD
        );
    }
}

#[test]
fn other_files_are_left_alone() {
    let xml = "<configuration>\n\n\n</configuration>";
    let folder = Folder::with(&[("web.config", xml), ("mine.config", "[ version : 1.0 ]\n")]);
    folder.run("fmt").expect(0, "Reformatted 1 of 1 file");
    folder.run("fmt web.config").expect(2, "left alone");
    assert_eq!(
        (folder.text("web.config"), folder.text("mine.config")),
        (xml.into(), "[version:1.0]\n".into())
    );
}

#[test]
fn json_names_an_unformatted_file() {
    let folder = Folder::with(&[("a.maze", &format!("{UNTIDY}?"))]);
    let records: serde_json::Value =
        serde_json::from_str(&folder.run("fmt --check --output-format json").stdout).unwrap();
    assert_eq!(
        [&records[0]["code"], &records[1]["code"]],
        ["unformatted", "syntax"]
    );
}

#[test]
fn a_diff_has_the_bytes_of_the_file() {
    let folder = Folder::with(&[("a.maze", "\u{feff}[version : 1.0]\n")]);
    folder.write("b.maze", b"[version : 1.0] // caf\xe9\n");
    let diff = folder.command("fmt --diff").output().unwrap().stdout;
    for line in [
        &b"-\xef\xbb\xbf[version : 1.0]\n"[..],
        b"+[version:1.0] // caf\xe9\n",
    ] {
        assert!(
            diff.windows(line.len()).any(|window| window == line),
            "{}",
            String::from_utf8_lossy(&diff)
        );
    }
}
