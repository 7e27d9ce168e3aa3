//! Files that are not UTF-8.

use std::fs;

use crate::session::Session;

#[test]
fn saving_keeps_the_bytes_of_comments_in_a_legacy_encoding() {
    // `まあ` in Shift-JIS.
    let file = |row: &str| {
        let lines = ["[version:1.0]", "[size:2,2]", "[unit:9]", row, "r1: pw;"];
        lines
            .map(|code| [code.as_bytes(), b" // \x82\xdc\x82\xa0\n"].concat())
            .concat()
    };
    let session = Session::new("a.maze", Some(""));
    fs::write(&session.path, file("r0: ww;")).unwrap();
    session.host.follow();
    session.stroke(&session.send("state")["version"], 0);
    session.send("save");
    assert_eq!(fs::read(&session.path).unwrap(), file("r0: pw;"));
}
