use std::path::{Path, PathBuf};

use mdl_core::seed_from_text;
use mdl_files::{Guard, Text};
use mdl_formats::Format;
use mdl_formats::internal::{Content, recognise};
use mdl_render::drawing_note;
use mdl_syntax::FileKind;
use mdl_tui::Palette;
use mdl_tui::viewer::{Colors, Mazes, Scene, Viewer};

use super::generate::{Recipe, fresh_seed};
use crate::conversion::Converted;
use crate::destination::Destination;
use crate::document::Checker;
use crate::input::{Input, is_dash};
use crate::load::{self, FromArg, Loaded, Scale};
use crate::outcome::{Failure, Status};
use crate::output::{Kind, Target};
use crate::report::{self, Reporter};
use crate::{progress, terminal};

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
    #[arg(long, allow_negative_numbers = true, value_parser = |text: &str| Ok::<_, String>(seed_from_text(text)))]
    seed: Option<u64>,
    #[command(flatten)]
    from: FromArg,
}

/// The file, and the mazes that are made after it.
struct Viewed {
    input: Input,
    checker: Checker,
    guard: Guard,
    scale: Scale,
    present: Present,
    next_seed: u64,
}

enum Present {
    File(Box<Loaded>),
    Generated(Recipe, u64),
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if !is_dash(&args.file) && args.file.is_dir() {
        return Err(Failure::new(format!("{} is a folder; `view` takes one file", args.file.display())));
    }
    let progress = progress::show("Reading");
    let (input, checker) = (Input::named(&args.file), Checker::default());
    let reporter = Reporter::aside(report::Format::Human, true);
    let is_config = |Text { text, .. }: &Text| {
        input.kind(text) == FileKind::Config || recognise(text, input.has_extension("maze")) == Content::AmazeingConfig
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let (outcome, found) = match input.read().ok().filter(|text| args.from.from.is_none() && is_config(text)) {
        Some(config) => {
            let (outcome, recipe) = Recipe::of_config(&input, &config.text, &reporter)?;
            let found = recipe.map(|recipe| {
                let seed = args.seed.or(recipe.seed()).unwrap_or(seed);
                let scale = if recipe.output_file().is_some() { Scale::Rooms } else { Scale::Cells };
                (scale, Present::Generated(recipe, seed), seed.wrapping_add(1))
            });
            (outcome, found)
        }
        None => {
            let (outcome, loaded) = load::load(&checker, &reporter, &input, args.from);
            (outcome, loaded.map(|loaded| (loaded.scale(), Present::File(Box::new(loaded)), seed)))
        }
    };
    terminal::print_error(&(outcome.report + &outcome.stderr));
    let Some((scale, present, next_seed)) = found else { return Ok(outcome.tally.status) };
    let guard = match &present {
        Present::File(loaded) => loaded.guard(&input),
        Present::Generated(recipe, _) => recipe.guard(),
    };
    let viewed = Viewed { input, checker, guard, scale, present, next_seed };
    let scene = viewed.scene().map_err(Failure::new)?;
    drop(progress);
    if mdl_tui::is_available() {
        let shown = Viewer::new(viewed, scene, Palette::detect()).run(seed);
        shown.map_err(|error| Failure::io("use", "the terminal", &error))?;
    } else {
        scene.lines().try_for_each(|line| terminal::print((line + "\n").as_bytes()))?;
        let title = terminal::escape(&viewed.title());
        terminal::print_error(&format!("note: {title} is printed plainly, as the viewer needs a terminal\n"));
    }
    Ok(Status::Fine)
}

impl Viewed {
    fn scene(&self) -> Result<Scene, String> {
        let figure = match &self.present {
            Present::File(loaded) => loaded.figure.clone(),
            Present::Generated(recipe, seed) => recipe.figure(*seed)?,
        };
        Ok(Scene::new(figure, self.scale, &Colors::DEFAULT))
    }

    /// Writes the maze on show, and returns a note on what the file lacks.
    fn write(&self, path: &Path) -> Result<Option<String>, Failure> {
        let target = Target::File(path.into());
        let kind = Kind::of(path).unwrap_or(Kind::Format(self.usual_format()));
        match (&self.present, kind) {
            (Present::Generated(recipe, seed), kind) => {
                let product = recipe.make(*seed, kind)?;
                Destination::new(&target, &self.guard)?.write(|out| product.write(out))?;
                Ok(product.note())
            }
            (Present::File(loaded), Kind::Mode(mode)) => {
                Destination::new(&target, &self.guard)?.write(|out| loaded.figure.write(mode, out))?;
                Ok(drawing_note(&loaded.figure, mode))
            }
            (Present::File(loaded), Kind::Format(format)) => {
                let converted = Converted::new(&self.checker, &self.input, Loaded::clone(loaded), format)?;
                converted.destination(&self.input, &target, &self.guard)?.write_source(&converted.bytes)?;
                Ok(converted.note)
            }
        }
    }

    /// For a name whose extension does not say.
    fn usual_format(&self) -> Format {
        match &self.present {
            Present::File(loaded) if loaded.format != Format::Image => loaded.format,
            _ if self.scale == Scale::Rooms => Format::Hex,
            _ => Format::Mdl,
        }
    }
}

impl Mazes for Viewed {
    fn title(&self) -> String {
        match &self.present {
            Present::File(_) => self.input.relative.display().to_string(),
            Present::Generated(_, seed) => format!("seed {seed}"),
        }
    }

    fn generate(&mut self) -> Result<Scene, String> {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        let figure = match &mut self.present {
            Present::Generated(recipe, present) => recipe.figure(seed).inspect(|_| *present = seed)?,
            Present::File(loaded) => {
                let recipe = Recipe::of_size(self.scale.size(loaded.figure.maze()), self.scale)?;
                recipe.figure(seed).inspect(|_| self.present = Present::Generated(recipe, seed))?
            }
        };
        Ok(Scene::new(figure, self.scale, &Colors::DEFAULT))
    }

    fn suggested_file(&self) -> String {
        match &self.present {
            Present::File(_) if self.input.is_stream() => "maze.maze".into(),
            Present::File(_) => self.input.relative.with_extension("maze").display().to_string(),
            Present::Generated(recipe, seed) => {
                let extension = if self.scale == Scale::Rooms { "hex" } else { "maze" };
                recipe.safe_output_file().map_or_else(|| format!("maze-{seed}.{extension}"), str::to_owned)
            }
        }
    }

    fn save(&self, path: &Path) -> Result<String, String> {
        match self.write(path).map_err(Failure::into_message)? {
            Some(note) => Ok(format!("Saved {}; {note}", path.display())),
            None => Ok(format!("Saved {}", path.display())),
        }
    }
}
