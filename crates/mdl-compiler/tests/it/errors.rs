//! Files that do not compile.

use crate::case::{file, small};

#[test]
fn path_leaves_the_top() {
    small("p1: c(1,1)rru(3)r;").reports(&["4 out-of-bounds u(3)"]);
}

#[test]
fn path_leaves_the_right_edge() {
    small("p1: c(1,4)drrd;").reports(&["4 out-of-bounds r"]);
}

#[test]
fn start_outside() {
    small("p1: c(4,0)u;").reports(&["4 out-of-bounds c(4,0)"]);
}

#[test]
fn entrance_outside_its_paths_stay_quiet() {
    small("[entrance:c(1,6)]\np1: ell;\np2: p(1,1)d;").reports(&["4 out-of-bounds c(1,6)"]);
}

#[test]
fn huge_count() {
    small("p1: c(1,1)r(4000000000);").reports(&["4 out-of-bounds r(4000000000)"]);
}

#[test]
fn row_index_outside() {
    small("r0: wpwwww;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;\nr4: wwwwww;")
        .reports(&["8 out-of-bounds"]);
}

#[test]
fn chain_cell_outside() {
    small("p1: c(3,1)r;\nvc: rgb(1:2:3), c(3,1) > c(4,1);").reports(&["5 out-of-bounds c(4,1)"]);
}

#[test]
fn fork_from_no_path() {
    small("p1: c(1,1)rr;\np2: p(7,0)d;").reports(&["5 unknown-path"]);
}

#[test]
fn fork_from_a_later_path() {
    small("p1: p(2,0)d;\np2: c(1,1)rr;").reports(&["4 forward-reference"]);
}

#[test]
fn fork_from_itself() {
    small("p1: p(1,0)d;").reports(&["4 forward-reference"]);
}

#[test]
fn fork_past_the_end() {
    small("p1: c(1,1)rr;\np2: p(1,3)d;").reports(&["5 index-out-of-range 3"]);
}

#[test]
fn trail_past_the_end() {
    small("p1: c(1,1)rr;\nv: p(1,0,3);").reports(&["5 index-out-of-range 3"]);
}

#[test]
fn trail_backwards() {
    small("p1: c(1,1)rr;\nv: p(1,2,1);").reports(&["5 index-out-of-range"]);
}

#[test]
fn path_number_used_twice() {
    small("p1: c(1,1)rr;\np1: c(2,1)rr;").reports(&["5 duplicate-path"]);
}

#[test]
fn no_entrance_to_start_from() {
    small("p1: err;").reports(&["4 missing-endpoint e"]);
}

#[test]
fn chain_skips_a_cell() {
    small("p1: c(1,1)rr;\nvc: rgb(1:2:3), c(1,1) > c(1,3);").reports(&["5 broken-chain c(1,3)"]);
}

#[test]
fn chain_steps_diagonally() {
    small("p1: c(1,1)rd;\nvc: rgb(1:2:3), c(1,1) > c(2,2);").reports(&["5 broken-chain c(2,2)"]);
}

#[test]
fn chain_stands_still() {
    small("p1: c(1,1)r;\nvc: rgb(1:2:3), c(1,1) > c(1,1);").reports(&["5 broken-chain c(1,1)"]);
}

#[test]
fn long_row() {
    small("r0: wpwwww;\nr1: wppppw;\nr2: wwwwpwpp;\nr3: wwwwpw;").reports(&["6 long-row pp"]);
}

#[test]
fn non_square_maze_from_mdlg() {
    small("r0:wpww;\nr1:wpww;\nr2:wpww;\nr3:wpww;\nr4:wpww;\nr5:wpww;")
        .reports(&["2 transposed-size"]);
}

#[test]
fn stray_letter_in_a_row() {
    small("r0: wpwwww;\nr1: wppppw;\nr2: wwxwpw;\nr3: wwwwpw;").reports(&["6 unknown-cell x"]);
}

#[test]
fn missing_semicolon_the_fork_stays_quiet() {
    small("p1: c(1,1)rr\np2: p(1,1)d;").reports(&["4 syntax"]);
}

#[test]
fn four_mistakes_four_diagnostics() {
    small("[unit 10]\np1: c(1,1)rzr;\np2: c(0,0)l;\np3: c(2,2)r;\np4: p(3,9)d;").reports(&[
        "4 syntax",
        "5 syntax z",
        "6 out-of-bounds l",
        "8 index-out-of-range 9",
    ]);
}

#[test]
fn misspelt_setting() {
    small("[wall-colour:rgb(1:2:3)]").reports(&["4 unknown-setting wall-colour"]);
}

#[test]
fn bad_values() {
    small(
        "[path-color:rgb(0:256:0)]\n[show-grid:yes]\n[output-mode:pgn]\n\
         [placeholder-char:\"abc\"]\n[placeholder-int:1,2,3]",
    )
    .reports(&[
        "4 invalid-value",
        "5 invalid-value yes",
        "6 invalid-value pgn",
        "7 invalid-value",
        "8 invalid-value",
    ]);
}

#[test]
fn zero_size_the_paths_stay_quiet() {
    file("[version:1.0]\n[size:0,6]\n[unit:10]\np1: c(1,1)rr;\n").reports(&["2 invalid-value"]);
}

#[test]
fn no_size_the_paths_stay_quiet() {
    file("[version:1.0]\n[unit:10]\np1: c(1,1)rr;\np2: c(2,1)rr;\n")
        .reports(&["1 missing-setting"]);
}

#[test]
fn no_version() {
    file("[size:4,6]\n[unit:10]\n").reports(&["1 missing-setting"]);
}

#[test]
fn unknown_version() {
    file("[version:7.0]\n[size:4,6]\n[unit:10]\n").reports(&["1 unsupported-version 7.0"]);
}

#[test]
fn absurd_size() {
    file("[version:1.0]\n[size:2000000,2000000]\n[unit:10]\n").reports(&["2 too-large"]);
}

#[test]
fn sprite_not_there() {
    small("[visited-sprite:\"Héros 🐭.png\"]").reports(&["4 missing-sprite"]);
}

#[test]
fn statement_in_a_config() {
    small("p1: c(1,1)rr;")
        .in_config()
        .reports(&["4 statement-in-config"]);
}
