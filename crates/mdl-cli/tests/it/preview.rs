use crate::*;

#[test]
fn what_cannot_be_followed_is_refused() {
    let folder = Folder::with(&[]);
    folder
        .run("preview missing.txt --no-open")
        .expect(2, "no such file");
    folder
        .run("preview . --no-open")
        .expect(2, "not a regular file");
    folder
        .run("preview - --no-open")
        .expect(2, "cannot read stdin");
}

#[cfg(unix)]
#[test]
fn the_url_comes_first_and_the_server_ends_with_its_parent() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let folder = Folder::with(&[("a.maze", GOOD)]);
    let mut shell = Command::new("sh");
    shell
        .args([
            "-c",
            r#""$0" preview --no-open "$1" & read -r _"#,
            env!("CARGO_BIN_EXE_mdl"),
        ])
        .arg(folder.path("a.maze"));
    let mut shell = shell
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut output, mut url) = (BufReader::new(shell.stdout.take().unwrap()), String::new());
    output.read_line(&mut url).unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    shell.wait().unwrap();
    // The pipe ends only when the server has.
    assert_eq!(output.read(&mut [0]).unwrap(), 0);
}
