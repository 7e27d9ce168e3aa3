//! Art inside a `.maze` file gets one diagnostic, as it does in an editor.

use crate::*;

const ART: &str = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";

#[test]
fn each_command_says_one_thing() {
    let below_settings = format!("[version:1.0]\n[size:3,3]\n{ART}");
    let folder = Folder::with(&[("art.maze", ART), ("below.maze", &below_settings)]);
    for command in [
        "build art.maze",
        "build below.maze",
        "check below.maze",
        "solve below.maze",
    ] {
        let run = folder.run(command);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(said.contains("this maze is text art, not MDL"), "{said}");
        assert_eq!(said.matches("error[").count(), 1, "{said}");
    }
}
