use mdl_compiler::Figure;
use mdl_core::internal::all_cells;
use mdl_core::{Cell, Maze, Moves, Terrain, TerrainId, Wrap};
use mdl_formats::internal::{RunKind, read_run};
use mdl_formats::{Format, read_as, write};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{MATRIX, SAMPLES, check, read};

/// What a solver's script or a data frame writes.
const TABLES: [&str; 3] = [
    ",0,1\n0,1,0\n1,2,0\n",
    "row,col\n1,0\n2,0\n",
    "[{'x': 0, 'y': 1},\n(2, 0)]",
];

fn cells(maze: &Maze) -> Vec<Cell> {
    all_cells(maze).collect()
}

/// A maze of the kind that the format holds.
fn maze_for(format: Format, rows: u32, cols: u32, draws: &[u8]) -> Maze {
    let (rows, cols) = if format.counts_rooms() {
        (2 * rows + 1, 2 * cols + 1)
    } else {
        (rows, cols)
    };
    let mut maze = Maze::new(rows, cols).unwrap();
    let costly = [0.0, 2.5].map(|cost| maze.add_terrain(Terrain::open(cost)).unwrap());
    for (cell, &draw) in cells(&maze).into_iter().zip(draws) {
        let terrain = match format {
            Format::Terrain => [TerrainId::PATH, costly[0], costly[1]][usize::from(draw % 3)],
            _ if format.counts_rooms() && cell.row % 2 == 0 && cell.col % 2 == 0 => TerrainId::WALL,
            _ if format.counts_rooms() && cell.row % 2 == 1 && cell.col % 2 == 1 => TerrainId::PATH,
            // An open side for each room, as `hex` makes a wall of a closed one.
            Format::Hex if cell.row % 4 == 2 || (cell.row == 0 || cell.row == rows - 1) => {
                TerrainId::PATH
            }
            _ if draw % 3 == 0 => TerrainId::WALL,
            _ => TerrainId::PATH,
        };
        maze.set(cell, terrain);
    }
    let edge = u32::from(format.counts_rooms());
    let (start, goal) = (
        Cell::new(edge, edge),
        Cell::new(rows - 1 - edge, cols - 1 - edge),
    );
    maze.set(start, TerrainId::PATH);
    maze.set(goal, TerrainId::PATH);
    maze.set_entrance(Some(start));
    maze.set_exits(vec![goal]);
    maze.set_wrap(if format == Format::Wrap {
        Wrap::Both
    } else {
        Wrap::None
    });
    maze.set_moves(if matches!(format, Format::Terrain | Format::MovingAi) {
        Moves::Eight
    } else {
        Moves::Four
    });
    maze
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn there_and_back_keeps_the_maze_and_its_best_cost(
        (own, _) in prop::sample::select(SAMPLES.to_vec()),
        other in prop::sample::select(Format::ALL),
        (rows, cols) in (1..6_u32, 1..6_u32),
        draws in prop::collection::vec(any::<u8>(), 121),
    ) {
        let maze = maze_for(own, rows, cols, &draws);
        let (start, goals) = (maze.entrance().unwrap(), maze.exits().to_vec());
        let essence = |maze: &Maze| {
            let costs: Vec<_> = cells(maze).into_iter().map(|cell| maze.terrain(maze.get(cell)).cost()).collect();
            (maze.cols(), costs, maze.shortest_route(start, &goals).map(|route| (route.cost() * 1e6).round()))
        };
        let mut figure = Figure::new(maze.clone());
        for format in [own, Format::Mdl, other, own] {
            let written = write(&figure, format);
            prop_assert!(written.is_ok() || ![own, Format::Mdl].contains(&format) || other != own, "{written:?}");
            // What is said to be dropped may change the maze; nothing else may.
            let Some(written) = written.ok().filter(|written| format == own || written.dropped().is_empty()) else { break };
            figure = read_as(written.text().as_bytes(), format).unwrap().into_figure();
            prop_assert_eq!(essence(figure.maze()), essence(&maze), "{}", written.text());
            prop_assert_eq!(read(written.text()).maze().clone(), figure.maze().clone());
        }
    }

    #[test]
    fn no_bytes_panic_a_reader(
        text in prop::sample::select([&SAMPLES.map(|(_, text)| text)[..], &TABLES].concat()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[-0-9a-fNESG,=#/|o+ \n\"':;{}é\u{a0}\u{2212}]{0,3}|9{20}|.{2}"), 1..4),
        noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, length, new) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), new.bytes());
        }
        for from in Format::ALL.iter().copied().map(Some).chain([None]) {
            check(&bytes, from);
            check(&noise, from);
        }
        _ = read_run(&String::from_utf8_lossy(&bytes), read(MATRIX).maze(), RunKind::Trail);
    }
}
