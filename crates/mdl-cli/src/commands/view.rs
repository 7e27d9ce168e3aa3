//! `mdl view`

use std::path::{Path, PathBuf};

use mdl_ops::export::ExportOptions;
use mdl_ops::generate::{GenerateOptions, Recipe, Size};
use mdl_ops::solve::SearchColors;
use mdl_ops::{ExportFormat, OpenedMaze, Scale};
use mdl_tui::Palette;
use mdl_tui::viewer::{Mazes, Scene, Viewer};
use mdl_workspace::{Guard, Workspace};

use super::generate::{config, plan};
use crate::destination::{Destination, write_maze};
use crate::failure::{Failure, Status};
use crate::input::{Input, is_folder};
use crate::opening::FromArg;
use crate::outcome::Outcome;
use crate::output::Target;
use crate::{progress, seed, terminal};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl view spiral.maze             Look at a maze; ? lists the keys
  mdl view config.txt --seed 42    Make mazes from a config, and save one with s")]
pub struct Args {
    /// A maze in any format, an MDL or A-Maze-ing config, or - for stdin
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// A number or a word, for the first new maze and for the game; later mazes count up from it
    #[arg(long, allow_negative_numbers = true, value_parser = seed::parse)]
    seed: Option<u64>,
    #[command(flatten)]
    from: FromArg,
}

/// The file, and the mazes that are made after it.
struct ViewedMazes {
    input: Input,
    /// What a generated maze must not be saved over.
    guard: Guard,
    shown: ShownMaze,
    next_seed: u64,
}

enum ShownMaze {
    File(Box<OpenedMaze>),
    Generated { recipe: Box<Recipe>, seed: u64 },
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    if is_folder(&args.file) {
        return Err(Failure::new(format!(
            "{} is a folder; `view` takes one file",
            args.file.display()
        )));
    }
    let progress = progress::show("Reading");
    let seed = args.seed.unwrap_or_else(mdl_workspace::fresh_seed);
    let mut outcome = Outcome::default();
    let mazes = ViewedMazes::open(args, workspace, seed, &mut outcome)?;
    outcome.print_to_stderr();
    let Some(mazes) = mazes else {
        return Ok(outcome.tally.status);
    };
    let scene = mazes.scene().map_err(Failure::new)?;
    drop(progress);

    if mdl_tui::is_available() {
        let viewer = Viewer::new(mazes, scene, Palette::detect());
        viewer
            .run(seed)
            .map_err(|error| Failure::io("use", "the terminal", &error))?;
    } else {
        for line in scene.lines() {
            terminal::print(format!("{line}\n").as_bytes())?;
        }
        let title = terminal::escape(&mazes.title());
        terminal::print_error(&format!(
            "note: {title} is printed as plain text, as the viewer needs a terminal\n"
        ));
    }
    Ok(Status::Fine)
}

impl ViewedMazes {
    /// `None` if the file has errors, which are added to `outcome`.
    fn open(
        args: &Args,
        workspace: &Workspace,
        seed: u64,
        outcome: &mut Outcome,
    ) -> Result<Option<Self>, Failure> {
        let input = Input::named(&args.file);
        if args.from.from.is_none()
            && let Ok(file) = input.read()
            && input.kind(&file.text).is_config()
        {
            let Some(recipe) = config::recipe(
                &input,
                workspace,
                &file.text,
                &GenerateOptions::default(),
                outcome,
            )?
            else {
                return Ok(None);
            };
            let seed = args.seed.or(recipe.seed()).unwrap_or(seed);
            let guard = config::guard(Some(&input), &recipe);
            let shown = ShownMaze::Generated {
                recipe: Box::new(recipe),
                seed,
            };
            return Ok(Some(Self {
                input,
                guard,
                shown,
                next_seed: seed.wrapping_add(1),
            }));
        }
        let Some(maze) = args.from.open(&input, workspace, outcome) else {
            return Ok(None);
        };
        // A new maze may take the file's place, as the viewer asks before it replaces one.
        let mut guard = Guard::default();
        input.protect_sprites(&maze.sprite_names, &mut guard);
        Ok(Some(Self {
            input,
            guard,
            shown: ShownMaze::File(Box::new(maze)),
            next_seed: seed,
        }))
    }

    fn scene(&self) -> Result<Scene, String> {
        match &self.shown {
            ShownMaze::File(maze) => Ok(scene_of(OpenedMaze::clone(maze))),
            ShownMaze::Generated { recipe, seed } => generated_scene(recipe, *seed),
        }
    }

    /// For a name whose extension does not say.
    fn usual_format(&self) -> ExportFormat {
        match &self.shown {
            ShownMaze::File(maze) if maze.is_picture() => ExportFormat::MDL,
            ShownMaze::File(maze) => ExportFormat::Maze(maze.format),
            ShownMaze::Generated { recipe, .. } => ExportFormat::Maze(recipe.usual_format()),
        }
    }

    /// Writes the maze on show, and returns the notes on the file.
    fn write(&self, path: &Path) -> Result<Vec<String>, Failure> {
        let target = Target::File(path.into());
        let options =
            ExportOptions::new(ExportFormat::usual_for(path).unwrap_or(self.usual_format()));
        match &self.shown {
            ShownMaze::File(maze) => {
                write_maze(&self.input, OpenedMaze::clone(maze), &options, &target)
            }
            ShownMaze::Generated { recipe, seed } => {
                let generated = recipe.generate(*seed).map_err(config::failure)?;
                let file = generated.export(&options).map_err(config::failure)?;
                Destination::new(&target, &self.guard)?.write(|out| file.write(out))?;
                Ok(file.notes)
            }
        }
    }
}

fn scene_of(maze: OpenedMaze) -> Scene {
    Scene::new(maze, &SearchColors::DEFAULT)
}

fn generated_scene(recipe: &Recipe, seed: u64) -> Result<Scene, String> {
    recipe
        .generate(seed)
        .map(|generated| scene_of(generated.open()))
        .map_err(|error| error.to_string())
}

/// For mazes of the same size as this one.
fn recipe_like(maze: &OpenedMaze) -> Result<Recipe, String> {
    let (rows, cols) = maze.scale().size(maze.figure.maze());
    let options = GenerateOptions {
        size: Some(Size { rows, cols }),
        counts_rooms: maze.scale() == Scale::Rooms,
        ..GenerateOptions::default()
    };
    Recipe::new(&options).map_err(|_| "no maze can be generated in this size".into())
}

impl Mazes for ViewedMazes {
    fn title(&self) -> String {
        match &self.shown {
            ShownMaze::File(_) => self.input.relative.display().to_string(),
            ShownMaze::Generated { seed, .. } => format!("seed {seed}"),
        }
    }

    fn generate(&mut self) -> Result<Scene, String> {
        let new_seed = self.next_seed;
        self.next_seed = new_seed.wrapping_add(1);
        match &mut self.shown {
            ShownMaze::Generated { recipe, seed } => {
                let scene = generated_scene(recipe, new_seed)?;
                *seed = new_seed;
                Ok(scene)
            }
            ShownMaze::File(maze) => {
                let recipe = Box::new(recipe_like(maze)?);
                let scene = generated_scene(&recipe, new_seed)?;
                self.shown = ShownMaze::Generated {
                    recipe,
                    seed: new_seed,
                };
                Ok(scene)
            }
        }
    }

    fn suggested_file(&self) -> String {
        match &self.shown {
            ShownMaze::File(_) if self.input.is_stream() => "maze.maze".into(),
            ShownMaze::File(_) => self
                .input
                .relative
                .with_extension("maze")
                .display()
                .to_string(),
            ShownMaze::Generated { recipe, seed } => match recipe.output_file() {
                Some(name) if plan::target_from_config(name).is_ok() => name.into(),
                _ => format!("maze-{seed}.{}", self.usual_format().extension()),
            },
        }
    }

    fn save(&self, path: &Path) -> Result<String, String> {
        let mut message = format!("Saved {}", path.display());
        for note in self.write(path).map_err(|failure| failure.message)? {
            message += &format!("; {note}");
        }
        Ok(message)
    }
}
