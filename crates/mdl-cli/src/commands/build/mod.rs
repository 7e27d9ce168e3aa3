mod bystander;
mod changes;
mod figure;
mod plan;
mod steps;
mod watch;

use std::path::PathBuf;

use mdl_compiler::internal::{Analysis, Override};
use mdl_compiler::{Figure, OutputMode, RenderError};
use mdl_render::drawing_note;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Levels, Report};
use mdl_syntax::settings::{Key, Scope};
use mdl_syntax::text::plural;
use mdl_syntax::{Diagnostic, Draft};

use self::figure::FigureArgs;
use self::plan::{Job, Output, Planner};
use crate::batch;
use crate::document::{self, Checker};
use crate::input::{self, Wanted};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::output::{self, Kind};
use crate::progress;
use crate::report::{ReportArgs, Reporter};
use crate::terminal;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mdl build spiral.maze                         Write spiral.png, or what its output-mode asks for
  mdl build spiral.maze -o spiral.svg --set wall-color=navy
  mdl build a.maze --trail bfs.csv --trail dfs.csv --width 8.5cm -o a.pdf
  mdl build mazes/ --out-dir pictures --watch")]
pub struct Args {
    /// Files, folders, or - for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "MODE", value_parser = output::parse_mode)]
    #[arg(help = format!("What to write, in place of each file's output-mode: {}", output::mode_names()))]
    format: Option<OutputMode>,
    /// Write one maze to this file, in the format of its extension; - is stdout
    #[arg(short, long, value_name = "FILE", conflicts_with = "out_dir")]
    output: Option<PathBuf>,
    /// Write into this folder, keeping sub-folders, and not beside each maze
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
    /// Pixels per cell, in place of each file's unit
    #[arg(long, value_name = "N", value_parser = |value: &str| Override::new("unit", value))]
    unit: Option<Override>,
    /// Override a setting; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_override)]
    set: Vec<Override>,
    /// Keep running, and rebuild a maze when it, its sprites or its runs change
    #[arg(short, long)]
    watch: bool,
    #[command(flatten)]
    figure: FigureArgs,
    #[command(flatten)]
    report: ReportArgs,
}

fn parse_override(text: &str) -> Result<Override, String> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE, such as `wall-color=navy`")?;
    let setting = Override::new(name, value)?;
    if setting.key().info().scope == Scope::Generator {
        return Err(format!("`{}` is a setting of configs only", setting.key().name()));
    }
    Ok(setting)
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.figure.check()?;
    let planner = Planner::new(args)?;
    let reporter = Reporter::aside(args.report.output_format, planner.takes_stdout());
    let builder = Builder {
        checker: Checker { levels: args.report.levels(), overrides: planner.overrides.clone(), ..Checker::default() },
        reporter: Reporter { deny_warnings: args.report.deny_warnings, ..reporter },
        figure: &args.figure,
        has_format: args.format.is_some(),
        runs_once: !args.watch,
    };
    if args.watch {
        return watch::run(&args.paths, &planner, &builder);
    }
    let _progress = progress::show("Building");
    let jobs = planner.plan(input::find(&args.paths, Wanted::Mazes)?)?;
    Ok(builder.build_all(&jobs))
}

struct Builder<'a> {
    figure: &'a FigureArgs,
    checker: Checker,
    reporter: Reporter,
    has_format: bool,
    runs_once: bool,
}

impl Builder<'_> {
    fn build_all(&self, jobs: &[Job]) -> Status {
        let summary = |tally: &Tally| match jobs {
            [Job { output: Ok(output), .. }] if tally.done == 1 => match output.destination.path() {
                Some(path) if !self.figure.is_sequence(output.mode) => format!("Built {}", path.display()),
                _ => String::new(),
            },
            _ => format!("Built {} of {}", tally.done, plural(jobs.len(), "file")),
        };
        batch::run(jobs, &self.reporter, |job| self.build(job, self.runs_once && jobs.len() == 1), summary)
    }

    fn build(&self, job @ Job { input, output, .. }: &Job, is_last: bool) -> Outcome {
        let (text, output) = match (input.read(), output) {
            (Err(unread), _) => return self.reporter.unread(input, unread),
            (_, Err(failure)) => return failure.clone().into(),
            (Ok(text), Ok(output)) => (text, output),
        };
        let mut document = self.checker.check(input, text);
        let mut outcome = self.reporter.findings(input, &document.source, &document.analysis.findings);
        if let Some(figure) = document.analysis.figure.as_mut().filter(|_| outcome.is_fine()) {
            self.figure.apply(figure, &self.reporter, &mut outcome);
        }
        if let Some(figure) = document.analysis.figure.as_mut().filter(|_| outcome.is_fine()) {
            match self.write(figure, job, output, &mut outcome) {
                Ok(()) => outcome.tally.done = 1,
                Err(steps::Error::Failed(failure)) => outcome.fail(&failure),
                Err(steps::Error::Refused(error)) => {
                    blame_setting(&error, &mut document.analysis);
                    outcome = self.reporter.findings(input, &document.source, &document.analysis.findings);
                }
            }
        }
        document::release(document, is_last);
        outcome
    }

    fn write(
        &self,
        figure: &mut Figure,
        job: &Job,
        output: &Output,
        outcome: &mut Outcome,
    ) -> Result<(), steps::Error> {
        let path = output.destination.path();
        if let Some(path) = path
            && !output.is_named
            && !self.figure.is_sequence(output.mode)
        {
            bystander::check(path, figure, output.mode)?;
        }
        steps::write(figure, self.figure, job, output, &mut outcome.stderr)?;
        if let Some(note) = drawing_note(figure, output.mode) {
            outcome.note(format!("{}: {note}", terminal::escape(&job.input.name())));
        }
        if !self.has_format {
            output::note_unknown_extension(path, Kind::Mode(output.mode), outcome);
        }
        Ok(())
    }
}

/// Adds the renderer's refusal to the findings, at the setting that led to it.
fn blame_setting(error: &RenderError, Analysis { findings, settings, .. }: &mut Analysis) {
    let (code, at, help) = match error {
        RenderError::TooLarge(_) => {
            let can_shrink = settings.value(Key::Unit) != Some(&mdl_syntax::value::Value::Integer(1));
            let at = settings.location(Key::Unit).filter(|_| can_shrink).or(settings.location(Key::Size));
            (Code::TooLarge, at, can_shrink.then(|| "use a smaller `unit`, or `--unit`".to_owned()))
        }
        RenderError::NotAJavaChar(_) => (Code::InvalidValue, settings.location(Key::PlaceholderChar), None),
        _ => (Code::InvalidValue, None, None),
    };
    let mut report = Report::new(Levels::default());
    report.add(code, at.unwrap_or_default(), || Draft::new(error.to_string()).help(help));
    findings.errors += 1;
    findings.diagnostics.extend(report.finish().diagnostics);
    findings.diagnostics.sort_by_key(Diagnostic::location);
}
