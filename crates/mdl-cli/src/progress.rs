//! The line on stderr that shows long work going on. It appears only on a terminal.
//!
//! A command [`show`]s it for as long as it works. Any loop below may then [`count`] its rounds,
//! which turns the spinner into a bar.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is over sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const SPINNER: &str = "{spinner} {prefix} ({elapsed})";
const BAR: &str = "{spinner} {prefix} {bar:30} {pos}/{len} {msg} ({elapsed})";

/// There is one terminal, so there is one line.
static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn line() -> MutexGuard<'static, Option<ProgressBar>> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

/// The line stays until this is dropped.
#[must_use]
pub struct Progress(Option<Ticker>);

struct Ticker {
    stop: Sender<()>,
    thread: JoinHandle<()>,
}

/// `activity` is such as `Building`.
pub fn show(activity: &'static str) -> Progress {
    if !io::stderr().is_terminal() {
        return Progress(None);
    }
    let bar = ProgressBar::hidden()
        .with_style(style(SPINNER))
        .with_prefix(activity);
    *line() = Some(bar.clone());
    let (stop, stopped) = mpsc::channel();
    let thread = thread::spawn(move || {
        let goes_on_after = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if goes_on_after(PATIENCE) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while goes_on_after(TICK) {
                bar.tick();
            }
            bar.finish_and_clear();
        }
    });
    Progress(Some(Ticker { stop, thread }))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Ticker { stop, thread }) = self.0.take() {
            drop(stop);
            thread.join().ok();
            *line() = None;
        }
    }
}

/// Takes the line off the screen while something else uses the terminal. Calls must not nest.
pub fn suspend<T>(work: impl FnOnce() -> T) -> T {
    let bar = line().clone();
    match bar {
        Some(bar) => bar.suspend(work),
        None => work(),
    }
}

/// The rounds of a loop.
pub struct Counter(Option<ProgressBar>);

/// `things` is such as `frames`. Of loops within loops, the outermost with more than one round is
/// shown.
pub fn count(total: usize, things: &'static str) -> Counter {
    match &*line() {
        Some(bar) if total > 1 && bar.length().is_none() => {
            bar.set_style(style(BAR));
            bar.update(|state| {
                state.set_len(total as u64);
                state.set_pos(0);
            });
            bar.set_message(things);
            Counter(Some(bar.clone()))
        }
        _ => Counter(None),
    }
}

impl Counter {
    pub fn advance(&self) {
        self.advance_by(1);
    }

    pub fn advance_by(&self, rounds: usize) {
        if let Some(bar) = &self.0 {
            bar.inc(rounds as u64);
        }
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            bar.set_style(style(SPINNER));
            bar.unset_length();
        }
    }
}
