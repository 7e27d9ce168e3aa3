//! The files that the page hands to the user.

use std::fs;

use mdl_ops::ExportFormat;
use mdl_ops::export::{ExportOptions, export};
use mdl_ops::open::open;
use mdl_workspace::Workspace;

use crate::session::{MAZE, Session, downloaded};

const ROWS: &str = "// A comment.\n[version:1.1]\n[size:3,3]\n[unit:9]\n\
                    r0: wpw;\nr1: wpw;\nr2: wpw;\n";

#[test]
fn every_export_has_the_bytes_of_convert() {
    for (name, text) in [
        ("a.maze", MAZE),
        ("a.maze", ROWS),
        ("a.csv", "0,-1,1\n0,0,0\n"),
    ] {
        let session = Session::new(name, Some(text));
        let options = Workspace::default().options_for(Some(&session.path));
        let maze = open(text.into(), &options).unwrap().maze;
        for format in ExportFormat::menu() {
            let converted = export(maze.clone(), &ExportOptions::new(format));
            let expected = converted.ok().map(|file| file.to_bytes().unwrap());
            let exported = downloaded(&session.export(format.name()));
            assert!(exported == expected, "{} of {text}", format.name());
        }
    }
}

#[test]
fn an_export_as_paths_keeps_the_comments() {
    let reply = Session::new("a.maze", Some(ROWS)).export("mdl-paths");
    let text = String::from_utf8(downloaded(&reply).unwrap()).unwrap();
    assert!(text.starts_with("// A comment.\n"), "{text}");
    assert!(text.contains("p1:"), "{text}");
}

#[test]
fn every_export_but_the_lossy_works() {
    let text = MAZE.replace("p1:", "[actor:speedy,c(1,1)]\r\np1:");
    let session = Session::new("a.maze", Some(&text));
    let formats = session.send("state")["exports"].take();
    let mut failed = Vec::new();
    for format in formats.as_array().unwrap() {
        if downloaded(&session.export(format.as_str().unwrap())).is_none() {
            failed.push(format);
        }
    }
    assert_eq!(failed, ["hex", "wrap", "terrain", "micromouse", "line-art"]);
}

#[test]
fn the_unsaved_text_is_downloaded_as_it_is_after_the_file_changed() {
    let session = Session::new("a.maze", Some(&format!("\u{feff}{MAZE}")));
    session.stroke(&session.send("state")["version"], 1);
    fs::write(&session.path, ROWS).unwrap();
    session.host.follow();

    let reply = session.send("text");
    assert_eq!(reply["name"], "a-unsaved.maze");
    let painted = format!("\u{feff}{MAZE}p2: p(1,1)u;\r\n");
    assert_eq!(downloaded(&reply).unwrap(), painted.as_bytes());
}

#[test]
fn a_text_with_errors_is_not_exported_but_can_be_downloaded() {
    let text = format!("{MAZE}nonsense");
    let session = Session::new("a.maze", Some(&text));
    assert_eq!(
        session.export("mdl")["error"],
        "The maze has errors, so nothing was exported."
    );
    assert_eq!(downloaded(&session.send("text")).unwrap(), text.as_bytes());
}

#[test]
fn an_export_says_when_the_grid_hides_the_cells() {
    let session = Session::new(
        "a.maze",
        Some("[version:1.0]\n[size:1,3]\n[unit:1]\np1: c(0,0)r;\n"),
    );
    let exported = session.export("png");
    assert!(
        exported["note"]
            .as_str()
            .unwrap()
            .contains("the grid lines hide every cell")
    );
}
