//! Mazes that are made to order, or in a mask.

use std::collections::HashSet;
use std::sync::Arc;

use mdl_core::internal::{
    CustomError, CustomGenerator, Difficulty, Mask, MaskError, Measure, Order, OrderError, Random,
    ShortestRoute, all_cells,
};
use mdl_core::{Carving, Cell, Generator, Maze, TerrainId, seed_from_text};

fn order(route_steps: &str, decisions: &str, longest_decoy: &str) -> Order {
    Order {
        difficulty: None,
        route_steps: route_steps.parse().ok(),
        decisions: decisions.parse().ok(),
        longest_decoy: longest_decoy.parse().ok(),
    }
}

fn of_difficulty(difficulty: Difficulty) -> Order {
    Order {
        difficulty: Some(difficulty),
        ..Order::default()
    }
}

fn make(generator: Generator, order: Order, seed: u64) -> Result<Maze, CustomError> {
    let custom = CustomGenerator {
        order,
        ..CustomGenerator::new(generator)
    };
    custom.generate(seed)
}

fn measure(maze: &Maze, measure: Measure) -> u32 {
    ShortestRoute::find(maze, 1).unwrap().measure(measure)
}

fn draw(maze: &Maze) -> String {
    all_cells(maze)
        .map(|cell| if maze.is_open(cell) { ' ' } else { '#' })
        .collect()
}

#[track_caller]
fn assert_meets(maze: &Maze, order: Order) {
    for (which, range) in [
        (Measure::RouteSteps, order.route_steps),
        (Measure::Decisions, order.decisions),
        (Measure::LongestDecoy, order.longest_decoy),
    ] {
        let value = measure(maze, which);
        assert!(
            range.unwrap_or_default().contains(value),
            "{which:?} is {value} for {order:?}"
        );
    }
}

#[test]
fn far_targets_are_met_by_every_algorithm_and_differ_by_seed() {
    for (side, order) in [
        (21, order("40..44", "", "")),
        (21, order("176..184", "", "")),
        (21, order("", "25..", "")),
        (21, order("", "", "..4")),
        (21, order("", "", "120..")),
        (20, order("80..90", "8..10", "10..14")),
        (101, order("3000..3100", "", "")),
    ] {
        let mut drawings = HashSet::new();
        for (seed, &carving) in (0..12).zip(Carving::ALL.iter().cycle()) {
            let generator = Generator::new(side, side).with_algorithm(carving);
            let maze = make(generator, order, seed).unwrap();
            assert_meets(&maze, order);
            assert!(maze.statistics().is_perfect());
            assert!(drawings.insert(draw(&maze)));
        }
    }
}

#[test]
fn a_reshaped_maze_keeps_the_dead_ends_of_its_kind() {
    for &carving in Carving::ALL {
        let generator = Generator::new(61, 61).with_algorithm(carving);
        let plain = generator.generate().unwrap();
        for difficulty in Difficulty::ALL {
            let maze = make(generator.clone(), of_difficulty(difficulty), 0).unwrap();
            let gap = maze
                .statistics()
                .dead_ends()
                .abs_diff(plain.statistics().dead_ends());
            // Of 900 rooms, a backtracker has about 90 as dead ends, and Prim's about 320.
            assert!(gap <= 45, "{carving:?}, {difficulty:?}: {gap}");
        }
    }
}

#[test]
fn each_difficulty_can_be_had_at_any_size_and_lengthens_the_route() {
    for rows in [3, 4, 5, 7, 8, 11, 20, 21] {
        for cols in [3, 4, 5, 6, 9, 13, 30] {
            let steps = Difficulty::ALL.map(|difficulty| {
                let maze = make(Generator::new(rows, cols), of_difficulty(difficulty), 1).unwrap();
                measure(&maze, Measure::RouteSteps)
            });
            if rows.min(cols) >= 11 {
                assert!(
                    steps[0] < steps[1] && steps[1] < steps[2],
                    "{rows}x{cols}: {steps:?}"
                );
            }
        }
    }
}

/// A plain maze shows that its own measures are possible, so they must never be refused.
#[test]
fn what_some_maze_measures_is_not_called_impossible() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let (rows, cols) = (3 + random.below(12) as u32, 3 + random.below(12) as u32);
        let mut generator =
            Generator::new(rows, cols).with_algorithm(Carving::ALL[random.below(6)]);
        let mut any_cell = || {
            Cell::new(
                random.below(rows as usize) as u32,
                random.below(cols as usize) as u32,
            )
        };
        if seed % 2 == 1 {
            let exits: Vec<Cell> = (0..=seed % 3).map(|_| any_cell()).collect();
            generator = generator.with_entrance(any_cell()).with_exits(&exits);
        }
        let plain = generator.clone().with_seed(seed).generate().unwrap();
        let own = |which| measure(&plain, which).to_string();
        let order = order(
            &own(Measure::RouteSteps),
            &own(Measure::Decisions),
            &own(Measure::LongestDecoy),
        );
        if plain.statistics().is_perfect() {
            assert_eq!(make(generator, order, seed), Ok(plain), "seed {seed}");
        }
    }
}

#[test]
fn ends_off_the_lattice_and_loops_keep_the_target() {
    let order = order("120..140", "6..12", "16..40");
    for seed in 0..12 {
        let generator = Generator::new(24, 25)
            .with_entrance(Cell::new(10, 10))
            .with_exits(&[Cell::new(0, 0)]);
        let perfect = make(generator.clone(), order, seed).unwrap();
        assert_meets(&perfect, order);
        assert!(perfect.statistics().is_perfect());
        let braided = make(generator.with_loops(100), order, seed).unwrap();
        assert_meets(&braided, order);
        assert!(braided.statistics().loops() > 2);
    }
}

#[test]
fn an_impossible_target_names_what_is_possible_and_a_missed_one_what_was_nearest() {
    let error = |order| match make(Generator::new(9, 9), order, 0) {
        Err(CustomError::Order(error)) => error,
        other => panic!("{other:?}"),
    };
    let impossible = |text: &str| OrderError::Impossible(format!("no maze of this size {text}"));
    assert_eq!(
        error(order("40..", "", "")),
        impossible("has a route of at least 40 steps; the possible range is 14..30")
    );
    assert_eq!(
        error(order("20", "", "")),
        impossible(
            "has a route of exactly 20 steps; the possible range is 14..30, 4 apart, so the \
             nearest are 18 and 22"
        )
    );
    assert_eq!(
        error(order("30", "3..", "")),
        impossible("with such a route has at least 3 decisions; the possible range is 0..1")
    );
    assert_eq!(
        error(order("14", "", "..2")),
        OrderError::Missed(
            "found no maze with a route of exactly 14 steps and a longest decoy of at most 2 \
             steps; the nearest had a longest decoy of 4 steps"
                .into()
        )
    );
}

fn mask(rows: &[&str]) -> Result<Arc<Mask>, MaskError> {
    let mut pixels = Maze::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    for cell in all_cells(&pixels) {
        if rows[cell.row as usize].as_bytes()[cell.col as usize] == b'#' {
            pixels.set(cell, TerrainId::PATH);
        }
    }
    Mask::new(pixels).map(Arc::new)
}

const RING: [&str; 5] = [".###.", "#####", "##.##", "#####", ".###."];

fn in_ring(generator: Generator, order: Order) -> CustomGenerator {
    CustomGenerator {
        mask: mask(&RING).ok(),
        order,
        ..CustomGenerator::new(generator)
    }
}

#[test]
fn a_mask_holds_all_that_is_open() {
    for (seed, &carving) in (0..12).zip(Carving::ALL.iter().cycle()) {
        let side = [35, 40][seed as usize % 2];
        let loops = if seed < 6 { 0 } else { 100 };
        let generator = Generator::new(side, side)
            .with_algorithm(carving)
            .with_loops(loops);
        let order = if seed % 3 == 0 {
            Order::default()
        } else {
            of_difficulty(Difficulty::Hard)
        };
        let maze = in_ring(generator, order).generate(seed).unwrap();
        for cell in all_cells(&maze).filter(|&cell| maze.is_open(cell)) {
            let line = RING[(cell.row * 5 / side) as usize];
            assert_eq!(
                line.as_bytes()[(cell.col * 5 / side) as usize],
                b'#',
                "{cell}"
            );
        }
        assert_eq!(maze.statistics().components(), 1);
        assert_eq!(maze.statistics().is_perfect(), loops == 0);
        assert_eq!(
            (maze.entrance().unwrap().row, maze.exits()[0].row),
            (0, side - 1)
        );
    }
}

#[test]
fn a_mask_that_cannot_hold_one_maze_says_why() {
    assert_eq!(mask(&["...."]).unwrap_err(), MaskError::Empty);
    assert_eq!(mask(&["#.#.#"]).unwrap_err(), MaskError::Pieces(3));
    let failure = |rows: &[&str], generator| {
        let custom = CustomGenerator {
            mask: mask(rows).ok(),
            ..CustomGenerator::new(generator)
        };
        custom.generate(0).unwrap_err()
    };
    let dumbbell = [
        "#########",
        "####.####",
        "####.####",
        "####.####",
        "####.####",
    ];
    assert_eq!(
        failure(&dumbbell, Generator::new(5, 9)),
        MaskError::FallsApart(2).into()
    );
    assert_eq!(
        failure(&RING, Generator::new(3, 3)),
        MaskError::TooThin.into()
    );
    let corner = Cell::new(0, 0);
    assert_eq!(
        failure(&RING, Generator::new(35, 35).with_entrance(corner)),
        MaskError::Outside(corner).into()
    );
}

/// These must never change.
#[test]
fn seeds_are_pinned() {
    let mut drawings = String::new();
    for &carving in Carving::ALL {
        let generator = Generator::new(30, 41).with_algorithm(carving);
        for difficulty in Difficulty::ALL {
            drawings += &draw(&make(generator.clone(), of_difficulty(difficulty), 7).unwrap());
        }
        let exact = order("200..210", "12", "40..44");
        drawings += &draw(
            &in_ring(generator.with_loops(30), exact)
                .generate(7)
                .unwrap(),
        );
    }
    assert_eq!(seed_from_text(&drawings), 17_867_496_173_119_244_499);
}
