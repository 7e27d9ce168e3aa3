use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::*;

struct Watch(Child, Receiver<String>);

impl Watch {
    fn start(folder: &Folder, arguments: &str) -> Self {
        Self::spawn(folder.command(arguments))
    }

    fn spawn(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self(child, receiver)
    }

    /// Taking every line in turn shows that nothing else was rebuilt.
    #[track_caller]
    fn says(&self, part: &str) {
        let line = self.1.recv_timeout(Duration::from_secs(30)).unwrap();
        assert!(line.contains(part), "{line}");
    }

    #[track_caller]
    fn goes_on_until(&self, part: &str) {
        while !self
            .1
            .recv_timeout(Duration::from_secs(30))
            .unwrap()
            .contains(part)
        {}
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn save_by_renaming(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
    folder.write("swap", bytes);
    fs::rename(folder.path("swap"), folder.path(name)).unwrap();
}

#[test]
fn rebuilds_changed_and_new_mazes_only() {
    let folder = Folder::with(&[("a.maze", HEAD)]);
    let watch = Watch::start(&folder, "build --watch --format text");
    watch.says("Built a.txt");
    watch.says("Watching");
    save_by_renaming(&folder, "a.maze", GOOD);
    watch.says("Built a.txt");
    assert_eq!(folder.text("a.txt"), GOOD_AS_TEXT);
    fs::create_dir(folder.path("new")).unwrap();
    save_by_renaming(&folder, "new/b.maze", GOOD);
    watch.says("b.txt");
}

#[test]
fn rebuilds_when_a_sprite_appears_or_changes() {
    let maze = format!("{HEAD}[position-sprite:\"art/hero.png\"]\n");
    let folder = Folder::with(&[("a.maze", &maze), ("art/hero.maze", GOOD)]);
    let watch = Watch::start(&folder, "build a.maze --watch --output-format short");
    watch.says("missing-sprite");
    watch.says("Built 0 of 1");
    watch.says("Watching");
    for unit in [1, 50] {
        folder
            .run(&format!("build art --unit {unit}"))
            .expect(0, "");
        watch.says("Built a.png");
    }
}

#[test]
fn hears_a_folder_that_is_deleted_or_moved_away_and_made_again() {
    for path in ["top/mazes", "top/mazes/a.maze"] {
        let folder = Folder::with(&[("top/mazes/a.maze", HEAD)]);
        let watch = Watch::start(
            &folder,
            &format!("build {path} --watch --format text --out-dir out"),
        );
        watch.goes_on_until("Watching");
        for round in 0..3 {
            match round {
                0 => fs::remove_dir_all(folder.path("top/mazes")).unwrap(),
                1 => fs::remove_dir_all(folder.path("top")).unwrap(),
                _ => fs::rename(folder.path("top/mazes"), folder.path("old")).unwrap(),
            }
            fs::create_dir_all(folder.path("top/mazes")).unwrap();
            for text in [HEAD, GOOD] {
                save_by_renaming(&folder, "top/mazes/a.maze", text);
                watch.goes_on_until("Built out");
            }
            assert_eq!(folder.text("out/a.txt"), GOOD_AS_TEXT);
        }
    }
}

/// Windows does not let a working directory be deleted.
#[cfg(unix)]
#[test]
fn hears_its_working_directory_made_again() {
    let folder = Folder::with(&[("here/a.maze", HEAD)]);
    let mut command = folder.command("build --watch --format text");
    command.current_dir(folder.path("here"));
    let watch = Watch::spawn(command);
    watch.goes_on_until("Watching");
    fs::remove_dir_all(folder.path("here")).unwrap();
    fs::create_dir(folder.path("here")).unwrap();
    for name in ["b", "c"] {
        save_by_renaming(&folder, &format!("here/{name}.maze"), GOOD);
        watch.goes_on_until(&format!("Built {name}.txt"));
    }
}

#[test]
fn builds_once_the_file_in_the_way_is_deleted() {
    let folder = Folder::with(&[("a.maze", GOOD), ("a.txt", "my notes\n")]);
    let watch = Watch::start(&folder, "build --watch --format text");
    watch.says("or delete the file");
    watch.goes_on_until("Watching");
    fs::remove_file(folder.path("a.txt")).unwrap();
    watch.says("Built a.txt");
}
