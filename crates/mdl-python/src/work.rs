//! Runs the engine without the GIL, and gives way to Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Work on fewer cells or bytes is over in a blink, and a thread would only slow it down.
const LEAST_LONG_SIZE: usize = 1 << 18;
/// The size of work whose time does not follow from one.
pub const LONG: usize = usize::MAX;
const SIGNAL_CHECKS: Duration = Duration::from_millis(30);
/// That of a main thread on Linux, where the command line runs the same code.
const STACK_BYTES: usize = 8 << 20;

/// Tells work of many parts that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// After Ctrl+C it returns at once, and the work's result is dropped when it comes. So the work
/// must write no file.
pub fn run<T: Send + 'static>(
    py: Python,
    size: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if size < LEAST_LONG_SIZE {
        return Ok(py.detach(work));
    }
    run_in_parts(py, |_| work())
}

/// The same for work that can end early.
pub fn run_in_parts<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Interrupt) -> T + Send + 'static,
) -> PyResult<T> {
    let interrupt = Interrupt::default();
    let heard = interrupt.clone();
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    worker.spawn(move || _ = sender.send(work(&heard)))?;

    py.detach(move || {
        loop {
            match receiver.recv_timeout(SIGNAL_CHECKS) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("mdl met an internal error"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            // A daemon thread may still be here while Python shuts down.
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                interrupt.0.store(true, Ordering::Relaxed);
                return Err(error);
            }
        }
    })
}
