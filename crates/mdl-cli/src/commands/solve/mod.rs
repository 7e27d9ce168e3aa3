mod drawing;
mod options;
mod playing;
mod run;
mod scenarios;

use mdl_compiler::OutputMode;
use mdl_files::is_same_file;
use mdl_formats::Format;
use mdl_render::drawing_note;
use mdl_syntax::text::plural;

pub use self::options::Args;
use self::run::Run;
use crate::batch;
use crate::conversion::{self, Choice, Converted};
use crate::destination::Destination;
use crate::document::Checker;
use crate::input::{self, Input, Wanted};
use crate::load::{self, Loaded};
use crate::outcome::{Failure, Outcome, Status, Tally};
use crate::output::{self, Kind, Target};
use crate::progress;
use crate::report::{self, Reporter, json_line};
use crate::terminal::{self, Stream};

/// Where the maze with its route goes, and as what: `None` is the plain text.
struct Output {
    target: Target,
    choice: Option<Choice>,
}

struct Solving<'a> {
    args: &'a Args,
    checker: Checker,
    output: Option<Output>,
    is_alone: bool,
    /// Whether the search is shown in the terminal first.
    plays: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.search.check()?;
    let _progress = progress::show("Solving");
    let inputs = input::find(&args.paths, Wanted::AnyMaze)?;
    let is_alone = inputs.len() == 1;
    if !is_alone && (args.output.is_some() || args.to.is_some() || args.scenarios.is_some()) {
        return Err(Failure::new(format!("`-o`, `--to` and `--scenarios` take one maze, not {}", inputs.len())));
    }
    let animates = args.show.animate && !args.show.no_animation;
    if animates && !is_alone {
        return Err(Failure::new(format!("`--animate` takes one maze, not {}", inputs.len())));
    }
    let plays = animates && mdl_tui::is_available();
    if animates && !plays {
        terminal::print_error("note: `--animate` needs a terminal; `-o search.gif` writes the search to a file\n");
    }
    let solving =
        Solving { args, checker: Checker::default(), output: Output::new(args, &inputs[0])?, is_alone, plays };
    let reporter = Reporter::aside(report::Format::Human, true);
    if args.csv && args.scenarios.is_none() {
        terminal::print(run::CSV_HEADER.as_bytes())?;
    }
    let work = |input: &Input| {
        let (mut outcome, loaded) = load::load(&solving.checker, &reporter, input, args.from);
        let solved = loaded.map(|loaded| match &args.scenarios {
            Some(path) => scenarios::run(args, &input.name(), &loaded, &Input::named(path), &reporter, &mut outcome),
            None => solving.solve(input, loaded, &mut outcome),
        });
        if let Some(Err(failure)) = solved {
            outcome.fail(&failure);
        }
        if args.csv && args.scenarios.is_none() && outcome.stdout.is_empty() {
            outcome.stdout = run::csv_row_without_search(&input.name()).into();
        }
        outcome
    };
    let summary = |tally: &Tally| {
        if is_alone { String::new() } else { format!("Solved {} of {}", tally.done, plural(inputs.len(), "maze")) }
    };
    Ok(batch::run(&inputs, &reporter, work, summary))
}

impl Output {
    fn new(args: &Args, input: &Input) -> Result<Option<Self>, Failure> {
        let target = args.output.as_deref().map_or(Ok(Target::Stdout), Target::named)?;
        if target == Target::Stdout && (args.json || args.csv) {
            return match (&args.output, args.to) {
                (None, None) => Ok(None),
                _ => Err(Failure::new("stdout is taken by `--json` or `--csv`; name a file with `-o`")),
            };
        }
        for (flag, is_set) in [("json", args.json), ("csv", args.csv)] {
            if is_set && args.to.is_none() && target.has_extension(flag) {
                return Err(Failure::new(format!(
                    "`--{flag}` prints to stdout: save that with `> FILE`; `-o` takes the maze, in the format of `--to`"
                )));
            }
        }
        let choice = Choice::new(args.to, &target)?;
        let is_text =
            args.to.or(target.path().and_then(Kind::of)).is_none_or(|kind| kind == Kind::Mode(OutputMode::Text));
        let is_input = target.path().zip(input.path.as_deref()).is_some_and(|(a, b)| is_same_file(a, b));
        if is_text && is_input && args.to.is_none() {
            return Err(Failure::new(format!(
                "a drawing of the route would replace {}, and is no maze; name another file, or a format with `--to`",
                input.name()
            )));
        }
        Ok(Some(Self { target, choice: (!is_text).then_some(choice) }))
    }

    fn is_animation(&self) -> bool {
        matches!(&self.choice, Some(Choice::Mode(modes)) if modes.resolve(OutputMode::Png) == OutputMode::Gif)
    }
}

impl Solving<'_> {
    fn solve(&self, input: &Input, loaded: Loaded, outcome: &mut Outcome) -> Result<(), Failure> {
        let (args, name) = (self.args, input.name());
        let records = self.output.as_ref().is_some_and(|output| args.trace || output.is_animation());
        let mut run =
            Run::new(args, &name, &loaded.walkable(), loaded.scale(), records || self.plays, &mut outcome.stderr)?;
        if self.plays {
            progress::suspend(|| playing::play(&name, &loaded, &run, &args.show))?;
        }
        if !records {
            run.explored.clear();
        }
        let is_solved = run.solution.route().is_some();
        if args.json {
            outcome.stdout = json_line(&run.record(&name));
        } else if args.csv {
            outcome.stdout = run.csv_row(&name).into();
        }
        if !is_solved || !(args.json || args.csv) {
            outcome.stderr += &format!("{}: {}\n", terminal::escape(&name), run.verdict());
        }
        if loaded.format == Format::Image && run.summary(&name).cost.is_some_and(|cost| cost == 0.0) {
            outcome.note("a picture is a map of costs, and has no walls; to solve a drawn maze, solve its source");
        }
        // Without a route there is still a search to show, if that was asked for.
        if let Some(output) = self.output.as_ref().filter(|_| is_solved || records) {
            self.write(input, loaded, &run, output, outcome)?;
        }
        outcome.tally.done = usize::from(is_solved);
        if !is_solved {
            outcome.raise(Status::Findings);
        }
        Ok(())
    }

    fn write(
        &self,
        input: &Input,
        mut loaded: Loaded,
        run: &Run,
        output: &Output,
        outcome: &mut Outcome,
    ) -> Result<(), Failure> {
        let (Output { target, choice }, show) = (output, &self.args.show);
        let guard = loaded.guard(input);
        if let Some(unit) = self.args.unit {
            loaded.figure.set_unit(unit);
        }
        if matches!(choice, Some(Choice::Format(Format::Hex))) {
            outcome.note("a `hex` file always stores the shortest route, whichever was found");
        }
        let Some(choice) = choice else {
            if loaded.format == Format::Image && *target == Target::Stdout && Stream::Stdout.is_terminal() {
                outcome.note("`-o route.png` draws the route over the picture");
                return Ok(());
            }
            let text = drawing::text(loaded.figure.maze(), run);
            if *target != Target::Stdout {
                // Only an explicit `--to text` gets here with the input as its target.
                let destination = match input.in_place_at(target.path()) {
                    Some(in_place) => in_place,
                    None => Destination::new(target, &guard)?,
                };
                destination.write(|out| Ok(out.write_all(&text)?))?;
                if self.args.to.is_none() {
                    output::note_unknown_extension(target.path(), Kind::Mode(OutputMode::Text), outcome);
                }
                return Ok(());
            }
            let title = if self.is_alone { String::new() } else { format!("\n{}\n", terminal::escape(&input.name())) };
            outcome.stdout = [title.into(), text].concat();
            return Ok(());
        };
        if output.is_animation() {
            target.accepts(OutputMode::Gif)?;
            if let Some(note) = drawing_note(&loaded.figure, OutputMode::Gif) {
                outcome.note(note);
            }
            return Destination::new(target, &guard)?.write(|out| drawing::animate(&loaded.figure, run, show, out));
        }
        if let Some(source) = &mut loaded.mdl
            && matches!(choice, Choice::Format(Format::Mdl | Format::MdlPaths))
        {
            source.text = drawing::in_source(&self.checker.open(input, source), run, self.args, outcome);
        }
        match loaded.mdl.take_if(|_| matches!(choice, Choice::Format(Format::Mdl))) {
            Some(source) => {
                let solved = Converted::edited(source);
                solved.destination(input, target, &guard)?.write_source(&solved.bytes)
            }
            None => {
                let figure = drawing::on_figure(loaded.figure, run, show);
                conversion::write(&self.checker, input, Loaded { figure, ..loaded }, choice, target, outcome)
            }
        }
    }
}
