//! `mdl grade`

mod pairing;

use std::path::{Path, PathBuf};

use mdl_ops::export::{ExportOptions, export};
use mdl_ops::grade::{Grade, GradeOptions, Grader};
use mdl_ops::{ExportFormat, OpenedMaze, Place};
use mdl_syntax::text::plural;
use mdl_workspace::Workspace;

use self::pairing::{Answer, Pair, Pairing};
use crate::destination::Destination;
use crate::failure::{Failure, Status};
use crate::input::{Input, Unreadable};
use crate::opening::FromArg;
use crate::outcome::{Outcome, Tally};
use crate::output::Target;
use crate::report::{Reporter, csv_file_name, csv_optional, csv_text, json_line};
use crate::{batch, progress, terminal};

/// The columns are promised.
const CSV_HEADER: &str = "file,solved,optimal,steps,best_steps,fault\n";

#[derive(Debug, clap::Args)]
#[command(after_help = "\
An answer holds moves (RRDD, r(3)d, E E S, right down), the cells of a run, or a maze with a trail.

Exit status: 0 all are solved, 1 one is not, 2 a maze could not be used

Examples:
  mdl grade a.maze answer.txt -o marked.png
  mdl grade a.maze 'd(3)r(4)d'
  mdl grade class/ answers/ --csv > marks.csv")]
pub struct Args {
    /// A maze in any format, or a folder of them, which is paired with the answers by file name
    #[arg(value_name = "MAZE")]
    maze: PathBuf,
    /// Files, folders, - for stdin, or the moves themselves
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Print a JSON object for each answer
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a CSV row for each answer
    #[arg(long)]
    csv: bool,
    /// Draw one answer in this picture, up to where it goes wrong
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// In place of the entrance: ROW,COL
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    start: Option<Place>,
    /// In place of the exits
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    end: Option<Place>,
    #[command(flatten)]
    from: FromArg,
}

struct Grading<'a> {
    args: &'a Args,
    workspace: &'a Workspace,
    mazes: &'a [Input],
    /// One for each maze that can be used.
    graders: Vec<Option<Grader<'a>>>,
    picture: Option<(&'a Path, ExportFormat)>,
}

pub fn run(args: &Args, workspace: &Workspace) -> Result<Status, Failure> {
    let _progress = progress::show("Grading");
    let Pairing { mazes, pairs } = pairing::pair(&args.maze, &args.answers, workspace)?;
    let picture = picture_to_draw(args, pairs.len())?;

    let from = args.from.with_ends(args.start, args.end);
    let opened = batch::map(&mazes, |input| {
        let mut outcome = Outcome::default();
        (from.open(input, workspace, &mut outcome), outcome)
    });
    let mut graders = Vec::new();
    for (input, (maze, outcome)) in mazes.iter().zip(&opened) {
        outcome.print_to_stderr();
        graders.push(maze.as_ref().and_then(|maze| grader(args, input, maze)));
    }
    if graders.iter().all(Option::is_none) {
        return Ok(Status::Failed);
    }

    let grading = Grading {
        args,
        workspace,
        mazes: &mazes,
        graders,
        picture,
    };
    if args.csv {
        terminal::print(CSV_HEADER.as_bytes())?;
    }
    let summary = |tally: &Tally| match pairs.len() {
        1 => String::new(),
        all => format!("Solved: {} of {}", tally.done, plural(all, "answer")),
    };
    let work = |pair: &Pair, outcome: &mut Outcome| grading.work_on(pair, outcome);
    Ok(batch::run(&pairs, &Reporter::ON_STDERR, work, summary))
}

fn picture_to_draw(args: &Args, answers: usize) -> Result<Option<(&Path, ExportFormat)>, Failure> {
    let Some(path) = &args.output else {
        return Ok(None);
    };
    let Some(format) = ExportFormat::usual_for(path).filter(|format| format.is_picture()) else {
        return Err(Failure::new(
            "`-o` takes a picture, such as `marked.png`; save `--json` or `--csv` with `> FILE`",
        ));
    };
    if answers > 1 {
        return Err(Failure::new(format!(
            "`-o` draws one answer, not {answers}"
        )));
    }
    Ok(Some((path, format)))
}

/// If there is none, the user is told why.
fn grader<'a>(args: &Args, input: &Input, maze: &'a OpenedMaze) -> Option<Grader<'a>> {
    let options = GradeOptions {
        start: args.start,
        end: args.end,
    };
    match Grader::new(maze, &options) {
        Ok(grader) => Some(grader),
        Err(error) => {
            terminal::print_error(&terminal::error_line(&Failure::solving(
                &input.name(),
                error,
            )));
            None
        }
    }
}

impl Grading<'_> {
    fn work_on(&self, pair: &Pair, outcome: &mut Outcome) -> Result<(), Failure> {
        let index = match &pair.maze {
            Ok(index) => *index,
            Err(reason) => {
                self.print(&pair.answer, &Grade::without_route(reason.clone()), outcome);
                return Ok(());
            }
        };
        let maze = &self.mazes[index];
        let Some(grader) = &self.graders[index] else {
            let reason = format!("its maze {} cannot be used", maze.name());
            self.print(&pair.answer, &Grade::without_route(reason), outcome);
            outcome.raise(Status::Failed);
            return Ok(());
        };
        let grade = self.grade(grader, maze, &pair.answer);
        self.print(&pair.answer, &grade, outcome);

        if let Some((path, format)) = self.picture {
            let mut guard = maze.guard(grader.sprite_names());
            if let Answer::File(input) = &pair.answer {
                input.protect(&[], &mut guard);
            }
            let picture = export(grader.marked(&grade), &ExportOptions::new(format))?;
            Destination::new(&Target::named(path)?, &guard)?.write(|out| picture.write(out))?;
        }
        Ok(())
    }

    fn grade(&self, grader: &Grader, maze: &Input, answer: &Answer) -> Grade {
        match answer {
            Answer::File(input) => match input.bytes() {
                // A maze's file may hold its own route, which is nobody's answer.
                Ok(bytes) if is_copy(input, &bytes, maze) => {
                    grader.unreadable("it is the maze's file, unchanged")
                }
                Ok(bytes) => grader.grade_file(bytes, &self.workspace.options_for(input.place())),
                Err(Unreadable::Io(failure)) => grader.unreadable(&failure.message),
                Err(Unreadable::Content(findings)) => grader.unreadable(&findings.first_message()),
            },
            Answer::Typed(moves) => {
                grader.grade_file(moves.clone().into(), &self.workspace.options_for(None))
            }
            Answer::Missing(_) => grader.missing(),
        }
    }

    fn print(&self, answer: &Answer, grade: &Grade, outcome: &mut Outcome) {
        let name = answer.name();
        outcome.stdout = if self.args.json {
            json_line(&grade.report(&name))
        } else if self.args.csv {
            csv_row(&name, grade).into()
        } else {
            (terminal::escape(&format!("{name}: {}", grade.headline())) + "\n").into()
        };
        if grade.is_solved {
            outcome.tally.done = 1;
        } else {
            outcome.raise(Status::Findings);
        }
    }
}

fn is_copy(answer: &Input, bytes: &[u8], maze: &Input) -> bool {
    let length = maze
        .path
        .as_deref()
        .and_then(|path| path.metadata().ok())
        .map(|file| file.len());
    length == Some(bytes.len() as u64)
        && !answer.is_at(maze.path.as_deref())
        && maze.bytes().is_ok_and(|own| own == bytes)
}

fn csv_row(name: &str, grade: &Grade) -> String {
    let fields = [
        csv_file_name(name),
        grade.is_solved.to_string(),
        grade.is_optimal.to_string(),
        csv_optional(grade.steps),
        csv_optional(grade.best_steps),
        csv_text(&csv_optional(grade.fault.as_ref())),
    ];
    fields.join(",") + "\n"
}
