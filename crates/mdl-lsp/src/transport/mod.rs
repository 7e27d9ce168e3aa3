//! Carries messages between the client and the server.

mod dispatch;
#[cfg(target_family = "wasm")]
mod session;
#[cfg(not(target_family = "wasm"))]
mod streams;

pub use self::dispatch::Ending;
#[cfg(target_family = "wasm")]
pub use self::session::Session;
#[cfg(not(target_family = "wasm"))]
pub use self::streams::{serve, serve_stdio};
