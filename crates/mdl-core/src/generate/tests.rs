use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grid::{is_inner, open_neighbours};
use super::*;
use crate::region::reachable_from;

fn cells(rows: u32, cols: u32) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// As A-Maze-ing asks.
fn generate_around(generator: &Generator, closed: &[Cell]) -> Result<Maze, GenerateError> {
    let custom = CustomGenerator {
        closed_rooms: closed.into(),
        min_loops: 2,
        ..CustomGenerator::new(generator.clone())
    };
    Ok(custom.generate(generator.seed).unwrap())
}

fn open_cells(maze: &Maze) -> Vec<Cell> {
    cells(maze.rows(), maze.cols())
        .filter(|&cell| maze.is_open(cell))
        .collect()
}

fn draw(maze: &Maze) -> String {
    let mut text = String::new();
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            let is_open = maze.is_open(Cell::new(row, col));
            text.push(if is_open { ' ' } else { '#' });
        }
        text.push('\n');
    }
    text
}

fn dead_ends(maze: &Maze) -> usize {
    open_cells(maze)
        .into_iter()
        .filter(|&cell| is_inner(maze, cell) && open_neighbours(maze, cell) == 1)
        .count()
}

/// Checks the size, the endpoints and that all is connected, and counts the loops.
#[track_caller]
fn loops_of(generator: &Generator, maze: &Maze) -> usize {
    assert_eq!((maze.rows(), maze.cols()), (generator.rows, generator.cols));
    let (open, entrance) = (open_cells(maze), maze.entrance().unwrap());
    let reached = reachable_from(maze, entrance);
    let mut wanted = open.iter().chain(maze.exits()).chain([&entrance]);
    assert!(
        wanted.all(|&cell| maze.is_open(cell) && reached.contains(cell)),
        "{generator:?}\n{}",
        draw(maze)
    );
    open.iter()
        .map(|&cell| open_neighbours(maze, cell))
        .sum::<usize>()
        / 2
        + 1
        - open.len()
}

#[track_caller]
fn perfect(generator: &Generator) -> Maze {
    let maze = generator.generate().unwrap();
    assert_eq!(
        loops_of(generator, &maze),
        0,
        "{generator:?}\n{}",
        draw(&maze)
    );
    maze
}

#[test]
fn every_algorithm_fills_every_size_with_a_tree() {
    for &carving in Carving::ALL {
        for Cell {
            row: rows,
            col: cols,
        } in cells(17, 17).filter(|size| size.row >= 3 && size.col >= 3)
        {
            let maze = perfect(
                &Generator::new(rows, cols)
                    .with_algorithm(carving)
                    .with_seed((rows * cols).into()),
            );
            let (gaps, inner): (Vec<_>, Vec<_>) = open_cells(&maze)
                .into_iter()
                .partition(|&at| !is_inner(&maze, at));
            assert_eq!(
                gaps,
                [Cell::new(0, 1), Cell::new(rows - 1, cols - 2)],
                "\n{}",
                draw(&maze)
            );
            assert!(
                inner.len() as u32 >= (rows - 1) / 2 * ((cols - 1) / 2) * 2 - 1,
                "\n{}",
                draw(&maze)
            );
        }
    }
}

#[test]
fn any_two_endpoints_of_a_small_maze_keep_it_a_tree() {
    for (rows, cols) in [
        (3, 3),
        (3, 4),
        (4, 4),
        (4, 7),
        (5, 5),
        (6, 5),
        (6, 6),
        (7, 8),
    ] {
        let pairs = cells(rows, cols)
            .flat_map(|entrance| cells(rows, cols).map(move |exit| (entrance, exit)));
        for (seed, (entrance, exit)) in (0..).zip(pairs) {
            let maze = perfect(
                &Generator::new(rows, cols)
                    .with_seed(seed)
                    .with_entrance(entrance)
                    .with_exits(&[exit]),
            );
            assert_eq!(
                (maze.entrance(), maze.exits()),
                (Some(entrance), &[exit][..])
            );
        }
    }
}

#[test]
fn a_missing_endpoint_goes_opposite_the_given_one() {
    assert_eq!(
        perfect(&Generator::new(9, 9).with_entrance(Cell::new(8, 7))).exits(),
        [Cell::new(0, 1)]
    );
    assert_eq!(
        perfect(&Generator::new(9, 9).with_exits(&[Cell::new(0, 1)])).entrance(),
        Some(Cell::new(8, 7))
    );
}

#[test]
fn impossible_mazes_are_refused() {
    assert_eq!(
        Generator::new(2, 9).generate(),
        Err(GenerateError::TooSmall)
    );
    assert_eq!(
        Generator::new(u32::MAX, 9).generate(),
        Err(MazeError::TooManyCells.into())
    );
    let outside = Cell::new(5, 0);
    assert_eq!(
        Generator::new(5, 5).with_exits(&[outside]).generate(),
        Err(GenerateError::Outside(outside))
    );
}

/// Users publish seeds. If this fails, mend the code and not the numbers.
#[test]
fn a_seed_gives_the_same_maze_forever() {
    let fingerprint = |carving| {
        let odd = Generator::new(31, 41).with_algorithm(carving).with_seed(42);
        let even = Generator::new(30, 40)
            .with_algorithm(carving)
            .with_seed(u64::MAX)
            .with_loops(30);
        let even = even
            .with_entrance(Cell::new(0, 0))
            .with_exits(&[Cell::new(2, 2), Cell::new(15, 20)]);
        let around = generate_around(&odd.clone().with_loops(100), &[Cell::new(5, 5)]);
        seed_from_text(
            &[odd.generate(), even.generate(), around]
                .map(|maze| draw(&maze.unwrap()))
                .concat(),
        )
    };
    let pinned: [u64; 6] = [
        8108068722884472798,
        18085503344036315841,
        12952883835369978018,
        10681706348123988313,
        15323377735587037172,
        12369774852391015379,
    ];
    assert_eq!(
        Carving::ALL
            .iter()
            .copied()
            .map(fingerprint)
            .collect::<Vec<_>>(),
        pinned
    );
}

/// With a large bound many numbers are rejected, which the small mazes here would seldom show.
#[test]
fn draws_follow_lemires_method_forever() {
    use rand::{Rng, SeedableRng};

    for bound in [1, 3, 100, 1 << 27, 3_000_000_000_u32] {
        let mut stream = rand::rngs::ChaCha8Rng::from_seed([0; 32]);
        let mut random = Random::new(0);
        for _ in 0..1000 {
            let product = u64::from(stream.next_u32()) * u64::from(bound);
            let is_accepted = product as u32 >= bound.wrapping_neg() % bound;
            if is_accepted {
                assert_eq!(random.below(bound as usize) as u64, product >> 32);
            }
        }
    }
}

/// In narrow mazes, Wilson's walks keep meeting the edge. Many exits are dug one after another.
#[test]
fn a_seed_gives_the_same_strip_forever() {
    let fingerprint = |(rows, cols)| {
        let generator = Generator::new(rows, cols)
            .with_algorithm(Carving::Wilson)
            .with_seed(7)
            .with_loops(10);
        let exits: Vec<Cell> = (1..=20)
            .map(|n| Cell::new(n * (rows - 1) / 20, n * (cols - 1) / 20))
            .collect();
        seed_from_text(&draw(
            &generator
                .with_entrance(Cell::new(0, 0))
                .with_exits(&exits)
                .generate()
                .unwrap(),
        ))
    };
    assert_eq!(
        [(5, 601), (601, 5), (8, 400)].map(fingerprint),
        [
            8490883679334256550,
            5861191930534779036,
            3474145691764946104
        ]
    );
}

#[test]
fn only_a_long_blind_walk_is_too_slow() {
    for (width, length, is_slow) in [
        (5, 50_000, false),
        (5, 50_001, true),
        (1001, 50_001, true),
        (4, 400_001, false),
    ] {
        for &carving in Carving::ALL {
            let is_refused = is_slow && carving == Carving::Wilson;
            assert_eq!(check_speed(carving, width, length).is_err(), is_refused);
            assert_eq!(check_speed(carving, length, width).is_err(), is_refused);
        }
    }
}

fn generators(sides: impl Strategy<Value = u32> + Clone) -> impl Strategy<Value = Generator> {
    (
        sides.clone(),
        sides,
        prop::sample::select(Carving::ALL),
        any::<u64>(),
    )
        .prop_map(|(rows, cols, carving, seed)| {
            Generator::new(rows, cols)
                .with_algorithm(carving)
                .with_seed(seed)
        })
}

fn place(generator: &Generator, (row, col): (u32, u32)) -> Cell {
    Cell::new(row % generator.rows, col % generator.cols)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn endpoints_anywhere_cost_the_maze_few_cells(
        generator in generators(9..30_u32),
        ends: [(u32, u32); 2],
    ) {
        let [entrance, exit] = ends.map(|end| place(&generator, end));
        let plain = open_cells(&perfect(&generator)).len();
        let maze = perfect(&generator.with_entrance(entrance).with_exits(&[exit]));
        prop_assert!(open_cells(&maze).len() + 10 >= plain, "\n{}", draw(&maze));
    }

    #[test]
    fn any_number_of_cells_is_connected(
        generator in generators(3..14_u32),
        places: Vec<(u32, u32)>,
        loops in 0..2_u32,
    ) {
        let open: Vec<Cell> = places.into_iter().map(|at| place(&generator, at)).collect();
        let generator = generator.with_loops(100 * loops);
        let custom = CustomGenerator {
            open_cells: open.clone(),
            ..CustomGenerator::new(generator.clone())
        };
        let maze = custom.generate(generator.seed).unwrap();
        prop_assert!(open.iter().all(|&cell| maze.is_open(cell)));
        loops_of(&generator, &maze);
    }

    #[test]
    fn loops_open_their_share_of_dead_ends(
        generator in generators(9..30_u32),
        percent in 1..=100_u32,
    ) {
        let before = dead_ends(&perfect(&generator));
        let share = (before * percent as usize).div_ceil(100);
        let generator = generator.with_loops(percent);
        let maze = generator.generate().unwrap();
        prop_assert!(dead_ends(&maze) <= before - share, "\n{}", draw(&maze));
        prop_assert!((share.div_ceil(2)..=share).contains(&loops_of(&generator, &maze)));
    }

    #[test]
    fn braided_rooms_have_two_loops_and_no_hall(
        generator in generators((3..7_u32).prop_map(|rooms| 2 * rooms + 1)),
    ) {
        let generator = generator
            .with_loops(100)
            .with_entrance(Cell::new(1, 1))
            .with_exits(&[Cell::new(1, 3)]);
        let maze = generate_around(&generator, &[]).unwrap();
        prop_assert!(loops_of(&generator, &maze) >= 2, "\n{}", draw(&maze));
        prop_assert!(dead_ends(&maze) <= 2, "\n{}", draw(&maze));
        let is_room = |cell: &Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
        for corner in open_cells(&maze).into_iter().filter(is_room) {
            let open = cells(5, 5)
                .filter(|at| maze.is_open(Cell::new(corner.row + at.row, corner.col + at.col)));
            prop_assert!(open.count() < 21, "\n{}", draw(&maze));
        }
    }
}
