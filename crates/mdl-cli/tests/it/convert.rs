use crate::{Folder, GOOD};

const HEX: &str = "D53\nD56\n\n0,0\n0,1\nEESWW\n";

#[test]
fn rooms_go_to_mdl_and_back() {
    let folder = Folder::with(&[("a.txt", HEX)]);
    folder.run("convert a.txt -o a.maze").expect(0, "Wrote a.maze");
    assert!(folder.text("a.maze").contains("[style:thin]"));
    assert_eq!(folder.run("convert a.maze --to hex").stdout, HEX);
}

#[test]
fn a_refusal_leaves_the_old_output_and_a_loss_is_named() {
    let folder = Folder::with(&[("a.txt", HEX), ("old.txt", "old")]);
    folder.run("convert a.txt --to terrain -o old.txt").expect(1, "it has no walls");
    assert_eq!(folder.text("old.txt"), "old");
    folder.run("convert a.txt -o a.csv").expect(0, "`matrix` drops the start");
    folder.run("convert a.txt --to hex -o a.csv").expect(2, "contradicts");
}

#[test]
fn mdl_keeps_its_comments() {
    let folder = Folder::with(&[("a.maze", &format!("// mine\n{GOOD}"))]);
    let rows = folder.run("convert a.maze").stdout;
    assert!(rows.starts_with("// mine\n") && rows.contains("r0: pppw;"), "{rows}");
}

#[test]
fn check_takes_every_format_and_fixes_only_mdl() {
    let broken = "D53\nD46\n";
    let folder =
        Folder::with(&[("a.txt", broken), ("b.maze", "10 10\n[size:2,4]\n"), ("c.txt", "WIDTH=5\nHEIGHT=5\n")]);
    assert!(folder.run("check --fix a.txt").expect(1, "").stdout.contains("error[wall-mismatch]"));
    assert_eq!(folder.text("a.txt"), broken);
    assert!(folder.run("check --from matrix a.txt").stdout.contains("a whole number"));
    assert!(folder.run("check b.maze").expect(1, "").stdout.contains("error[syntax]"));
    assert!(folder.run("check c.txt").expect(1, "").stdout.contains("ENTRY"));
}
