use crate::*;

#[test]
fn explain() {
    let folder = Folder::with(&[]);
    insta::assert_snapshot!(folder.run("explain long-row"));
    assert_eq!(
        folder.run("explain").stdout.lines().count(),
        mdl_syntax::code::Code::ALL.len()
    );
    folder
        .run("explain out-of-bound")
        .expect(2, "did you mean `out-of-bounds`?");
}

#[test]
fn completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            Folder::with(&[])
                .run(&format!("completions {shell}"))
                .stdout
                .contains("deny-warnings"),
            "{shell}"
        );
    }
}

#[test]
fn lsp_answers_on_stdout() {
    let request = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#;
    let run = Folder::with(&[]).pipe(
        &format!("Content-Length: {}\r\n\r\n{request}", request.len()),
        "lsp --stdio",
    );
    assert!(run.stdout.contains("hoverProvider"), "{run}");
}
