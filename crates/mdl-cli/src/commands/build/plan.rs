//! Settles every output before the first is written, so that what is refused does not depend on timing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_compiler::OutputMode;
use mdl_compiler::internal::{Options, Override, read_settings};
use mdl_files::{Guard, Sprites};
use mdl_formats::Format;
use mdl_formats::internal::{Content, recognise};
use mdl_syntax::FileKind;
use mdl_syntax::settings::Key;
use mdl_syntax::value::Value;

use super::Args;
use crate::batch;
use crate::destination::Destination;
use crate::input::{Input, is_dash};
use crate::outcome::Failure;
use crate::output::{ModeChoice, Target};

#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub destination: Destination,
    pub mode: OutputMode,
    /// Whether `-o` gave its name.
    pub is_named: bool,
}

/// What one input asks for, before it is compared with the others.
struct Wish {
    target: Result<Target, Failure>,
    mode: OutputMode,
    sprites: Vec<String>,
}

#[derive(Debug)]
pub struct Job {
    pub input: Input,
    pub output: Result<Output, Failure>,
    /// As the file names them.
    pub sprites: Vec<String>,
    /// The files of `--trail` and `--shade`.
    pub runs: Vec<PathBuf>,
    /// That of the whole batch, for the pictures of `--steps`, whose names are not known yet.
    pub guard: Arc<Guard>,
}

pub struct Planner<'a> {
    args: &'a Args,
    named: Option<Target>,
    modes: ModeChoice,
    pub overrides: Vec<Override>,
}

impl<'a> Planner<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Failure> {
        if args.out_dir.is_some() && args.paths.iter().any(|path| is_dash(path)) {
            return Err(Failure::new("stdin has no name to use in `--out-dir`; name its output with `-o`"));
        }
        let named = args.output.as_deref().map(Target::named).transpose()?;
        let modes = ModeChoice::new(args.format, named.as_ref())?;
        Ok(Self { args, named, modes, overrides: args.set.iter().chain(&args.unit).cloned().collect() })
    }

    pub fn takes_stdout(&self) -> bool {
        match &self.named {
            Some(target) => *target == Target::Stdout,
            None => self.args.paths.iter().any(|path| is_dash(path)),
        }
    }

    pub fn plan(&self, inputs: Vec<Input>) -> Result<Vec<Job>, Failure> {
        if self.named.is_some() && inputs.len() > 1 {
            let count = inputs.len();
            return Err(Failure::new(format!("`-o` names one output, but there are {count} inputs; use `--out-dir`")));
        }
        let wishes = batch::map(&inputs, |input| self.wish(input));
        let guard = Arc::new(self.guard(&inputs, &wishes));
        let mut jobs = Vec::new();
        for (input, Wish { target, mode, sprites }) in inputs.into_iter().zip(wishes) {
            let destination = target.and_then(|target| Destination::new(&target, &guard));
            let output = destination.map(|destination| Output { destination, mode, is_named: self.named.is_some() });
            jobs.push(Job { input, output, sprites, runs: self.args.figure.files(), guard: Arc::clone(&guard) });
        }
        Ok(jobs)
    }

    fn wish(&self, input: &Input) -> Wish {
        let refuse = |failure| Wish { target: Err(failure), mode: OutputMode::default(), sprites: Vec::new() };
        let Ok(mdl_files::Text { text, .. }) = input.read() else {
            return refuse(Failure::new(format!("cannot read {}", input.name())));
        };
        if let Some(failure) = other_than_mdl(input, &text) {
            return refuse(failure);
        }
        let settings = read_settings(&text, &Options { overrides: self.overrides.clone(), ..Options::default() });
        let mode = self.modes.resolve(settings.output_mode());

        // A sprite that `--set` replaces is still the file's, and must not be overwritten either.
        let mut sprites = Vec::new();
        for key in [Key::VisitedSprite, Key::PositionSprite] {
            for given in settings.all(key) {
                if let Some(Value::Text(name)) = given.value() {
                    sprites.push(name.clone());
                }
            }
        }
        Wish { target: self.target(input, mode), mode, sprites }
    }

    fn target(&self, input: &Input, mode: OutputMode) -> Result<Target, Failure> {
        let file = |path: &Path| Target::File(path.with_extension(mode.extension()));
        let target = match (&self.named, &input.path, &self.args.out_dir) {
            (Some(target), ..) => target.clone(),
            (_, None, _) => Target::Stdout,
            _ if input.is_stream() => {
                return Err(Failure::new(format!("{} is not a regular file; name its output with `-o`", input.name())));
            }
            (_, _, Some(folder)) => file(&folder.join(&input.relative)),
            (_, Some(path), None) => file(path),
        };
        target.accepts(mode)?;
        Ok(target)
    }

    fn guard(&self, inputs: &[Input], wishes: &[Wish]) -> Guard {
        let mut guard = Guard::default();
        for run in self.args.figure.files() {
            guard.protect(&run, format!("the run {}", run.display()));
        }
        for (input, wish) in inputs.iter().zip(wishes) {
            input.protect(&mut guard);
            for name in &wish.sprites {
                if let Some(sprite) = Sprites::find(input.path.as_deref(), name) {
                    guard.protect(&sprite, format!("a sprite of {}", input.name()));
                }
            }
            if let Ok(Target::File(path)) = &wish.target {
                guard.announce(path, input.name());
            }
        }
        guard
    }
}

/// One line in place of a syntax error on each of the file's.
fn other_than_mdl(input: &Input, text: &str) -> Option<Failure> {
    const CONFIG: &str = "a config, not a maze; `mdl generate` makes mazes from it";
    let what = if input.kind(text) == FileKind::Config {
        CONFIG.into()
    } else if input.has_extension("maze") {
        // A few numbers are enough for a matrix, so in a `.maze` file they are more likely a slip.
        return None;
    } else {
        match recognise(text, false) {
            Content::AmazeingConfig => CONFIG.into(),
            Content::Maze(format) if format != Format::Mdl => {
                format!("a `{}` maze, and `build` takes MDL; `mdl convert` draws it, or makes MDL of it", format.name())
            }
            _ => return None,
        }
    };
    Some(Failure::new(format!("{} is {what}", input.name())))
}
