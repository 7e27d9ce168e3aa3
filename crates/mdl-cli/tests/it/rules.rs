//! The rules of an `mdl.toml`, and the comments that silence diagnostics.

use insta::assert_snapshot;
use mdl_syntax::code::Code;

use crate::*;

const RULES: &str = "\
[rules]
perfect = true
connected = true
closed-border = true
rows = { min = 5, max = 9 }
route-steps = { min = 6 }
settings = { unit = 10 }

[[override]]
files = [\"bonus/**\"]
rules = { perfect = false }
";
const LEVEL: &str = "\
[version:1.0]
[size:5,7]
[unit:10]
[entrance:c(0,1)]
[exit:c(4,5)]
r0: wpwwwww;
r1: wpppppw;
r2: wpwpwpw;
r3: wpwpwpw;
r4: wwwwwpw;
";

fn short(folder: &Folder, path: &str) -> String {
    folder
        .run(&format!("check {path} --output-format short"))
        .stdout
}

#[test]
fn each_planted_fault_is_found_at_its_cause() {
    let looped = LEVEL.replace("r3: wpwpwpw", "r3: wpppwpw");
    let (head, _) = LEVEL.split_once("r0").unwrap();
    let folder = Folder::with(&[
        ("mdl.toml", RULES),
        ("good.maze", LEVEL),
        ("bonus/loop.maze", &looped),
        ("loop.maze", &looped),
        (
            "loop-in-paths.maze",
            &format!("{head}p1: edr(4)ddd;\np2: p(1,1)dd;\np3: p(1,3)ddl;\n"),
        ),
        ("sealed.maze", &LEVEL.replace("r2: wpwpwpw", "r2: wpwwwpw")),
        ("gap.maze", &LEVEL.replace("r3: wpwpwpw", "r3: ppwpwpw")),
        ("unit.maze", &LEVEL.replace("unit:10", "unit:9")),
        (
            "tall.maze",
            &format!("{}p1: edr(4)ddd;\n", head.replace("5,7", "11,7")),
        ),
        (
            "short.maze",
            &format!("{}p1: ed(4);\n", head.replace("4,5", "4,1")),
        ),
        ("blocked.maze", &format!("{head}p1: ed;\n")),
    ]);
    assert_snapshot!(short(&folder, "."));
    assert_snapshot!(folder.run("check loop.maze"));
    folder.run("build loop.maze").expect(1, "rule-perfect");
    assert!(!folder.has("loop.png"));
    // A maze that breaks a rule can still be looked into, and mended.
    folder.run("analyze loop.maze").expect(0, "");
    folder.run("edit loop.maze --wall 2,3").expect(0, "");
    folder.run("build good.maze --unit 3").expect(0, "");
}

#[test]
fn rules_hold_for_other_formats_in_their_own_units() {
    let project = "[rules]\nperfect = true\nclosed-border = true\nrows = { max = 4 }\n";
    let folder = Folder::with(&[
        ("mdl.toml", project),
        ("a.txt", "#S###\n#   #\n# # #\n#    \n###E#\n"),
        ("a.csv", "-1,-1,-1,-1\n-1,0,1,-1\n-1,0,0,-1\n-1,-1,-1,-1\n"),
        (
            "b.txt",
            "Level 2\n+  +--+\n|     |\n+  +  +\n|     |\n+--+  +\n",
        ),
        ("a.hex", "93\nC6\n\n0,0\n1,1\nES\n"),
    ]);
    assert_snapshot!(short(&folder, "a.txt b.txt a.csv a.hex"));
}

#[test]
fn each_example_of_a_rule_breaks_the_rule_that_it_names() {
    for code in Code::ALL.iter().filter(|code| code.is_rule()) {
        let info = code.info();
        let rule = info.doc.rsplit('`').nth(1).unwrap();
        let folder = Folder::with(&[
            ("mdl.toml", &format!("[rules]\n{rule}\n")),
            ("wrong.maze", info.wrong),
            ("right.maze", info.right),
        ]);
        assert_eq!(short(&folder, "right.maze"), "");
        let found = short(&folder, "wrong.maze");
        let is_it = |line: &str| line.contains(&format!("error[{}]", info.name));
        assert!(
            !found.is_empty() && found.lines().all(is_it),
            "{}: {found}",
            info.name
        );
    }
}

#[test]
fn comments_silence_warnings_even_denied_ones() {
    let text = "\
// mdl: allow-file(default-unit, reversl)
[version:1.0]
[size:2,4]
p1: c(0,0)rl; // there and back // mdl: allow(reversal)
# mdl: allow(reversal, short-row)

p2: c(0,0)rl;
p3: c(0,0)rl; // mdl: allow(out-of-bounds, rule-size)
p4: c(0,0)r; // mdl: alow(reversal)
// mdl: allow(not-portable)
// See what mdl: allow(reversal) does.
";
    let folder = Folder::with(&[("a.maze", text)]);
    assert_snapshot!(short(&folder, "a.maze --deny reversal"));
}

#[test]
fn a_sealed_corridor_in_rows_is_a_hint_without_rules() {
    let folder = Folder::with(&[("a.maze", &LEVEL.replace("r2: wpwpwpw", "r2: wpwwwpw"))]);
    assert_snapshot!(short(&folder, "a.maze"), @"a.maze:9:8: hint[unreachable]: the corridor at c(3,3) cannot be reached from the entrance: no route leads from c(0,1) to c(3,3)");
}

#[test]
fn the_java_compiler_has_no_say_in_solving() {
    let text = Code::MdlcDiffers.info().wrong;
    let folder = Folder::with(&[("a.maze", text)]);
    assert!(short(&folder, "a.maze").contains("mdlc-differs"));
    for command in ["solve a.maze", "analyze a.maze"] {
        assert!(!folder.run(command).stderr.contains("mdlc-differs"));
    }
}
