//! Works on files in parallel, and prints what came of them in order.

use std::io;
use std::sync::mpsc;
use std::thread;

use crate::outcome::{Outcome, Status, Tally};
use crate::progress;
use crate::report::{Printed, Reporter};
use crate::terminal::{self, Stream};

/// How many results a worker may be ahead of the printing. This bounds a batch's memory.
const AHEAD: usize = 16;

/// Prints each item's outcome, then the line that `summary` makes of them all.
pub fn run<T: Sync>(
    items: &[T],
    reporter: &Reporter,
    work: impl Fn(&T) -> Outcome + Sync,
    summary: impl FnOnce(&Tally) -> String,
) -> Status {
    let mut tally = Tally::default();
    let files = progress::count(items.len(), "files");
    let mut so_far = Printed::default();
    let printed = in_order(items, work, |outcome| {
        tally += outcome.tally;
        files.advance();
        if !outcome.report.is_empty() {
            // The files to write and the exit status do not depend on someone reading the report.
            match reporter.print(&outcome.report, &mut so_far) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                printed => printed?,
            }
        }
        Stream::Stdout.write(&outcome.stdout)?;
        Stream::Stderr.write(outcome.stderr.as_bytes())
    });
    drop(files);
    match printed.and_then(|()| reporter.finish(&so_far)).map_err(terminal::forgive_closed_pipe) {
        Ok(()) => terminal::print_error(&reporter.summary(&summary(&tally), &tally)),
        Err(Ok(())) => {}
        Err(Err(failure)) => {
            terminal::print_error(&failure.to_line());
            return Status::Failed;
        }
    }
    tally.status
}

/// `items.iter().map(work)`, in parallel.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results = Vec::with_capacity(items.len());
    let kept = in_order(items, work, |result| {
        results.push(result);
        Ok(())
    });
    debug_assert!(kept.is_ok());
    results
}

/// Hands `take` each result in the order of the items, until it fails. One item needs no thread.
fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    take: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    if items.len() < 2 {
        return items.iter().map(work).try_for_each(take);
    }
    let workers = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    thread::scope(|scope| {
        let work = &work;
        let start = |first: usize| {
            let (sender, receiver) = mpsc::sync_channel(AHEAD);
            let mut share = items[first..].iter().step_by(workers);
            scope.spawn(move || share.try_for_each(|item| sender.send(work(item)).ok()));
            receiver
        };
        let receivers: Vec<_> = (0..workers).map(start).collect();
        receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()).try_for_each(take)
    })
}
