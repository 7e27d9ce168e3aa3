#![cfg(test)]

use std::fs;
use std::io::Write;
use std::time::{Duration, UNIX_EPOCH};

use mdl_workspace::{Durability, Permit, Replacement, Sprites, Stamp, identity, replace};

#[test]
fn an_unchanged_file_is_not_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "one").unwrap();
    let long_ago = UNIX_EPOCH + Duration::from_secs(1 << 30);
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    let changed = [b"one", b"two"].map(|bytes| {
        replace(&path, bytes, Durability::Output).unwrap();
        path.metadata().unwrap().modified().unwrap() != long_ago
    });
    assert_eq!(changed, [false, true]);
    assert_eq!(fs::read(&path).unwrap(), b"two");
}

#[test]
fn an_abandoned_replacement_leaves_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "old").unwrap();
    Replacement::begin(&path, Durability::Source)
        .unwrap()
        .write_all(&[0; 100_000])
        .unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_source_is_not_replaced_by_one_too_large_to_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "old").unwrap();
    let error = replace(&path, &vec![0; (256 << 20) + 1], Durability::Source).unwrap_err();
    assert_eq!(
        error.to_string(),
        "it would pass the limit of 256 MiB for a file"
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    symlink("file", &link).unwrap();
    assert_eq!(identity(&link), identity(&file));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace(&link, b"new", Durability::Source).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_that_is_not_there_yet_has_one_identity() {
    let folder = tempfile::tempdir().unwrap();
    let of = |name: &str| identity(&folder.path().join(name));
    assert_eq!(of("x/./y/../a.png"), of("x/a.png"));
    assert_ne!(of("x/a.png"), of("a.png"));
}

#[test]
fn a_sprite_is_found_beside_its_maze_with_either_separator() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, sprite) = (
        folder.path().join("a.maze"),
        folder.path().join("art/hero.png"),
    );
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(&sprite, "").unwrap();
    assert_eq!(Sprites::find(Some(&maze), "art\\hero.png"), Some(sprite));
    assert!(
        Sprites::default()
            .load(Some(&maze), "art")
            .unwrap_err()
            .to_string()
            .contains("not a regular file")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_process_that_dies_while_writing_leaves_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let mut replacement = Replacement::begin(&folder.path().join("a"), Durability::Output).unwrap();
    replacement.write_all(&[0; 100_000]).unwrap();
    std::mem::forget(replacement);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_file_that_changed_since_it_was_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "old").unwrap();
    let mut replacement = Permit::to_revise(&path, Stamp::of(&path).unwrap())
        .begin(Durability::Source)
        .unwrap();
    replacement.write_all(b"old, solved").unwrap();
    fs::write(&path, "old // saved meanwhile").unwrap();
    assert!(
        replacement
            .commit()
            .unwrap_err()
            .to_string()
            .contains("it changed after mdl read it")
    );
    assert_eq!(fs::read(&path).unwrap(), b"old // saved meanwhile");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    fs::write(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(
        replace(&path, b"new", Durability::Source)
            .unwrap_err()
            .to_string(),
        "it is read-only"
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
    replace(&path, b"old", Durability::Source).unwrap();
}

#[cfg(unix)]
#[test]
fn a_hard_link_gets_the_new_content_too() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::hard_link(&file, &link).unwrap();
    for content in ["much longer", "short", "equal", ""] {
        replace(&file, content.as_bytes(), Durability::Source).unwrap();
        assert_eq!(fs::read_to_string(&link).unwrap(), content);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_path_of_several_hundred_characters_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("f".repeat(200)).join("a".repeat(250));
    for content in ["first", "second"] {
        replace(&path, content.as_bytes(), Durability::Source).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}
