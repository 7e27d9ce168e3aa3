//! What MDL 1.1 adds.

use mdl_core::{Cell, Color, Terrain};

use crate::case::{small, small_1_1};

#[test]
fn paths_and_trails_cross_only_the_edges_that_wrap() {
    small_1_1("[wrap:horizontal]\np1: c(1,1)lll;\nv: p(1,1,2);")
        .reports(&[])
        .draws("###### ~.##.~ ###### ######");
    small_1_1("[wrap:vertical]\np1: c(0,1)u;\nvc: red, c(3,1) > c(0,1);")
        .reports(&[])
        .draws("#~#### ###### ###### #~####");
    small_1_1("[wrap:both]\np1: c(0,0)l(13)u;")
        .reports(&[])
        .draws("...... ###### ###### #####.");
    small_1_1("[wrap:horizontal]\np1: c(0,0)lu;").reports(&["5 out-of-bounds u"]);
    small_1_1("[wrap:vertical]\np1: c(0,0)ul;").reports(&["5 out-of-bounds l"]);
    small_1_1("[wrap:none]\np1: c(0,0)r(5);\nvc: red, c(0,0) > c(0,5);")
        .reports(&["6 broken-chain c(0,5)"]);
}

#[test]
fn a_route_may_cross_an_edge_that_wraps() {
    small_1_1("[entrance:1,0]\n[exit:1,5]\n[wrap:horizontal]").reports(&[]);
    small_1_1("[entrance:1,0]\n[exit:1,5]\n[wrap:vertical]").reports(&["5 unsolvable 1,5"]);
}

#[test]
fn a_diagonal_step_may_not_cut_a_corner() {
    let step = "vc: red, c(0,0) > c(1,1);";
    small_1_1(&format!("[moves:8]\np1: c(0,0)rdl;\n{step}"))
        .reports(&[])
        .draws("~.#### .~#### ###### ######");
    small_1_1(&format!("[moves:8]\np1: c(0,0)rd;\n{step}")).reports(&["6 broken-chain c(1,1)"]);
    small_1_1(&format!("[moves:4]\np1: c(0,0)rdl;\n{step}")).reports(&["6 broken-chain c(1,1)"]);
    small_1_1("[moves:8]\n[entrance:0,0]\n[exit:1,1]").reports(&["6 unsolvable"]);
}

#[test]
fn terrain_has_its_cost_and_colour() {
    let rows = "r0: gGspww;\nr1: wwwwww;\nr2: wwwwww;\nr3: wwwwww;";
    let case = small_1_1(&format!(
        "[terrain:g,9,red]\n[terrain:s,wall,#123]\n[terrain:G,2.5,lime]\n[entrance:0,0]\n{rows}"
    ));
    let maze = case.reports(&["6 duplicate-setting terrain"]).maze();
    let at = |col| maze.terrain(maze.get(Cell::new(0, col)));
    let grass = Terrain::open(2.5)
        .with_symbol('g')
        .with_color(Color::rgb(0, 255, 0));
    assert_eq!(
        [at(0), at(1), at(2)],
        [
            grass,
            grass,
            Terrain::wall()
                .with_symbol('s')
                .with_color(Color::rgb(17, 34, 51))
        ]
    );
}

#[test]
fn all_24_letters_can_be_terrain() {
    let lines: String = ('a'..='z')
        .map(|letter| format!("[terrain:{letter},0,red]\n"))
        .collect();
    let maze = small_1_1(&lines)
        .reports(&["19 invalid-value p", "26 invalid-value w"])
        .maze();
    assert_eq!(maze.terrains().count(), 26);
}

#[test]
fn a_cost_is_a_finite_number_from_zero() {
    for cost in ["-1", "nan", "inf", "1e999", "wal"] {
        small_1_1(&format!("[terrain:g,{cost},red]"))
            .reports(&[&format!("4 invalid-value {cost}")]);
    }
}

#[test]
fn every_exit_is_open_and_one_reached_is_enough() {
    let case = small_1_1("[entrance:0,0]\n[exit:c(3,5),c(0,1)]\np1: xl;").reports(&[]);
    assert_eq!(
        case.draws("..#### ###### ###### ####..").maze().exits(),
        [Cell::new(3, 5), Cell::new(0, 1)]
    );
}

#[test]
fn actors_keep_their_order_and_open_nothing() {
    let case = small_1_1("[actor:speedy,c(1,2)]\n[actor:SPEEDY,0,0]\np1: c(1,2);")
        .reports(&["5 visited-wall 0,0"]);
    let cells: Vec<_> = case
        .maze()
        .actors()
        .iter()
        .map(|actor| actor.cell)
        .collect();
    assert_eq!(cells, [Cell::new(1, 2), Cell::new(0, 0)]);
    small_1_1("[actor:speedy,c(9,2)]\n[actor:nobody,c(0,0)]")
        .reports(&["4 out-of-bounds c(9,2)", "5 invalid-value nobody"]);
}

#[test]
fn it_applies_in_a_1_0_file_with_a_warning() {
    small("[wrap:both]\np1: c(0,0)l;")
        .reports(&["4 needs-version wrap"])
        .draws(".####. ###### ###### ######");
    small("[exit:c(0,0),c(0,1)]").reports(&["4 needs-version c(0,1)"]);
}

#[test]
fn generator_settings_belong_in_configs() {
    small("[algorithm:wilson]\n[seed:42]\n[loops:10]")
        .in_config()
        .reports(&[]);
    small("[seed:42]").reports(&["4 unknown-setting seed"]);
}
