//! Files that compile, and the mazes they make.

use crate::case::{file, small};

#[test]
fn path_from_a_coordinate() {
    small("p1: c(1,1)rr;")
        .reports(&[])
        .draws("###### #...## ###### ######");
}

#[test]
fn paths_from_entrance_and_exit() {
    small("[entrance:c(3,0)]\n[exit:c(0,5)]\np1: euurr;\np2: xdl(3);")
        .reports(&[])
        .draws("#####. ...... .##### .#####");
}

#[test]
fn fork() {
    small("[entrance:c(1,1)]\np1: errr;\np2: p(1,1)dd;")
        .reports(&[])
        .draws("###### #....# ##.### ##.###");
}

#[test]
fn fork_at_both_ends() {
    small("[entrance:c(1,1)]\np1: errr;\np2: p(1,0)u;\np3: p(1,3)d;")
        .reports(&[])
        .draws("#.#### #....# ####.# ######");
}

#[test]
fn fork_counts_from_the_start_of_a_coordinate_path() {
    small("p1: c(1,1)rrr;\np2: p(1,1)dd;")
        .reports(&[])
        .draws("###### #....# ##.### ##.###");
}

#[test]
fn fork_of_a_fork() {
    small("[entrance:c(0,0)]\np1: errr;\np2: p(1,1)ddd;\np3: p(2,2)rr;")
        .reports(&[])
        .draws("....## #.#### #...## #.####");
}

#[test]
fn fork_after_a_trail() {
    small("[entrance:c(1,1)]\np1: errr;\nv: p(1,0,2,rgb(0:0:255));\np2: p(1,1)dd;")
        .reports(&[])
        .draws("###### #~~~.# ##.### ##.###");
}

#[test]
fn trail_includes_both_ends_and_no_more() {
    small("[entrance:c(1,0)]\np1: er(5);\nv: p(1,2,4,rgb(255:0:0));")
        .reports(&[])
        .draws("###### ..~~~. ###### ######");
}

#[test]
fn two_trails_on_one_path_one_without_colour() {
    small("[entrance:c(1,0)]\np1: er(5);\nv: p(1,0,1);\nv: p(1,5,5,rgb(1:2:3));")
        .reports(&[])
        .draws("###### ~~...~ ###### ######");
}

#[test]
fn chain_with_commas_in_its_colour_doubling_back() {
    small("p1: c(1,1)rr;\nvc: rgb(255,0,0), c(1,1) > c(1,2) > c(1,1);")
        .reports(&[])
        .draws("###### #~~.## ###### ######");
}

#[test]
fn position_wins_over_visited() {
    small("[current-position:c(1,2)]\np1: c(1,1)rr;\nvc: rgb(255:0:0), c(1,1) > c(1,2);")
        .reports(&[])
        .draws("###### #~*.## ###### ######");
}

#[test]
fn bare_coordinates_in_settings() {
    small("[entrance:1,1]\n[exit:1,3]\np1: err;")
        .reports(&[])
        .draws("###### #...## ###### ######");
}

#[test]
fn rows() {
    small("r0: wpwwww;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;")
        .reports(&[])
        .draws("#.#### #....# ####.# ####.#");
}

#[test]
fn rows_in_any_order_spaced_upper_case() {
    small("R3: W W W W P W;\nr0:wpwwww ;\nr2 : wwwwpw;\n  r1:WPPPPW;")
        .reports(&[])
        .draws("#.#### #....# ####.# ####.#")
        .formats_as(
            "[version:1.0]\n[size:4,6]\n[unit:10]\nr3: wwwwpw;\nr0: wpwwww;\n\
         r2: wwwwpw;\nr1: wppppw;\n",
        );
}

#[test]
fn endpoints_are_open_over_a_wall_row() {
    small("[entrance:c(1,0)]\n[exit:c(1,5)]\nr0: wpwwww;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;")
        .reports(&[])
        .draws("#.#### ...... ####.# ####.#");
}

#[test]
fn no_moves_zero_count_path_zero() {
    small("p0: c(0,0);\np7: c(1,1)d(0)r(2);")
        .reports(&[])
        .draws(".##### #...## ###### ######");
}

#[test]
fn no_statements() {
    small("").reports(&[]).draws("###### ###### ###### ######");
}

#[test]
fn upper_case_and_spaces() {
    small("[ ENTRANCE : C( 1 , 1 ) ]\nP1 : E R(2) ;")
        .reports(&[])
        .draws("###### #...## ###### ######")
        .formats_as("[version:1.0]\n[size:4,6]\n[unit:10]\n[entrance:c(1,1)]\np1: er(2);\n");
}

#[test]
fn comments() {
    file(
        "// a corridor\n[version:1.0]\n[size:4,6]\n[unit:10]\n# the only path\n\
         p1: c(1,1)rr; // p2: c(9,9);\n",
    )
    .reports(&[])
    .draws("###### #...## ###### ######");
}

#[test]
fn slashes_inside_a_string_are_no_comment() {
    small("[placeholder-char:\"//\"]\np1: c(1,1)rr;")
        .reports(&[])
        .draws("////// ////// ////// //////");
}

#[test]
fn placeholders_keep_their_case() {
    small("[placeholder-char:\"Ox\"]\np1: c(1,1)rr;\nv: p(1,0,1);")
        .reports(&[])
        .draws("xxxxxx xOOOxx xxxxxx xxxxxx");
}

#[test]
fn a_space_is_a_placeholder() {
    small("[placeholder-char:\" #-+\"]\n[current-position:c(1,3)]\np1: c(1,1)rrr;\nv: p(1,0,1);")
        .reports(&[])
        .draws("###### #--+.# ###### ######");
}

#[test]
fn fmt_counts_long_runs() {
    file(
        "[version:1.0]\n\n\n\n[size:4, 6]\n[unit:10]\n[wall-color:RGB(1,2,3)]\n\
         [entrance:0,0]\np1:errr(2)rd(2);\nvc:rgb(1,2,3),c(0,0)>c(0,1);",
    )
    .reports(&[])
    .draws("~~.... #####. #####. ######")
    .formats_as(
        "[version:1.0]\n\n[size:4,6]\n[unit:10]\n[wall-color:rgb(1:2:3)]\n\
         [entrance:c(0,0)]\np1: er(5)d(2);\nvc: rgb(1:2:3), c(0,0) > c(0,1);\n",
    );
}

#[test]
fn fmt_lines_rows_up() {
    file(
        "[version:1.0]\n[size:11,2]\n[unit:10]\nr0:wp;\nr1:wp;\nr2:wp;\nr3:wp;\n\
         r4:wp;\nr5:wp;\nr6:wp;\nr7:wp;\nr8:wp;\nr9:wp;\nr10:wp;\n",
    )
    .reports(&[])
    .draws("#. #. #. #. #. #. #. #. #. #. #.")
    .formats_as(
        "[version:1.0]\n[size:11,2]\n[unit:10]\nr0:  wp;\nr1:  wp;\nr2:  wp;\n\
         r3:  wp;\nr4:  wp;\nr5:  wp;\nr6:  wp;\nr7:  wp;\nr8:  wp;\nr9:  wp;\n\
         r10: wp;\n",
    );
}

#[test]
fn reversal() {
    small("p1: c(1,1)rrl;")
        .reports(&["4 reversal"])
        .draws("###### #...## ###### ######");
}

#[test]
fn no_unit() {
    file("[version:1.0]\n[size:4,6]\np1: c(1,1)rr;\n")
        .reports(&["1 default-unit"])
        .draws("###### #...## ###### ######");
}

#[test]
fn later_setting_wins() {
    small("[entrance:c(0,0)]\n[entrance:c(1,1)]\np1: err;")
        .reports(&["5 duplicate-setting"])
        .draws("###### #...## ###### ######");
}

#[test]
fn later_row_wins() {
    small("r1: pppppp;\nr0: wpwwww;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;")
        .reports(&["6 duplicate-row"])
        .draws("#.#### #....# ####.# ####.#");
}

#[test]
fn setting_after_a_statement() {
    small("p1: err;\n[entrance:c(1,1)]")
        .reports(&["5 misplaced-setting"])
        .draws("###### #...## ###### ######")
        .formats_as("[version:1.0]\n[size:4,6]\n[unit:10]\n[entrance:c(1,1)]\np1: err;\n");
}

#[test]
fn short_row() {
    small("r0: wp;\nr1: wppppw;\nr2: wwwwpw;\nr3: wwwwpw;")
        .reports(&["4 short-row"])
        .draws("#.#### #....# ####.# ####.#");
}

#[test]
fn rows_left_out() {
    small("r1: wpppww;")
        .reports(&["2 missing-row"])
        .draws("###### #...## ###### ######");
}

#[test]
fn a_row_overwrites_a_path() {
    small("p1: c(0,1)ddd;\nr1: wwwppw;")
        .reports(&["5 mixed-methods"])
        .draws("#.#### ###..# #.#### #.####");
}

#[test]
fn trail_over_a_wall() {
    small("p1: c(1,1)rr;\nvc: rgb(1:2:3), c(1,1) > c(2,1) > c(3,1);")
        .reports(&["5 visited-wall"])
        .draws("###### #~..## ###### ######");
}

#[test]
fn no_route() {
    small("[entrance:c(1,1)]\n[exit:c(3,5)]\np1: err;")
        .reports(&["5 unsolvable"])
        .draws("###### #...## ###### #####.");
}
