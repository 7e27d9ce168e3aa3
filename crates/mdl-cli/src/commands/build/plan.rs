//! Settles every output before the first is written, so that what is refused does not depend on
//! timing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mdl_formats::Format;
use mdl_ops::ExportFormat;
use mdl_ops::compile::build_settings;
use mdl_ops::open::TextKind;
use mdl_syntax::{OutputMode, mode_names};
use mdl_workspace::{Guard, Workspace};

use super::args::Args;
use crate::batch;
use crate::destination::Destination;
use crate::failure::Failure;
use crate::input::{Input, is_dash};
use crate::output::{FormatChoice, Target, check_inputs_have_names};

#[derive(Debug)]
pub struct Job {
    pub input: Input,
    pub output: Result<Output, Failure>,
    /// As the file names them.
    pub sprite_names: Vec<String>,
    /// The files of `--trail` and `--shade`.
    pub runs: Vec<PathBuf>,
    /// That of the whole batch, for the pictures of `--steps`, whose names are not known yet.
    pub guard: Arc<Guard>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub destination: Destination,
    pub mode: OutputMode,
}

/// What one input asks for, before it is compared with the others.
struct Request {
    target: Result<Target, Failure>,
    mode: OutputMode,
    sprite_names: Vec<String>,
}

pub struct Planner<'a> {
    args: &'a Args,
    /// What `-o` names.
    named: Option<Target>,
    choice: FormatChoice,
}

impl<'a> Planner<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Failure> {
        if args.out_dir.is_some() {
            check_inputs_have_names(&args.paths)?;
        }
        let named = args.output.as_deref().map(Target::named).transpose()?;
        let path = named.as_ref().and_then(Target::path);
        if let Some(format @ ExportFormat::Maze(_)) = path.and_then(ExportFormat::usual_for) {
            return Err(Failure::new(format!(
                "cannot build a `.{}` file, which `mdl convert` writes; `build` writes {}",
                format.extension(),
                mode_names()
            )));
        }
        let choice = FormatChoice::new("--format", args.format.map(ExportFormat::Drawing), path)?;
        Ok(Self {
            args,
            named,
            choice,
        })
    }

    pub fn takes_stdout(&self) -> bool {
        match &self.named {
            Some(target) => *target == Target::Stdout,
            None => self.args.stdin.is_given() || self.args.paths.iter().any(|path| is_dash(path)),
        }
    }

    pub fn plan(&self, inputs: Vec<Input>, workspace: &Workspace) -> Result<Vec<Job>, Failure> {
        if self.named.is_some() && inputs.len() > 1 {
            let count = inputs.len();
            return Err(Failure::new(format!(
                "`-o` names one output, but there are {count} inputs; use `--out-dir`"
            )));
        }
        let requests = batch::map(&inputs, |input| self.request(input, workspace));
        let guard = Arc::new(self.guard(&inputs, &requests));
        let mut jobs = Vec::new();
        for (
            input,
            Request {
                target,
                mode,
                sprite_names,
            },
        ) in inputs.into_iter().zip(requests)
        {
            let destination = target.and_then(|target| Destination::new(&target, &guard));
            let output = destination.map(|destination| Output { destination, mode });
            jobs.push(Job {
                input,
                output,
                sprite_names,
                runs: self.args.figure.files(),
                guard: Arc::clone(&guard),
            });
        }
        Ok(jobs)
    }

    fn request(&self, input: &Input, workspace: &Workspace) -> Request {
        let text = match read_mdl(input) {
            Ok(text) => text,
            Err(failure) => {
                return Request {
                    target: Err(failure),
                    mode: OutputMode::default(),
                    sprite_names: Vec::new(),
                };
            }
        };
        let settings = build_settings(&text, &workspace.options_for(input.place()));
        let mode = match self.choice.resolve(settings.output_mode) {
            Some(ExportFormat::Drawing(mode)) => mode,
            _ => settings.output_mode,
        };
        Request {
            target: self.target(input, mode, workspace),
            mode,
            sprite_names: settings.sprite_names,
        }
    }

    fn target(
        &self,
        input: &Input,
        mode: OutputMode,
        workspace: &Workspace,
    ) -> Result<Target, Failure> {
        let named_after = |path: &Path| Target::File(path.with_extension(mode.extension()));
        let target = match (&self.named, &input.path) {
            (Some(target), _) => target.clone(),
            (None, None) => Target::Stdout,
            (None, Some(_)) if input.is_stream() => {
                return Err(Failure::new(format!(
                    "{} is not a regular file; name its output with `-o`",
                    input.name()
                )));
            }
            (None, Some(path)) => match &self.args.out_dir {
                Some(folder) => named_after(&folder.join(&input.relative)),
                None => {
                    let output =
                        workspace.output_in_project(path, &input.relative, mode.extension());
                    output
                        .map_err(Failure::new)?
                        .map_or(named_after(path), Target::File)
                }
            },
        };
        target.accepts(ExportFormat::Drawing(mode))?;
        Ok(target)
    }

    fn guard(&self, inputs: &[Input], requests: &[Request]) -> Guard {
        let mut guard = Guard::default();
        self.args.figure.protect_runs(&mut guard);
        for (input, request) in inputs.iter().zip(requests) {
            input.protect(&request.sprite_names, &mut guard);
            if let Ok(Target::File(path)) = &request.target {
                guard.announce(path, input.name());
            }
        }
        guard
    }
}

/// A file of another kind gets one line, in place of a syntax error on each of its own.
fn read_mdl(input: &Input) -> Result<String, Failure> {
    let name = input.name();
    // The builder reads it again, and says why it cannot.
    let Ok(file) = input.read() else {
        return Err(Failure::new(format!("cannot read {name}")));
    };
    // A few numbers are enough for a matrix, so in a `.maze` file they are more likely a slip.
    if input.is_named_mdl() {
        return Ok(file.text);
    }
    match input.kind(&file.text) {
        TextKind::MdlConfig | TextKind::AmazeingConfig => Err(Failure::new(format!(
            "{name} is a config, not a maze; `mdl generate` makes mazes from it"
        ))),
        TextKind::Maze(format) if format != Format::Mdl => Err(Failure::new(format!(
            "{name} is a `{format}` maze, and `build` takes MDL; `mdl convert` draws it, or makes \
             MDL of it"
        ))),
        _ => Ok(file.text),
    }
}
