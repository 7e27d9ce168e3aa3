//! Tasks on tokio's threads.

use std::time::{Duration, Instant};

use futures::TryFutureExt;

const LONGEST_WAIT: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub fn spawn(task: impl Future<Output: Send> + Send + 'static) {
    tokio::spawn(task);
}

/// The task runs to its end even if nobody waits for it any more.
pub fn spawn_busy<T: Send + 'static>(
    task: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = Result<T, String>> {
    let thread = tokio::task::spawn_blocking(|| futures::executor::block_on(task));
    thread.map_err(|panic| panic.to_string())
}

/// It gives up after a second.
pub fn wait_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while start.elapsed() < LONGEST_WAIT && !is_done() {
        std::thread::sleep(POLL_INTERVAL);
    }
}
