use std::collections::HashSet;

use mdl_core::internal::reachable_from;
use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId, Wrap};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_region_holds_what_single_steps_reach(
        rows in 1..7u32,
        cols in prop_oneof![1..7u32, 60..70u32, 120..135u32],
        open in prop::collection::vec(prop::bool::weighted(0.7), 6 * 135),
        wrap in select(vec![Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both]),
        moves in select(vec![Moves::Four, Moves::Eight]),
        start in (0..6u32, 0..135u32),
        has_terrain: bool,
    ) {
        let mut maze = Maze::new(rows, cols).unwrap();
        maze.set_wrap(wrap);
        maze.set_moves(moves);
        let ground = if has_terrain {
            maze.add_terrain(Terrain::open(2.0)).unwrap()
        } else {
            TerrainId::PATH
        };
        let cells = || (0..6 * 135).map(|n| Cell::new(n / 135, n % 135));
        for (cell, _) in cells().zip(open).filter(|(_, open)| *open) {
            maze.set(cell, ground);
        }

        let start = Cell::new(start.0 % rows, start.1 % cols);
        let mut todo = vec![start];
        let mut walked = HashSet::new();
        while let Some(cell) = todo.pop() {
            if maze.is_open(cell) && walked.insert(cell) {
                todo.extend(moves.directions().iter().filter_map(|&way| maze.step(cell, way)));
            }
        }

        let region = reachable_from(&maze, start);
        let reached: HashSet<Cell> = cells().filter(|&cell| region.contains(cell)).collect();
        prop_assert_eq!(reached, walked);
    }
}
