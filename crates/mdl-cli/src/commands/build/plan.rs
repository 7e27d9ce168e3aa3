//! Settles every output before the first is written, so that what is refused does not depend on timing.

use std::path::{Path, PathBuf};

use mdl_compiler::OutputMode;
use mdl_compiler::internal::{Options, Override, read_settings};
use mdl_files::Sprites;
use mdl_formats::Format;
use mdl_formats::internal::{Content, recognise};
use mdl_syntax::FileKind;
use mdl_syntax::settings::Key;
use mdl_syntax::value::Value;

use super::Args;
use crate::batch;
use crate::claims::Claims;
use crate::input::{Input, is_dash};
use crate::outcome::Failure;
use crate::output::{ModeChoice, Target};

pub type Output = Result<(Target, OutputMode), Failure>;

#[derive(Debug)]
pub struct Job {
    pub input: Input,
    pub output: Output,
    /// As the file names them.
    pub sprites: Vec<String>,
    /// The files of `--trail` and `--shade`.
    pub runs: Vec<PathBuf>,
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
        let plans = batch::map(&inputs, |input| self.plan_one(input));
        let mut jobs: Vec<Job> = inputs
            .into_iter()
            .zip(plans)
            .map(|(input, (output, sprites))| Job { input, output, sprites, runs: self.args.figure.files() })
            .collect();
        refuse_overwrites(&mut jobs);
        Ok(jobs)
    }

    fn plan_one(&self, input: &Input) -> (Output, Vec<String>) {
        let Ok(mdl_files::Text { text, .. }) = input.read() else {
            return (Err(Failure::new(format!("cannot read {}", input.name()))), Vec::new());
        };
        if let Some(failure) = other_than_mdl(input, &text) {
            return (Err(failure), Vec::new());
        }
        let (own, sprites) = self.mode_and_sprites(&text);
        let mode = self.modes.resolve(own);
        let file = |path: &Path| Target::File(path.with_extension(mode.extension()));
        let target = match (&self.named, &input.path, &self.args.out_dir) {
            (Some(target), ..) => target.clone(),
            (_, None, _) => Target::Stdout,
            _ if input.is_stream() => {
                let message = format!("{} is not a regular file; name its output with `-o`", input.name());
                return (Err(Failure::new(message)), sprites);
            }
            (_, _, Some(folder)) => file(&folder.join(&input.relative)),
            (_, Some(path), None) => file(path),
        };
        (target.accepts(mode).map(|()| (target, mode)), sprites)
    }

    fn mode_and_sprites(&self, text: &str) -> (OutputMode, Vec<String>) {
        let settings = read_settings(text, &Options { overrides: self.overrides.to_vec(), ..Options::default() });
        let name = |key| if let Some(Value::Text(name)) = settings.value(key) { Some(name.clone()) } else { None };
        (settings.output_mode(), [Key::VisitedSprite, Key::PositionSprite].into_iter().filter_map(name).collect())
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

fn refuse_overwrites(jobs: &mut [Job]) {
    let mut claims = Claims::default();
    let claim = |Job { input, output, sprites, runs }: &Job| -> Option<PathBuf> {
        let path = input.path.as_deref();
        path.inspect(|path| claims.read(path, format!("the input {}", input.name())));
        runs.iter().for_each(|run| claims.read(run, format!("the run {}", run.display())));
        for sprite in sprites.iter().filter_map(|name| Sprites::find(path, name)) {
            claims.read(&sprite, format!("a sprite of {}", input.name()));
        }
        Some(claims.write(output.as_ref().ok()?.0.path()?, input.name()))
    };
    let keys: Vec<_> = jobs.iter().map(claim).collect();
    for (job, key) in jobs.iter_mut().zip(keys) {
        if let (Ok((Target::File(path), _)), Some(key)) = (&job.output, key)
            && let Err(failure) = claims.allow(path, &key)
        {
            job.output = Err(failure);
        }
    }
}
