//! `mdl play`

use std::path::PathBuf;

use mdl_formats::Format;
use mdl_ops::OpenedMaze;
use mdl_tui::Session;
use mdl_tui::game::{GameScreen, populate};
use mdl_workspace::Workspace;

use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::opening::FromArg;
use crate::outcome::Outcome;
use crate::{progress, seed, terminal};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Characters walk to the castles. Build and break walls, with the mouse or with the arrows and space,
to hold them off as long as you can. The file is never changed.

Examples:
  mdl play                A new level
  mdl play --seed 7       The same level every time
  mdl play castle.maze")]
pub struct Args {
    /// A level in any format, or - for stdin [default: a generated one]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// A number or a word; it decides the characters' luck, and the generated level
    #[arg(long, allow_negative_numbers = true, value_parser = seed::parse)]
    seed: Option<u64>,
    #[command(flatten)]
    from: FromArg,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let seed = args.seed.unwrap_or_else(mdl_workspace::fresh_seed);
    let Some(path) = &args.file else {
        return play(GameScreen::generated(seed).map_err(Failure::new)?);
    };

    let progress = progress::show("Reading");
    let input = Input::named(path);
    let mut outcome = Outcome::default();
    let maze = args.from.open(&input, &Workspace::default(), &mut outcome);
    drop(progress);
    outcome.print_to_stderr();
    let Some(maze) = maze else {
        return Ok(outcome.tally.status);
    };
    match game_in(&maze, seed) {
        Ok(game) => play(game),
        Err(reason) => Err(Failure::new(format!(
            "cannot play {}: {reason}",
            input.name()
        ))),
    }
}

fn game_in(maze: &OpenedMaze, seed: u64) -> Result<GameScreen, String> {
    let mut level = maze.figure.maze().clone();
    let can_hold_characters =
        matches!(maze.format, Format::Mdl | Format::MdlPaths | Format::Matrix);
    if !can_hold_characters {
        populate(&mut level);
    }
    GameScreen::of_level(level, seed)
}

fn play(mut game: GameScreen) -> Result<Status, Failure> {
    if !mdl_tui::is_available() {
        return Err(Failure::new(
            "the game needs a terminal; run `mdl play` in one, without redirecting its output",
        ));
    }
    let played = Session::open().and_then(|mut session| session.run(&mut game));
    played.map_err(|error| Failure::io("use", "the terminal", &error))?;
    terminal::print_error(&format!(
        "Held for {:.1} s at best, with seed {}\n",
        game.best().as_secs_f64(),
        game.seed()
    ));
    Ok(Status::Fine)
}
