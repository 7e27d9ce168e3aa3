//! Tasks on the only thread. Busy ones queue up, so that messages are taken in between them.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures::executor::{LocalPool, LocalSpawner};
use futures::future::BoxFuture;
use futures::task::LocalSpawnExt;
use futures::{FutureExt, TryFutureExt};
use tokio::sync::oneshot;

struct Scheduler {
    pool: RefCell<LocalPool>,
    spawner: LocalSpawner,
    jobs: RefCell<VecDeque<BoxFuture<'static, ()>>>,
}

thread_local! {
    static SCHEDULER: Scheduler = {
        let pool = LocalPool::new();
        Scheduler {
            spawner: pool.spawner(),
            pool: pool.into(),
            jobs: RefCell::default(),
        }
    };
}

pub fn spawn(task: impl Future + 'static) {
    // That fails only once the pool is gone, and it lives as long as the thread.
    _ = SCHEDULER.with(|scheduler| scheduler.spawner.spawn_local(task.map(drop)));
}

/// Once it has begun, the task runs to its end even if nobody waits for it any more.
pub fn spawn_busy<T: Send + 'static>(
    task: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = Result<T, String>> {
    let (sender, result) = oneshot::channel();
    let job = async move {
        let is_wanted = !sender.is_closed();
        if is_wanted {
            _ = sender.send(task.await);
        }
    };
    SCHEDULER.with(|scheduler| scheduler.jobs.borrow_mut().push_back(job.boxed()));
    result.map_err(|error| error.to_string())
}

/// No message can arrive while the only thread waits, so this gives up at once.
pub fn wait_until(_is_done: impl Fn() -> bool) {}

pub fn run_until_stalled() {
    SCHEDULER.with(|scheduler| scheduler.pool.borrow_mut().run_until_stalled());
}

pub fn has_job() -> bool {
    SCHEDULER.with(|scheduler| !scheduler.jobs.borrow().is_empty())
}

pub fn run_next_job() {
    let next = SCHEDULER.with(|scheduler| scheduler.jobs.borrow_mut().pop_front());
    if let Some(job) = next {
        spawn(job);
        run_until_stalled();
    }
}
