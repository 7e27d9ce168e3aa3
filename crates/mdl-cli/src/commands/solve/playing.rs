//! `--animate`: a run, played in the terminal.

use std::time::Duration;

use mdl_render::FigureParts;
use mdl_tui::viewer::{Animation, Scene, Search};
use mdl_tui::{Palette, Session};

use super::drawing::route;
use super::options::Show;
use super::run::Run;
use crate::load::Loaded;
use crate::outcome::Failure;

pub fn play(name: &str, loaded: &Loaded, run: &Run, show: &Show) -> Result<(), Failure> {
    let (mut figure, colors) = (loaded.figure.clone(), show.animation_colors());
    figure.maze_mut().set_entrance(Some(run.start));
    figure.maze_mut().set_exits(run.goals.clone());
    let search = Search::new(run.explored.clone(), route(run), run.verdict(), colors)
        .timed(Duration::from_millis(show.time.into()), Duration::from_millis(show.delay.into()));
    let scene = Scene::new(figure, loaded.scale(), &colors);
    let mut animation = Animation::new(name.into(), scene, search, Palette::detect());
    let played = Session::open().and_then(|mut session| session.run(&mut animation));
    played.map(drop).map_err(|error| Failure::io("use", "the terminal", &error))
}
