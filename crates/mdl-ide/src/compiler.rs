//! The parts of the compiler that have no promise of stability.
//!
//! This crate and those built on it take them from here, so this file lists all that they rely on.

pub(crate) use mdl_compiler::internal::{
    Given, Leg, Misreading, Origin, PathInfo, PathMap, Walker, misreadings,
};

pub use mdl_compiler::internal::{
    Analysis, Options, Override, Settings, analyze, read_settings, write,
};
