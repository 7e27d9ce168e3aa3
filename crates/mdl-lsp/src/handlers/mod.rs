//! One function a request: a snapshot and the protocol's parameters in, the protocol's answer out.

pub mod actions;
pub mod annotations;
pub mod lenses;
pub mod navigation;
pub mod rewrites;
