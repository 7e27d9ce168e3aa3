//! Compiles each maze of a plan, and writes its output.

use std::time::Duration;

use mdl_ops::ExportFormat;
use mdl_ops::compile::{Compiled, compile};
use mdl_render::{Figure, RenderError, drawing_note};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels, Report};
use mdl_syntax::settings::Key;
use mdl_syntax::text::plural;
use mdl_syntax::value::Value;
use mdl_syntax::{Draft, Source};
use mdl_workspace::Workspace;

use super::args::Args;
use super::bystander;
use super::plan::{Job, Output};
use super::steps::{self, Painter, WriteError};
use crate::batch;
use crate::failure::{Failure, Status};
use crate::outcome::{Outcome, Tally};
use crate::output::note_unknown_extension;
use crate::report::Reporter;

pub struct Builder<'a> {
    pub args: &'a Args,
    pub reporter: Reporter,
}

impl Builder<'_> {
    pub fn build_all(&self, jobs: &[Job], workspace: &Workspace) -> Status {
        let build = |job: &Job, outcome: &mut Outcome| {
            let compiled = self.build(job, workspace, outcome)?;
            if !self.args.watch {
                batch::release(compiled, jobs.len());
            }
            Ok(())
        };
        batch::run(jobs, &self.reporter, build, |tally| {
            self.summary(jobs, tally)
        })
    }

    fn summary(&self, jobs: &[Job], tally: &Tally) -> String {
        if self.args.check {
            let all = plural(jobs.len(), "file");
            return format!("Up to date: {} of {all}", tally.done);
        }
        if let [
            Job {
                output: Ok(output), ..
            },
        ] = jobs
            && tally.done == 1
        {
            return match output.destination.path() {
                Some(path) if !self.args.figure.is_sequence(output.mode) => {
                    format!("Built {}", path.display())
                }
                // Stdout needs no word, and a sequence has named its own files.
                _ => String::new(),
            };
        }
        format!("Built {} of {}", tally.done, plural(jobs.len(), "file"))
    }

    /// Returns what it compiled, for the caller to free.
    fn build(
        &self,
        job: &Job,
        workspace: &Workspace,
        outcome: &mut Outcome,
    ) -> Result<Option<Compiled>, Failure> {
        let input = &job.input;
        let Some(file) = self.reporter.unwrap_read(input, input.read(), outcome) else {
            return Ok(None);
        };
        let output = job.output.as_ref().map_err(Failure::clone)?;
        let source = Source::parse(&file.text);
        drop(file.text);
        let mut compiled = compile(source, file.encoding, &workspace.options_for(input.place()));
        let reporter = self.reporter.for_input(input, workspace);
        reporter.add_file(input, &compiled.file, outcome);

        if outcome.is_fine()
            && let Some(figure) = &mut compiled.figure
        {
            match self.write(figure, job, output, outcome) {
                Ok(()) => {}
                Err(WriteError::Failed(failure)) => return Err(failure),
                Err(WriteError::Unfit(error)) => {
                    compiled.file.findings = blame_setting(&error, &compiled);
                    self.reporter.add_file(input, &compiled.file, outcome);
                }
            }
        }
        Ok(Some(compiled))
    }

    fn write(
        &self,
        figure: &mut Figure,
        job: &Job,
        output: &Output,
        outcome: &mut Outcome,
    ) -> Result<(), WriteError> {
        self.args.figure.apply(figure, &self.reporter, outcome);
        if !outcome.is_fine() {
            return Ok(());
        }
        let path = output.destination.path();
        if let Some(path) = path
            && !self.args.check
            && self.args.output.is_none()
            && !self.args.figure.is_sequence(output.mode)
        {
            bystander::check(path, &job.input, figure, output.mode)?;
        }
        let mut painter = Painter::new(self.args.check);
        let settled = steps::Output {
            maze_name: &job.input.name(),
            destination: &output.destination,
            mode: output.mode,
            step_time: Duration::from_millis(self.args.time.into()),
            guard: &job.guard,
        };
        steps::write(figure, &self.args.figure, &settled, &mut painter, outcome)?;
        for (path, outdated) in &painter.outdated {
            let message = outdated.describe(path);
            self.reporter
                .add_file_error(&job.input.name(), outdated.code(), &message, outcome);
        }
        if !outcome.is_fine() {
            return Ok(());
        }

        outcome.tally.done = 1;
        if let Some(note) = drawing_note(figure, output.mode) {
            outcome.note(format!("{}: {note}", job.input.name()));
        }
        if self.args.format.is_none() {
            note_unknown_extension(path, ExportFormat::Drawing(output.mode), outcome);
        }
        Ok(())
    }
}

/// The renderer's refusal as an error at the setting that led to it.
fn blame_setting(error: &RenderError, compiled: &Compiled) -> Findings {
    let settings = &compiled.settings;
    let mut draft = Draft::new(error.to_string());
    let mut code = Code::InvalidValue;
    let mut location = None;
    match error {
        RenderError::TooLarge(_) => {
            code = Code::TooLarge;
            location = settings.location(Key::Size);
            if settings.value(Key::Unit) != Some(&Value::Integer(1)) {
                location = settings.location(Key::Unit).or(location);
                draft = draft.help("use a smaller `unit`, or `--unit`".to_owned());
            }
        }
        RenderError::NotAJavaChar(_) => location = settings.location(Key::PlaceholderChar),
        _ => {}
    }
    let mut report = Report::new(Levels::default());
    report.add(code, location.unwrap_or_default(), || draft);
    report.finish()
}
