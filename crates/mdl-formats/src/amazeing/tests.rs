use mdl_core::internal::reachable_from;
use mdl_core::{Carving, Cell, Moves};
use mdl_syntax::report::Levels;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::config::digits;
use super::*;

const CLEAN: &str =
    "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=a#1.txt\nPERFECT=True\n";

fn config(text: &str) -> Config {
    let (findings, config) = read(text, Levels::default());
    assert!(
        is_config(text) && findings.diagnostics.is_empty(),
        "{findings:?}"
    );
    config.unwrap()
}

#[test]
fn a_config_as_people_save_it_reads_as_the_clean_one() {
    let messy = "# Mine\r\n\r\n width\t= 20 # rooms\r\nHeight='15'\r\nENTRY = (0, 0)\r\nEXIT=\"19 , 14\"#\r\n\
                 OUTPUT_FILE = a#1.txt # here\r\nperfect=yEs\r\nSEED=None\r\nALGORITHM=";
    assert_eq!(config(messy), config(CLEAN));
    let more = config(&format!("{CLEAN}SEED=feur\nALGORITHM=Wilson"));
    assert_eq!(
        (more.seed, more.carving),
        (Some(mdl_core::seed_from_text("feur")), Carving::Wilson)
    );
    assert!(!is_config("[version:1.0]\nWIDTH=3") && !is_config("HOME=/root"));
}

#[test]
fn one_mistake_gives_one_diagnostic_at_its_place() {
    let mistakes = [
        ("WIDTH=20", "WIDTH="),
        ("WIDTH=20", "WIDTH: 20"),
        ("WIDTH=20", "WIDTH=0"),
        ("WIDTH=20", "WIDTH=4000000000"),
        ("EXIT=19,14", ""),
        ("19,14", "14,19"),
        ("19,14", "-1,14"),
        ("19,14", "0,0"),
        ("19,14", "19"),
        ("PERFECT", "PERFEET"),
        ("True", "maybe"),
        ("True", "1\nPERFECT=0"),
        ("True", "1\nSEAD=3"),
        ("True", "1\nALGORITHM=eller"),
    ];
    let found = mistakes.map(|(right, wrong)| {
        let findings = read(&CLEAN.replace(right, wrong), Levels::default()).0;
        let [diagnostic] = &findings.diagnostics[..] else {
            panic!("{wrong}: {findings:?}")
        };
        format!("{diagnostic} (byte {})", diagnostic.location().start)
    });
    insta::assert_snapshot!(found.join("\n"), @"
    line 1: error[invalid-value]: `WIDTH` has no value (byte 0)
    line 1: error[syntax]: expected `KEY=value`, found `WIDTH: 20` (byte 0)
    line 1: error[invalid-value]: `WIDTH` takes a whole number from 1, not `0` (byte 6)
    line 1: error[too-large]: `4000000000` by `15` rooms are too many: with its walls, a maze may have at most 134217728 cells (byte 6)
    line 1: error[missing-setting]: the config has no `EXIT` (byte 0)
    line 4: error[swapped-axes]: `EXIT` 14,19 fits only with x and y swapped: x is 0 to 19 and y is 0 to 14 (byte 5)
    line 4: error[out-of-bounds]: `EXIT` -1,14 is outside the maze: x is 0 to 19 and y is 0 to 14 (byte 5)
    line 4: error[invalid-value]: `EXIT` is the same room as `ENTRY` (byte 5)
    line 4: error[invalid-value]: `EXIT` takes `x,y`, two whole numbers, not `19` (byte 5)
    line 6: error[missing-setting]: the config has no `PERFECT`: `PERFEET` may be a misspelling of it (byte 0)
    line 6: error[invalid-value]: `PERFECT` takes `True` or `False`, not `maybe` (byte 8)
    line 7: warning[duplicate-setting]: `PERFECT` is given twice: this one wins (byte 0)
    line 7: warning[ignored-setting]: the key `SEAD` is unknown and ignored (byte 0)
    line 7: warning[ignored-setting]: there is no algorithm `eller`: `backtracker` is used (byte 10)
    ");
}

#[test]
fn the_digits_give_way_with_a_remark() {
    let remark = |width, height, entry| {
        Config {
            width,
            height,
            entry,
            ..config(CLEAN)
        }
        .remark()
        .unwrap_or_default()
    };
    assert_eq!(remark(9, 7, Cell::new(0, 0)), "");
    assert!(
        remark(8, 7, Cell::new(0, 0)).contains("left out: it needs a maze 9 rooms wide and 7 high")
    );
    assert!(remark(9, 7, Cell::new(1, 1)).contains("left out: it would cover"));
    assert!(remark(11, 7, Cell::new(1, 2)).contains("moved"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_algorithm_carves_around_the_digits(
        (width, height) in (3..18_u32, 3..14_u32),
        carving in prop::sample::select(Carving::ALL),
        ends: [(u32, u32); 2],
        is_perfect: bool,
        seed: u64,
    ) {
        let [entry, exit] = ends.map(|(row, col)| Cell::new(row % height, col % width));
        let config = Config { width, height, entry, exit, carving, loops: if is_perfect { 0 } else { 100 }, ..config(CLEAN) };
        let maze = config.generator().generate(seed).unwrap();
        let reached = reachable_from(&maze, maze.entrance().unwrap());
        let closed: Vec<Cell> = config.digits_corner().into_iter().flat_map(digits).collect();
        prop_assert!(!closed.contains(&entry) && !closed.contains(&exit));
        prop_assert!(closed.len() == 18 || width < 12 || height < 10);
        let (mut doors, mut dead_ends) = (0, 0);
        for room in (0..height).flat_map(|row| (0..width).map(move |col| Cell::new(row, col))) {
            let cell = Cell::new(2 * room.row + 1, 2 * room.col + 1);
            let own = Moves::Four.directions().iter().filter_map(|&side| maze.step(cell, side)).count();
            prop_assert_eq!((reached.contains(cell), own > 0), (!closed.contains(&room), !closed.contains(&room)));
            doors += own;
            dead_ends += usize::from(own == 1);
        }
        let loops = doors / 2 + 1 + closed.len() - (width * height) as usize;
        // The 4 has one pocket and the 2 has two.
        let forced = if closed.is_empty() { 0 } else { 3 };
        let is_as_asked = if is_perfect { loops == 0 } else { loops >= 2 && dead_ends <= forced + 2 };
        prop_assert!(is_as_asked, "{} loops, {} dead ends", loops, dead_ends);
    }

    #[test]
    fn no_text_panics(text in "((WIDTH|EXIT|OUTPUT_FILE|é)?=?[\"'(#é\u{a0} ,0-9)]{0,6}[\r\n]){0,4}") {
        prop_assert!(read(&text, Levels::default()).0.errors > 0);
    }
}
