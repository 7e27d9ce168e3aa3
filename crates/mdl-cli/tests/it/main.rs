//! Runs the real binary in a scratch folder.
#![cfg(test)]

mod analyze;
mod art;
mod build;
mod check;
mod class_set;
mod conformance;
mod convert;
mod diff;
mod edit;
mod encodings;
mod figures;
mod fmt;
mod generate;
mod github;
mod grade;
mod guard;
mod inputs;
mod limits;
mod markdown;
mod pasted_art;
mod preview;
mod printed;
mod project;
mod promises;
mod rules;
mod server;
mod small_commands;
mod solve;
mod tutorial;
mod watch;

use std::path::PathBuf;
use std::process::Command;
use std::{fmt as format, fs};

const HEAD: &str = "[version:1.0]\n[size:2,4]\n[unit:5]\n";
const GOOD: &str = "[version:1.0]\n[size:2,4]\n[unit:5]\np1: c(0,0)rrd;\n";
const GOOD_AS_TEXT: &str = "   #\n## #\n";
const BROKEN: &str = "[version:1.0]\n[size:2,4]\n[unit:5]\np1: c(0,0)r(9);\n";
const WARNED: &str = "[version:1.0]\n[size:2,4]\np1: c(0,0)rrd;\n";

/// The root of the repository.
fn project() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// The arguments are split at spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mdl"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    fn pipe(&self, stdin: &str, arguments: &str) -> Run {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(stdin)
            .output()
            .unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    #[track_caller]
    fn expect(self, status: i32, on_stderr: &str) -> Self {
        assert!(
            self.status == status && self.stderr.contains(on_stderr),
            "{self}"
        );
        self
    }
}

impl format::Display for Run {
    fn fmt(&self, f: &mut format::Formatter<'_>) -> format::Result {
        write!(
            f,
            "status {}\n-- stdout\n{}-- stderr\n{}",
            self.status, self.stdout, self.stderr
        )
    }
}
