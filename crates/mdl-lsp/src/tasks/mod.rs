//! Runs the server's tasks: on threads, or in turns where there is only one.
//!
//! | Function | For |
//! |---|---|
//! | `spawn` | A task that never takes long between two waits |
//! | `spawn_busy` | One that may, and whose result is awaited |
//! | `wait_until` | A busy task that needs a message which is on its way |

#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_family = "wasm")]
mod turns;

#[cfg(not(target_family = "wasm"))]
pub use self::threads::*;
#[cfg(target_family = "wasm")]
pub use self::turns::*;

/// Does work that may take long. It fails only if the work panics.
pub async fn compute<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, String> {
    spawn_busy(async move { work() }).await
}
