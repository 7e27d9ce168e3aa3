use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use insta::assert_snapshot;
use mdl_core::{Cell, Generator, Maze, Terrain, TerrainId};
use mdl_formats::Format;
use mdl_ops::OpenedMaze;
use mdl_ops::solve::SearchColors;
use mdl_render::Figure;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Color;

use super::{Animation, Mazes, Playback, Scene, Viewer};
use crate::{Flow, Palette, Screen};

#[derive(Default)]
struct MazesInMemory {
    seed: u64,
    saved: RefCell<Vec<PathBuf>>,
}

impl Mazes for MazesInMemory {
    fn title(&self) -> String {
        format!("seed {}", self.seed)
    }

    fn generate(&mut self) -> Result<Scene, String> {
        self.seed += 1;
        Ok(generated(7, 11, self.seed))
    }

    fn suggested_file(&self) -> String {
        "Cargo.toml".into()
    }

    fn save(&self, path: &Path) -> Result<String, String> {
        self.saved.borrow_mut().push(path.into());
        Ok("saved".into())
    }
}

fn scene_of(maze: Maze, format: Format) -> Scene {
    let opened = OpenedMaze::from_figure(Figure::new(maze), format);
    Scene::new(opened, &SearchColors::DEFAULT)
}

fn generated(rows: u32, cols: u32, seed: u64) -> Scene {
    let maze = Generator::new(rows, cols)
        .with_seed(seed)
        .generate()
        .expect("a maze");
    scene_of(maze, Format::Mdl)
}

fn viewer(scene: Scene) -> Viewer<MazesInMemory> {
    Viewer::new(MazesInMemory::default(), scene, Palette::Plain)
}

fn press(screen: &mut dyn Screen, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            letter => KeyCode::Char(letter),
        };
        screen.key(code.into());
    }
}

fn drawn(screen: &mut dyn Screen, width: u16, height: u16) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).expect("a terminal");
    terminal.draw(|frame| screen.draw(frame)).expect("a frame");
    terminal.backend().clone()
}

fn text(screen: &mut dyn Screen) -> String {
    drawn(screen, 60, 9).to_string()
}

#[test]
fn the_route_is_shown_kept_for_a_new_maze_and_hidden() {
    let mut viewer = viewer(generated(7, 11, 0));
    press(&mut viewer, "pn");
    assert_snapshot!(drawn(&mut viewer, 40, 9), @r#"
    "         ██S ██████████████████         "
    "         ██XX██          ██  ██         "
    "         ██XX██  ██████  ██  ██         "
    "         ██XX██  ██  ██  ██  ██         "
    "         ██XX██████  ██  ██  ██         "
    "         ██XXXXXXXXXXXXXXXXXX██         "
    "         ██████████████████E ██         "
    "seed 1 · 7 x 11 cells · 14 steps        "
    "n new  p path  c colour  ? help  q quit "
    "#);
    press(&mut viewer, "p");
    assert!(!text(&mut viewer).contains('X'));
}

#[test]
fn the_status_gives_the_cost_where_terrain_has_one() {
    let mut maze = Maze::new(1, 3).expect("a maze");
    let mud = maze.add_terrain(Terrain::open(5.0)).expect("a terrain");
    maze.row_mut(0).fill(mud);
    maze.set_entrance(Some(Cell::new(0, 0)));
    maze.set_exits(vec![Cell::new(0, 2)]);
    let mut viewer = viewer(scene_of(maze, Format::Mdl));
    press(&mut viewer, "p");
    assert!(text(&mut viewer).contains("2 steps, cost 10"));
}

#[test]
fn a_chosen_solver_plays_pauses_and_ends() {
    let mut viewer = viewer(generated(7, 11, 0));
    press(&mut viewer, "4");
    viewer.tick(Duration::from_millis(85));
    press(&mut viewer, " ");
    viewer.tick(Duration::from_secs(60));
    assert_snapshot!(drawn(&mut viewer, 44, 9), @r#"
    "           ██S ██████████████████           "
    "           ██.             ██  ██           "
    "           ██. ██████████  ██  ██           "
    "           ██. . . ██      ██  ██           "
    "           ██████. ██  ██████  ██           "
    "           ██  OO. ██          ██           "
    "           ██████████████████E ██           "
    "seed 0 · 7 x 11 cells · dfs · paused, 29%   "
    "n new  p path  c colour  ? help  q quit     "
    "#);
    press(&mut viewer, " ");
    viewer.tick(Duration::from_secs(60));
    assert!(text(&mut viewer).contains("XX"));
}

#[test]
fn a_large_maze_zooms_out_and_scrolls_to_its_exit() {
    let mut viewer = viewer(generated(41, 61, 0));
    press(&mut viewer, "z");
    viewer.key(KeyCode::End.into());
    assert_snapshot!(drawn(&mut viewer, 36, 8), @r#"
    " █▄▄▄▄ █ ▄ █ ▄▄▄▄█ █ █▄▄▄▄▄█▄▄ █ █ █"
    "▄▄▄█ ▄▄█ █ █▄▄ █▄▄▄█▄▄ █ █ ▄ ▄ █ █ █"
    " ▄▄▄▄█ ▄▄█ █ █ █ ▄ █ ▄▄█ ▄▄█ █▄█▄▄ █"
    "▄█ ▄▄▄▄█▄▄ █ █ █ █ █ █▄▄▄▄ █▄▄ ▄▄█ █"
    " ▄▄▄ █ ▄ █▄▄▄█▄▄▄█ █▄▄ █ █ █ █ █ ▄▄█"
    "▄▄▄█▄▄▄█▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄█▄▄▄▄▄█▄▄▄▄E█"
    "seed 0 · 41 x 61 cells       more ←↑"
    "n new  p path  ? help  q quit       "
    "#);
}

#[test]
fn closed_rooms_stand_out_and_are_joined() {
    let mut maze = Maze::new(3, 7).expect("a maze");
    maze.set(Cell::new(1, 5), TerrainId::PATH);
    let scene = scene_of(maze, Format::Hex);
    assert_eq!(scene.lines().nth(1).as_deref(), Some("██▒▒▒▒▒▒██  ██"));
    let mut viewer = viewer(scene);
    press(&mut viewer, "p");
    assert!(text(&mut viewer).contains("the maze has no entrance"));
}

#[test]
fn wall_colours_go_round() {
    let mut viewer = Viewer::new(MazesInMemory::default(), generated(7, 11, 0), Palette::True);
    let mut corner_after = |keys| {
        press(&mut viewer, keys);
        drawn(&mut viewer, 22, 9).buffer()[(0, 0)].bg
    };
    let first = corner_after("");
    assert_eq!(corner_after("c"), Color::Rgb(0xe5, 0xc0, 0x7b));
    assert_eq!(corner_after("cccc"), first);
}

#[test]
fn only_a_yes_replaces_a_file() {
    let mut viewer = viewer(generated(7, 11, 0));
    press(&mut viewer, "s\n");
    assert!(text(&mut viewer).contains("Cargo.toml exists. Replace it?"));
    press(&mut viewer, "\n\nn");
    assert!(viewer.mazes.saved.borrow().is_empty());
    press(&mut viewer, "\nys.new\n");
    assert_eq!(
        *viewer.mazes.saved.borrow(),
        [Path::new("Cargo.toml"), Path::new("Cargo.toml.new")]
    );
}

#[test]
fn tiny_windows_leave_the_viewer_as_it_was() {
    for keys in ["", "z", "?", "s", "a"] {
        let mut viewer = viewer(generated(7, 11, 0));
        press(&mut viewer, keys);
        let before = text(&mut viewer);
        for (width, height) in (0..6).flat_map(|width| (0..6).map(move |height| (width, height))) {
            viewer.tick(Duration::ZERO);
            drawn(&mut viewer, width, height);
        }
        assert_eq!(text(&mut viewer), before, "after {keys:?}");
    }
}

#[test]
fn an_animation_waits_plays_and_ends_by_itself() {
    let cells = vec![Cell::new(1, 1), Cell::new(1, 3)];
    let second = Duration::from_secs(1);
    let playback = Playback::new(cells, &[], "no route".into(), SearchColors::DEFAULT)
        .timed(second, 3 * second);
    let mut animation = Animation::new("a".into(), generated(7, 11, 0), playback, Palette::Plain);
    for (seconds, status) in [(3, "searching, 0%"), (1, "searching, 50%"), (1, "no route")] {
        assert_eq!(animation.tick(seconds * second), Flow::Stay);
        assert!(text(&mut animation).contains(status), "{status}");
    }
    assert_eq!(animation.tick(2 * second), Flow::Quit);
}

#[test]
fn cells_shrink_when_the_maze_does_not_fit() {
    let mut viewer = Viewer::new(
        MazesInMemory::default(),
        generated(7, 11, 0),
        Palette::Indexed,
    );
    assert_eq!(
        [22, 21].map(|width| drawn(&mut viewer, width, 9).to_string().contains('▀')),
        [false, true]
    );
}
