//! One function for each request. It takes a snapshot and the protocol's parameters, and returns
//! the protocol's answer.

pub mod actions;
pub mod annotations;
pub mod completion;
pub mod diagnostics;
pub mod formatting;
pub mod hover;
pub mod lenses;
pub mod navigation;
pub mod outline;
mod quick_fixes;
pub mod renames;
pub mod rewrites;
pub mod semantic_tokens;
