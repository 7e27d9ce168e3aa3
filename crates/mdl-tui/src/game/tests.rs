use std::time::Duration;

use mdl_core::internal::Random;
use mdl_core::{Actor, ActorKind, Cell, Maze, Terrain, TerrainId};

use super::rules::{Refusal, Round};
use super::walker::{Feat, Walker, cells_apart};
use super::{GameScreen, level};
use crate::Screen;
use ratatui::{Terminal, backend::TestBackend, crossterm::event::KeyCode};

/// `#` is a wall, `X` a strong one, `C` a castle and `@` the character.
fn drawn(kind: ActorKind, rows: &[&str]) -> Maze {
    let mut maze = Maze::new(rows.len() as u32, rows[0].len() as u32).unwrap();
    let strong = maze.add_terrain(Terrain::wall()).unwrap();
    for (row, line) in (0..).zip(rows) {
        for (col, letter) in (0..).zip(line.chars()) {
            let cell = Cell::new(row, col);
            maze.set(cell, TerrainId::PATH);
            match letter {
                '#' => maze.set(cell, TerrainId::WALL),
                'X' => maze.set(cell, strong),
                'C' => maze.set_exits([maze.exits(), &[cell]].concat()),
                '@' => maze.set_actors(vec![Actor::new(kind, cell)]),
                _ => {}
            }
        }
    }
    maze
}

fn corridor(kind: ActorKind, steps: usize) -> Maze {
    drawn(kind, &[&format!("@{}C", ".".repeat(steps - 1))])
}

fn played_out(level: &Maze, seed: u64) -> Round {
    let mut round = Round::new(level, seed);
    round.advance(Duration::from_secs(100_000));
    assert!(round.arrived().is_some());
    round
}

/// The character after each of its steps to the castle.
fn walk(level: &Maze, seed: u64) -> Vec<Walker> {
    let distances = level.distances(level.exits());
    let mut random = Random::new(seed);
    let mut walker = Walker::new(level.actors()[0]);
    let mut steps = Vec::new();
    while distances.steps(walker.cell) != Some(0) {
        walker.step(level, &distances, &mut random);
        steps.push(walker.clone());
    }
    steps
}

/// The character after its first step, in 4000 tries.
fn first_steps(level: &Maze) -> Vec<Walker> {
    let distances = level.distances(level.exits());
    let mut random = Random::new(1);
    let mut walkers = vec![Walker::new(level.actors()[0]); 4000];
    for walker in &mut walkers {
        walker.step(level, &distances, &mut random);
    }
    walkers
}

#[track_caller]
fn assert_share(walkers: &[Walker], feat: Feat, percent: f64) {
    let share = 100.0 * walkers.iter().filter(|walker| walker.feat == feat).count() as f64
        / walkers.len() as f64;
    assert!(
        (share - percent).abs() < 2.0,
        "{feat:?} in {share}% of the steps"
    );
}

#[test]
fn the_score_is_the_time_until_one_arrives() {
    assert_eq!(
        played_out(&corridor(ActorKind::Parkour, 7), 0).score(),
        Duration::from_secs(7)
    );
}

#[test]
fn speedy_is_75_percent_faster() {
    assert_eq!(
        played_out(&corridor(ActorKind::Speedy, 7), 0).score(),
        Duration::from_secs(4)
    );
}

#[test]
fn accelerator_gains_a_fifth_one_step_in_ten_up_to_80_percent() {
    let level = corridor(ActorKind::Accelerator, 300);
    assert_share(&first_steps(&level), Feat::Accelerated, 10.0);
    let mut speeds: Vec<_> = walk(&level, 1)
        .iter()
        .map(|walker| walker.speed)
        .filter(|&speed| speed > 100)
        .collect();
    speeds.dedup();
    assert_eq!(speeds, [120, 140, 160, 180]);
    assert!((167..200).contains(&played_out(&level, 1).score().as_secs()));
}

#[test]
fn parkour_jumps_after_every_five_steps() {
    let rows = [
        "@...........",
        "###########.",
        "............",
        ".###########",
        "...........C",
    ];
    let jumps = |rows: &[&str]| {
        let steps = (1..).zip(walk(&drawn(ActorKind::Parkour, rows), 0));
        steps
            .filter(|(_, walker)| walker.feat == Feat::Jumped)
            .map(|(n, walker)| (n, walker.cell))
            .collect::<Vec<_>>()
    };
    assert_eq!(jumps(&rows), [(6, Cell::new(2, 5))]);
    let wider = [
        ".@..............",
        "###############.",
        "................",
        ".###############",
        "...............C",
    ];
    assert_eq!(jumps(&wider), [(6, Cell::new(2, 6)), (12, Cell::new(4, 1))]);
}

#[test]
fn parkour_lands_more_than_five_steps_from_a_castle_and_clears_one_wall_only() {
    let landing = |rows: &[&str]| {
        let steps = walk(&drawn(ActorKind::Parkour, rows), 0);
        steps
            .iter()
            .find(|walker| walker.feat == Feat::Jumped)
            .map(|walker| walker.cell)
    };
    assert_eq!(
        landing(&["@.........", "#########.", "C........."]),
        Some(Cell::new(2, 6))
    );
    assert_eq!(
        landing(&["@.........", "#########.", "#########.", "C........."]),
        None
    );
}

#[test]
fn teleporter_jumps_one_step_in_five_to_far_cells_that_reach_a_castle() {
    let walkers = first_steps(&drawn(ActorKind::Teleporter, &["..#.......@............C"]));
    assert_share(&walkers, Feat::Teleported, 20.0);
    let jumped = walkers
        .iter()
        .filter(|walker| walker.feat == Feat::Teleported);
    let cols: std::collections::BTreeSet<_> = jumped.map(|walker| walker.cell.col).collect();
    assert_eq!(Vec::from_iter(cols), [3, 4, 5, 15, 16, 17, 18]);
}

#[test]
fn teleporter_with_nowhere_to_go_shivers() {
    let walkers = first_steps(&corridor(ActorKind::Teleporter, 8));
    assert_share(&walkers, Feat::Shivered, 20.0);
    assert!(
        walkers
            .iter()
            .all(|walker| walker.cell.col == u32::from(walker.feat != Feat::Shivered))
    );
}

#[test]
fn scatterbrain_takes_another_open_way_one_step_in_four() {
    let walkers = first_steps(&drawn(ActorKind::Scatterbrain, &["#.##", ".@.C", "####"]));
    assert_share(&walkers, Feat::Strayed, 25.0);
    let ends: std::collections::BTreeSet<_> = walkers
        .iter()
        .map(|walker| {
            (
                walker.cell.row,
                walker.cell.col,
                walker.feat == Feat::Strayed,
            )
        })
        .collect();
    assert_eq!(
        Vec::from_iter(ends),
        [(0, 1, true), (1, 0, true), (1, 2, false)]
    );
    assert!(
        first_steps(&corridor(ActorKind::Scatterbrain, 3))
            .iter()
            .all(|walker| walker.cell.col == 1)
    );
}

#[test]
fn walls_change_the_route_and_refusals_change_nothing() {
    let level = drawn(ActorKind::Parkour, &["@.C", "...", "X##"]);
    let mut round = Round::new(&level, 0);
    assert_eq!(round.build(Cell::new(0, 1)), Ok(()));
    assert_eq!(round.distances().steps(Cell::new(0, 0)), Some(4));
    let before = round.maze().clone();
    let refusals = [
        round.build(Cell::new(0, 0)),
        round.build(Cell::new(0, 2)),
        round.build(Cell::new(1, 1)),
        round.demolish(Cell::new(2, 0)),
    ];
    assert_eq!(
        refusals.map(|result| result.unwrap_err().to_string()),
        [
            "The parkour is standing there",
            "No wall can stand on a castle",
            "That wall would cut the parkour off from every castle",
            "That wall is too strong to break",
        ]
    );
    assert_eq!(round.build(Cell::new(2, 0)), Ok(()));
    assert_eq!(round.maze(), &before);
    assert_eq!(round.demolish(Cell::new(0, 1)), Ok(()));
    round.advance(Duration::from_secs(60));
    assert_eq!(round.score(), Duration::from_secs(2));
    assert_eq!(round.build(Cell::new(1, 1)), Err(Refusal::GameOver));
}

#[test]
fn a_round_depends_on_the_seed_and_not_on_the_frame_rate() {
    let level = level::generate(3).unwrap();
    let whole = played_out(&level, 5);
    let mut framed = Round::new(&level, 5);
    while framed.arrived().is_none() {
        framed.advance(Duration::from_micros(16_667));
    }
    assert_eq!(
        (whole.score(), whole.walkers()),
        (framed.score(), framed.walkers())
    );
    assert_ne!(whole.walkers(), played_out(&level, 6).walkers());
}

/// Players share seeds. If this fails, mend the code and not the numbers.
#[test]
fn a_seed_gives_the_same_game_forever() {
    // In each of these rounds, nobody builds a wall.
    let steps_to_go = |seed| {
        let level = level::generate(seed).unwrap();
        let mut round = Round::new(&level, seed);
        round.advance(Duration::from_millis(13_200));
        let walkers = round.walkers().iter();
        walkers
            .map(|walker| round.distances().steps(walker.cell).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(steps_to_go(1), [11, 19, 15, 6, 22]);
    assert_eq!(steps_to_go(2), [13, 19, 17, 24, 26]);
    assert_eq!(steps_to_go(3), [15, 19, 24, 21, 23]);
    assert_eq!(steps_to_go(4), [15, 19, 24, 24, 27]);
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    let reason = |row| level::check(&drawn(ActorKind::Speedy, &[row])).unwrap_err();
    assert!(reason("@..").starts_with("it has no castle;"));
    assert!(reason("..C").starts_with("it has no character;"));
    assert_eq!(
        reason("@#C"),
        "the speedy at c(0,0) is cut off from every castle"
    );
    let mut level = corridor(ActorKind::Speedy, 2);
    level.set_exits(vec![Cell::new(0, 0)]);
    assert_eq!(
        level::check(&level).unwrap_err(),
        "the speedy at c(0,0) is already at a castle"
    );
}

#[test]
fn generated_levels_are_open_and_start_all_five_far_away() {
    for seed in 0..100 {
        let level = level::generate(seed).unwrap();
        assert_eq!(level::check(&level), Ok(()));
        assert_eq!(
            level
                .actors()
                .iter()
                .map(|actor| actor.kind)
                .collect::<Vec<_>>(),
            ActorKind::ALL
        );
        assert!(
            level
                .actors()
                .iter()
                .all(|actor| cells_apart(actor.cell, level.exits()[0]) >= 12),
            "seed {seed}"
        );
        assert!(level.statistics().loops() >= 40, "seed {seed}");
    }
}

/// The screen's words, with one space between them.
fn shown(game: &mut GameScreen, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| game.draw(frame)).unwrap();
    let rows = terminal
        .backend()
        .buffer()
        .content
        .chunks(width.max(1).into());
    let text: String = rows
        .flat_map(|row| row.iter().map(|cell| cell.symbol()).chain([" "]))
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_narrow_terminal_cuts_no_word_of_the_score_or_a_notice() {
    for width in 20..=80 {
        let mut game =
            GameScreen::of_level(corridor(ActorKind::Scatterbrain, 3), u64::MAX).unwrap();
        let expect = |game: &mut GameScreen, words: &str| {
            let text = shown(game, width, 24);
            assert!(
                text.starts_with("Held ") && text.contains(words),
                "at {width}: {text}"
            );
            assert_eq!(
                text.contains("Seed"),
                text.contains(&u64::MAX.to_string()),
                "at {width}: {text}"
            );
        };
        expect(
            &mut game,
            "Keep them from the castle. Your first wall, or p, starts the clock",
        );
        game.key(KeyCode::Enter.into());
        expect(
            &mut game,
            "That wall would cut the scatterbrain off from every castle",
        );
        game.round.advance(Duration::from_secs(1000));
        expect(
            &mut game,
            "Game over: the scatterbrain reached a castle. r restarts",
        );
    }
}

#[test]
fn the_screen_fits_any_terminal() {
    let mut game = GameScreen::generated(1).unwrap();
    for (width, height) in [
        (0, 0),
        (1, 1),
        (3, 4),
        (59, 3),
        (60, 10),
        (80, 24),
        (300, 90),
    ] {
        let text = shown(&mut game, width, height);
        assert_eq!(text.contains("accelerator"), width >= 60, "{text}");
    }
}

#[test]
fn the_clock_waits_for_the_player_and_stands_still_in_a_pause() {
    let mut game = GameScreen::of_level(corridor(ActorKind::Parkour, 9), 0).unwrap();
    let held = ['s', 'p', 'p', 'p', 'r'].map(|key| {
        game.key(KeyCode::Char(key).into());
        game.tick(Duration::from_millis(100));
        game.round.score().as_millis()
    });
    assert_eq!(
        (held, game.best().as_millis()),
        ([0, 100, 100, 200, 0], 200)
    );
}
