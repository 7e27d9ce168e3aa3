//! Files that are not UTF-8.

use crate::*;

/// `まあ` in Shift-JIS, `р` in KOI8-R, `а` in code page 866, and the bytes that Windows-1252 leaves
/// unassigned.
const COMMENTS: [&[u8]; 4] = [
    b"// \x82\xdc\x82\xa0",
    b"// \xd2",
    b"// \xa0",
    b"// \x81\x8d\x8f\x90\x9d\x85",
];

#[test]
fn a_comment_in_a_legacy_encoding_survives_each_rewrite() {
    for command in ["fmt", "check --fix", "solve a.maze -o a.maze"] {
        for comment in COMMENTS {
            let lines = [
                "[version:1.0]",
                "[size:2,4]",
                "[entrance:c(0,0)]",
                "p1:e rrd;",
                "[exit:c(1,2)]",
                "",
            ];
            let old = lines
                .map(|code| [code.as_bytes(), comment, b"\n"].concat())
                .concat();
            let folder = Folder::with(&[]);
            folder.write("a.maze", &old);
            folder.run(command).expect(0, "");
            let new = folder.bytes("a.maze");
            assert_ne!(new, old, "{command}");
            let kept = new
                .split(|&byte| byte == b'\n')
                .filter(|line| line.ends_with(comment));
            assert_eq!(
                kept.count(),
                lines.len(),
                "{command}: {}",
                new.escape_ascii()
            );
        }
    }
}

#[test]
fn a_label_in_windows_1252_is_drawn_as_in_utf_8() {
    let maze = |label: &[u8]| {
        [
            b"[version:1.1]\n[size:1,9]\n[unit:20]\np1: c(0,0)r;\nvc: red \"",
            label,
            b"\", c(0,0) > c(0,1);\n",
        ]
        .concat()
    };
    let folder = Folder::with(&[]);
    folder.write("old.maze", maze(b"5\x80 \x96 Kim\x92s"));
    folder.write("new.maze", maze("5€ – Kim’s".as_bytes()));
    folder.write("other.maze", maze(b"5    Kim s"));
    folder
        .run("build old.maze new.maze other.maze")
        .expect(0, "");
    assert_eq!(folder.bytes("old.png"), folder.bytes("new.png"));
    assert_ne!(folder.bytes("old.png"), folder.bytes("other.png"));
}
