//! Works on files in parallel, and prints what came of them in order.

use std::io;

use rayon::prelude::*;

use crate::failure::{Failure, Status};
use crate::outcome::{Outcome, Tally};
use crate::progress;
use crate::report::{Printed, Reporter};
use crate::terminal::{self, Stream};

/// How many outcomes each thread may have waiting to be printed. This bounds a batch's memory.
const OUTCOMES_A_THREAD: usize = 16;

/// Prints each item's outcome, then the line that `summary` makes of them all.
pub fn run<T: Sync>(
    items: &[T],
    reporter: &Reporter,
    work: impl Fn(&T, &mut Outcome) -> Result<(), Failure> + Sync,
    summary: impl FnOnce(&Tally) -> String,
) -> Status {
    let mut tally = Tally::default();
    match work_and_print(items, reporter, work, &mut tally) {
        Ok(()) => terminal::print_error(&reporter.summary(&summary(&tally), &tally)),
        Err(error) => {
            if let Err(failure) = terminal::forgive_closed_pipe(error) {
                terminal::print_error(&terminal::error_line(&failure));
                return Status::Failed;
            }
        }
    }
    tally.status
}

fn work_and_print<T: Sync>(
    items: &[T],
    reporter: &Reporter,
    work: impl Fn(&T, &mut Outcome) -> Result<(), Failure> + Sync,
    tally: &mut Tally,
) -> io::Result<()> {
    let files = progress::count(items.len(), "files");
    let mut printed = Printed::default();
    let threads = if items.len() > 1 {
        rayon::current_num_threads()
    } else {
        1
    };
    for group in items.chunks(threads * OUTCOMES_A_THREAD) {
        let outcomes = map(group, |item| {
            let outcome = Outcome::of(|outcome| work(item, outcome));
            files.advance();
            outcome
        });
        for outcome in outcomes {
            *tally += outcome.tally;
            print(&outcome, reporter, &mut printed)?;
        }
    }
    reporter.finish(&printed)
}

fn print(outcome: &Outcome, reporter: &Reporter, printed: &mut Printed) -> io::Result<()> {
    // The files to write and the exit status do not depend on someone reading the report.
    if !outcome.report.is_empty()
        && let Err(error) = reporter.print(&outcome.report, printed)
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(error);
    }
    Stream::Stdout.write(&outcome.stdout)?;
    Stream::Stderr.write(outcome.stderr.as_bytes())
}

/// `items.iter().map(work)`, in parallel. One item starts no threads.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    match items {
        [only] => vec![work(only)],
        _ => items.par_iter().map(work).collect(),
    }
}

/// Drops a value, unless the process ends after this one item: freeing a million lines one by one
/// takes time.
pub fn release<T>(value: T, item_count: usize) {
    if item_count == 1 {
        std::mem::forget(value);
    }
}
