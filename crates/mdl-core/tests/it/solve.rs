use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;

use mdl_core::internal::all_cells;
use mdl_core::internal::reachable_from;
use mdl_core::{
    Algorithm, Cell, Direction, Heuristic, Maze, Moves, Route, SolveError, Solver, Terrain,
    TerrainId, Wrap,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// `#` is a wall, a digit its cost, and anything else a plain path.
fn drawn(rows: &[&str]) -> Maze {
    let mut maze = Maze::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    for cell in cells(&maze) {
        let terrain = match rows[cell.row as usize].as_bytes()[cell.col as usize] {
            b'#' => TerrainId::WALL,
            digit @ b'0'..=b'9' => maze
                .add_terrain(Terrain::open((digit - b'0').into()))
                .unwrap(),
            _ => TerrainId::PATH,
        };
        maze.set(cell, terrain);
    }
    maze
}

fn cells(maze: &Maze) -> Vec<Cell> {
    all_cells(maze).collect()
}

fn steps(maze: &Maze, cell: Cell) -> impl Iterator<Item = (Cell, f64)> {
    let cost = |cell| maze.terrain(maze.get(cell)).cost().unwrap();
    maze.moves().directions().iter().filter_map(move |&way| {
        let next = maze.step(cell, way)?;
        Some((
            next,
            (cost(cell) + cost(next)) / 2.0 * if way.is_diagonal() { SQRT_2 } else { 1.0 },
        ))
    })
}

/// The least total to a goal, by relaxing steps until nothing changes.
///
/// It shares no code with the solvers.
fn least(maze: &Maze, start: Cell, goals: &[Cell], price: fn(f64) -> f64) -> Option<f64> {
    let mut totals = HashMap::from([(start, 0.0)]);
    let mut changed = std::collections::VecDeque::from([start]);
    while let Some(cell) = changed.pop_front() {
        for (next, cost) in steps(maze, cell) {
            let total = totals[&cell] + price(cost);
            if totals.get(&next).is_none_or(|&old| total < old) {
                totals.insert(next, total);
                changed.push_back(next);
            }
        }
    }
    goals
        .iter()
        .filter_map(|goal| totals.get(goal).copied())
        .reduce(f64::min)
}

#[track_caller]
fn assert_costs(route: Option<&Route>, expected: Option<f64>) {
    let cost = route.map(Route::cost);
    match (cost, expected) {
        (Some(cost), Some(expected)) => {
            assert!((cost - expected).abs() < 1e-9, "{cost} is not {expected}");
        }
        _ => assert_eq!(cost, expected),
    }
}

#[track_caller]
fn assert_walkable(maze: &Maze, route: &Route, start: Cell, goals: &[Cell]) {
    let cells = route.cells();
    assert!(cells[0] == start && goals.contains(&cells[route.steps()]));
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
    let cost = |pair: &[Cell]| {
        steps(maze, pair[0])
            .find(|&(next, _)| next == pair[1])
            .unwrap()
            .1
    };
    assert_costs(Some(route), Some(cells.windows(2).map(cost).sum()));
}

prop_compose! {
    fn problem()(
        rows in 1..10u32,
        cols in 1..10u32,
        costs in select(vec![
            [1.0; 3], [0.0; 3], [2.5; 3], [0.0, 1.0, 7.0], [0.1, 0.3, 2.0], [3.0, 4.0, 50.0],
        ]),
        kinds in prop::collection::vec(0..4usize, 81),
        wrap in select(vec![Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both]),
        moves in select(vec![Moves::Four, Moves::Eight]),
        ends in prop_oneof![
            4 => prop::collection::vec(any::<Index>(), 2..5),
            1 => prop::collection::vec(any::<Index>(), 40),
        ],
    ) -> (Maze, Cell, Vec<Cell>) {
        let mut maze = Maze::new(rows, cols).unwrap();
        maze.set_wrap(wrap);
        maze.set_moves(moves);
        let terrains = costs.map(|cost| maze.add_terrain(Terrain::open(cost)).unwrap());
        let all = cells(&maze);
        let ends: Vec<Cell> = ends.iter().map(|end| *end.get(&all)).collect();
        for (&cell, kind) in all.iter().zip(kinds) {
            let fallback = if ends.contains(&cell) { terrains[0] } else { TerrainId::WALL };
            maze.set(cell, terrains.get(kind).copied().unwrap_or(fallback));
        }
        (maze, ends[0], ends[1..].to_vec())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_optimal_solvers_find_the_least_cost((maze, start, goals) in problem()) {
        let solver = || Solver::new(&maze);
        let allowed = Heuristic::ALL.iter().filter(|&&heuristic| {
            heuristic != Heuristic::Manhattan || maze.moves() == Moves::Four
        });
        let guided = allowed.map(|&heuristic| solver().with_heuristic(heuristic));
        let expected = least(&maze, start, &goals, |cost| cost);
        for mut solver in guided.chain([solver(), solver().with_algorithm(Algorithm::Dijkstra)]) {
            assert_costs(solver.solve(start, &goals).unwrap().route(), expected);
        }
    }

    #[test]
    fn every_solver_walks_to_a_goal_if_it_can((maze, start, goals) in problem()) {
        let fewest = least(&maze, start, &goals, |_| 1.0);
        for &algorithm in Algorithm::ALL {
            let mut solver = Solver::new(&maze).with_algorithm(algorithm);
            let mut seen = Vec::new();
            let solution = solver.solve_observed(start, &goals, |step| seen.push(step)).unwrap();
            prop_assert_eq!(solution.route().is_some() || solution.gave_up(), fewest.is_some());
            prop_assert!(!solution.gave_up() || algorithm == Algorithm::WallFollower);
            if let Some(route) = solution.route() {
                assert_walkable(&maze, route, start, &goals);
                prop_assert!(algorithm != Algorithm::Bfs || Some(route.steps() as f64) == fewest);
            }

            prop_assert_eq!((seen[0].cell, seen[0].from), (start, None));
            prop_assert_eq!(seen.len() as u64, solution.expanded());
            let is_walker = matches!(algorithm, Algorithm::WallFollower | Algorithm::Tremaux);
            for pair in seen.windows(2) {
                let from = pair[1].from.unwrap();
                prop_assert!(steps(&maze, from).any(|(next, _)| next == pair[1].cell));
                prop_assert!(!is_walker || from == pair[0].cell);
            }
            prop_assert_eq!(solver.solve(start, &goals), Ok(solution));
        }
    }

    #[test]
    fn one_solver_jumps_to_the_least_cost_many_times(
        walls in (0.0..0.4)
            .prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), 100)),
    ) {
        let mut maze = Maze::new(10, 10).unwrap();
        maze.set_moves(Moves::Eight);
        let mut open = Vec::new();
        for (cell, is_wall) in cells(&maze).into_iter().zip(walls) {
            if !is_wall {
                maze.set(cell, TerrainId::PATH);
                open.push(cell);
            }
        }
        let mut jumping = Solver::new(&maze);
        let mut plain = Solver::new(&maze).with_algorithm(Algorithm::Dijkstra);
        for (&start, &goal) in open.iter().step_by(4).zip(open.iter().rev().step_by(3)) {
            let route = jumping.solve(start, &[goal]).unwrap().into_route();
            let expected = plain.solve(start, &[goal]).unwrap().route().map(Route::cost);
            assert_costs(route.as_ref(), expected);
            if let Some(route) = &route {
                assert_walkable(&maze, route, start, &[goal]);
            }
        }
    }

    #[test]
    fn distances_and_statistics_agree_with_single_steps((mut maze, start, goals) in problem()) {
        let distances = maze.distances(&goals);
        let statistics = maze.statistics();
        maze.set_moves(Moves::Four);
        let fewest = least(&maze, start, &goals, |_| 1.0);
        prop_assert_eq!(distances.steps(start).map(f64::from), fewest);
        if let Some(route) = distances.route_from(start) {
            prop_assert!(goals.contains(&route[distances.steps(start).unwrap() as usize]));
            for pair in route.windows(2) {
                prop_assert!(steps(&maze, pair[0]).any(|(next, _)| next == pair[1]));
            }
        }

        let open: Vec<Cell> = cells(&maze).into_iter().filter(|&cell| maze.is_open(cell)).collect();
        let links: Vec<u64> = open.iter().map(|&cell| steps(&maze, cell).count() as u64).collect();
        let firsts = open.iter().filter_map(|&cell| {
            let region = reachable_from(&maze, cell);
            open.iter().find(|&&other| region.contains(other))
        });
        let components = firsts.collect::<HashSet<_>>().len() as u64;
        let all_reach_a_goal = open.iter().all(|&cell| distances.steps(cell).is_some());
        prop_assert_eq!(distances.is_reachable(), all_reach_a_goal);
        prop_assert_eq!(statistics.components(), components);
        let loops = links.iter().sum::<u64>() / 2 + components - open.len() as u64;
        prop_assert_eq!(statistics.loops(), loops);
        let dead_ends = links.iter().filter(|&&count| count == 1).count();
        prop_assert_eq!(statistics.dead_ends(), dead_ends as u64);
        let junctions = links.iter().filter(|&&count| count > 2).count();
        prop_assert_eq!(statistics.junctions(), junctions as u64);
    }
}

#[test]
fn a_wall_follower_circles_an_island_but_finds_the_border() {
    let maze = drawn(&[".....", ".#.#.", ".....", ".#.#.", "....."]);
    let mut solver = Solver::new(&maze).with_algorithm(Algorithm::WallFollower);
    let circled = solver.solve(Cell::new(0, 1), &[Cell::new(2, 2)]).unwrap();
    assert!(circled.route().is_none() && circled.gave_up());
    assert_eq!(
        solver
            .solve(Cell::new(0, 1), &[Cell::new(4, 4)])
            .unwrap()
            .route()
            .map(Route::steps),
        Some(9)
    );
}

#[test]
fn a_route_over_free_cells_does_not_wander() {
    let route = drawn(&["00000"; 5])
        .shortest_route(Cell::new(2, 0), &[Cell::new(2, 4)])
        .unwrap();
    assert_eq!((route.steps(), route.cost()), (4, 0.0));
}

#[test]
fn a_star_goes_straight_across_open_ground() {
    let maze = drawn(&["....."; 5]);
    let expanded = |algorithm| {
        Solver::new(&maze)
            .with_algorithm(algorithm)
            .solve(Cell::new(0, 0), &[Cell::new(4, 4)])
            .unwrap()
            .expanded()
    };
    assert_eq!(
        (expanded(Algorithm::AStar), expanded(Algorithm::Dijkstra)),
        (9, 25)
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let mut maze = drawn(&[".#"]);
    maze.set_moves(Moves::Eight);
    let [open, wall, outside] = [0, 1, 2].map(|col| Cell::new(0, col));
    let mut solver = Solver::new(&maze);
    assert_eq!(
        solver.solve(wall, &[open]),
        Err(SolveError::StartOnWall(wall))
    );
    assert_eq!(
        solver.solve(outside, &[open]),
        Err(SolveError::StartOutside(outside))
    );
    assert_eq!(
        solver.solve(open, &[open, wall]),
        Err(SolveError::GoalOnWall(wall))
    );
    assert_eq!(
        solver.solve(open, &[outside]),
        Err(SolveError::GoalOutside(outside))
    );
    assert_eq!(solver.solve(open, &[]), Err(SolveError::NoGoal));
    assert_eq!(
        solver
            .with_heuristic(Heuristic::Manhattan)
            .solve(open, &[open]),
        Err(SolveError::ManhattanWithDiagonals)
    );
}

#[test]
fn a_tie_goes_to_the_goal_that_is_read_first() {
    let distances = drawn(&["..."]).distances(&[Cell::new(0, 2), Cell::new(0, 0)]);
    assert_eq!(distances.direction(Cell::new(0, 1)), Some(Direction::Left));
}
