//! The measures against plain searches that follow their definitions word for word.

use std::collections::{HashMap, VecDeque};

use mdl_core::internal::{Measure, Random, ShortestRoute, all_cells};
use mdl_core::{Algorithm, Carving, Cell, Generator, Maze, Moves, Solver, TerrainId, Wrap};

fn neighbours(maze: &Maze, cell: Cell) -> Vec<Cell> {
    let sides = Moves::Four.directions().iter();
    sides.filter_map(|&side| maze.step(cell, side)).collect()
}

fn steps_from(maze: &Maze, starts: &[Cell]) -> HashMap<Cell, u32> {
    let mut queue: VecDeque<Cell> = starts
        .iter()
        .copied()
        .filter(|&cell| maze.is_open(cell))
        .collect();
    let mut steps: HashMap<Cell, u32> = queue.iter().map(|&cell| (cell, 0)).collect();
    while let Some(cell) = queue.pop_front() {
        for next in neighbours(maze, cell) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

fn fewest_steps(maze: &Maze) -> Option<u32> {
    let steps = steps_from(maze, &[maze.entrance().unwrap()]);
    maze.exits()
        .iter()
        .filter_map(|exit| steps.get(exit).copied())
        .min()
}

/// A generated maze with loops, or a field of scattered walls, with any ends.
fn random_maze(seed: u64) -> Maze {
    let mut random = Random::new(seed);
    let (rows, cols) = (3 + random.below(12) as u32, 3 + random.below(12) as u32);
    let generator = Generator::new(rows, cols)
        .with_algorithm(Carving::ALL[random.below(Carving::ALL.len())])
        .with_loops([0, 30, 100][random.below(3)]);
    let mut maze = generator.with_seed(seed).generate().unwrap();
    if random.chance(50) {
        for cell in all_cells(&maze) {
            let is_open = random.chance(68);
            maze.set(
                cell,
                if is_open {
                    TerrainId::PATH
                } else {
                    TerrainId::WALL
                },
            );
        }
    }
    maze.set_wrap([Wrap::None, Wrap::None, Wrap::Horizontal, Wrap::Both][random.below(4)]);
    let open: Vec<Cell> = all_cells(&maze)
        .filter(|&cell| maze.is_open(cell))
        .collect();
    let exit_count = 1 + random.below(3);
    let mut any_cell = || open[random.below(open.len())];
    maze.set_entrance(Some(any_cell()));
    maze.set_exits((0..exit_count).map(|_| any_cell()).collect());
    maze
}

#[test]
fn the_measures_agree_with_a_plain_oracle() {
    let mut with_a_way_round = 0;
    for seed in 0..1500 {
        let maze = random_maze(seed);
        let start = maze.entrance().unwrap();
        let Some(route) = ShortestRoute::find(&maze, 1) else {
            assert_eq!(fewest_steps(&maze), None, "seed {seed}");
            continue;
        };
        let cells = &route.cells()[..];
        let mut solver = Solver::new(&maze).with_algorithm(Algorithm::Bfs);
        let solved = solver.solve(start, maze.exits()).unwrap();
        assert_eq!(cells, solved.route().unwrap().cells(), "seed {seed}");
        let along = ShortestRoute::along(&maze, start, 1, &maze.distances(maze.exits()));
        assert_eq!(cells, along.unwrap().cells(), "seed {seed}");

        let mut headings: Vec<_> = cells
            .windows(2)
            .map(|step| maze.direction(step[0], step[1]))
            .collect();
        headings.dedup();
        let leads_off = |cell: &&Cell| {
            neighbours(&maze, **cell)
                .iter()
                .any(|next| !cells.contains(next))
        };
        let cuts_all_routes = |cell: &Cell| {
            let mut walled = maze.clone();
            walled.set(*cell, TerrainId::WALL);
            fewest_steps(&walled).is_none()
        };
        let chokepoints: Vec<Cell> = cells.iter().copied().filter(cuts_all_routes).collect();
        assert_eq!(
            route.chokepoints().collect::<Vec<_>>(),
            chokepoints,
            "seed {seed}"
        );
        with_a_way_round += usize::from(chokepoints.len() < cells.len());

        for (measure, expected) in [
            (Measure::RouteSteps, fewest_steps(&maze).unwrap()),
            (Measure::Turns, headings.len().saturating_sub(1) as u32),
            (
                Measure::Decisions,
                cells[..cells.len() - 1].iter().filter(leads_off).count() as u32,
            ),
            (
                Measure::LongestDecoy,
                steps_from(&maze, cells).into_values().max().unwrap(),
            ),
            (Measure::Chokepoints, chokepoints.len() as u32),
        ] {
            assert_eq!(route.measure(measure), expected, "{measure:?}, seed {seed}");
        }
    }
    assert!(with_a_way_round > 500, "{with_a_way_round}");
}
