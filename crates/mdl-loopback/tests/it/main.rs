#![cfg(test)]

mod encodings;
mod exports;
mod files;
mod replies;
mod server;
mod session;
