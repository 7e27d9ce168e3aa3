//! `--animate`: a search, played in the terminal.

use mdl_ops::OpenedMaze;
use mdl_ops::solve::{AnimationOptions, Solved};
use mdl_tui::viewer::{Animation, Playback, Scene};
use mdl_tui::{Palette, Session};

use crate::failure::Failure;

pub fn play(
    name: &str,
    maze: &OpenedMaze,
    solved: &Solved,
    options: &AnimationOptions,
) -> Result<(), Failure> {
    let mut maze = maze.clone();
    solved.set_endpoints(&mut maze.figure);
    let scene = Scene::new(maze, &options.colors);
    let playback = Playback::new(
        solved.explored.clone(),
        solved.route_cells(),
        solved.summary(),
        options.colors,
    )
    .timed(options.step_time, options.delay);
    let mut animation = Animation::new(name.into(), scene, playback, Palette::detect());
    match Session::open().and_then(|mut session| session.run(&mut animation)) {
        Ok(_) => Ok(()),
        Err(error) => Err(Failure::io("use", "the terminal", &error)),
    }
}
