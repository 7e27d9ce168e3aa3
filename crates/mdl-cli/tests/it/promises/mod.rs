//! What a program written against a release may rely on must never go.

mod library;
mod names;
