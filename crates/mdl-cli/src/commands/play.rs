//! `mdl play`

use std::path::PathBuf;
use std::sync::Arc;

use mdl_formats::Format;
use mdl_loopback::FileHost;
use mdl_ops::OpenedMaze;
use mdl_tui::game::{GameScreen, populate};
use mdl_tui::{EditableGame, Screen, Session};
use mdl_workspace::Workspace;

use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::opening::FromArg;
use crate::outcome::Outcome;
use crate::unsaved::keep_unsaved_changes;
use crate::{progress, seed, terminal};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Characters walk to the castles. Build and break walls, with the mouse or with the arrows and space,
to hold them off as long as you can. Ctrl+Space switches to editing the level and back. The file
changes only when you save it there.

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

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let seed = args.seed.unwrap_or_else(mdl_workspace::fresh_seed);
    let Some(path) = &args.file else {
        return play(GameScreen::generated(seed).map_err(Failure::new)?);
    };

    let progress = progress::show("Reading");
    let input = Input::named(path);
    let mut outcome = Outcome::default();
    let maze = args.from.open(&input, workspace, &mut outcome);
    drop(progress);
    outcome.print_to_stderr();
    let Some(maze) = maze else {
        return Ok(outcome.tally.status);
    };
    let game = game_in(&maze, seed)
        .map_err(|reason| Failure::new(format!("cannot play {}: {reason}", input.name())))?;
    if input.is_stream() {
        return play(game);
    }
    let host = FileHost::open(path, args.from.from, args.from.hints(), workspace.clone());
    play_and_edit(game, Arc::new(host.map_err(Failure::new)?))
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
    show(&mut game)?;
    print_score(&game);
    Ok(Status::Fine)
}

fn play_and_edit(game: GameScreen, host: Arc<FileHost>) -> Result<Status, Failure> {
    let mut game = EditableGame::new(game, host.clone()).map_err(Failure::new)?;
    let interrupted_host = Arc::clone(&host);
    mdl_tui::before_exit_by_signal(move || {
        if let Err(failure) = keep_unsaved_changes(&interrupted_host) {
            terminal::print_error(&terminal::error_line(&failure));
        }
    });
    let shown = show(&mut game);
    keep_unsaved_changes(&host)?;
    shown?;
    print_score(game.game());
    Ok(Status::Fine)
}

fn show(screen: &mut dyn Screen) -> Result<(), Failure> {
    if !mdl_tui::is_available() {
        return Err(Failure::new(
            "the game needs a terminal; run `mdl play` in one, without redirecting its output",
        ));
    }
    let played = Session::open().and_then(|mut session| session.run(screen));
    played.map_err(|error| Failure::io("use", "the terminal", &error))?;
    Ok(())
}

fn print_score(game: &GameScreen) {
    terminal::print_error(&format!(
        "Held for {:.1} s at best, with seed {}\n",
        game.best().as_secs_f64(),
        game.seed()
    ));
}
