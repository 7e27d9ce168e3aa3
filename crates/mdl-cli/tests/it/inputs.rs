use crate::*;

fn files_reported(run: &Run) -> Vec<String> {
    run.stdout
        .lines()
        .map(|line| line.split(':').next().unwrap().replace('\\', "/"))
        .collect()
}

#[test]
fn gitignore_counts_outside_a_repository_but_not_for_a_named_file() {
    let folder = Folder::with(&[
        (".gitignore", "old/\n"),
        ("old/a.maze", BROKEN),
        ("new/b.MAZE", BROKEN),
    ]);
    assert_eq!(
        files_reported(&folder.run("check --output-format short")),
        ["new/b.MAZE"]
    );
    assert_eq!(
        files_reported(&folder.run("check old/a.maze --output-format short")),
        ["old/a.maze"]
    );
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let folder = Folder::with(&[
        (".gitignore", "*.maze\n"),
        ("repo/.git/HEAD", ""),
        ("repo/a.maze", GOOD),
    ]);
    folder.run("check repo").expect(0, "Checked 1 file");
}

#[test]
fn a_file_named_twice_counts_once() {
    Folder::with(&[("a.maze", GOOD)])
        .run("build a.maze ./a.maze .")
        .expect(0, "Built a.png");
}

#[test]
fn finding_nothing_fails() {
    let folder = Folder::with(&[("notes.txt", "")]);
    folder.run("check").expect(2, "found no `.maze` files");
    folder.write("a.maze", GOOD);
    folder
        .run("build typo.maze a.maze")
        .expect(2, "cannot read typo.maze");
    assert!(folder.has("a.png"));
}

#[test]
fn a_batch_is_reported_in_order() {
    let names: Vec<String> = (0..101).map(|number| format!("{number:03}.maze")).collect();
    let folder = Folder::with(
        &names
            .iter()
            .map(|name| (name.as_str(), BROKEN))
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        files_reported(&folder.run("check --output-format short")),
        names
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::with(&[]);
    let path = folder
        .path("")
        .join(std::ffi::OsStr::from_bytes(b"caf\xe9.maze"));
    fs::write(&path, GOOD).unwrap();
    folder.run("build --format text").expect(0, "Built caf");
    assert_eq!(
        fs::read_to_string(path.with_extension("txt")).unwrap(),
        GOOD_AS_TEXT
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_named_pipe_is_read_once_and_never_written_to() {
    let folder = Folder::with(&[]);
    assert_eq!(
        folder
            .pipe(GOOD, "build /dev/fd/0 --format text -o -")
            .stdout,
        GOOD_AS_TEXT
    );
    assert_eq!(folder.pipe(GOOD, "fmt /dev/fd/0").stdout, GOOD);
    folder
        .pipe(GOOD, "build /dev/fd/0")
        .expect(2, "name its output");
}
