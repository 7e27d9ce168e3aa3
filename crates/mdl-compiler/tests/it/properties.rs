//! What holds for any text.

use mdl_compiler::Diagnostic;
use mdl_core::{Cell, Direction};
use mdl_syntax::Source;
use mdl_syntax::code::Code;
use mdl_syntax::moves::MOVES;
use mdl_syntax::settings::Key;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::case::{file, small_1_1};

fn token() -> impl Strategy<Value = &'static str> + Clone {
    let tokens = "[|]|:|;|,|(|)|>|\"|\\|//|/|#| |\t|\u{a0}|\u{feff}|\n|\r|\r\n|é|🐭|\
        r|p|v|vc|c|e|x|l|U|d|w|g|rgb|red|0|1|2|-1|+|4294967296|99999999999999999999|\
        p1:|r0:|v: p(1,|c(1,1)|p(1,1)|r(0)|size|exit|[version:1.1]|[size:3,3]\n";
    select(tokens.split('|').collect::<Vec<_>>())
}

/// Valid lines in any order, with a few tokens put in or written over.
fn mutated() -> impl Strategy<Value = String> {
    let examples = Code::ALL
        .iter()
        .filter(|&&code| code.is_mdl() && code != Code::TooLarge)
        .flat_map(|code| code.info().wrong.lines().skip(3));
    let settings = Key::ALL
        .iter()
        .map(|key| format!("[{}:{}]", key.name(), key.info().example));
    let others = [
        "",
        "// note",
        " # note ",
        "v: p(1,0,1,RGB(1,2,3)); // why",
        "p3: xlllll u(0);",
        "[placeholder-char:a\\]",
    ];
    let lines: Vec<String> = examples
        .chain(others.repeat(4))
        .map(String::from)
        .chain(settings)
        .collect();
    let changes = prop::collection::vec((any::<Index>(), 0..3_usize, token()), 0..4);
    (prop::collection::vec(select(lines), 0..12), changes).prop_map(|(lines, changes)| {
        let mut text = format!("[size:3,5]\n[version:1.0]\n{}", lines.join("\n"));
        for (at, length, token) in changes {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), token);
        }
        text
    })
}

fn text() -> impl Strategy<Value = String> {
    let soup = prop::collection::vec(token(), 0..30).prop_map(|tokens| tokens.concat());
    prop_oneof![1 => soup, 3 => mutated()]
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The comments and the lines that do not parse, sorted.
fn untouchable(source: &Source) -> Vec<&str> {
    let lines = source.numbered().map(|(_, line)| line);
    let mut kept: Vec<_> = lines
        .filter_map(|line| {
            if line.error.is_some() {
                Some(&*line.text)
            } else {
                Some(line.slice(line.comment()?))
            }
        })
        .collect();
    kept.sort_unstable();
    kept
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_checked_with_spans_inside_it(text in text()) {
        let portable = file(&text).asking_for(Code::NotPortable);
        for case in [file(&text), portable, file(&text).in_config()] {
            let analysis = case.analysis();
            prop_assert!(analysis.figure.is_some() || analysis.findings.errors > 0);
            for found in &analysis.findings.diagnostics {
                let related = found.related().iter().map(|related| related.location);
                let mut places = related.chain([found.location()]);
                prop_assert!(places.all(|at| case.text_at(at).len() as u32 == at.end - at.start));
                prop_assert!(!found.message().contains(char::is_control));
            }
        }
    }

    #[test]
    fn formatting_is_stable_and_loses_nothing(text in text()) {
        let before = file(&text);
        let after = before.formatted();
        prop_assert_eq!(after.formatted().source.to_string(), after.source.to_string());
        prop_assert_eq!(untouchable(&before.source), untouchable(&after.source));
        let (before, after) = (before.analysis(), after.analysis());
        let errors = |found: &[Diagnostic]| {
            let names = found.iter().map(Diagnostic::code);
            let mut codes: Vec<_> = names.filter_map(Code::from_name).collect();
            codes.retain(|code| code.is_error());
            codes.sort_by_key(|code| code.name());
            codes
        };
        prop_assert_eq!(errors(&before.findings.diagnostics), errors(&after.findings.diagnostics));
        prop_assert_eq!(format!("{:?}", before.figure), format!("{:?}", after.figure));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// A move of no steps keeps a path from being packed.
    #[test]
    fn packed_paths_are_checked_like_any_other(
        paths in prop::collection::vec(
            (any::<Index>(), 0..40, "([lurd]|[lurd]\\(([1-9]|32|63|64)\\)){0,6}"),
            1..8,
        ),
        wrap in select(&["none", "both"][..]),
        start in select(&["c(1,1)", "c(70,70)"][..]),
    ) {
        let checked = |ending: &str| {
            let mut text = format!("[version:1.1]\n[size:140,140]\n[unit:1]\n[wrap:{wrap}]\n");
            text += &format!("p0: {start}r(30)d(34){ending};\n");
            for (number, (parent, index, moves)) in (1..).zip(&paths) {
                let parent = parent.index(number);
                text += &format!("p{number}: p({parent},{index}){moves}{ending};\n");
            }
            let analysis = file(&text).analysis();
            (analysis.maze().unwrap().clone(), analysis.findings.diagnostics)
        };
        prop_assert_eq!(checked(""), checked("r(0)"));
    }

    /// Paths that grow from the entrance are judged without a search where that is safe.
    #[test]
    fn forks_are_unsolvable_only_without_a_route(
        forks in prop::collection::vec((any::<Index>(), 0..2, "[lurd]{1,2}"), 0..4),
        exits in prop::collection::vec((5..12, 5..12), 1..3),
    ) {
        let exits: Vec<_> = exits.iter().map(|(row, col)| format!("c({row},{col})")).collect();
        let mut text = String::from("[version:1.1]\n[size:20,20]\n[unit:1]\n[entrance:c(8,8)]\n");
        text += &format!("[exit:{}]\np0: er;\n", exits.join(","));
        for (number, (parent, index, moves)) in (1..).zip(&forks) {
            text += &format!("p{number}: p({},{index}){moves};\n", parent.index(number));
        }
        let analysis = file(&text).analysis();
        let maze = analysis.maze().unwrap();
        prop_assert!(!analysis.findings.has_faults(), "{:?}", analysis.findings);
        let has_route = maze.shortest_route(Cell::new(8, 8), maze.exits()).is_some();
        prop_assert_eq!(analysis.findings.count(Code::Unsolvable) == 0, has_route, "{}", text);
    }

    /// An upper-case `C` keeps a cell from the quick scanner.
    #[test]
    fn plain_cells_are_parsed_like_any_other(
        cells in "(c\\(-?[0-9]{1,20},[0-9]\\) ?[>,] ?|c\\(1,2\\) > |c\\(1,2\\), |[c(1,)> ;]){0,8}",
        label in select(&["vc", "vs"][..]),
    ) {
        let parsed = |cells: &str| {
            let source = Source::parse(&format!("{label}: red, {cells}c(3,4);"));
            (source.lines()[0].item.clone(), source.lines()[0].error.clone())
        };
        prop_assert_eq!(parsed(&cells), parsed(&cells.to_uppercase()));
    }

    #[test]
    fn the_walker_agrees_with_taking_each_step(
        moves in prop::collection::vec((select(&MOVES[..]), select(&[0, 0, 1, 2, 9][..])), 0..200),
        wraps: bool,
        ends: [Index; 2],
    ) {
        let written: String =
            moves.iter().map(|((letter, ..), count)| format!("{letter}({count}) ")).collect();
        let case = if wraps {
            small_1_1(&format!("[wrap:both]\np1: c(2,3){written};"))
        } else {
            file(&format!("[size:60,60]\np1: c(30,30){written};"))
        };
        let analysis = case.analysis();
        let walker = analysis.walker(&case.source).unwrap();
        let path = analysis.paths.get(1).unwrap();

        let steps: Vec<Direction> =
            moves.iter().flat_map(|&((_, way, _), count)| vec![way; count]).collect();
        let mut cells = vec![if wraps { Cell::new(2, 3) } else { Cell::new(30, 30) }];
        for &way in &steps {
            let Some(next) = walker.maze.offset(cells[cells.len() - 1], way, 1) else { break };
            cells.push(next);
        }
        for index in 0..=cells.len() {
            prop_assert_eq!(walker.cell(path, index as i64), cells.get(index).copied());
        }
        let [a, b] = ends.map(|end| end.index(cells.len()));
        let (from, to) = (a.min(b), a.max(b));
        let runs = walker.runs(path, from as u32, to as u32);
        let walked: Vec<_> = runs.flat_map(|(way, count)| vec![way; count as usize]).collect();
        prop_assert_eq!(walked, &steps[from..to]);
    }
}
